"""No answer depends on what a process has cached."""

from random import Random

import pytest

from neu_service.cli import main
from neu_service.store.rows import SELECT_TABLES, all_columns, read_table
from tests.support.databases import sql
from tests.support.hosting import Instance, duel, refusal


def test_a_restored_game_with_the_same_version_is_read_afresh(api, ada, bob):
    played, other = duel(ada, bob), duel(ada, bob)
    ada.play_one(other, card="10")
    in_the_backup = bob.table(other)
    ada.play_one(played, card="2")

    backup = "(SELECT snapshot FROM games WHERE number = 2)"
    sql(api.database_url, f"UPDATE games SET snapshot = {backup} WHERE number = 1")

    restored = bob.table(played)
    assert (restored["version"], restored["total"]) == (in_the_backup["version"], 10)
    assert bob.get("/v1/turns").json["items"][0]["total"] == 10


_OF_GAMES = ("games", "seats", "moves")


def back_up(api):
    for name in _OF_GAMES:
        sql(api.database_url, f"DROP TABLE IF EXISTS saved_{name}")
        sql(api.database_url, f"CREATE TABLE saved_{name} AS SELECT * FROM {name}")


def restore(api):
    """As when the database fails over to a replica that lags, under servers that run on."""
    for name in reversed(_OF_GAMES):
        sql(api.database_url, f"DELETE FROM {name}")
    for name in _OF_GAMES:
        sql(api.database_url, f"INSERT INTO {name} SELECT * FROM saved_{name}")


@pytest.fixture
def other(api):
    with Instance(api.database_url, clock=api.service.now) as second:
        yield second


def test_a_move_after_a_restore_is_played_on_the_stored_game(api, other, ada, bob):
    api.service.now.advance(seconds=0)  # So the two histories do not even differ in their times.
    game = duel(ada, bob)
    move = bob.at(other).table(game)["you"]["hand"][0]
    back_up(api)
    ada.play_one(game, card="2")
    restore(api)
    ada.at(other).play_one(game, card="10")

    after = bob.post(f"{game}/moves", {"card": move, "step": 1}).json
    assert [play["card"] for play in after["plays"]] == ["10", move]


def test_a_move_that_only_the_cached_table_allows_is_refused(api, other, ada, bob):
    game = duel(ada, bob)
    back_up(api)
    move = {"card": ada.play_one(game) and bob.first_move(game)["card"]}
    restore(api)
    assert refusal(bob.post(f"{game}/moves", move)) == (409, "not_your_turn")
    assert ada.log(game) == []


def test_a_move_that_only_the_cached_table_forbids_is_played(api, other, ada, bob):
    game = duel(ada, bob)
    ada.table(game)
    ada.at(other).play_one(game)
    assert bob.post(f"{game}/moves", bob.at(other).first_move(game)).json["step"] == 2


def test_a_plain_move_does_not_read_its_table(api, ada, bob, monkeypatch):
    game = duel(ada, bob, turn_seconds=60)
    ada.play_one(game)
    move = bob.first_move(game)
    monkeypatch.setattr(api.service.store.games, "find", lambda *_: 1 / 0)
    assert bob.post(f"{game}/moves", move).json["step"] == 2


def test_warm_instances_answer_as_a_cold_one_through_renames_and_restores(api, other, ada, bob):
    """The cold one is asked last, so no read has refreshed a cache before a move."""
    rng, players, names = Random(7), [ada, bob], ["ada"]
    games = [duel(ada, bob, rules={"lives": 9}, turn_seconds=seconds) for seconds in (None, 600)]
    back_up(api)
    with Instance(api.database_url, clock=api.service.now) as cold:

        def truth(player, path):
            cold.service.store.cache._by_id.clear()
            return player.at(cold).get(path).json

        for turn in range(120):
            game, warm = rng.choice(games), rng.choice([api, other])
            player = players[truth(ada, game)["turn"]]
            before = truth(player, game)
            move = rng.choice(before["you"]["legal"]) | {"step": before["step"]}
            assert player.at(warm).post(f"{game}/moves", move).json == truth(player, game)
            if turn % 5 == 0:
                for path in game, "/v1/turns", f"{game}/moves", "/v1/games", f"{game}/replay":
                    assert bob.at(rng.choice([api, other])).get(path).json == truth(bob, path)
            if turn % 29 == 0:
                names.append(f"ada{turn}")
                assert main(["player", "rename", *names[-2:], "--database", api.database_url]) == 0
            if turn % 3 == 0:
                rng.choice([back_up, restore])(api)
    assert api.service.store.damage.reports == other.service.store.damage.reports == 0


def test_a_renamed_player_has_the_new_name_at_once(api, ada, bob):
    game = duel(ada, bob)
    ada.play_one(game)
    assert main(["player", "rename", "ada", "eve", "--database", api.database_url]) == 0
    assert bob.play_one(game)["seats"][0]["name"] == "eve"


@pytest.mark.parametrize(
    ("edit", "field", "value"),
    [
        ("turn_seconds = 77", "turn_seconds", 77),
        ("private = TRUE", "private", True),
        ("seed_given = FALSE", "seed", None),
        ("format_version = 99", "code", "unavailable"),
    ],
)
def test_any_column_that_was_edited_under_the_same_version_is_seen(
    api, ada, bob, edit, field, value
):
    game = duel(ada, bob)
    ada.play_one(game)
    sql(api.database_url, f"UPDATE games SET {edit}")
    assert bob.get(game).json[field] == value


def test_a_refused_move_leaves_the_cached_table_as_it_was(api, ada, bob, monkeypatch):
    game = duel(ada, bob)
    before = ada.play_one(game)
    with monkeypatch.context() as patch:
        patch.setattr(api.service.store.database, "insert_rows", lambda *_: 1 / 0)
        move = bob.table(game)["you"]["legal"][0]
        assert bob.post(f"{game}/moves", move).status_code >= 500
    assert ada.table(game) == before


def test_a_saved_table_is_not_parsed_again_and_equals_its_row(api, ada, bob):
    store, game = api.service.store, duel(ada, bob, turn_seconds=60)
    for player in (ada, bob):
        player.play_one(game)
        [row] = store.database.read(SELECT_TABLES)
        [kept] = store.cache._by_id.values()
        assert api.service.table(row.id) is kept
        assert all_columns(kept) == all_columns(read_table(row))


def test_it_keeps_only_a_bounded_number_of_games_in_play(api, ada, bob, monkeypatch):
    monkeypatch.setattr("neu_service.store.games.MAX_TABLES", 3)
    games = [duel(ada, bob) for _ in range(5)]
    ada.post(f"{games[-1]}/resign")
    assert [f"/v1/games/{id}" for id in api.service.store.cache._by_id] == games[2:4]
