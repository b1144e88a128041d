"""Counts the requests that wait, and turns away those beyond the cap."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from neu_service.refusals import Refusal


class WaitingRoom:
    def __init__(self, size: int) -> None:
        self.on_change: Callable[[int], None] = lambda waiters: None
        self._size = size
        self._waiters: set[object] = set()

    @contextmanager
    def place(self) -> Iterator[None]:
        if len(self._waiters) >= self._size:
            raise Refusal(
                "too_many", "Too many requests are waiting here. Ask again soon.", retry_after=1
            )
        self._waiters.add(waiter := object())
        try:
            self.on_change(len(self._waiters))
            yield
        finally:
            self._waiters.remove(waiter)
            self.on_change(len(self._waiters))
