"""No answer depends on what a process has cached."""

from neu_sdk import Game
from neu_service.cli import main
from neu_service.store import snapshot_cache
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


def test_it_keeps_only_a_bounded_number_of_games_in_play(monkeypatch):
    monkeypatch.setattr(snapshot_cache, "MAX_GAMES", 3)
    monkeypatch.setattr(snapshot_cache, "_by_seed", type(snapshot_cache._by_seed)())
    games = [Game(2, seed=str(seed)) for seed in range(5)]
    for game in games:
        snapshot_cache.text_of(game)
    games[-1].resign(0)
    snapshot_cache.text_of(games[-1])
    assert list(snapshot_cache._by_seed) == ["2", "3"]
