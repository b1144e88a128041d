"""A league's confidence intervals. A deal's games share their luck, so a deal is one value."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import NormalDist

from neu_sdk.confidence import fixed_bound, interval

_Deal = tuple[tuple[int, ...], tuple[int, ...]]
"""By entrant: how many meetings it won, and how many it had."""


class Intervals:
    """Takes the games in the order of play, `lap` of them to a deal."""

    def __init__(self, entrants: int, lap: int) -> None:
        self._lap, self._games = lap, 0
        self._won, self._met = [0] * entrants, [0] * entrants
        self._finished: Counter[_Deal] = Counter()

    def add(self, ranking: Sequence[int]) -> None:
        """Count a game, given its entrants from the winner to the first that went out."""
        for beaten, entrant in enumerate(reversed(ranking)):
            self._won[entrant] += beaten
            self._met[entrant] += len(ranking) - 1
        self._games += 1
        if self._games % self._lap == 0:
            self._finished[tuple(self._won), tuple(self._met)] += 1
            self._won, self._met = [0] * len(self._won), [0] * len(self._met)

    def interval(self, entrant: int, error_rate: float) -> tuple[float, float]:
        """Bound an entrant's score. A last deal that was cut short counts for less."""
        most = max(met[entrant] for _, met, _ in self._deals())
        sample: dict[float, float] = {}
        for won, met, times in self._deals():
            if met[entrant]:
                score = won[entrant] / met[entrant]
                sample[score] = sample.get(score, 0) + times * met[entrant] / most
        return interval(fixed_bound, sample, error_rate)

    def is_ahead(self, first: int, second: int, error_rate: float) -> bool:
        """Whether the first entrant's lead over the second is more than luck would give either.

        Between equals, each deal's lead is as likely to have the other sign. The sum of the leads
        is then about normal, and its variance is the sum of their squares.
        """
        first_met, second_met = (
            sum(met[entrant] * times for _, met, times in self._deals()) or 1
            for entrant in (first, second)
        )
        leads = [
            (won[first] / first_met - won[second] / second_met, times)
            for won, _, times in self._deals()
        ]
        # Leads come in steps, and half a step keeps the test within its error rate.
        lead = sum(each * times for each, times in leads) - 1 / min(first_met, second_met)
        spread = sqrt(sum(each**2 * times for each, times in leads))
        return lead > NormalDist().inv_cdf(1 - error_rate / 2) * spread

    def _deals(self) -> Iterator[tuple[Sequence[int], Sequence[int], int]]:
        for (won, met), times in self._finished.items():
            yield won, met, times
        yield self._won, self._met, 1
