"""Nothing starts a clock for a player who has gone."""

import pytest

from neu_service.model import Player
from neu_service.usecases.admin import moderation, verify
from neu_service.usecases.games import clocks
from tests.support.databases import sql
from tests.support.hosting import duel, race, refusal
from tests.support.servers import eventually

LEASE = {"lease_seconds": 90}
TIMED = {"turn_seconds": 60, **LEASE}


@pytest.fixture
def eve(api):
    return api.register("eve")


@pytest.fixture
def later(api, clock):
    def later(**time):
        clock.advance(**time)
        clocks.sweep(api.service)

    return later


def id_of(game):
    return game.rpartition("/")[2]


def match(player, **body):
    return f"/v1/games/{player.post('/v1/matches', body).json['id']}"


def renew(player, *games, lease_seconds=90):
    body = {"ids": [*map(id_of, games)], "lease_seconds": lease_seconds}
    return [f"/v1/games/{id}" for id in player.post("/v1/leases", body).json["ids"]]


def seen(table):
    names = [f"({s['kept_for']})" if s["away"] else s["name"] for s in table["seats"]]
    return table["status"], *names


def test_a_request_stands_while_it_is_renewed_at_any_instance(host, ada, bob, later):
    game = match(ada, **LEASE)
    for _ in range(3):
        later(seconds=89)
        assert renew(ada.at(host()), game) == [game]
    assert ada.table(game)["version"] == 1
    assert match(bob) == game
    assert (seen(ada.table(game)), renew(ada, game)) == (("playing", "ada", "bob"), [])


def test_a_request_that_is_not_renewed_goes_away_and_leaves_no_row(api, ada, later):
    game = match(ada, **LEASE)
    later(seconds=90)
    assert ada.table(game)["end_reason"] == "abandoned"
    later(minutes=5)
    assert renew(ada, game) == sql(api.database_url, "SELECT * FROM leases") == []


def test_a_running_instance_finds_a_lapsed_lease_by_itself(host, ada, clock):
    game = match(ada, **LEASE)
    clock.advance(seconds=90)
    host(background=True)
    eventually(lambda: ada.table(game)["status"] == "cancelled")


def test_nobody_is_matched_with_one_who_has_gone_even_before_a_sweep(ada, bob, eve, clock):
    game = match(ada, seats=3, **LEASE)
    match(bob, seats=3)
    clock.advance(seconds=90)
    assert seen(eve.post("/v1/matches", {"seats": 3}).json) == ("waiting", "eve", "bob", None)
    assert renew(ada, game) == [game]
    assert seen(ada.table(game)) == ("playing", "eve", "bob", "ada")


def test_a_bot_with_the_same_token_keeps_its_request_and_renews_no_other(ada, bob, later):
    persons, bots, runners = match(ada, **LEASE), match(ada), match(ada, **LEASE)
    for _ in range(2):
        later(seconds=60)
        assert renew(ada, bots, runners) == [runners]
        assert renew(bob, persons) == []
    statuses = [ada.table(game)["status"] for game in (persons, bots, runners)]
    assert statuses == ["cancelled", "waiting", "waiting"]


def test_a_renewal_can_shorten_a_lease(ada, later):
    renew(ada, game := match(ada, **LEASE), lease_seconds=15)
    later(seconds=15)
    assert ada.table(game)["status"] == "cancelled"


def test_after_an_outage_a_request_goes_on_once_however_often_it_is_renewed(ada, bob, later):
    old = match(ada, seats=3, bots=["careful"], **LEASE)
    later(hours=5)
    later(minutes=4)
    [new], *again = race([lambda: renew(ada, old)] * 3)
    assert again == [[new]] * 2
    assert match(bob, seats=3, bots=["careful"]) == new != old
    assert seen(ada.table(new)) == ("playing", "ada", "bob", "careful")


def test_a_seat_that_was_left_is_not_taken_again_by_a_renewal(ada, bob, later):
    asked, friendly = match(ada, **LEASE), bob.create(seats=3, turn_seconds=60)
    ada.post(f"{friendly}/seats", LEASE)
    ada.delete(f"{asked}/seats/me")
    later(seconds=90)
    assert seen(ada.delete(f"{friendly}/seats/me").json) == ("waiting", "bob", None, None)
    assert renew(ada, asked, friendly) == []


def test_a_seat_that_is_taken_again_without_a_lease_has_none(ada, bob, later):
    game = bob.create(seats=3, turn_seconds=60)
    ada.post(f"{game}/seats", LEASE)
    ada.delete(f"{game}/seats/me")
    ada.post(f"{game}/seats")
    later(hours=1)
    assert seen(ada.table(game)) == ("waiting", "bob", "ada", None)


@pytest.mark.parametrize("is_swept", [False, True])
def test_an_invitation_accepted_hours_later_waits_for_its_owner(
    api, ada, bob, eve, clock, later, is_swept
):
    game = ada.create(invite=["bob"], **TIMED)
    for _ in range(3):
        (later if is_swept else clock.advance)(hours=1)
    assert len(bob.get("/v1/invitations").json["items"]) == 1
    assert seen(bob.post(f"{game}/seats").json) == ("waiting", "(ada)", "bob")
    assert refusal(eve.post(f"{game}/seats")) == (403, "forbidden")
    assert ada.get("/v1/invitations").json["items"] == []
    assert verify.verify(api.service).faults == []

    renew(ada, game)
    assert seen(ada.table(game)) == ("playing", "ada", "bob")
    assert verify.verify(api.service).faults == []


def test_a_player_who_goes_and_returns_is_told_of_in_events(api, ada, later):
    game = ada.create(private=True, **TIMED)
    later(seconds=90)
    renew(ada, game)
    events = ada.get("/v1/events", type="seat_changed").json["items"]
    assert [(event["reason"], event["seats"][0]["kept_for"]) for event in events] == [
        ("away", "ada"),
        ("returned", None),
    ]


def test_a_rematch_waits_for_the_one_who_asked(ada, bob, later):
    bob.post(f"{(old := duel(ada, bob, turn_seconds=60))}/resign")
    game = f"/v1/games/{ada.post(f'{old}/rematch', LEASE).json['id']}"
    later(hours=1)
    assert seen(bob.post(f"{old}/rematch", LEASE).json) == ("waiting", "(ada)", "bob")
    later(hours=1)
    renew(ada, game)
    assert seen(ada.table(game)) == ("waiting", "ada", "(bob)")
    renew(bob, game)
    assert seen(ada.table(game)) == ("playing", "ada", "bob")


@pytest.mark.parametrize(
    "options", [{"turn_seconds": 60}, LEASE, {"turn_seconds": 86_400, **LEASE}]
)
def test_a_program_s_table_and_a_game_by_post_start_without_their_owner(ada, bob, later, options):
    game = ada.create(**options)
    later(hours=3)
    assert seen(bob.post(f"{game}/seats").json) == ("playing", "ada", "bob")


def test_a_guest_who_gets_the_table_going_starts_no_clock_for_the_absent(ada, bob, later):
    game = ada.create(seats=3, **LEASE)
    bob.post(f"{game}/seats")
    later(minutes=2)
    bob.post(f"{game}/clock", {"turn_seconds": 60})
    started = bob.post(f"{game}/start", {"fill": "random"}).json
    assert (seen(started), renew(ada, game)) == (("playing", "random", "bob", "random"), [])


@pytest.mark.parametrize("seats", [2, 3])
def test_a_creator_who_starts_the_game_is_there(ada, bob, later, seats):
    game = ada.create(seats=seats, **TIMED)
    later(hours=1)
    bob.post(f"{game}/seats")
    assert seen(ada.post(f"{game}/start").json) == ("playing", "ada", "bob")


def test_one_who_is_removed_or_banned_while_away_does_not_come_back(api, ada, bob, eve, later):
    game = ada.create(seats=4, turn_seconds=60)
    for guest in (bob, eve):
        guest.post(f"{game}/seats", LEASE)
    later(seconds=90)
    ada.delete(f"{game}/seats/1")
    moderation.ban(api.service, Player(eve.id, "eve"))
    assert renew(bob, game) == []
    assert seen(ada.table(game)) == ("waiting", "ada", None, None, None)


def test_a_place_in_a_tournament_is_leased_until_the_start(api, ada, bob, eve, later):
    id = ada.post("/v1/tournaments", {"turn_seconds": 9_999}).json["id"]
    for player, body in [(ada, LEASE), (bob, LEASE), (eve, LEASE), (eve, {})]:
        player.post(f"/v1/tournaments/{id}/entrants", body)
    for _ in range(2):
        later(days=1)
    assert len(renew(bob, id)) == 1

    started = ada.post(f"/v1/tournaments/{id}/start").json
    assert [line["name"] for line in started["standings"] if line["away"]] == ["ada"]
    assert renew(bob, id) == []
    later(minutes=5)
    assert sql(api.database_url, "SELECT * FROM leases") == []
