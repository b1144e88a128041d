"""How one thread waits for whichever of many things happens first."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


class Alarm:
    """Unlike an `Event`, it may be rung from a signal handler."""

    def __init__(self) -> None:
        self._rings: SimpleQueue[None] = SimpleQueue()

    def ring(self) -> None:
        self._rings.put(None)

    def wait(self, seconds: float | None = None) -> None:
        """Return once it has rung since the last wait, or the time is up."""
        with suppress(Empty):
            self._rings.get(timeout=seconds)
            while True:
                self._rings.get_nowait()

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        """Do `work` in a thread that the program's exit does not wait for, and then ring."""
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)
            self.ring()

        Thread(target=run, daemon=True).start()
        return future
