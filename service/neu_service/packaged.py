"""Finds what the wheel holds inside this package, and a checkout at its top."""

from pathlib import Path


def packaged(name: str) -> Path:
    package = Path(__file__).parent
    return package / name if (package / name).exists() else package.parents[1] / name
