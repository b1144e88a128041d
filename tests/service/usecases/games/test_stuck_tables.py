"""Any of its players can get a table going that has not changed for two minutes."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.hosting import duel, refusal

FORBIDDEN = 403, "forbidden"
FILL, MINUTE = {"fill": "random"}, {"turn_seconds": 60}


@pytest.fixture(autouse=True)
def _noon(clock):
    clock.set(datetime(2027, 1, 1, 12, tzinfo=UTC))


@pytest.fixture
def eve(api):
    return api.register("eve")


def wait_of(player, game, clock):
    stuck_at = player.table(game)["you"]["stuck_at"]
    return stuck_at and datetime.fromisoformat(stuck_at) - clock()


@pytest.mark.parametrize(("route", "body"), [("start", {}), ("start", FILL), ("clock", MINUTE)])
def test_a_guest_may_two_minutes_after_sitting_down(ada, bob, eve, clock, route, body):
    game = ada.create(seats=3)
    clock.advance(hours=1)
    bob.post(f"{game}/seats")
    assert [wait_of(player, game, clock) for player in (ada, bob)] == [None, timedelta(minutes=2)]
    clock.advance(seconds=119)
    early = bob.post(f"{game}/{route}", body)
    assert refusal(early) == FORBIDDEN
    assert "from 2027-01-01T13:02:00Z, which is in 1 second" in early.json["detail"]

    clock.advance(seconds=1)
    assert refusal(eve.post(f"{game}/{route}", body)) == FORBIDDEN
    first, again = (bob.post(f"{game}/{route}", body) for _ in range(2))
    assert (first.status_code, first.json) == (200, again.json)


def test_each_move_restarts_the_wait_for_a_clock(ada, bob, clock):
    game = duel(ada, bob)
    clock.advance(minutes=1)
    ada.play_one(game)
    clock.advance(minutes=1)
    assert refusal(bob.post(f"{game}/clock", MINUTE)) == FORBIDDEN
    clock.advance(minutes=1)
    assert refusal(bob.post(f"{game}/clock", {"turn_seconds": 59})) == FORBIDDEN
    table = bob.post(f"{game}/clock", MINUTE).json
    assert (table["deadline"], table["you"]["stuck_at"]) == ("2027-01-01T12:04:00Z", None)


def test_one_who_keeps_joining_and_leaving_delays_a_guest_by_ten_minutes_at_most(
    ada, bob, eve, clock
):
    bob.post(f"{(game := ada.create(seats=4))}/seats")
    for _ in range(10):
        assert refusal(bob.post(f"{game}/start")) == FORBIDDEN
        clock.advance(minutes=1)
        eve.delete(f"{game}/seats/me")
        eve.post(f"{game}/seats")
    assert refusal(eve.post(f"{game}/start")) == FORBIDDEN
    assert bob.post(f"{game}/start").json["status"] == "playing"


def test_a_long_clock_keeps_a_game_by_post_from_getting_a_short_one(ada, bob, clock):
    game = duel(ada, bob, turn_seconds=604_800)
    clock.advance(hours=9)
    assert refusal(bob.post(f"{game}/clock", MINUTE)) == (422, "invalid_request")


def test_one_who_stalls_cannot_keep_a_short_clock_out_with_a_long_one(ada, bob, clock):
    game = duel(ada, bob, first_seat=1)
    clock.advance(minutes=2)
    assert refusal(bob.post(f"{game}/clock", {"turn_seconds": 601})) == FORBIDDEN
    assert bob.post(f"{game}/clock", {"turn_seconds": 600}).status_code == 200


def test_a_player_who_is_out_sets_no_clock_for_the_others(ada, bob, eve, clock):
    eve.post(f"{(game := duel(ada, bob, seats=3))}/seats")
    eve.post(f"{game}/resign")
    clock.advance(hours=1)
    assert wait_of(eve, game, clock) is None
    assert refusal(eve.post(f"{game}/clock", MINUTE)) == FORBIDDEN


def test_a_guest_never_cancels_or_frees_a_seat_and_a_match_is_never_stuck(ada, bob, clock):
    bob.post(f"{(game := ada.create(seats=3))}/seats")
    match = f"/v1/games/{bob.post('/v1/matches').json['id']}"
    clock.advance(hours=1)
    assert refusal(bob.delete(game)) == refusal(bob.delete(f"{game}/seats/0")) == FORBIDDEN
    assert refusal(bob.post(f"{match}/start", FILL)) == FORBIDDEN
    assert wait_of(bob, match, clock) is None
