"""Estimates the server's clock. Deadlines follow it, and this computer's clock may be wrong."""

import time
from datetime import UTC, datetime
from email.utils import mktime_tz, parsedate_tz
from math import inf

_THINKING_SHARE = 0.9  # The rest of the time is kept for sending the move.


class ServerClock:
    """It starts as the local clock, and is corrected only as far as an answer proves it wrong."""

    def __init__(self) -> None:
        self._ahead = time.time() - time.monotonic()

    def correct(self, date: str, sent: float, received: float) -> None:
        """Learn from a `Date` header. `sent` and `received` are by `time.monotonic`."""
        if parts := parsedate_tz(date):
            second = mktime_tz(parts)  # It is rounded down, and was read between the two times.
            self._ahead = min(max(self._ahead, second - received), second + 1 - sent)

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._ahead, UTC)

    def local(self, moment: datetime) -> float:
        """Convert a time of the server's to `time.monotonic`."""
        return moment.timestamp() - self._ahead


def time_to_think(due: float, games: int = 1) -> float | None:
    """Return how long a bot with that many games may take for a move that is due then."""
    left = max(due - time.monotonic(), 0)
    return left * _THINKING_SHARE / max(games, 1) if due < inf else None
