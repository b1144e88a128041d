"""Creating and joining games and matches, invitations, and rematches."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from neu_service.usecases.games import clocks
from tests.support.databases import sql
from tests.support.hosting import duel, play_until_each_has_played, race, refusal


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_an_empty_request_opens_a_table_for_two(ada):
    table = ada.post("/v1/games").json
    assert (table["status"], names(table), table["round"]) == ("waiting", ["ada", None], 0)
    assert (table["turn"], table["deadline"], table["you"]["hand"]) == (None, None, [])


def test_bots_take_the_last_seats_and_a_joiner_the_lowest_free_one(ada, bob):
    game = ada.create(seats=4, bots=["careful"])
    assert names(bob.post(f"{game}/seats").json) == ["ada", "bob", None, "careful"]


def test_the_seats_are_taken_in_the_order_that_is_asked_for(ada, bob):
    order = ["bot", "invited", "you", "bot", "free"]
    body = {"seat_order": order, "bots": ["random", "careful"], "invite": ["bob"]}
    game = ada.create(**body)
    assert names(bob.post(f"{game}/seats").json) == ["random", "bob", "ada", "careful", None]
    for wrong in [{"seats": 6}, {"join": False}, {"bots": []}, {"seat_order": order[1:]}]:
        assert list(ada.post("/v1/games", body | wrong).json["errors"]) == ["seat_order"], wrong
    assert list(ada.post("/v1/games", {"seat_order": ["you"]}).json["errors"]) == ["seat_order"]
    twice = ada.post(
        "/v1/games", {"seat_order": ["you", *["invited"] * 2], "invite": ["bob", "BOB"]}
    )
    assert (twice.json["cause"], twice.json["values"]) == ("seated_twice", {"names": ["BOB"]})


def test_the_game_starts_when_it_is_full_and_joining_twice_changes_nothing(ada, bob):
    game = ada.create()
    first = bob.post(f"{game}/seats").json
    assert (first["status"], first["version"], len(first["you"]["hand"])) == ("playing", 2, 3)
    assert bob.post(f"{game}/seats").json == first


def test_bots_have_played_up_to_the_players_turn(ada):
    table = ada.table(ada.create(bots=["careful", "careful"], first_seat=1, seed="s"))
    assert table["turn"] == 0
    assert table["step"] >= 1


def test_a_game_of_bots_alone_comes_back_finished_and_repeats_for_one_seed(ada):
    games = [ada.create(bots=["random", "expert"], join=False, seed=7) for _ in range(2)]
    assert [ada.table(game)["status"] for game in games] == ["finished"] * 2
    first, second = (ada.get(f"{game}/record").json for game in games)
    assert first["actions"] == second["actions"]


def test_a_table_that_cannot_be_is_refused_by_field(ada):
    for body, field in [
        ({"seats": 2, "bots": ["careful", "random"]}, "seats"),
        ({"bots": ["careful"] * 7}, "bots"),
        ({"bots": ["clever"]}, "bots.0"),
        ({"bots": "careful"}, "bots"),
        ({"seats": 8}, "seats"),
        ({"first_seat": 2}, "first_seat"),
        ({"rules": {"lives": 0}}, "rules.lives"),
        ({"rules": {"jokers": True}}, "rules.jokers"),
        ({"turn_seconds": 604_801}, "turn_seconds"),
        ({"seed": "x" * 129}, "seed"),
    ]:
        answer = ada.post("/v1/games", body)
        assert (answer.status_code, list(answer.json["errors"])) == (422, [field])
    assert ada.get("/v1/games").json["items"] == []


def test_a_seat_that_is_left_is_free_again(api, ada, bob):
    game = ada.create(seats=3)
    bob.post(f"{game}/seats")
    assert names(ada.delete(f"{game}/seats/me").json) == [None, "bob", None]
    assert refusal(ada.delete(f"{game}/seats/me")) == (403, "not_seated")
    assert names(api.register("cy").post(f"{game}/seats").json) == ["cy", "bob", None]
    assert ada.get("/v1/games", player="ada").json["items"] == []


def test_only_its_creator_cancels_a_game(ada, bob):
    game = ada.create(join=False)
    assert refusal(bob.delete(game)) == (403, "forbidden")
    cancelled = ada.delete(game).json
    assert cancelled["status"] == "cancelled"
    assert ada.delete(game).json == cancelled
    assert refusal(bob.post(f"{game}/seats")) == (409, "game_over")


def test_a_game_that_has_started_is_not_joined_left_or_cancelled(api, ada, bob):
    game = duel(ada, bob)
    late = api.register("cy").post(f"{game}/seats")
    for answer in [late, bob.delete(f"{game}/seats/me"), ada.delete(game)]:
        assert refusal(answer) == (409, "game_started")


def create_with_key(player, key, body):
    return player.send("POST", "/v1/games", body, {"Idempotency-Key": key})


def test_one_idempotency_key_makes_one_game(ada, bob):
    answers = race([lambda: create_with_key(ada, "k", {"bots": ["careful"]})] * 5)
    answers.append(create_with_key(ada, "k", {"bots": [" Careful"], "join": True}))
    assert {(answer.status_code, answer.json["id"]) for answer in answers} == {
        (201, answers[0].json["id"])
    }
    assert len(ada.get("/v1/games").json["items"]) == 1
    assert create_with_key(bob, "k", {"bots": ["careful"]}).json["id"] != answers[0].json["id"]


def test_a_key_is_not_for_another_request(ada):
    create_with_key(ada, "k", {})
    for answer in [
        create_with_key(ada, "k", {"seats": 3}),
        ada.send("POST", "/v1/matches", {}, {"Idempotency-Key": "k"}),
        create_with_key(ada, "k" * 256, {}),
    ]:
        assert (answer.status_code, list(answer.json["errors"])) == (422, ["Idempotency-Key"])


def match(player, **body):
    return f"/v1/games/{player.post('/v1/matches', body).json['id']}"


def test_two_who_ask_meet_in_a_rated_game_with_a_clock(ada, bob):
    game = match(ada)
    assert match(bob) == game
    table = ada.table(game)
    assert (table["status"], table["rated"], table["turn_seconds"]) == ("playing", True, 30)
    assert table["deadline"] > table["created_at"]


def test_nobody_sits_twice_at_a_table_and_the_oldest_fills_first(ada, bob):
    first, second = match(ada), match(ada)
    assert first != second
    assert [match(bob), match(bob)] == [first, second]
    assert list(ada.post("/v1/matches", {"bots": ["careful"] * 2}).json["errors"]) == ["bots"]


def test_a_match_has_the_size_and_the_bots_that_were_asked_for(ada, bob):
    game = match(ada, seats=4, bots=["random", "careful"])
    assert game not in (match(bob), match(bob, seats=4), match(bob, seats=4, bots=["random"]))
    assert match(bob, seats=4, bots=["careful", "random"]) == game


def test_those_who_ask_at_once_on_two_instances_all_meet(api, host):
    instances = [api, host()]
    players = [api.register(f"p{n}").at(instances[n % 2]) for n in range(8)]
    games = race([partial(match, player) for player in players])
    assert [games.count(game) for game in games] == [2] * 8


def test_a_repeated_request_takes_one_seat(ada, bob):
    match(ada), match(ada)
    answers = race([lambda: bob.send("POST", "/v1/matches", {}, {"Idempotency-Key": "k"})] * 4)
    assert len({answer.json["id"] for answer in answers}) == 1
    assert bob.get("/v1/turns").json["unfinished"] == 1


def test_a_match_is_not_picked_or_cancelled_but_can_be_left(ada, bob):
    game = match(ada, seats=3, bots=["careful"])
    assert refusal(bob.post(f"{game}/seats")) == refusal(ada.delete(game)) == (403, "forbidden")
    assert ada.delete(f"{game}/seats/me").json["status"] == "cancelled"


def test_only_matches_are_rated_but_all_games_are_counted(api, ada, bob):
    ada.post(f"{ada.create(bots=['careful'])}/resign")
    assert api.spectator.get("/v1/leaderboard").json["items"] == []
    game = match(ada)
    match(bob)
    play_until_each_has_played(game, [ada, bob])
    for _ in range(2):
        bob.post(f"{game}/resign")
    winner, loser = api.spectator.every("/v1/leaderboard", limit=1)
    assert winner == ada.get("/v1/me").json
    assert (winner["games_played"], winner["games_won"], winner["matches_played"]) == (2, 1, 1)
    assert (loser["name"], loser["games_played"], loser["games_won"]) == ("bob", 1, 0)
    assert winner["rating"] > 1000 > loser["rating"]


def test_games_of_one_player_that_end_together_are_each_rated_once(api, host, ada, bob):
    games = [(match(ada), match(bob))[0] for _ in range(8)]
    for game in games:
        play_until_each_has_played(game, [ada, bob])
    instances = [api, host()]
    race([partial(bob.at(instances[n % 2]).post, f"{game}/resign") for n, game in enumerate(games)])
    cy, dee = api.register("cy"), api.register("dee")
    for _ in games:
        match(cy)
        play_until_each_has_played(game := match(dee), [cy, dee])
        dee.post(f"{game}/resign")
    results = "SELECT games_won, matches_played, mu, sigma FROM players WHERE name = :name"
    for together, in_turn in [("ada", "cy"), ("bob", "dee")]:
        assert sql(api.database_url, results, name=together) == sql(
            api.database_url, results, name=in_turn
        )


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
