"""Limits how many requests wait for news in one worker, and how many of them are one caller's."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock
from typing import NamedTuple

from neu_service.refusals import Refusal

_TAKEN_PER_FREE_PLACE = 9  # So a caller gets nine tenths of the places that others have left.


class Waiter(NamedTuple):
    caller: str
    """The same for all requests of one player, or of one address without a token."""
    on_hang_up: Callable[[Callable[[], None]], AbstractContextManager[object]] = nullcontext
    """Within the block, this calls its argument if the request's connection closes."""


class WaitingRoom:
    def __init__(self, size: int) -> None:
        self.on_change: Callable[[int], None] = lambda waiters: None
        self.current_waiter: Callable[[], Waiter] = lambda: Waiter("")
        self._size = size
        self._taken = 0
        self._taken_by: Counter[str] = Counter()
        self._lock = Lock()

    @contextmanager
    def place(self, on_hang_up: Callable[[], None]) -> Iterator[None]:
        """Take a place for the current request, or refuse it."""
        waiter = self.current_waiter()
        with self._lock:
            self._check_room_for(waiter.caller)
            self._count(waiter.caller, 1)
        try:
            with waiter.on_hang_up(on_hang_up):
                yield
        finally:
            with self._lock:
                self._count(waiter.caller, -1)

    def _check_room_for(self, caller: str) -> None:
        left_for_others = self._size - self._taken - 1
        if self._taken_by[caller] > _TAKEN_PER_FREE_PLACE * left_for_others:
            whose = "requests" if left_for_others < 0 else "of your requests"
            raise Refusal(
                "too_many", f"Too many {whose} are waiting here. Ask again soon.", retry_after=1
            )

    def _count(self, caller: str, change: int) -> None:
        self._taken += change
        self._taken_by[caller] += change
        if not self._taken_by[caller]:
            del self._taken_by[caller]
        self.on_change(self._taken)
