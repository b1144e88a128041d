import random
from math import inf

import pytest

from neu_sdk.client.runner.pace import Pace


def after(times, at_once=1, copies=1):
    pace = Pace(copies)
    for seconds in times:
        pace.add(seconds, at_once)
    return pace


def test_a_bot_begins_with_one_game_and_earns_more_with_each_few_moves():
    assert [after([0] * moves).earned for moves in (0, 3, 4, 60, 1_100)] == [1, 1, 2, 16, 256]


@pytest.mark.parametrize(
    ("seconds", "clock", "games"), [(5.9, 30, 3), (0.39, 2, 3), (0.05, 30, 256), (25, 30, 1)]
)
@pytest.mark.parametrize("moves", [1, 50, 3_000])
def test_a_move_in_every_game_fits_well_within_one_turn(seconds, clock, games, moves):
    assert after([seconds] * moves).fitting(clock) == games


def test_games_without_a_clock_always_fit():
    assert after([100]).fitting(inf) == inf


def test_a_bot_that_is_slow_on_some_moves_is_paced_by_those():
    rng = random.Random(1)
    assert after(5.9 if rng.random() < 0.1 else 0 for _ in range(2_000)).fitting(30) == 3


def test_one_slow_move_counts_for_less_and_less():
    assert [after([5] + [0.001] * moves).fitting(30) >= 200 for moves in (9, 500)] == [False, True]


def test_each_worker_takes_whole_games():
    assert after([10], copies=5).fitting(30) == 5


def test_a_bot_whose_moves_overlap_earns_more_games_and_one_that_queues_them_does_not():
    overlapping, queueing = after([5.9] * 8), after([5.9] * 8)
    for place in (1, 2, 3):
        overlapping.add(5.9, at_once=3)
        queueing.add(5.9 * place, at_once=3)
    assert (overlapping.fitting(30), queueing.fitting(30)) == (8, 3)
