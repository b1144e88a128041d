"""Chooses a round-robin's games from those that are needed, less those that were played.

The next table depends only on how often each two entrants have met, and on who has had which seat.
So a first start, a resumed run, a late entrant, one that returns and a changed bot are one case.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, permutations
from math import ceil, inf
from operator import add, getitem
from typing import Self

from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import counted, quoted

Seating = tuple[int, ...]
"""The entrants of one game by seat, each as its number from 0. The one in seat 0 leads."""

_MEETING = 2.0**28  # The weight of one meeting that a pair lacks. It outweighs any `_owed`.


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


def most_weight(seats: int, games: int, fewest_met: int = 0) -> int:
    """Return the most weight that one pair's meetings may have in a score, in meetings.

    Larger tables have to be filled for a late entrant, so the others may meet far more often.
    """
    return max(games, fewest_met) + 2 * leeway(seats)


@dataclass
class Meetings:
    """All that a schedule has to know of the games so far. Each count is a plain sum."""

    met: list[list[int]] = field(default_factory=list)
    """By pair, how often the two have met."""
    after: list[list[int]] = field(default_factory=list)
    """By pair, how much more often than its share the second has sat next after the first."""
    sat: list[list[int]] = field(default_factory=list)
    """By entrant, how often it has had each seat."""

    def make_room(self, entrants: int) -> None:
        for counts in self.met, self.after:
            counts += [[] for _ in range(entrants - len(counts))]
            for row in counts:
                row += [0] * (entrants - len(row))
        self.sat += [[0] * MAX_SEATS for _ in range(entrants - len(self.sat))]

    def add(self, seated: Seating, times: int = 1) -> None:
        others = len(seated) - 1
        for a, b in permutations(seated, 2):
            self.met[a][b] += times
            self.after[a][b] -= times
        for seat, entrant in enumerate(seated):
            self.sat[entrant][seat] += times
            if seat or others > 1:  # Of two, only the second sits after the other.
                self.after[seated[seat - 1]][entrant] += others * times

    def seating(self, table: list[int]) -> Seating:
        """Nobody keeps sitting next after the same entrant, nor in the same seat."""
        after, sat = self.after, self.sat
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


class Schedule:
    """Iterate over it for the games that are missing, after those that it was told of.

    `entrants` is how many there are, or which ones take part. Each two meet `games` times. With
    `against`, each other entrant meets only those. Every game is added to `past`.
    """

    def __init__(
        self,
        entrants: int | Sequence[int],
        seats: int = 2,
        games: int = 2,
        against: Collection[int] = (),
        past: Meetings | None = None,
    ) -> None:
        self._entrants = everyone = range(entrants) if isinstance(entrants, int) else entrants
        length(len(everyone), seats, games)
        self._places = {entrant: place for place, entrant in enumerate(everyone)}
        """The lists here have an entrant at this place."""
        self._past = past or Meetings()
        self._past.make_room(max(everyone) + 1)
        self._seats, self._games, self._against = seats, games, frozenset(against)
        self._leeway = leeway(seats) * _MEETING
        self._ranked = [self._places[each] for each in everyone if each not in self._against]
        self._weights: list[list[float]] = []
        """By pair, how much the two need to meet. While it is positive, it is what they lack."""
        self._owed: list[int] = []
        """By entrant, the meetings that it should have in all, less those that it has had."""
        for place, entrant in enumerate(everyone):
            met = [*map(self._past.met[entrant].__getitem__, everyone)]
            weight_of = {times: self._weight(times) for times in set(met)}
            weights = [*map(weight_of.__getitem__, met)]
            owed = games * (len(against) or len(everyone) - 1) - sum(met)
            if is_yardstick := entrant in self._against:
                for other in against:
                    weights[self._places[other]] = 0
            elif against:
                for other in self._ranked:
                    weights[other] = -inf
            weights[place] = -inf
            self._weights.append(weights)
            self._owed.append(0 if is_yardstick else owed)

    @property
    def missing(self) -> int:
        """How many games are left. At more than two seats it is an estimate."""
        if self._neediest() is None:
            return 0
        lacks = [sum([w for w in self._weights[n] if w > 0]) / _MEETING for n in self._ranked]
        at_once = 1 if self._against else self._seats
        return ceil(max(sum(lacks) / at_once, *lacks) / (self._seats - 1))

    def missing_for(self, entrant: int) -> int:
        """As `missing`, for one entrant."""
        place = self._places[entrant]
        games = max(round(self._owed[place] / (self._seats - 1)), 0)
        if self._leeway:  # Filling others' tables does not make up for an opponent that it lacks.
            return max(games, ceil((max(self._weights[place]) - self._leeway) / _MEETING))
        return games

    def add(self, seated: Seating) -> None:
        self._past.add(seated)
        against, places, met = self._against, self._places, self._past.met
        for a, b in permutations(seated, 2):
            weights = self._weights[places[a]]
            if (a not in against or b not in against) and weights[places[b]] > -inf:
                weights[places[b]] = self._weight(met[a][b])
        for entrant in seated:
            if entrant not in against:
                self._owed[places[entrant]] -= self._seats - 1

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Seating:
        if (seated := self.next_table()) is None:
            raise StopIteration
        self.add(seated)
        return seated

    def next_table(self) -> Seating | None:
        """Choose a game: first the neediest entrant, then who is needed most with it."""
        if (first := self._neediest()) is None:
            return None
        table, weights = [first], list[float](self._owed)
        if self._leeway:  # Those who have played most go last, so that all get as many games.
            least = min(weights)
            weights = [owed if owed == least else owed + self._leeway for owed in weights]
        while len(table) < self._seats:
            weights = list(map(add, weights, self._weights[table[-1]]))
            table.append(weights.index(max(weights)))
        return self._past.seating([self._entrants[place] for place in table])

    def next_opponent(self, entrant: int, among: Collection[int]) -> int | None:
        """For tables of two, where only some can play now. None if it lacks none of them."""
        weights, owed = self._weights[self._places[entrant]], self._owed
        places = [place for place in map(self._places.__getitem__, among) if weights[place] > 0]
        best = max(places, key=lambda place: weights[place] + owed[place], default=None)
        return None if best is None else self._entrants[best]

    def _weight(self, met: int) -> float:
        # One meeting too many cannot always be helped. More have to weigh as much as all that lack.
        lacks = self._games - met
        return _MEETING * (lacks if lacks >= -1 else (lacks + 1) * max(self._games, 10) - 1)

    def _neediest(self) -> int | None:
        owed = self._owed
        if (most := max(owed)) >= self._seats - 1 or sum(owed) > 0:
            return owed.index(most)
        first = max(self._ranked, key=lambda place: max(self._weights[place]))
        return first if max(self._weights[first]) > self._leeway else None
