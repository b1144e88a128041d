"""Child processes: ending one with all that it started, and the limit on open files."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

_SHELL = "/bin/sh"
# It reads until its input ends, which is when this process has gone.
_GUARD = 'read -r line; kill -s KILL -- "-$0" "$0"'


class ProcessGroup:
    """The processes under one child. Except on Windows, that child has to start a session."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._guard: subprocess.Popen[bytes] | None = None
        if sys.platform != "win32" and os.path.exists(_SHELL):
            # A process of its own, since a child that is stuck in C code cannot watch anything.
            self._guard = subprocess.Popen(
                [_SHELL, "-c", _GUARD, str(pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        self._is_killed = False

    def kill(self) -> None:
        if self._is_killed:
            return
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, signal.SIGKILL)
        if self._guard:
            self._guard.kill()
            self._guard.communicate()
        self._is_killed = True


def allow_open_files(wanted: int) -> None:
    """macOS reports no hard limit, and then refuses more than a limit of its own."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        while soft != resource.RLIM_INFINITY and allowed > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                return
            allowed = allowed * 3 // 4


def describe_exit(status: int | None) -> str:
    """Say how a process ended, as in "with status 3"."""
    if status is not None and status < 0:
        with suppress(ValueError):
            return f"by {signal.Signals(-status).name}"
    return f"with status {status}"
