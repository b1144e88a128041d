"""Explains an optional dependency that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from neu_sdk.errors import NeuError


class MissingExtra(NeuError, ImportError):
    """A feature needs an extra that is not installed."""


@contextmanager
def needs_extra(extra: str, *requirements: str) -> Iterator[None]:
    """Wrap the imports of an extra, so that their failure names the command that adds it."""
    try:
        yield
    except ModuleNotFoundError as error:
        command = " ".join(["pip install", *(f'"{each}"' for each in requirements)])
        raise MissingExtra(f"This needs the {extra} extra. Add it with: {command}") from error
