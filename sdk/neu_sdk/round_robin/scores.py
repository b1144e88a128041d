"""An entrant's score is the share of its meetings in which it outlasted the other."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import inf, sqrt

from neu_sdk.confidence import Sample, fixed_bound, interval

ERROR_RATE = 0.05

CrossTable = dict[str, dict[str, float]]
"""`cross[a][b]` is the score of a against b. Two entrants that have not met are left out."""


@dataclass(frozen=True)
class Placing:
    """One line of the standings. The score and its interval are None until a meeting counts."""

    rank: int
    """From 1. Equal scores share a rank, and so do all who have none."""
    entrant: int
    name: str
    games: int
    score: float | None
    low: float | None
    high: float | None
    withdrawn: bool
    weight: float = 0
    """How many games its score stands for, once the meetings are weighted."""


@dataclass
class Scores:
    """Counts of finished games, each with a deal of its own. Entrants are known by number.

    Every count is a plain sum, so those of a single game can be added to stored ones.
    """

    seats: int
    outlasted: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How often the first of two entrants outlasted the second."""
    games: Counter[int] = field(default_factory=Counter)
    squares: Counter[int] = field(default_factory=Counter)
    """The square of the number that an entrant outlasted, summed over its games."""

    def add(self, ranking: Sequence[int], times: int = 1) -> None:
        """Count a game, given its entrants from the winner to the first that went out."""
        for pair in combinations(ranking, 2):
            self.outlasted[pair] += times
        for beaten, entrant in enumerate(reversed(ranking)):
            self.games[entrant] += times
            self.squares[entrant] += times * beaten * beaten

    def standings(
        self,
        names: Sequence[str],
        withdrawn: Collection[int] = (),
        error_rate: float = ERROR_RATE,
        *,
        unranked: Collection[int] = (),
        most: float = inf,
    ) -> list[Placing]:
        """Rank the entrants, best first. Withdrawn ones are last, and count for nobody.

        The meetings of two entrants weigh as `most` meetings at most.
        """
        counting, met = self._counting(withdrawn), [0] * len(names)
        won, weighed = [0.0] * len(names), [0.0] * len(names)
        for (winner, loser), times in counting.items():
            weight = times * min(1, most / (times + counting.get((loser, winner), 0)))
            won[winner] += weight
            for entrant in winner, loser:
                met[entrant] += times
                weighed[entrant] += weight

        def behind(entrant: int) -> float:
            return -won[entrant] / weighed[entrant] if met[entrant] else 1

        placings: list[Placing] = []
        ranked = [entrant for entrant in range(len(names)) if entrant not in unranked]
        ranked.sort(key=lambda entrant: (behind(entrant), entrant in withdrawn))
        for rank, entrant in enumerate(ranked, 1):
            if placings and behind(placings[-1].entrant) == behind(entrant):
                rank = placings[-1].rank
            score = low = high = None
            size = weighed[entrant] / (self.seats - 1)
            if met[entrant]:
                score = won[entrant] / weighed[entrant]
                sample = self._sample(entrant, score, met[entrant], size)
                low, high = interval(fixed_bound, sample, error_rate)
                low, high = min(low, score), max(high, score)  # Whatever the rounding.
            name, games, gone = names[entrant], self.games[entrant], entrant in withdrawn
            placings.append(Placing(rank, entrant, name, games, score, low, high, gone, size))
        return placings

    def cross(self, names: Sequence[str], withdrawn: Collection[int] = ()) -> CrossTable:
        """Return the score of each entrant against each other one."""
        counting = self._counting(withdrawn)
        cross: CrossTable = {name: {} for n, name in enumerate(names) if n not in withdrawn}
        for first, second in sorted({*counting, *(pair[::-1] for pair in counting)}):
            won, lost = counting.get((first, second), 0), counting.get((second, first), 0)
            cross[names[first]][names[second]] = won / (won + lost)
        return cross

    def _counting(self, withdrawn: Collection[int]) -> dict[tuple[int, int], int]:
        gone = set(withdrawn)
        return {pair: n for pair, n in self.outlasted.items() if n and gone.isdisjoint(pair)}

    def _sample(self, entrant: int, score: float, meetings: int, size: float) -> Sample:
        """Return a sample of `size`, with the mean and variance of an entrant's score in a game.

        The meetings of one game share their luck, so a game is one value.
        """
        others = self.seats - 1
        games = meetings / others
        if games == self.games[entrant] == size:
            variance = self.squares[entrant] / others**2 / games - score**2
        else:  # The squares include meetings that count less or not at all, so assume the worst.
            variance = score * (1 - score)
        spread = sqrt(max(variance, 0))
        if spread > 1e-9:
            return {score - spread: size / 2, score + spread: size / 2}
        return {score: size}
