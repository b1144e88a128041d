import csv
import json
from datetime import UTC, datetime

import pytest

from neu_sdk import Record
from neu_service.usecases.games import search as records
from tests.support.databases import sql


def finished(player):
    game = player.create(bots=["careful"], seed="export", first_seat=0)
    player.play_one(game)
    return player.post(f"{game}/resign").json["id"]


def test_finished_games_are_written_as_records(neu_server, ada, tmp_path, monkeypatch):
    monkeypatch.setattr(records, "_GAMES_PER_READ", 2)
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
