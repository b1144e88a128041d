"""The `neu` command as a process of its own."""

import json
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen

from tests.support.servers import PATIENCE, clean_environment


@contextmanager
def started(arguments, folder, stdout=PIPE, stderr=PIPE):
    command = [Path(sys.executable).with_name("neu"), *arguments]
    options = {"cwd": folder, "env": clean_environment(), "text": True}
    with Popen(command, stdout=stdout, stderr=stderr, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def reports(process, timeout=PATIENCE):
    """Return what `neu run --json` printed: its lines but the last, the last, and its errors."""
    output, errors = process.communicate(timeout=timeout)
    assert output, errors
    *lines, summary = map(json.loads, output.splitlines())
    return lines, summary, errors
