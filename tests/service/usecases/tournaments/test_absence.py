"""Each entrant's own pace: pausing, losing on time, coming back, and coming late."""

from collections import Counter
from datetime import datetime, timedelta
from unittest.mock import ANY

import pytest

from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import standings
from tests.support.hosting import refusal
from tests.support.tournaments import create, games_of, lines, open_games, play_out, settle


@pytest.fixture
def cy(api):
    return api.register("cy")


def enter(player, path, **body):
    answer = player.post(f"{path}/entrants", body)
    assert answer.status_code == 200, answer.json
    return answer.json


def line_of(player, path, *fields):
    [line] = [line for line in player.get(path).json["standings"] if line["player_id"] == player.id]
    return tuple(line[field] for field in fields)


def let_time_run_out(api, clock, player):
    while open_games(player):
        clock.advance(seconds=31)
        clocks.sweep(api.service)


def is_waiting(tournament):
    return tournament["waits_until"]


def test_an_entrant_gets_as_many_games_as_it_asks_for_up_to_the_tournaments(ada):
    path = create(ada, bots=["careful"], games=20, parallel=5)
    enter(ada, path, parallel=2)
    ada.post(f"{path}/start")
    assert len(open_games(ada)) == 2
    enter(ada, path, parallel=1_000)
    assert (len(open_games(ada)), line_of(ada, path, "parallel")) == (5, (5,))


def test_a_paused_entrant_finishes_its_games_and_gets_no_more_until_it_enters_again(api, ada, bob):
    path = create(ada, bob, games=6, parallel=2, start=True)
    enter(bob, path, parallel=0)
    assert len(open_games(bob)) == 2
    paused = play_out(api, path, [ada, bob], until=is_waiting)
    assert (paused["games_finished"], paused["games_total"], open_games(bob)) == (2, 6, [])
    assert line_of(bob, path, "away", "games_left", "withdrawn") == (True, 4, False)

    assert enter(bob, path)["waits_until"] is None

    assert lines(play_out(api, path, [ada, bob]), "games", "away") == [(6, False)] * 2
    told = bob.get("/v1/events", type="seat_changed").json["items"]
    assert [event["reason"] for event in told] == ["taken", "away", "returned"]


def test_one_who_sleeps_is_away_and_comes_back(api, ada, clock):
    path = create(ada, bots=["careful"], games=10, parallel=4, rules={"lives": 9}, start=True)
    let_time_run_out(api, clock, ada)
    settle(api)
    assert line_of(ada, path, "away", "timeouts", "late_moves", "resigned") == (True, 4, 8, 0)
    assert (open_games(ada), ada.get(path).json["you"]) == ([], "entrant")

    enter(ada, path)

    done = play_out(api, path, [None, ada])
    assert line_of(ada, path, "games", "withdrawn") == (10, False)
    assert standings.verify(api.service, done["id"]) is None


def test_a_loss_that_is_counted_after_the_return_does_not_send_it_away_again(api, ada, clock):
    path = create(ada, bots=["careful"], games=10, rules={"lives": 9}, start=True)
    let_time_run_out(api, clock, ada)
    clock.advance(seconds=1)
    enter(ada, path)
    settle(api)
    assert (line_of(ada, path, "away", "timeouts"), len(open_games(ada))) == ((False, 1), 1)


def test_the_others_play_all_that_they_can_before_it_waits_and_withdraws(api, ada, bob, cy, clock):
    path = create(ada, bob, cy, games=4, away_seconds=100)
    enter(cy, path, parallel=0)
    ada.post(f"{path}/start")
    clock.advance(hours=1)
    waiting = play_out(api, path, [ada, bob], until=is_waiting)
    assert datetime.fromisoformat(waiting["waits_until"]) == clock() + timedelta(seconds=100)
    assert (waiting["games_finished"], waiting["games_total"]) == (4, 12)
    clock.advance(seconds=99)
    settle(api)
    assert ada.get(path).json == waiting | {"you": "entrant", "your_terms": ANY}

    clock.advance(seconds=1)

    done = play_out(api, path, [ada, bob])
    assert lines(done, "name", "games", "left") == [
        ("ada", 4, None),
        ("bob", 4, None),
        ("cy", 0, "absent"),
    ]
    assert (done["games_total"], done["waits_until"]) == (4, None)
    assert refusal(cy.post(f"{path}/entrants")) == (403, "forbidden")


def test_one_who_lacks_only_games_against_an_absent_entrant_stays_in(api, ada, bob, cy, clock):
    path = create(ada, bob, cy, games=4)
    enter(cy, path, parallel=0)
    ada.post(f"{path}/start")
    play_out(api, path, [ada, bob], until=is_waiting)
    enter(ada, path, parallel=0)  # She has gone home.
    clock.advance(seconds=300)
    done = play_out(api, path, [ada, bob])
    assert lines(done, "name", "left") == [("ada", None), ("bob", None), ("cy", "absent")]


def test_a_late_entrant_catches_up(api, ada, bob, cy):
    path = create(ada, bob, games=6, late_entry=True, start=True)
    play_out(api, path, [ada, bob], until=lambda tournament: tournament["games_finished"] == 4)

    assert enter(cy, path)["games_total"] == 18

    done = play_out(api, path, [cy, ada, bob])
    assert lines(done, "name", "games", "score") == [
        ("cy", 12, 1),
        ("ada", 12, 0.5),
        ("bob", 12, 0),
    ]
    leads = Counter(tuple(seat["name"] for seat in t["seats"]) for t in games_of(ada, path))
    assert list(leads.values()) == [3] * 6
    assert standings.verify(api.service, done["id"]) is None
    assert refusal(api.register("di").post(f"{path}/entrants")) == (409, "tournament_over")


def test_a_late_entrant_has_to_fit(host):
    api = host(max_tournament_games=250)
    ada, bob, cy = map(api.register, ["ada", "bob", "cy"])
    path = create(ada, bob, games=100, late_entry=True, start=True)
    assert refusal(cy.post(f"{path}/entrants")) == (409, "tournament_full")


@pytest.mark.parametrize("by_itself", [False, True])
def test_who_has_gone_before_the_start_is_away_and_loses_nothing(
    api, clock, ada, bob, cy, by_itself
):
    starts_at = (clock() + timedelta(minutes=2)).isoformat() if by_itself else None
    path = create(ada, starts_at=starts_at)
    enter(bob, path, lease_seconds=90)
    enter(cy, path, lease_seconds=90)
    clock.advance(seconds=60)
    renewal = {"ids": [id := path.rpartition("/")[2]], "lease_seconds": 90}
    assert cy.post("/v1/leases", renewal).json["ids"] == [id]
    clock.advance(seconds=61)
    assert [lines(p.get(path).json, "away")[1] for p in (ada, bob)] == [(True,), (False,)]
    settle(api) if by_itself else ada.post(f"{path}/start")
    assert [line_of(p, path, "away") for p in (ada, bob, cy)] == [(False,), (True,), (False,)]
    assert not open_games(bob)
    enter(bob, path, lease_seconds=90)
    assert lines(play_out(api, path, [ada, bob, cy]), "games", "timeouts") == [(4, 0)] * 3


def test_a_lapsed_lease_means_nothing_once_a_bot_has_entered_or_with_a_day_for_a_card(
    clock, ada, bob
):
    taken_over, by_post = create(ada), create(ada, turn_seconds=86_400)
    enter(bob, taken_over, lease_seconds=90)
    enter(bob, taken_over)
    enter(bob, by_post, lease_seconds=90)
    clock.advance(seconds=91)
    for path in taken_over, by_post:
        ada.post(f"{path}/start")
    assert len(open_games(bob)) == 2


@pytest.mark.parametrize("bob_returns", [False, True])
def test_one_who_goes_away_during_the_wait_gets_the_whole_time(api, ada, bob, clock, bob_returns):
    path = create(ada, bob, games=4, start=True)
    enter(bob, path, parallel=0)
    play_out(api, path, [ada, bob], until=is_waiting)
    clock.advance(seconds=295)
    enter(ada, path, parallel=0)
    if bob_returns:
        enter(bob, path)
    clock.advance(seconds=299)
    enter(ada, path, parallel=0)  # That does not start her time again.
    settle(api)
    assert lines(ada.get(path).json, "left") == [(None,), (None if bob_returns else "absent",)]
    clock.advance(seconds=1)
    settle(api)
    assert line_of(ada, path, "left") == ("absent" if bob_returns else None,)


def test_of_two_who_lack_as_much_the_one_who_went_first_is_withdrawn(api, ada, bob, clock):
    path = create(ada, bob, games=4, start=True)
    for player in bob, ada:
        clock.advance(seconds=1)
        enter(player, path, parallel=0)
    play_out(api, path, [ada, bob], until=is_waiting)
    clock.advance(seconds=300)
    assert lines(play_out(api, path, [ada, bob]), "name", "left") == [
        ("ada", None),
        ("bob", "absent"),
    ]


def test_filling_tables_does_not_excuse_an_entrant_from_meeting_the_best(api, ada, bob, cy):
    late, best = api.register("late"), api.register("best")
    path, order = create(ada, bob, cy, seats=3, games=6, parallel=8), [best, cy, ada, bob, late]
    for player in late, best:
        enter(player, path, parallel=0)
    ada.post(f"{path}/start")
    play_out(api, path, order, until=is_waiting)
    enter(late, path)
    play_out(api, path, order, until=is_waiting)
    enter(cy, path, parallel=0)
    enter(best, path)
    play_out(api, path, order, until=lambda t: is_waiting(t) or t["status"] == "finished")
    assert line_of(cy, path, "away", "games_left") == (True, 4)


def test_entering_again_and_again_is_refused(ada, bob, clock):
    clock.advance(seconds=0)
    path, other = create(ada), create(ada)
    assert {bob.post(f"{path}/entrants").status_code for _ in range(120)} == {200}
    assert refusal(bob.post(f"{path}/entrants")) == (429, "too_many")
    enter(bob, other)


def test_a_class_that_loses_its_network_is_waited_for_an_hour(api, ada, bob, cy, clock):
    path = create(ada, bob, cy, games=8, parallel=2, rules={"lives": 9}, start=True)
    while not is_waiting(cut_off := ada.get(path).json):
        clock.advance(seconds=31)
        clocks.sweep(api.service)
        settle(api)
    assert datetime.fromisoformat(cut_off["waits_until"]) == clock() + timedelta(hours=1)
    clock.advance(minutes=59)
    for player in ada, bob, cy:
        settle(api)
        enter(player, path)
    assert lines(play_out(api, path, [ada, bob, cy]), "games", "left") == [(16, None)] * 3


def test_no_clock_of_a_game_runs_until_its_person_has_had_time_to_get_there(api, ada, bob, clock):
    def seconds_left():
        [game] = open_games(ada)
        return (datetime.fromisoformat(ada.table(game)["deadline"]) - clock()).total_seconds()

    def play_one():
        [game] = open_games(ada)
        (ada if ada.get("/v1/turns").json["items"] else bob).play_one(game)

    clock.advance(seconds=0)
    path = create(ada, bob, games=2, rules={"lives": 9})
    assert enter(bob, path, in_person=True)["your_terms"] == {"parallel": 1, "in_person": True}
    ada.post(f"{path}/start")
    assert seconds_left() == 40
    clock.advance(seconds=4)
    play_one()
    assert seconds_left() == 36
    clock.advance(seconds=7)
    play_one()
    assert seconds_left() == 30

    enter(bob, path)
    bob.post(f"{open_games(bob)[0]}/resign")
    settle(api)
    assert seconds_left() == 30


def test_a_removed_entrant_is_not_said_to_have_resigned(api, ada, bob, cy, clock):
    path = create(ada, bob, cy, join=False, games=3, start=True)
    bob.post(f"{open_games(bob)[0]}/resign")
    settle(api)
    clock.advance(seconds=1)
    ada.delete(f"{path}/entrants/{bob.id}")
    done = play_out(api, path, [])
    assert line_of(bob, path, "games", "resigned", "left") == (2, 1, "removed")
    assert datetime.fromisoformat(*line_of(bob, path, "left_at")) == clock()
    assert standings.verify(api.service, done["id"]) is None


def test_only_a_guest_is_still_invited_after_the_start_and_only_with_late_entry(api, ada, bob, cy):
    late, closed = (
        create(ada, bots=["random"], invite=["bob"], late_entry=late_entry, start=True)
        for late_entry in (True, False)
    )
    parts = [
        player.get(path).json["you"] for player, path in [(bob, late), (cy, late), (bob, closed)]
    ]
    assert parts == ["invited", None, None]
