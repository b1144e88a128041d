"""Chooses a round-robin's games from those that are needed, less those that were played.

The next table depends only on how often each two entrants have met, and on who has had which seat.
So a first start, a resumed run, a late entrant and a changed bot are all the same case.
"""

from collections.abc import Collection
from itertools import pairwise, permutations
from math import ceil, inf
from operator import add, getitem
from typing import Self

from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import counted, quoted

Seating = tuple[int, ...]
"""The entrants of one game by seat, each as its number from 0. The one in seat 0 leads."""

_MEETING = 2.0**28  # In a weight, one meeting counts for more than all that an entrant is owed.


def length(entrants: int, seats: int, games: int) -> int:
    """Return how many games it takes for each two entrants to meet `games` times on average."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise InvalidValue(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {quoted(seats)}.")
    if entrants < seats:
        found = counted(entrants, "entrant")
        raise InvalidValue(f"A table of {seats} seats cannot be filled by {found}.")
    if games < 1:
        raise InvalidValue(f"Each two entrants meet at least once, not {games} times.")
    return -(-games * entrants * (entrants - 1) // (seats * (seats - 1)))


def leeway(seats: int) -> int:
    """Return how many meetings a pair may lack. Larger tables are even only for some numbers."""
    return 0 if seats == 2 else 2


class Schedule:
    """`add` the games that were played, and then iterate over it for those that are missing.

    Each two entrants meet `games` times. With `against`, each other entrant meets only those.
    """

    def __init__(
        self, entrants: int, seats: int = 2, games: int = 2, against: Collection[int] = ()
    ) -> None:
        length(entrants, seats, games)
        self._seats, self._against = seats, frozenset(against)
        self._leeway = leeway(seats) * _MEETING
        # One meeting too many cannot always be helped. More have to weigh as much as all that lack.
        self._surplus = max(games, 10) * _MEETING
        everyone = range(entrants)
        self._ranked = [entrant for entrant in everyone if entrant not in self._against]

        def weight(a: int, b: int) -> float:
            yardsticks = (a in self._against) + (b in self._against)
            if a == b or (self._against and not yardsticks):
                return -inf
            return 0 if yardsticks == 2 else games * _MEETING

        self._weights = [[weight(a, b) for b in everyone] for a in everyone]
        """By pair, how much the two need to meet. While it is positive, it is what they lack."""
        owed = games * (len(self._against) or entrants - 1)
        self._owed = [0 if entrant in self._against else owed for entrant in everyone]
        """By entrant, the meetings that it should have in all, less those that it has had."""
        self._after = [[0] * entrants for _ in everyone]
        """By pair, how much more often than its share the second has sat next after the first."""
        self._sat = [[0] * seats for _ in everyone]
        """By entrant, how often it has had each seat."""

    @property
    def missing(self) -> int:
        """How many games are left. At more than two seats it is an estimate."""
        if self._neediest() is None:
            return 0
        lacks = [sum(w for w in self._weights[n] if w > 0) / _MEETING for n in self._ranked]
        at_once = 1 if self._against else self._seats
        return ceil(max(sum(lacks) / at_once, *lacks) / (self._seats - 1))

    def add(self, seated: Seating) -> None:
        against, others = self._against, self._seats - 1
        for a, b in permutations(seated, 2):
            self._after[a][b] -= 1
            if a not in against or b not in against:
                row = self._weights[a]
                row[b] -= _MEETING if row[b] >= 0 else self._surplus
        for seat, entrant in enumerate(seated):
            self._sat[entrant][seat] += 1
            if entrant not in against:
                self._owed[entrant] -= others
            if seat or others > 1:  # Of two, only the second sits after the other.
                self._after[seated[seat - 1]][entrant] += others

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Seating:
        """Choose a game and add it: first the neediest entrant, then who is needed most with it."""
        if (first := self._neediest()) is None:
            raise StopIteration
        table, weights = [first], list[float](self._owed)
        if self._leeway:  # Those who have played most go last, so that all get as many games.
            least = min(weights)
            weights = [owed if owed == least else owed + self._leeway for owed in weights]
        while len(table) < self._seats:
            weights = list(map(add, weights, self._weights[table[-1]]))
            table.append(weights.index(max(weights)))
        self.add(seated := self._seated(table))
        return seated

    def _neediest(self) -> int | None:
        owed = self._owed
        if (most := max(owed)) >= self._seats - 1 or sum(owed) > 0:
            return owed.index(most)
        first = max(self._ranked, key=lambda entrant: max(self._weights[entrant]))
        return first if max(self._weights[first]) > self._leeway else None

    def _seated(self, table: list[int]) -> Seating:
        """Nobody keeps sitting next after the same entrant, nor in the same seat."""
        after, sat = self._after, self._sat
        if len(table) == 2:
            a, b = table
            a_leads = (after[a][b], sat[a][0] - sat[a][1]) <= (after[b][a], sat[b][0] - sat[b][1])
            return (a, b) if a_leads else (b, a)
        order = table[:1]
        for new in table[1:]:
            gaps = pairwise([order[-1], *order])
            costs = [after[a][new] + after[new][b] - after[a][b] for a, b in gaps]
            order.insert(costs.index(min(costs)), new)
        seats, rows = range(len(order)), [sat[entrant] for entrant in order]

        def crowding(lead: int) -> float:
            led = rows[lead][0] - sum(rows[lead]) / len(order)  # The lead counts twice.
            return led + sum(map(getitem, rows[lead:] + rows[:lead], seats))

        lead = min(seats, key=crowding)
        return (*order[lead:], *order[:lead])
