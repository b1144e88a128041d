"""Processes and threads: ending a child with all that it started, Ctrl-C, and open files."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread, current_thread, main_thread
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Result = TypeVar("Result")

WAKE_SECONDS = 0.2
"""How long the main thread waits at a time.

Python acts on a signal only while that thread runs. One that comes just before it starts to wait,
or that the system hands to another thread, does not wake it. On Windows, none does.
"""
_SAME_PRESS_SECONDS = 0.5  # A launcher may pass on a Ctrl-C that has also come from the terminal.
_SHELL = "/bin/sh"
# It reads until its input ends, which is when this process has gone.
_GUARD = 'read -r line; kill -s KILL -- "-$0" "$0"'

_IDLE_SECONDS = 1
_Inbox = SimpleQueue[tuple[Callable[[], Any], "Future[Any]"]]
_idle_threads: dict[int, list[_Inbox]] = {}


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


def stop_signals() -> list[signal.Signals]:
    """Return the signals that stop a command, or none in a thread that cannot handle signals."""
    names = ("SIGINT", "SIGTERM", "SIGHUP") if current_thread() is main_thread() else ()
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


@contextmanager
def at_first_signal(numbers: Sequence[int], act: Callable[[int], None]) -> Iterator[None]:
    """Call `act` for the first of these signals. Later ones go to the usual handlers."""
    first: float | None = None

    def handle(number: int, frame: object) -> None:
        nonlocal first
        if first is None:
            first = monotonic()
            act(number)
        elif monotonic() > first + _SAME_PRESS_SECONDS:
            before[number](number, frame)

    before: dict[int, Any] = {n: usual for n in numbers if callable(usual := signal.getsignal(n))}
    try:
        for each in before:
            signal.signal(each, handle)
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put Ctrl-C off until the end of the block. If that is stuck, a second one gets through."""
    caught: list[int] = []
    try:
        with at_first_signal(stop_signals(), caught.append):
            yield
    finally:
        if caught:
            signal.raise_signal(caught[0])


def in_background(work: Callable[[], Result]) -> "Future[Result]":
    """Do `work` in a thread that the program's exit does not wait for, as it would an executor."""
    from concurrent.futures import Future  # Most commands start without it.

    future: Future[Result] = Future()
    idle = _idle_threads.setdefault(os.getpid(), [])  # A forked child has none of its parent's.
    try:
        inbox = idle.pop()
    except IndexError:
        Thread(target=_keep_working, args=(inbox := SimpleQueue(), idle), daemon=True).start()
    inbox.put((work, future))
    return future


def _keep_working(inbox: _Inbox, idle: list[_Inbox]) -> None:
    """A new thread for each request would cost about as much as the request."""
    while True:
        try:
            work, future = inbox.get(timeout=_IDLE_SECONDS)
        except Empty:
            with suppress(ValueError):  # Someone has just chosen this thread.
                idle.remove(inbox)
                return
            continue
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
        idle.append(inbox)


def wait_for_all(
    futures: Sequence["Future[Any]"], on_wake: Callable[[], None] = lambda: None
) -> None:
    """Wait so that Ctrl-C is noticed."""
    from concurrent.futures import wait  # Most commands start without it.

    while wait(futures, WAKE_SECONDS).not_done:
        on_wake()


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
