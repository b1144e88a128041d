"""Kept seats, invitations, what a creator can do, and rematches."""

from datetime import UTC, datetime, timedelta

import pytest

from neu_service.usecases.games import clocks
from tests.support.databases import sql
from tests.support.hosting import duel, race, refusal


@pytest.fixture
def eve(api):
    return api.register("eve")


def seating(table):
    """Each seat's name, with a question mark if it is only kept for that player."""
    return [s["name"] or (s["kept_for"] and f"{s['kept_for']}?") for s in table["seats"]]


def id_of(path):
    return path.rpartition("/")[2]


def invitations(player):
    return [invitation["id"] for invitation in player.every("/v1/invitations", limit=2)]


def finished(first, second, **options):
    first.post(f"{(game := duel(first, second, **options))}/resign")
    return game


def test_only_the_invited_player_takes_a_kept_seat(api, ada, bob, eve):
    game = ada.create(seats=4, invite=[" BOB ", "bob", "ada"], bots=["random"], private=True)
    assert seating(ada.table(game)) == ["ada", "bob?", None, "random"]
    [invitation] = bob.get("/v1/invitations").json["items"]
    assert (invitation["creator_name"], invitation["game"]) == ("ada", bob.table(game))
    assert invitations(ada) == invitations(eve) == []

    assert seating(eve.post(f"{game}/seats").json) == ["ada", "bob?", "eve", "random"]
    assert refusal(api.register("sam").post(f"{game}/seats")) == (403, "forbidden")
    table = bob.post(f"{game}/seats").json
    assert (table["status"], seating(table)) == ("playing", ["ada", "bob", "eve", "random"])
    assert invitations(bob) == []


def test_an_invitation_that_cannot_be_made_says_why(ada, bob):
    for body, reason in [
        ({"invite": ["bob", "nobody"]}, 'Nobody has registered as "nobody"'),
        ({"invite": ["careful"]}, "Give built-in bots in `bots`"),
        ({"invite": "bob"}, "Give a list of names"),
        ({"invite": ["bob"] * 8}, "Send 7 names at most"),
        ({"invite": ["bob"], "bots": ["random"], "seats": 2}, "1 invited player and 1 bot do not"),
    ]:
        answer = ada.post("/v1/games", body)
        assert refusal(answer) == (422, "invalid_request")
        assert reason in answer.json["detail"]
    assert invitations(bob) == []


def test_a_declined_seat_is_free_for_anyone(ada, bob, eve):
    game = ada.create(invite=["bob"])
    decline = f"/v1/invitations/{id_of(game)}"
    assert eve.delete(decline).status_code == 200
    assert seating(ada.table(game)) == ["ada", "bob?"]
    assert [bob.delete(decline).status_code for _ in range(2)] == [200, 200]
    assert (seating(table := ada.table(game)), table["version"]) == (["ada", None], 2)
    assert invitations(bob) == []
    assert eve.post(f"{game}/seats").json["status"] == "playing"
    assert refusal(eve.delete(decline)) == (403, "forbidden")
    assert refusal(eve.delete("/v1/invitations/nothing")) == (404, "not_found")


def test_games_and_tournaments_are_listed_together_until_they_are_answered(ada, bob):
    first, second = (ada.create(invite=["bob"]) for _ in range(2))
    cup = ada.post("/v1/tournaments", {"name": "Cup", "invite": ["bob"]}).json["id"]
    assert invitations(bob) == [cup, id_of(second), id_of(first)]
    newest = bob.get("/v1/invitations").json["items"][0]
    assert (newest["type"], newest["name"], newest["creator_id"]) == ("tournament", "Cup", ada.id)
    assert seating(ada.delete(first).json) == ["ada", None]
    bob.delete(f"/v1/invitations/{cup}")
    assert invitations(bob) == [id_of(second)]


def test_one_player_cannot_fill_anothers_list(host, bob, eve):
    ada = host(max_invitations=2).register("ada")
    answers = race([lambda: ada.post("/v1/games", {"invite": ["bob"]})] * 5)
    assert sorted(answer.status_code for answer in answers) == [201, 201, 429, 429, 429]
    eve.create(invite=["bob"])
    ada.create(invite=["eve"])
    bob.delete(f"/v1/invitations/{invitations(bob)[-1]}")
    ada.create(invite=["bob"])


def test_nobody_but_the_creator_starts_frees_or_sets_a_clock(ada, bob, eve):
    bob.post(f"{(game := ada.create(seats=3))}/seats")
    match = f"/v1/games/{bob.post('/v1/matches').json['id']}"
    for player, path in [(bob, game), (eve, game), (bob, match)]:
        before = player.table(path)
        assert refusal(player.post(f"{path}/start", {"fill": "random"})) == (403, "forbidden")
        assert refusal(player.delete(f"{path}/seats/0")) == (403, "forbidden")
        assert refusal(player.post(f"{path}/clock", {"turn_seconds": 9})) == (403, "forbidden")
        assert player.table(path) == before


def test_starting_removes_the_free_seats_and_keeps_who_leads(ada, bob, eve):
    game = ada.create(seats=5, invite=["eve", "bob"], first_seat=2)
    assert refusal(ada.post(f"{game}/start")) == (409, "game_not_started")
    bob.post(f"{game}/seats")
    table = ada.post(f"{game}/start").json
    assert (table["status"], seating(table), table["turn"]) == ("playing", ["ada", "bob"], 1)
    assert ada.post(f"{game}/start").json == table
    assert invitations(eve) == []
    assert refusal(eve.post(f"{game}/seats")) == (409, "game_started")
    bob.play_one(game)
    ada.post(f"{game}/resign")
    assert ada.get(f"{game}/record").json["players"] == ["ada", "bob"]


def test_starting_can_give_every_free_seat_to_a_bot(ada, bob):
    game = ada.create(seats=3, invite=["bob"], first_seat=1)
    table = ada.post(f"{game}/start", {"fill": "careful"}).json
    assert (seating(table), table["turn"]) == (["ada", "careful", "careful"], 0)
    assert invitations(bob) == []
    ada.delete(cancelled := ada.create())
    assert refusal(ada.post(f"{cancelled}/start", {"fill": "careful"})) == (409, "game_over")


def test_the_creator_frees_a_seat_of_a_player_a_guest_or_a_bot(ada, bob, eve):
    game = ada.create(seats=4, invite=["bob"], bots=["random"])
    eve.post(f"{game}/seats")
    assert seating(ada.delete(f"{game}/seats/2?name=bob").json) == ["ada", "bob?", "eve", "random"]
    assert seating(ada.delete(f"{game}/seats/2?name=Eve").json) == ["ada", "bob?", None, "random"]
    assert seating(ada.delete(f"{game}/seats/1").json) == ["ada", None, None, "random"]
    assert seating(ada.delete(f"{game}/seats/3").json) == ["ada", None, None, None]
    assert (invitations(bob), eve.get("/v1/turns").json["unfinished"]) == ([], 0)
    assert refusal(ada.delete(f"{game}/seats/4")) == (404, "not_found")
    assert refusal(ada.delete(f"{duel(ada, bob)}/seats/1")) == (409, "game_started")


def test_a_clock_that_is_given_late_unfreezes_the_game(api, ada, bob):
    game = duel(ada, bob, first_seat=1)
    asked_at = datetime.now(UTC)
    table = ada.post(f"{game}/clock", {"turn_seconds": 60}).json
    assert datetime.fromisoformat(table["deadline"]) >= asked_at + timedelta(seconds=60)
    assert ada.post(f"{game}/clock", {"turn_seconds": 60}).json == table
    assert refusal(ada.post(f"{game}/clock", {"turn_seconds": 1})) == (422, "invalid_request")

    sql(api.database_url, f"UPDATE games SET deadline = '{asked_at.isoformat()}'")
    clocks.sweep(api.service)
    assert [seat["timeouts"] for seat in ada.table(game)["seats"]] == [0, 1]


def test_a_clock_that_is_given_before_the_start_runs_from_the_start(ada, bob):
    game = ada.create()
    assert ada.post(f"{game}/clock", {"turn_seconds": 60}).json["deadline"] is None
    assert bob.post(f"{game}/seats").json["deadline"]


def test_a_rematch_has_the_same_seats_and_settings_but_new_deals(ada, bob):
    settings = {"rules": {"lives": 1}, "turn_seconds": 600, "private": True}
    game = finished(ada, bob, seats=3, bots=["careful"], **settings)
    bob.post(f"{game}/resign")
    old, new = ada.table(game), bob.post(f"{game}/rematch").json
    assert (seating(new), new["creator_id"]) == (["ada?", "bob", "careful"], bob.id)
    assert [new[name] for name in settings] == [old[name] for name in settings]
    assert (new["seed"], new["seed_hash"] == old["seed_hash"]) == (None, False)
    assert ada.table(game) == old | {"rematch_id": new["id"], "version": old["version"] + 1}
    assert invitations(ada) == [new["id"]]
    assert bob.post(f"{game}/rematch").json == new
    assert ada.post(f"{game}/rematch").json["status"] == "playing"


def test_friends_who_all_ask_for_a_rematch_at_once_get_one_table(host, ada):
    instances = [host(), host()]
    friends = [ada, *(instances[n % 2].register(f"friend {n}") for n in range(5))]
    game = ada.create(seats=6)
    for friend in friends:
        friend.post(f"{game}/seats")
    for friend in friends[1:]:
        friend.post(f"{game}/resign")
    answers = race([lambda friend=friend: friend.post(f"{game}/rematch") for friend in friends])
    [new, old] = ada.get("/v1/games").json["items"]
    assert {answer.json["id"] for answer in answers} == {new["id"]} == {old["rematch_id"]}
    assert (new["status"], seating(new)) == ("playing", seating(old))
    assert [friend.get("/v1/me").json["games_played"] for friend in friends] == [1] * 6


def test_a_cancelled_rematch_is_replaced(ada, bob):
    game = finished(ada, bob)
    first = ada.post(f"{game}/rematch").json["id"]
    ada.delete(f"/v1/games/{first}")
    second = bob.post(f"{game}/rematch").json
    assert (second["status"], ada.table(game)["rematch_id"]) == ("waiting", second["id"])


def test_the_rematch_of_a_match_is_not_rated(ada):
    game = f"/v1/games/{ada.post('/v1/matches', {'bots': ['random']}).json['id']}"
    old = ada.post(f"{game}/resign").json
    assert (old["end_reason"], old["seats"][0]["rating_before"]) == ("resigned", 1000)
    assert old["seats"][0]["rating_after"] == ada.get("/v1/me").json["rating"]
    assert not ada.post(f"{game}/rematch").json["rated"]
    assert ada.table(game)["seats"] == old["seats"]


def test_only_a_player_of_a_finished_game_asks_for_a_rematch(ada, bob, eve):
    assert refusal(ada.post(f"{duel(ada, bob)}/rematch")) == (409, "game_not_finished")
    assert refusal(eve.post(f"{finished(ada, bob)}/rematch")) == (403, "not_seated")
    bob.post(
        f"/v1/tournaments/{ada.post('/v1/tournaments', {'invite': ['bob']}).json['id']}/entrants"
    )
    [table] = [table for table in ada.every("/v1/games") if table["tournament_id"]]
    ada.post(f"/v1/games/{table['id']}/resign")
    assert refusal(ada.post(f"/v1/games/{table['id']}/rematch")) == (403, "forbidden")
