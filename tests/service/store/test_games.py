"""No answer depends on what a process has cached."""

import pytest

from neu_service.cli import main
from neu_service.store.rows import SELECT_TABLES, all_columns, read_table
from tests.support.databases import sql
from tests.support.hosting import duel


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
        [(_, kept)] = store.cache._by_id.values()
        assert api.service.table(row.id) is kept
        assert all_columns(kept) == all_columns(read_table(row))


def test_it_keeps_only_a_bounded_number_of_games_in_play(api, ada, bob, monkeypatch):
    monkeypatch.setattr("neu_service.store.games.MAX_TABLES", 3)
    games = [duel(ada, bob) for _ in range(5)]
    ada.post(f"{games[-1]}/resign")
    assert [f"/v1/games/{id}" for id in api.service.store.cache._by_id] == games[2:4]
