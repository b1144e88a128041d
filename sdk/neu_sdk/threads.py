"""Work in background threads, and waiting for it so that Ctrl-C is noticed."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Result = TypeVar("Result")

WAKE_SECONDS = 0.2
"""How long the main thread waits at a time.

Python acts on a signal only while that thread runs. One that comes just before it starts to wait,
or that the system hands to another thread, does not wake it. On Windows, none does.
"""
_IDLE_SECONDS = 1
_Inbox = SimpleQueue[tuple[Callable[[], Any], "Future[Any]"]]
_idle_threads: dict[int, list[_Inbox]] = {}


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
