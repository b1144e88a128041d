from hashlib import sha256

from tests.support.hosting import duel, race, refusal


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_an_empty_request_opens_a_table_for_two(ada):
    table = ada.post("/v1/games").json
    assert (table["status"], names(table), table["round"]) == ("waiting", ["ada", None], 0)
    assert (table["turn"], table["deadline"], table["you"]["hand"]) == (None, None, [])


def test_bots_take_the_last_seats_and_a_joiner_the_lowest_free_one(ada, bob):
    game = ada.create(seats=4, bots=["careful"])
    assert names(bob.post(f"{game}/seats").json) == ["ada", "bob", None, "careful"]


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


def test_the_seed_is_promised_at_the_start_and_revealed_at_the_end(ada):
    game = ada.create(bots=["careful"])
    before, after = ada.table(game), ada.post(f"{game}/resign").json
    assert before["seed"] is None
    assert len(bytes.fromhex(after["seed"])) == 32
    assert sha256(after["seed"].encode()).hexdigest() == before["seed_hash"]


def test_a_given_seed_is_public_from_the_start(api, ada):
    assert api.spectator.table(ada.create(seed="ノイ"))["seed"] == "ノイ"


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


def listed(caller, **query):
    return [f"/v1/games/{table['id']}" for table in caller.every("/v1/games", **query)]


def test_games_are_listed_newest_first_by_status_and_player(api, ada, bob):
    waiting, playing = ada.create(), duel(bob, ada)
    finished = bob.create(bots=["careful", "careful"], join=False)
    anyone = api.spectator
    assert listed(anyone, limit=1) == [finished, playing, waiting]
    assert listed(anyone, status="Waiting") == [waiting]
    assert listed(anyone, player="ＡＤＡ", limit=1) == [playing, waiting]
    assert listed(anyone, player="ada", status="playing") == [playing]
    assert listed(anyone, player="careful") == [finished]
    assert listed(anyone, player="nobody") == []
    assert listed(anyone, player="", status="") == [finished, playing, waiting]


def test_a_private_game_is_listed_only_for_its_own_and_found_by_its_id(api, ada, bob):
    game = ada.create(private=True, join=False)
    assert (listed(ada), listed(bob)) == ([game], [])
    bob.post(f"{game}/seats")
    assert listed(bob) == listed(bob, player="bob") == [game]
    assert listed(api.spectator) == listed(api.spectator, player="bob") == []
    assert api.spectator.table(game)["private"] is True


def test_pages_neither_skip_nor_repeat_when_games_arrive(ada):
    games, seen = [ada.create() for _ in range(5)], []
    for table in ada.every("/v1/games", limit=2):
        seen.append(f"/v1/games/{table['id']}")
        ada.create()
    assert seen == games[::-1]
