import json

import pytest

import neu_sdk
from neu_sdk import Record
from neu_sdk.terminal.narration import narrate
from neu_service.cli import main


def test_games_are_listed_private_ones_too(neu_server, ada):
    finished = ada.table(ada.create(bots=["careful", "random"], join=False))
    ada.create(private=True)
    heading, newest, oldest = neu_server("games").splitlines()
    assert heading.split() == ["id", "created", "(UTC)", "status", "steps", "winner", "players"]
    assert newest.split()[3:] == ["waiting", "0", "-", "ada,", "(free)"]
    assert oldest.startswith(finished["id"])
    assert json.loads(neu_server("games", "--json", "--player=Random"))["step"] == finished["step"]
    assert neu_server("games", "--status=playing") == "No games.\n"
    assert "no player called" in neu_server("games", "--player=nobody", status=1)


def test_a_game_is_replayed_from_the_database(neu_server, ada):
    game = ada.create(bots=["careful", "random"], join=False)
    record = Record.from_dict(ada.get(f"{game}/record").json)
    assert neu_server("replay", record.id).splitlines() == list(narrate(record))
    assert len(neu_server("replay", record.id, "--json").splitlines()) == len(record.actions) + 1
    assert "no game with that id" in neu_server("replay", "\udcff", status=1)


def test_a_game_that_is_not_over_is_replayed_as_far_as_it_goes(neu_server, ada):
    playing, waiting = ada.table(ada.create(bots=["careful"])), ada.table(ada.create())
    assert "not finished" in neu_server("replay", playing["id"])
    assert "has not started" in neu_server("replay", waiting["id"], status=1)


def test_reading_a_database_that_is_not_there_creates_none(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["games"]) == 1
    assert "There is no database at sqlite:///neu.db." in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "neu.db").write_text("A shopping list.\n" * 100)
    assert main(["games"]) == 1
    assert "file is not a database" in capsys.readouterr().err


def test_an_sdk_of_another_release_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(neu_sdk, "__version__", "0.0.1")
    assert main(["games"]) == 1
    assert "its neu_sdk is 0.0.1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command", ["serve", "games", "replay", "export", "verify", "migrate", "copy", "token"]
)
def test_every_command_has_help_with_an_example(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"example:\n  neu-server {command}" in capsys.readouterr().out
