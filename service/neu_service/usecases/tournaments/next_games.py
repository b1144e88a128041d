"""Chooses the games of a schedule that open next.

The earliest game whose entrants all have room comes first. That alone would pair the same two
again and again, since they become free together. So an entrant never gets more than one cycle of
the schedule ahead of a game that it still has to play: it waits for that opponent. But it does not
wait for one that is much slower than itself, so a slow entrant holds up only its own games.

A set of games is an integer with one bit for each. The highest bit is the earliest game.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from neu_service.model import Entrant
from neu_service.usecases.fair_share import paced

_MUCH_SLOWER = 1.5
_WEIGHT_OF_THE_LAST_GAME = 0.25


@dataclass(frozen=True)
class Fixtures:
    """A schedule, laid out so that a choice among 100,000 games takes microseconds."""

    seats: int
    seatings: Sequence[int]
    games_of: list[int]
    """By entrant, the set of its games."""

    @classmethod
    def of(cls, seatings: Sequence[int], entrants: int, seats: int) -> "Fixtures":
        """`seatings` has the entrants of the first game by seat, then those of the second."""
        length = len(seatings) // seats
        bits = [bytearray(length // 8 + 1) for _ in range(entrants)]
        for place, entrant in enumerate(paced(seatings)):
            bit = length - 1 - place // seats
            bits[entrant][bit >> 3] |= 1 << (bit & 7)
        return cls(seats, array("I", seatings), [int.from_bytes(own, "little") for own in bits])

    @property
    def all_games(self) -> int:
        return (1 << len(self.seatings) // self.seats) - 1

    @property
    def cycle(self) -> int:
        """The number of games in which each two entrants meet about once."""
        entrants = len(self.games_of)
        return -(-entrants * (entrants - 1) // (self.seats * (self.seats - 1)))

    def earliest(self, games: int) -> Sequence[int]:
        """Return the entrants of the earliest of these games."""
        start = len(self.seatings) - games.bit_length() * self.seats
        return self.seatings[start : start + self.seats]


class Pairing:
    """It keeps `unopened` and the entrants' counts up to date as games are taken."""

    def __init__(
        self, fixtures: Fixtures, entrants: list[Entrant], unopened: int, parallel: int, now: float
    ) -> None:
        self._fixtures, self._parallel, self._now = fixtures, parallel, now
        self._entrants = entrants
        self._active = {n: entrant for n, entrant in enumerate(entrants) if not entrant.withdrawn}
        # A built-in bot always has room, and waits for nobody.
        self._players = {n: entrant for n, entrant in self._active.items() if not entrant.bot}
        self.unopened = unopened & self._with_two_active()
        self.look_again_at: float | None = None
        """When an opponent that someone waits for will count as slow."""

    def games(self) -> Iterator[list[int]]:
        """Yield each game that can open now, as its entrants by seat. Stop whenever you like."""
        while ready := self._ready():
            while ready:
                seated = [n for n in self._fixtures.earliest(ready) if n in self._active]
                game = 1 << ready.bit_length() - 1
                self.unopened ^= game
                for n in seated:
                    self._entrants[n].playing += 1
                    self._entrants[n].last_opened = self._now
                ready = (ready ^ game) & ~self._games_of(filter(self._is_busy, seated))
                yield seated

    def count_unopened(self) -> None:
        for n, entrant in enumerate(self._entrants):
            own = self.unopened & self._fixtures.games_of[n]
            entrant.unopened = 0 if entrant.withdrawn else own.bit_count()

    def _ready(self) -> int:
        busy = [n for n in self._players if self._is_busy(n)]
        ready = self.unopened & ~self._games_of(busy) & ~self._bots_ahead()
        busy.sort(key=self._slowness)
        free = [n for n in self._players if not self._is_busy(n)]
        free.sort(key=self._patience, reverse=True)
        self.look_again_at, worth_waiting_for = None, self.unopened
        for n in free:
            while busy and self._slowness(busy[-1]) >= self._patience(n):
                worth_waiting_for &= ~self._fixtures.games_of[busy.pop()]
            own = self._fixtures.games_of[n]
            awaited = own & worth_waiting_for
            too_far = (1 << max(awaited.bit_length() - self._fixtures.cycle, 0)) - 1
            if held_back := ready & own & too_far:
                ready ^= held_back
                self._note_wait(n, self._fixtures.earliest(awaited))
        return ready

    def _bots_ahead(self) -> int:
        """Games among built-in bots alone keep pace with the rest."""
        with_players = self._games_of(self._players)
        if not self.unopened & with_players:
            return 0
        opened = with_players & ~self.unopened
        latest = opened & -opened or self._fixtures.all_games + 1
        return latest - 1 & ~with_players

    def _note_wait(self, waiter: int, awaited: Sequence[int]) -> None:
        for n in filter(self._is_busy, awaited):
            at = self._entrants[n].last_opened + self._patience(waiter)
            self.look_again_at = min(at, self.look_again_at or at)

    def _with_two_active(self) -> int:
        """A game goes on without those who withdrew, if two entrants are left for it."""
        once = twice = 0
        for n in self._active:
            twice |= once & self._fixtures.games_of[n]
            once |= self._fixtures.games_of[n]
        return twice

    def _is_busy(self, n: int) -> bool:
        return n in self._players and self._entrants[n].playing >= self._parallel

    def _slowness(self, n: int) -> float:
        return max(self._entrants[n].pace, self._now - self._entrants[n].last_opened)

    def _patience(self, n: int) -> float:
        return _MUCH_SLOWER * self._entrants[n].pace

    def _games_of(self, entrants: Iterable[int]) -> int:
        return reduce(or_, (self._fixtures.games_of[n] for n in entrants), 0)


def note_pace(seated: Sequence[Entrant], seconds: float) -> None:
    """Learn from a finished game. One against built-in bots says nothing of how long a wait is."""
    players = [entrant for entrant in seated if not entrant.bot]
    for entrant in players if len(players) > 1 else ():
        weight = _WEIGHT_OF_THE_LAST_GAME if entrant.pace else 1
        entrant.pace = round(entrant.pace + weight * (seconds - entrant.pace), 3)
