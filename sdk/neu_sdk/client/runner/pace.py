"""How many games a bot can have at once, judged by how long its last moves took."""

from bisect import bisect_right
from collections import deque
from itertools import accumulate
from math import inf

_MOVES_KEPT = 1_000
_MOVES_PER_GAME = 4  # So many quick moves earn one more game. Fewer could have been luck.
_BUSY_SHARE = 0.6  # Of a turn's time, this much may go on a move in every game.
_QUICK_SECONDS = 0.001  # Such a move lowers no limit, and sorting after each would cost more.


class Pace:
    """The bot may be on turn in all its games at once, and have a hard move in each.

    So it manages as many games as its slowest moves, one after another, fit into one turn.
    `copies` of the bot think side by side. Any thread may `add`, and one asks.
    """

    def __init__(self, copies: int = 1) -> None:
        self._copies = copies
        self._moves: deque[tuple[float, int]] = deque(maxlen=_MOVES_KEPT)
        self._count = self._sort_at = 0
        self._sums: list[float] = []

    def add(self, seconds: float, at_once: int = 1) -> None:
        """Note a move that took so long, while the same copy was at `at_once` moves in all."""
        self._moves.append((seconds / at_once, at_once))
        self._count += 1
        if seconds > _QUICK_SECONDS:
            self._sort_at = 0

    @property
    def earned(self) -> int:
        """The games for which enough moves have been seen. It grows from one."""
        return _rounded_down(1 + self._count // _MOVES_PER_GAME)

    def fitting(self, turn_seconds: float) -> float:
        """Return how many games with that clock its moves leave time for. It is at least one."""
        if self._count > self._sort_at:
            self._sort_at = self._count + len(self._moves) // 10
            self._sums = self._slowest_first()
        if not (sums := self._sums) or turn_seconds == inf:
            return inf
        # While few moves are known, each stands for many.
        weight = _MOVES_KEPT / len(sums)
        budget = _BUSY_SHARE * turn_seconds / weight
        whole = min(bisect_right(sums, budget), len(sums) - 1)
        before = sums[whole - 1] if whole else 0
        games = weight * (whole + (budget - before) / max(sums[whole] - before, 1e-9))
        return max(_rounded_down(int(games)) * self._copies, 1)

    def _slowest_first(self) -> list[float]:
        """Return the running sums of their times."""
        moves = self._moves.copy()
        # How well the moves overlap shows only where many were made at once.
        most = max(at_once for _, at_once in moves)
        times = [seconds for seconds, at_once in moves if 2 * at_once > most]
        return list(accumulate(sorted(times, reverse=True)))


def _rounded_down(games: int) -> int:
    """Go by the steps 1, 2, 3, 4, 6, 8, 12 and so on, since each change may take a request."""
    dropped = max(games.bit_length() - 2, 0)
    return games >> dropped << dropped
