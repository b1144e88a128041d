"""Registering, tokens, the search for players, and how they have done."""

from functools import partial

import pytest

from neu_service.usecases.admin import moderation
from tests.support.databases import sql
from tests.support.hosting import Caller, duel, play_until_each_has_played, race, refusal

KEY, OTHER_KEY = "3f9a" * 8, "77c1" * 8


def test_a_new_player_is_known_by_its_token(api):
    created = api.spectator.post("/v1/players", {"name": "  エイダ　L "}).json
    me = Caller(api, created["token"]).get("/v1/me").json
    assert me == api.spectator.get(f"/v1/players/{created['id']}").json
    assert (me["name"], me["rating"], me["games_played"]) == ("エイダ　L", 1000, 0)


def test_a_token_is_stored_only_as_a_hash(api, ada):
    assert ada.token not in repr(sql(api.database_url, "SELECT * FROM players"))


def test_a_name_is_taken_in_any_case_or_width_and_so_are_the_bots(api):
    api.register("Straße 1")
    for name in [
        "straße 1",
        "STRASSE 1",
        "Ｓｔｒａßｅ　１",
        " straße  1",
        "Careful",
        "random\ufe0f",
    ]:
        assert refusal(api.spectator.post("/v1/players", {"name": name})) == (409, "name_taken")


def test_of_many_who_ask_for_one_name_one_gets_it(api):
    answers = race([lambda: api.spectator.post("/v1/players", {"name": "ada"})] * 6)
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 5


def test_a_name_may_have_joiners_where_they_join_but_gets_no_twin_by_them(api):
    def register(name):
        return api.spectator.post("/v1/players", {"name": name})

    wales = "🏴" + "".join(chr(0xE0000 + ord(char)) for char in "gbwls\x7f")
    for name in ["👩\u200d💻 ada", "❤\ufe0f\u200d🔥", wales, "\U0001fa77", "علی\u200cرضا"]:
        assert register(name).json["name"] == name
    assert refusal(register("علیرضا")) == (409, "name_taken")
    for name in ["a\u200dda", "\u200d", "👩\u200d", "👩\u200d\u200d💻", "bob\U000e0067"]:
        assert register(name).status_code == 422


def test_a_name_is_one_to_32_printable_characters(api):
    for name in [
        "",
        "  ",
        "x" * 33,
        "a\nb",
        "a\0b",
        "\x1b[2J",
        "\u202eabc",
        "\ud800",
        "\u3164",
        7,
        ["a"],
    ]:
        answer = api.spectator.post("/v1/players", {"name": name})
        assert (answer.status_code, list(answer.json["errors"])) == (422, ["name"])
    assert api.register("x" * 32).get("/v1/me").json["name"] == "x" * 32


def test_replacing_a_token_ends_the_old_one(api, ada):
    new = Caller(api, ada.post("/v1/me/token").json["token"])
    assert new.get("/v1/me").json["id"] == ada.id
    assert refusal(ada.get("/v1/me")) == (401, "unauthenticated")


@pytest.mark.parametrize("header", ["Bearer wrong", "Bearer", "Basic YTpi", "", "Bearer é"])
def test_a_wrong_token_is_never_taken_for_a_spectator(api, ada, header):
    for path in [ada.create(), "/v1/games", "/v1/leaderboard", "/v1/me"]:
        answer = api.spectator.send("GET", path, headers={"Authorization": header})
        assert refusal(answer) == (401, "unauthenticated")
        assert answer.headers["WWW-Authenticate"] == "Bearer"


def test_the_scheme_may_be_typed_in_any_case(api, ada):
    answer = api.spectator.send("GET", "/v1/me", headers={"Authorization": f"bearer  {ada.token}"})
    assert answer.json["name"] == "ada"


def test_acting_needs_a_token(api):
    assert refusal(api.spectator.post("/v1/games")) == (401, "unauthenticated")
    assert refusal(api.spectator.get("/v1/turns")) == (401, "unauthenticated")


def test_a_registration_key_keeps_strangers_out(host):
    guest = host(registration_key="sésame").spectator
    for key in [{}, {"registration_key": "sesame"}, {"registration_key": "\ud800"}]:
        assert refusal(guest.post("/v1/players", {"name": "ada"} | key)) == (403, "forbidden")
    assert (
        guest.post("/v1/players", {"name": "ada", "registration_key": "sésame"}).status_code == 201
    )


def test_the_built_in_bots_are_listed_and_are_players(api):
    bots = list(api.spectator.every("/v1/bots", limit=2))
    assert [bot["name"] for bot in bots] == ["random", "careful", "expert"]
    assert all(bot["description"] for bot in bots)
    assert api.spectator.get(f"/v1/players/{bots[0]['id']}").json["bot"] is True


def register(api, key):
    return api.spectator.send("POST", "/v1/players", {"name": "eve"}, {"Idempotency-Key": key})


def replace(player, key):
    return player.send("POST", "/v1/me/token", headers={"Idempotency-Key": key})


def test_every_try_at_a_registration_gets_the_same_token_and_none_is_stored(api, host):
    answers = race([partial(register, instance, KEY) for instance in (api, api, host())])
    assert [(each.status_code, each.json) for each in answers] == [(201, answers[0].json)] * 3
    token = answers[0].json["token"]
    assert Caller(api, token).get("/v1/me").json["name"] == "eve"
    stored = str(
        [sql(api.database_url, f"SELECT * FROM {name}") for name in ("players", "receipts")]
    )
    assert KEY not in stored
    assert token.removeprefix("neu_") not in stored
    assert refusal(register(api, OTHER_KEY)) == (409, "name_taken")


def test_a_key_that_could_be_guessed_gives_no_token_twice(api):
    assert [register(api, "1").status_code for _ in range(2)] == [201, 409]


def test_a_key_is_worth_nothing_once_the_token_is_replaced(api):
    Caller(api, register(api, KEY).json["token"]).post("/v1/me/token")
    assert refusal(register(api, KEY)) == (409, "name_taken")


def test_a_key_is_worth_nothing_after_some_days(api, clock):
    register(api, KEY)
    clock.advance(days=3)
    api.service.store.tidy()
    assert refusal(register(api, KEY)) == (409, "name_taken")


def test_a_replacement_is_repeated_with_the_old_token_which_does_nothing_else(api, ada):
    first, second = race([partial(replace, ada, KEY)] * 2)
    assert first.json == second.json == replace(ada, KEY).json
    for refused in (
        replace(ada, OTHER_KEY),
        ada.send("GET", "/v1/me", None, {"Idempotency-Key": KEY}),
    ):
        assert refusal(refused) == (401, "unauthenticated")

    newest = replace(Caller(api, first.json["token"]), KEY).json["token"]
    assert refusal(replace(ada, KEY)) == (401, "unauthenticated")
    assert Caller(api, newest).get("/v1/me").json["id"] == ada.id


def found(api, name, limit=2):
    return [player["name"] for player in api.spectator.every("/v1/players", name=name, limit=limit)]


def test_a_player_is_found_by_any_part_of_the_name(api):
    names = [
        "山田太郎",
        "DeepBlue",
        "Zoë",
        "Søren",
        "van der Berg",
        "100%",
        "a_b",
        "Dr.エイダ",
        "한글",
    ]
    for name in names:
        api.register(name)
    for part, name in {
        "太郎": "山田太郎",
        "blue": "DeepBlue",
        "ＥＰＢ": "DeepBlue",
        "zoe": "Zoë",
        "OE\u0308": "Zoë",
        "soren": "Søren",
        "der  b": "van der Berg",
        "%": "100%",
        "_": "a_b",
        "ｲﾀﾞ": "Dr.エイダ",
        "글": "한글",
        "refu": "careful",
    }.items():
        assert found(api, part) == [name], part
    assert [found(api, part) for part in ("イタ", "하", "z_e", "\\", "\u0308")] == [[]] * 5
    assert [name for name in found(api, "") if name in names] == sorted(names, key=str.lower)


@pytest.mark.parametrize("release", ["today", "1.1.0"])
def test_the_exact_name_comes_first_and_then_those_that_start_so(api, release):
    names = ["Zoe", "Zoe Adams", "zoey", "Zoé B", "Zoë", "a zoe", "Amazoe", "b zoë"]
    for name in reversed(names):
        id = api.register(name).id
        if release == "1.1.0":
            for statement in [
                "UPDATE name_parts SET plain = NULL WHERE player_id = :id",
                "INSERT INTO name_parts (part, player_id) VALUES ('zoe as a later word', :id)",
            ]:
                sql(api.database_url, statement, id=id)
    for limit in (1, 2, 3, 50):
        assert found(api, "zoe", limit) == names
    assert found(api, "zoë")[:2] == ["Zoë", "Zoe"]
    assert found(api, "oe b") == ["Zoé B"]


def test_the_search_follows_a_rename_a_ban_and_a_removal(api, ada, bob):
    player = moderation.find(api.service, "bob")
    moderation.rename(api.service, player, "Chloë")
    assert (found(api, "loe"), found(api, "ob")) == (["Chloë"], [])
    moderation.ban(api.service, player)
    assert [player["id"] for player in ada.every("/v1/players") if not player["bot"]] == [ada.id]
    assert found(api, "chloë") == found(api, "chloe") == found(api, "loe") == []
    moderation.unban(api.service, player)
    assert found(api, "loe") == ["Chloë"]
    moderation.remove(api.service, player)
    assert found(api, "loe") == found(api, "moved") == []
    assert "chlo" not in repr(sql(api.database_url, "SELECT * FROM name_parts"))


def test_a_rank_is_the_place_on_the_leaderboard_which_has_no_banned_player(api, ada, bob):
    def rank(id):
        return api.spectator.get(f"/v1/players/{id}/rank").json["rank"]

    def board():
        return [player["id"] for player in api.spectator.every("/v1/leaderboard")]

    assert rank(ada.id) is None
    sql(api.database_url, "UPDATE players SET matches_played = 1")
    sql(api.database_url, "UPDATE players SET rating = 1100 WHERE name = 'bob'")
    assert [*map(rank, board())] == [1, 2, 3, 4, 5]
    moderation.ban(api.service, moderation.find(api.service, "bob"))
    assert [*map(rank, [*board(), bob.id])] == [1, 2, 3, 4, None]
    assert [ada.get(f"/v1/players/{it.id}").json["banned"] for it in (ada, bob)] == [False, True]
    assert refusal(ada.get("/v1/players/nobody/rank")) == (404, "not_found")


def test_each_match_adds_to_the_history_of_a_rating(ada, bob):
    ids = []
    for loser in (bob, bob, ada):
        ids.append(ada.post("/v1/matches").json["id"])
        bob.post("/v1/matches")
        play_until_each_has_played(game := f"/v1/games/{ids[-1]}", [ada, bob])
        loser.post(f"{game}/resign")
    ada.post(f"{duel(ada, bob)}/resign")
    history = list(bob.every(f"/v1/players/{ada.id}/ratings", limit=2))[::-1]
    assert [(match["game_id"], match["place"]) for match in history] == [
        *zip(ids, [1, 1, 2], strict=True)
    ]
    before, after = ([match[f"rating_{when}"] for match in history] for when in ("before", "after"))
    assert [*before, ada.get("/v1/me").json["rating"]] == [1000, *after]
    assert after[0] < after[1] > after[2]
    assert refusal(ada.get("/v1/players/nobody/ratings")) == (404, "not_found")


def test_private_games_count_against_an_opponent_only_for_the_two(api, ada, bob):
    def opponents(caller, **query):
        found = caller.every(f"/v1/players/{ada.id}/opponents", limit=1, **query)
        return [(each["name"], each["games"], each["score"]) for each in found]

    eve = api.register("eve")
    bob.post(f"{duel(ada, bob)}/resign")
    for _ in range(3):
        ada.post(f"{duel(ada, bob, private=True)}/resign")
    for loser in (ada, eve):
        loser.post(f"{duel(ada, eve)}/resign")
    assert opponents(ada) == opponents(bob) == [("bob", 4, 0.25), ("eve", 2, 0.5)]
    assert opponents(eve) == opponents(api.spectator) == [("eve", 2, 0.5), ("bob", 1, 1)]
    assert (opponents(eve, name="Bob"), opponents(eve, name="nobody")) == ([("bob", 1, 1)], [])
    assert opponents(ada, search="VÉ") == [("eve", 2, 0.5)]
    sql(api.database_url, "UPDATE name_parts SET plain = NULL")  # As release 1.1.0 leaves it.
    assert opponents(ada, search="VÉ") == [("eve", 2, 0.5)]
