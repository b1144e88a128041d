"""How one thread waits for whichever of many things happens first."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

from neu_sdk.threads import in_background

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
        """Ring when it is done."""
        future = in_background(work)
        future.add_done_callback(lambda _: self.ring())
        return future
