"""Whole tournaments on a simulated clock."""

import heapq
import random
from collections import Counter
from itertools import chain, combinations

import pytest

from neu_sdk.round_robin.schedule import Schedule
from neu_service.model import Entrant
from neu_service.usecases.tournaments.next_games import Fixtures, Pairing, note_pace

BUILT_IN = 0


def simulate(speeds, *, games, parallel=1, seats=2, withdrawn=(), seed=1):
    """`speeds` are the seconds that each entrant thinks in a game. Return the games as they end."""
    rng = random.Random(seed)
    entrants = [Entrant(str(n), bot=speed == BUILT_IN) for n, speed in enumerate(speeds)]
    for n in withdrawn:
        entrants[n].withdrawn = True
    schedule = Schedule(len(speeds), seats, games)
    fixtures = Fixtures.of([*chain.from_iterable(schedule)], len(speeds), seats)
    unopened, now, under_way, ended = fixtures.all_games, 1.0, [], []
    while True:
        pairing = Pairing(fixtures, entrants, unopened, parallel, now)
        for seated in pairing.games():
            seconds = sum(speeds[n] for n in seated) * rng.uniform(0.5, 1.5)
            heapq.heappush(under_way, (now + seconds, seconds, seated))
        unopened = pairing.unopened
        assert all(entrant.bot or entrant.playing <= parallel for entrant in entrants)
        if not under_way:
            assert not unopened
            return ended
        if pairing.look_again_at and pairing.look_again_at < under_way[0][0]:
            now = max(now, pairing.look_again_at) + 0.001
            continue
        now, seconds, seated = heapq.heappop(under_way)
        ended.append((now, seated))
        note_pace([entrants[n] for n in seated], seconds)
        for n in seated:
            entrants[n].playing -= 1


def widest_gap(ended, among):
    """How many more times one pair had met than another, at the worst moment."""
    met, widest = Counter(dict.fromkeys(combinations(among, 2), 0)), 0
    for _, seated in ended:
        met.update(pair for pair in combinations(sorted(seated), 2) if pair in met)
        widest = max(widest, max(met.values()) - min(met.values()))
    return widest


@pytest.mark.parametrize(("entrants", "seats"), [(2, 2), (5, 2), (8, 2), (7, 3), (9, 7)])
@pytest.mark.parametrize("parallel", [1, 3, 200])
def test_every_game_of_the_schedule_is_opened_once(entrants, seats, parallel):
    ended = simulate([1] * (entrants - 1) + [BUILT_IN], games=9, seats=seats, parallel=parallel)
    assert Counter(tuple(seated) for _, seated in ended) == Counter(Schedule(entrants, seats, 9))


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


def test_a_table_plays_on_without_those_who_withdrew_if_two_are_left():
    ended = simulate([1] * 5, games=6, seats=3, withdrawn=[0, 1])
    left = [tuple(n for n in table if n > 1) for table in Schedule(5, 3, 6)]
    assert Counter(tuple(seated) for _, seated in ended) == Counter(t for t in left if len(t) > 1)
