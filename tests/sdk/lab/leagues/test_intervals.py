from random import Random

import pytest

from neu_sdk.lab.leagues.intervals import Intervals
from neu_sdk.round_robin.schedule import Schedule

RUNS = 200


def imagined(schedule, rng, strengths=()):
    """A league in which each deal suits some entrants, in all of its games alike."""
    intervals = Intervals(schedule.entrants, schedule.lap)
    for number, seating in enumerate(schedule):
        if number % schedule.lap == 0:
            luck = [rng.gauss(0, 1) for _ in range(schedule.entrants)]
            for entrant, strength in enumerate(strengths):
                luck[entrant] += strength
        intervals.add(sorted(seating, key=lambda entrant: -luck[entrant] - rng.random()))
    return intervals


@pytest.mark.parametrize("schedule", [Schedule(2, 2, 81), Schedule(6, 2, 30), Schedule(7, 4, 61)])
def test_among_equals_it_errs_no_more_often_than_it_says(schedule):
    rng, missed, apart = Random(1), 0, 0
    for _ in range(RUNS):
        intervals = imagined(schedule, rng)
        low, high = intervals.interval(0, 0.2)
        missed += not low <= 0.5 <= high
        apart += intervals.is_ahead(0, 1, 0.2) or intervals.is_ahead(1, 0, 0.2)
    assert 0 < missed <= 0.2 * RUNS
    assert 0 < apart <= 0.2 * RUNS + 10  # Two standard errors of the count.


def test_a_real_lead_is_found():
    intervals = imagined(Schedule(4, 2, 200), Random(1), strengths=[1])
    assert intervals.interval(0, 0.05)[0] > 0.5
    assert intervals.is_ahead(0, 1, 0.05)
    assert not intervals.is_ahead(1, 0, 0.05)


def test_one_deal_shows_nothing_however_many_games_it_has():
    intervals = imagined(Schedule(40, 2, 2), Random(1), strengths=[99, -99])
    assert intervals.interval(0, 0.05)[0] < 0.5
    assert not intervals.is_ahead(0, 1, 0.05)
