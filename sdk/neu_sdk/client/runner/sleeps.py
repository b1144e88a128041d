"""Notices that this process has not run for a while."""

from threading import Lock
from time import monotonic, process_time, time

_SHORTEST_SECONDS = 1.0


class Sleeps:
    """Some thread has to ask it a few times a second, so that a gap can only be a sleep.

    In a stopped process `monotonic` goes on. On a suspended computer, only the date may.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._last = monotonic(), time(), process_time()
        self._count, self._seconds = 0, 0.0

    def count(self) -> int:
        """Return how many there have been."""
        with self._lock:
            now = monotonic(), time(), process_time()
            passed, by_date, worked = (new - old for new, old in zip(now, self._last, strict=True))
            self._last = now
            # A bot in this process can keep all other threads from running, and that is no sleep.
            if max(passed, by_date) - worked > _SHORTEST_SECONDS:
                self._count += 1
                self._seconds += max(passed - worked, 0)
            return self._count

    def seconds(self) -> float:
        """Return by how much `monotonic` has gone on in them."""
        self.count()
        return self._seconds
