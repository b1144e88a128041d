"""Runs programs as a user would, with nothing of the tests' own environment in reach."""

import shutil
import subprocess
from pathlib import Path

from tests.conftest import left_out
from tests.support.servers import clean_environment

ROOT = Path(__file__).parents[2]
_LONGEST_DOWNLOAD = 600


def needs(program):
    if not shutil.which(program):
        left_out(f"This is left out: it needs {program}.")


def run(*command, cwd, status=0, **variables):
    environment = clean_environment()
    for name in ("PYTHONPATH", "MYPYPATH", "VIRTUAL_ENV"):
        environment.pop(name, None)
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment | {name: str(value) for name, value in variables.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=_LONGEST_DOWNLOAD,
    )
    assert result.returncode == status, f"{command}\n{result.stdout}\n{result.stderr}"
    return result
