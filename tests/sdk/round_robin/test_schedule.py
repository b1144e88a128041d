from collections import Counter
from itertools import combinations, count, islice, permutations
from random import Random

import pytest

from neu_sdk import InvalidValue
from neu_sdk.round_robin.schedule import Schedule, length

SEATS = range(2, 8)


def spread(counts):
    counts = list(counts)
    return max(counts) - min(counts)


def meetings(tables, entrants):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return [met[pair] for pair in combinations(range(entrants), 2)]


def resumed(played, *terms):
    schedule = Schedule(*terms)
    for table in played:
        schedule.add(table)
    return schedule


def assert_seats_are_shared(tables, seats, by):
    """Each entrant has each seat as often as its share, give or take `by`."""
    games = Counter(entrant for table in tables for entrant in table)
    sat = Counter(place for table in tables for place in enumerate(table))
    assert max(abs(sat[seat, e] - games[e] / seats) for e in games for seat in range(seats)) <= by
    if seats == 2:
        leads = Counter(tables)
        assert max(abs(leads[a, b] - leads[b, a]) for a, b in leads) <= 1


def test_the_lead_changes_when_two_meet_again():
    first = [(0, 1), (2, 3), (0, 2), (1, 3), (3, 0), (1, 2)]
    assert list(Schedule(4, games=2)) == first + [table[::-1] for table in first]


@pytest.mark.parametrize("seats", SEATS)
def test_from_a_fresh_start_games_seats_and_meetings_are_even(seats):
    for entrants in range(seats, 65):
        for games in (1, 2, 3, 10) if entrants <= 16 else (1 + entrants % 3,):
            schedule = Schedule(entrants, seats, games)
            assert schedule.missing == (least := length(entrants, seats, games))
            tables = list(schedule)
            assert schedule.missing == 0
            assert all(len(set(table)) == len(table) == seats for table in tables)
            played = Counter(entrant for table in tables for entrant in table)
            assert spread(played[entrant] for entrant in range(entrants)) <= (1 if seats < 5 else 2)
            met = meetings(tables, entrants)
            if seats == 2:
                assert set(met) == {games}
            assert games - 2 <= min(met) <= max(met) <= games + 3
            assert least <= len(tables) <= least + 4
            assert_seats_are_shared(tables, seats, by=4)


def season(rng, entrants, seats, games, *, joining):
    """Yield the games that count, the bots' number, and the missing games, after each change.

    Each run is cut off at a random game, and then bots change, leave or join.
    """
    new_bots, log = count(entrants), []
    bots = list(range(entrants))
    for _ in range(4):
        place = {bot: number for number, bot in enumerate(bots)}
        played = [tuple(map(place.get, table)) for table in log if place.keys() >= set(table)]
        missing = list(resumed(played, len(bots), seats, games))
        yield played, len(bots), missing
        cut = rng.choice([None, rng.randint(0, len(missing))])
        log += [tuple(bots[number] for number in table) for table in missing[:cut]]
        for _ in range(rng.randint(1, 3)):
            if joining and len(bots) < 64 and rng.random() < 0.5:
                bots.insert(rng.randrange(len(bots)), next(new_bots))
            elif len(bots) > seats and rng.random() < 0.2:
                del bots[rng.randrange(len(bots))]
            else:
                bots[rng.randrange(len(bots))] = next(new_bots)


def seasons(seats, *, joining):
    rng = Random(seats)
    for entrants in (seats, seats + 1, *rng.sample(range(9, 25), 3), rng.randrange(25, 64), 64):
        games = rng.randint(1, 3) if entrants > 24 else rng.choice([1, 5, 12, 25])
        for week in season(rng, entrants, seats, games, joining=joining):
            yield games, *week


@pytest.mark.parametrize("seats", SEATS)
def test_as_bots_change_and_leave_meetings_and_leads_stay_even(seats):
    for games, played, entrants, missing in seasons(seats, joining=False):
        met = meetings(played + missing, entrants)
        assert games - 2 <= min(met) <= max(met) <= games + 4
        assert_seats_are_shared(played + missing, seats, by=4)


@pytest.mark.parametrize("seats", SEATS)
def test_as_bots_join_too_nobody_lacks_a_meeting_and_a_kill_changes_nothing(seats):
    rng = Random(0)
    for games, played, entrants, missing in seasons(seats, joining=True):
        met = meetings(played + missing, entrants)
        assert min(met) >= games - 2
        assert seats > 2 or set(met) == {games}
        assert_seats_are_shared(played + missing, seats, by=4)
        kill = rng.randint(0, len(missing))
        assert list(resumed(played + missing[:kill], entrants, seats, games)) == missing[kill:]


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("before", [7, 20, 63])
def test_a_late_entrant_plays_no_more_than_it_needs_and_all_take_turns_to_fill_its_table(
    before, seats
):
    played = list(Schedule(before, seats, 6))
    missing = list(resumed(played, before + 1, seats, 6))
    assert all(before in table for table in missing)
    assert len(missing) == pytest.approx(6 * before / (seats - 1), abs=1)
    assert spread(meetings(played + missing, before)) <= 5


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("entrants", [7, 12, 23])
def test_every_first_part_is_about_even(entrants, seats):
    games = dict.fromkeys(range(entrants), 0)
    met = dict.fromkeys(combinations(games, 2), 0)
    for table in Schedule(entrants, seats, games=12):
        for entrant in table:
            games[entrant] += 1
        for pair in combinations(sorted(table), 2):
            met[pair] += 1
        assert spread(games.values()) <= min(seats + 1, 4)
        assert spread(met.values()) <= (2 if seats == 2 else 6)


@pytest.mark.parametrize(("entrants", "seats"), [(3, 3), (4, 4), (7, 7), (12, 4)])
def test_nobody_keeps_sitting_next_after_the_same_entrant(entrants, seats):
    tables = Schedule(entrants, seats, games=200)
    after = Counter((table[seat - 1], table[seat]) for table in tables for seat in range(seats))
    assert spread(after[pair] for pair in permutations(range(entrants), 2)) <= 8


@pytest.mark.parametrize(("seats", "yardsticks"), [(2, 1), (2, 3), (3, 2), (3, 5), (7, 6), (7, 8)])
def test_against_yardsticks_each_bot_meets_only_those(seats, yardsticks):
    terms = yardsticks + 9, seats, 12, range(yardsticks)
    schedule = Schedule(*terms)
    expected, tables = schedule.missing, list(schedule)
    assert len(tables) == expected == 9 * 12 * yardsticks // (seats - 1)
    assert {sum(entrant >= yardsticks for entrant in table) for table in tables} == {1}
    met = Counter((max(table), other) for table in tables for other in sorted(table)[:-1])
    assert (len(met), set(met.values())) == (9 * yardsticks, {12})
    leads = Counter(table[0] for table in tables)
    assert spread(leads[bot] for bot in range(yardsticks, yardsticks + 9)) <= 3
    assert list(resumed(tables[:50], *terms)) == tables[50:]


def test_a_pair_that_has_met_more_than_is_needed_hides_no_other_that_has_not():
    schedule = resumed([(0, 1), (1, 0), (2, 3), (3, 2)] * 5, 4, 2, 1)
    assert schedule.missing == 4
    assert sorted(map(sorted, schedule)) == [[0, 2], [0, 3], [1, 2], [1, 3]]


def test_the_largest_field_stays_even():
    met = meetings(Schedule(256, seats=7, games=2), 256)
    assert 0 <= min(met) <= max(met) <= 4


def test_the_length_is_known_without_making_the_tables():
    assert length(256, 2, 10**12) == 32_640 * 10**12
    assert len(list(islice(Schedule(2, games=10**7), 3))) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((3, 4), "A table of 4 seats cannot be filled by 3 entrants"),
        ((9, 8), "2 to 7 seats, not 8"),
        ((2, 2, 0), "at least once"),
    ],
)
def test_what_cannot_be_scheduled_is_refused(arguments, message):
    with pytest.raises(InvalidValue, match=message):
        Schedule(*arguments)
