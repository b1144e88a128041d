import csv
import json
from datetime import UTC, datetime

import pytest

import neu_sdk
from neu_sdk import Record
from neu_sdk.terminal.narration import narrate
from neu_service.cli import main
from tests.support.databases import sql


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


def finished(player):
    game = player.create(bots=["careful"], seed="export", first_seat=0)
    player.play_one(game)
    return player.post(f"{game}/resign").json["id"]


def test_finished_games_are_written_as_records(neu_server, ada, tmp_path, monkeypatch):
    monkeypatch.setattr("neu_service.usecases.games.search._GAMES_PER_READ", 2)
    ids = [finished(ada) for _ in range(5)]
    ada.create(bots=["careful"])
    file = tmp_path / "games.jsonl"
    neu_server("export", f"--output={file}")
    served = [Record.from_dict(ada.get(f"/v1/games/{id}/record").json) for id in ids]
    assert list(Record.load_all(file)) == served
    neu_server("export", "--csv", f"--output={file}")
    assert neu_server("export") == (tmp_path / "games.1.jsonl").read_text()


def test_it_filters_by_player_and_by_date(neu_server, api, ada, bob):
    def exported(*options):
        return [json.loads(line)["id"] for line in neu_server("export", *options).splitlines()]

    old, new = finished(ada), finished(bob)
    time = datetime(2020, 2, 3, 23, 30, tzinfo=UTC).isoformat(timespec="microseconds")
    sql(api.database_url, f"UPDATE games SET finished_at = '{time}' WHERE id = '{old}'")
    assert exported("--player=BOB") == exported("--since=2020-02-04") == [new]
    for day in ["2020-02-03", "2020/2/3", "２０２０年２月３日", "20200203"]:
        assert exported(f"--since={day}", f"--until={day}") == [old]
    assert exported("--until=2020-02-04T08:00+09:00") == []
    with pytest.raises(SystemExit):
        exported("--since=02/03/2020")


def test_csv_has_a_row_a_move_in_which_cards_are_numbers(neu_server, ada):
    game = ada.create(bots=["careful"] * 4, join=False, seed="csv")
    text = neu_server("export", "--csv")
    rows = list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))
    assert [(int(row["step"]), row["card"], int(row["total"])) for row in rows] == [
        (entry["step"], entry["card"], entry["total"]) for entry in ada.log(game)
    ]
    assert ',"play",-10,' in text
    assert {int(row["seat"]) for row in rows if row["place"] == "1"} == {ada.table(game)["winner"]}


def test_in_csv_names_stay_text(neu_server, api):
    plain = ["エイダ", 'a,"b";=1', "Mary 2 Jane", "Marx"]
    risky = ["=1+1", "-10", "+x", "@me", "007", "＝Ａ１", "TRUE", "NaN", "Mar 1", "'quoted"]
    for name in plain + risky:
        finished(api.register(name))
    rows = csv.DictReader(neu_server("export", "--csv").splitlines())
    written = [row["player"] for row in rows if row["action"] == "resign"]
    assert written == plain + [f"'{name}" for name in risky]
