from tests.support.databases import sql
from tests.support.hosting import duel, play_until_each_has_played, refusal


def test_a_player_is_found_once_by_the_start_of_any_word(api):
    def found(name):
        return [player["name"] for player in api.spectator.every("/v1/players", name=name, limit=2)]

    names = ["Ada", "Ada Adams", "mad_ada", "Nevada", "van der Berg", "100%", "bot42", "Dr.エイダ"]
    for name in names:
        api.register(name)
    assert found("ＡＤＡ")[-1] == "Ada Adams"
    assert sorted(found("ada")) == ["Ada", "Ada Adams", "mad_ada"]
    assert found("der  b") == found("BERG") == ["van der Berg"]
    assert (found("42"), found("ｴｲ"), found("care")) == (["bot42"], ["Dr.エイダ"], ["careful"])
    assert found("%") == found("_") == found("vada") == []
    assert [name for name in found("") if name in names] == sorted(names, key=str.lower)


def test_the_search_has_no_banned_player(api, ada, bob):
    sql(api.database_url, "UPDATE players SET banned_at = created_at WHERE name = 'bob'")
    assert [player["id"] for player in ada.every("/v1/players") if not player["bot"]] == [ada.id]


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
