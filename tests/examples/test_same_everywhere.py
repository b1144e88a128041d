"""A class and a program make the same moves for one seed, whatever runs them."""

from pathlib import Path

import pytest

from neu_sdk import Client, Record, bots, play
from neu_sdk.lab import arena
from tests.installing.programs import needs

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(params=["class", "javascript"])
def bot(request):
    if request.param == "class":
        return f"{EXAMPLES}/hand_reader.py"
    needs("node")
    return bots.external(["node", EXAMPLES / "javascript_bot.mjs"])


def notes(record):
    return [action.note for action in record.actions]


def test_in_play_in_the_arena_and_on_a_server(bot, server, tmp_path, request):
    table = {"mine": bot, "careful": "careful"}
    arena(table, games=6, seed=1, workers=1, save=tmp_path / "here")
    arena(table, games=6, seed=1, workers=2, move_seconds=60, save=tmp_path / "apart")
    assert (tmp_path / "here").read_text() == (tmp_path / "apart").read_text()
    games = [each for each in Record.load_all(tmp_path / "here") if each.players[0] == "mine"]
    assert len(games) == 3
    with Client.register(server.url, f"same {request.node.callspec.id}") as client:
        for in_the_arena in games:
            alone = play([bot, bots.careful], seed=in_the_arena.seed)
            assert (alone.actions, notes(alone)) == (in_the_arena.actions, notes(in_the_arena))
            game = client.create_game(bots=["careful"], seed=in_the_arena.seed)
            client.play(game.id, bot)
            online = client.record(game.id)
            assert online.actions == alone.actions
            assert any(notes(alone))
            assert not any(notes(online))
