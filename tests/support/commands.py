"""The `neu` command as a process of its own."""

import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen

from tests.support.servers import PATIENCE, clean_environment

# Without this capability, permissions bind root as they bind anyone.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
WAITS = """
import asyncio, os, time
def bot(view):
    open("thinking", "w").close()
    while not os.path.exists("go"):
        time.sleep(0.02)
    return (view.safe or view.legal)[0]
async def waiting(view):
    open("thinking", "w").close()
    while not os.path.exists("go"):
        await asyncio.sleep(0.02)
    return (view.safe or view.legal)[0]
"""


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
