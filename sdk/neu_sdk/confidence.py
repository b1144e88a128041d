"""How sure a mean is. A sample counts how often each value came up, between known extremes."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import exp, log1p, sqrt
from statistics import NormalDist

Sample = Mapping[float, float]
LowerBound = Callable[[Sample, float, float, float], float]
"""Takes a sample, the least and greatest possible value, and the chance of being wrong."""

_BETS = tuple(0.8 / 2**halvings for halvings in range(7))


def mean(sample: Sample) -> float:
    return sum(value * count for value, count in sample.items()) / sum(sample.values())


def fixed_bound(sample: Sample, least: float, greatest: float, error: float) -> float:
    """Bound the mean from below, for a sample whose size was settled beforehand.

    This is the normal approximation, with made-up values at both extremes after Agresti and Coull,
    so that a few values which happen to agree do not pass for certainty, and with a continuity
    correction, without which it errs a little more often than `error` at some sizes.
    """
    z = NormalDist().inv_cdf(1 - error)
    weights = [*sample.items(), (least, z * z / 2), (greatest, z * z / 2)]
    size = sum(weight for _, weight in weights)
    centre = sum(value * weight for value, weight in weights) / size
    variance = sum((value - centre) ** 2 * weight for value, weight in weights) / size
    margin = z * sqrt(variance / size) + (greatest - least) / (2 * size)
    return max(least, min(mean(sample), centre - margin))


def sequential_bound(sample: Sample, least: float, greatest: float, error: float) -> float:
    """Bound the mean from below, however often one looks and whenever one stops.

    A gambler bets on each value being above a guess, at odds that are fair if the guess is the
    mean. By Ville's inequality the chance that a fair game ever multiplies the stake by
    1 / `error` is at most `error`, so a guess that has paid that well is too low.
    """
    ruled_out, possible = least, mean(sample)
    while possible - ruled_out > 1e-6:
        guess = (ruled_out + possible) / 2
        if _wealth(sample, least, guess) >= 1 / error:
            ruled_out = guess
        else:
            possible = guess
    return ruled_out


def interval(bound: LowerBound, sample: Sample, error: float) -> tuple[float, float]:
    """Bound the mean of values from 0 to 1 on both sides."""
    mirrored = Counter({1 - value: count for value, count in sample.items()})
    return bound(sample, 0.0, 1.0, error / 2), 1 - bound(mirrored, 0.0, 1.0, error / 2)


def _wealth(sample: Sample, least: float, guess: float) -> float:
    """Split a stake of 1 into purses that each bet a fixed share, as the best share is unknown."""
    gains = [((value - guess) / (guess - least), count) for value, count in sample.items()]
    growths = (sum(count * log1p(bet * gain) for gain, count in gains) for bet in _BETS)
    return sum(exp(min(growth, 100)) for growth in growths) / len(_BETS)
