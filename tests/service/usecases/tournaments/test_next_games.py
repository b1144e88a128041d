"""Whole tournaments on a simulated clock."""

import heapq
import random
from collections import Counter
from datetime import UTC, datetime
from itertools import combinations
from types import SimpleNamespace

import pytest

from neu_sdk.round_robin.schedule import Meetings, Schedule
from neu_service.model import Entrant
from neu_service.usecases.tournaments.next_games import NextGames

BUILT_IN = 0


def simulate(speeds, *, games, parallel=1, seats=2, withdrawn=(), away={}):  # noqa: B006
    """`speeds` are the seconds that each entrant thinks in a game. Return the games as they end.

    `away` has, by entrant, the number of finished games after which it leaves and comes back.
    """
    rng, meetings = random.Random(1), Meetings()
    entrants = [Entrant(str(n), parallel, speed == BUILT_IN) for n, speed in enumerate(speeds)]
    for n in withdrawn:
        entrants[n].withdraw("withdrew", datetime(2026, 1, 1, tzinfo=UTC))
    tournament = SimpleNamespace(entrants=entrants, seats=seats, games=games)
    now, under_way, ended = 0.0, [], []
    while True:
        for n, (leaves, returns) in away.items():
            entrants[n].parallel = 0 if leaves <= len(ended) < returns else parallel
        for seated in (next_games := NextGames(tournament, meetings)):
            seconds = sum(speeds[n] for n in seated) * rng.uniform(0.5, 1.5)
            heapq.heappush(under_way, (now + seconds, seated))
        next_games.count_unopened()
        assert all(entrant.bot or entrant.playing <= parallel for entrant in entrants)
        if not under_way:
            assert tournament.games_unopened == 0
            return ended
        now, seated = heapq.heappop(under_way)
        ended.append((now, seated))
        for n in seated:
            entrants[n].playing -= 1


def meetings_in(ended):
    return Counter(pair for _, seated in ended for pair in combinations(sorted(seated), 2))


def widest_gap(ended, among):
    """How many more times one pair had met than another, at the worst moment."""
    met, widest = Counter(dict.fromkeys(combinations(among, 2), 0)), 0
    for _, seated in ended:
        met.update(pair for pair in combinations(sorted(seated), 2) if pair in met)
        widest = max(widest, max(met.values()) - min(met.values()))
    return widest


@pytest.mark.parametrize("entrants", [2, 5, 8])
@pytest.mark.parametrize("parallel", [1, 3, 200])
@pytest.mark.parametrize("away", [{}, {0: (0, 1)}, {0: (2, 9), 1: (5, 12)}])
def test_of_two_each_pair_meets_as_often_as_asked_and_shares_the_lead(entrants, parallel, away):
    speeds = [9, *[1] * (entrants - 2), BUILT_IN]
    ended = simulate(speeds, games=10, parallel=parallel, away=away if entrants > 2 else {})
    assert list(Counter(seated for _, seated in ended).values()) == [5] * entrants * (entrants - 1)


@pytest.mark.parametrize(("entrants", "seats"), [(7, 3), (12, 4), (9, 7)])
@pytest.mark.parametrize("parallel", [1, 3, 200])
def test_larger_tables_are_those_of_a_league(entrants, seats, parallel):
    speeds = [9, *[1] * (entrants - 2), BUILT_IN]
    ended = simulate(speeds, games=9, seats=seats, parallel=parallel)
    assert Counter(seated for _, seated in ended) == Counter(Schedule(entrants, seats, 9))


@pytest.mark.parametrize(("entrants", "seats"), [(7, 3), (12, 4), (9, 7)])
def test_at_larger_tables_one_who_was_away_catches_up(entrants, seats):
    met = meetings_in(simulate([1] * entrants, games=20, seats=seats, away={0: (3, 12)}))
    assert (len(met), min(met.values()) >= 18) == (entrants * (entrants - 1) // 2, True)
    assert max(met.values()) <= 24


@pytest.mark.parametrize("entrants", [4, 5, 12])
@pytest.mark.parametrize("parallel", [1, 4])
def test_equal_entrants_have_met_about_evenly_at_every_moment(entrants, parallel):
    ended = simulate([1] * entrants, games=40, parallel=parallel)
    assert widest_gap(ended, range(entrants)) <= 4


def test_built_in_bots_do_not_run_ahead():
    ended = simulate([1, 1, 1, 1, BUILT_IN, BUILT_IN], games=40)
    assert widest_gap(ended, range(6)) <= 5


@pytest.mark.parametrize("parallel", [1, 4])
def test_a_slow_entrant_holds_up_only_its_own_games(parallel):
    def end_of_the_others(last_speed):
        ended = simulate([1] * 7 + [last_speed], games=30, parallel=parallel)
        return max(at for at, seated in ended if 7 not in seated)

    assert end_of_the_others(30) < 1.3 * end_of_the_others(1)


def test_a_slow_entrant_meets_the_others_evenly():
    ended = simulate([1] * 5 + [30], games=20)
    opponents = [min(seated) for _, seated in ended if 5 in seated]
    met = Counter(opponents[:25])
    assert max(met.values()) - min(met[n] for n in range(5)) <= 2


@pytest.mark.parametrize(("withdrawn", "size"), [([0, 1], 3), ([0, 1, 2], 2)])
def test_tables_shrink_only_when_too_few_are_left_to_fill_one(withdrawn, size):
    ended = simulate([1] * 5, games=6, seats=3, withdrawn=withdrawn)
    assert [len(seated) for _, seated in ended] == [size] * 6
