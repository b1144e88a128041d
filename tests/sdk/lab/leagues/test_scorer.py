"""Imagined leagues, in which the true scores are known."""

from itertools import pairwise
from random import Random

import pytest

from neu_sdk.lab.contests.referee import Outcome
from neu_sdk.lab.leagues.saving import Run
from neu_sdk.lab.leagues.scorer import Memory, Scorer
from neu_sdk.round_robin.schedule import Schedule

RUNS = 200


def imagined(tables, rng, strengths, games, error_rate):
    """An entrant outlasts another as often as its share of their two strengths."""
    bots, seats = [(str(number), "") for number in range(len(strengths))], len(tables[0])
    terms = {"games": games, "seats": seats, "rules": {}, "move_seconds": None}
    scorer = Scorer(Run(seed="", after=0, bots=bots, against=[], **terms), None, None)
    nothing = [0] * seats
    for number, seated in enumerate(tables):
        ranking = sorted(range(seats), key=lambda s: rng.expovariate(strengths[seated[s]]))
        scorer.add(Outcome(number, seated, ranking, nothing, nothing, nothing, [], None))
    return scorer.result("", error_rate, (), Memory({}, [], 0), 0, 0).standings


def tables_of(entrants, seats, games, late=0):
    tables, schedule = (
        list(Schedule(entrants - late, seats, games)),
        Schedule(entrants, seats, games),
    )
    for table in tables:
        schedule.add(table)
    return tables + list(schedule)


@pytest.mark.parametrize(
    ("strengths", "seats", "games"),
    [([1, 1], 2, 81), ([1, 1, 1], 3, 60), ([4, 4, 1, 1], 2, 40), ([3, 3, 1, 1, 1, 1, 0.2], 4, 36)],
)
def test_intervals_and_leads_are_wrong_no_more_often_than_they_say(strengths, seats, games):
    tables, rng, missed, wrong = tables_of(len(strengths), seats, games), Random(1), 0, 0
    truth = [(sum(a / (a + b) for b in strengths) - 0.5) / (len(strengths) - 1) for a in strengths]
    for _ in range(RUNS):
        lines = imagined(tables, rng, strengths, games, 0.2)
        missed += sum(not line.low <= truth[int(line.name)] <= line.high for line in lines)
        wrong += any(
            above.ahead_of_next and strengths[int(above.name)] <= strengths[int(below.name)]
            for above, below in pairwise(lines)
        )
    assert 0.1 <= missed / (RUNS * len(strengths)) <= 0.2
    assert 0 < wrong <= 0.2 * RUNS + 10  # Two standard errors of the count.


def test_a_real_lead_is_found():
    first, second, *_ = imagined(tables_of(4, 2, 200), Random(1), [2, 1, 1, 1], 200, 0.05)
    assert (first.name, first.ahead_of_next, second.ahead_of_next) == ("0", True, False)


def test_those_who_fill_a_late_entrants_tables_gain_nothing_by_meeting_each_other_more():
    strengths, rng = [1, 1, 1, 1, 9], Random(1)
    tables, truth = tables_of(5, 4, 90, late=1), (3 * 0.5 + 0.1) / 4
    runs = [imagined(tables, rng, strengths, 90, 0.2) for _ in range(RUNS)]
    early = [line for lines in runs for line in lines if line.name != "4"]
    # By plain shares of their meetings they would have 0.433.
    assert sum(line.score for line in early) / len(early) == pytest.approx(truth, abs=0.005)
    assert sum(not line.low <= truth <= line.high for line in early) <= 0.2 * len(early)
    assert sum(any(line.ahead_of_next for line in lines[1:]) for lines in runs) <= 0.2 * RUNS


@pytest.mark.parametrize(
    ("strengths", "seats"), [([1, 1, 20], 2), ([9, 9, 1], 2), ([1, 1, 9, 9], 3)]
)
def test_a_pair_with_far_more_games_than_the_others_makes_no_interval_too_narrow(strengths, seats):
    rng, size, missed, wrong = Random(1), len(strengths), 0, 0
    extra = [(bot, *range(2, seats + 1)) for bot in (0, 1)] * 200
    tables = extra + tables_of(size, seats, 20)
    truth = [(sum(a / (a + b) for b in strengths) - 0.5) / (size - 1) for a in strengths]
    for _ in range(RUNS):
        lines = imagined(tables, rng, strengths, 20, 0.2)
        missed += sum(not line.low <= truth[int(line.name)] <= line.high for line in lines)
        wrong += any(
            above.ahead_of_next and strengths[int(above.name)] <= strengths[int(below.name)]
            for above, below in pairwise(lines)
        )
    assert missed <= 0.2 * RUNS * size
    assert wrong <= 0.2 * RUNS
