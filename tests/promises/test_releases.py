"""What any release has stored opens, whole, in this one."""

import gc
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from typing import get_args

import pytest

from neu_sdk import NeuError, Record
from neu_sdk.answers import LeftReason, Status
from neu_service import Archive
from neu_service.cli import main
from neu_service.store.schema import metadata
from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import scheduler
from tests.installing.programs import ROOT
from tests.promises.filling import fill
from tests.promises.keep import resume_league, write_league
from tests.promises.versions import RELEASES
from tests.support.databases import sql
from tests.support.hosting import Caller, play_all_turns, refusal


def restore(url, script):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(script)
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute(script)


def only_as_much_as(old, new):
    """Drop from `new` the fields that were added after `old` was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: only_as_much_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_as_much_as, old, new))
    return new


@pytest.fixture
def kept(release, kind, database_url, clock):
    """Loads a release's database, sets the clock to an hour later, and returns what it told."""
    restore(database_url, (release / f"{kind}.sql").read_text("utf-8"))
    kept = json.loads((release / f"{kind}.json").read_text("utf-8"))
    clock.set(datetime.fromisoformat(kept["answers"]["/v1/games"]["items"][0]["created_at"]))
    clock.advance(hours=1)
    return kept


def test_a_database_is_upgraded_verified_and_played_on(kept, database_url, host):
    api = host()
    ada, bob = (Caller(api, token) for token in kept["tokens"])
    assert main(["verify", "--database", database_url]) == 0
    for path, answer in kept["answers"].items():
        assert only_as_much_as(answer, ada.get(path).json) == answer
    if group := kept.get("group"):  # The first release had no tournaments.
        check_what_was_told(Caller(api, group["tokens"][1]), group, player="di")
    if club := kept.get("club"):
        check_what_was_told(Caller(api, club["token"]), club, limit=200)

    old_request = {"seats": 3, "bots": ["careful"]}, {"Idempotency-Key": "old"}
    waiting = ada.send("POST", "/v1/games", *old_request).json["id"]
    listed = kept["answers"]["/v1/games"]["items"]
    assert waiting == [table["id"] for table in listed if table["status"] == "waiting"][-1]
    assert bob.post(f"/v1/games/{waiting}/seats").json["status"] == "playing"
    assert bob.post("/v1/matches").json["status"] == "playing"
    timed = next(path for path in kept["answers"] if path.endswith("moves")).removesuffix("/moves")
    clocks.sweep(api.service)
    assert [entry["auto"] for entry in ada.log(timed)] == [True, False, True]

    while ada.get("/v1/turns").json["unfinished"]:
        play_all_turns([ada, bob])
    assert [table["id"] for table in ada.every("/v1/games", status="finished")] == [
        table["id"] for table in listed if table["status"] != "cancelled"
    ]
    if group:
        finish_the_tournament(api, group)
        kept_seat = [*group["answers"]][1]
        assert refusal(api.register("eve").post(f"{kept_seat}/seats")) == (403, "forbidden")
    assert main(["verify", "--database", database_url]) == 0


def test_a_database_that_was_left_for_a_year_keeps_its_games(kept, database_url, host, clock):
    clock.advance(days=365)
    api = host()
    ada = Caller(api, kept["tokens"][0])
    clocks.sweep(api.service)
    for old in kept["answers"]["/v1/games"]["items"]:
        table = ada.table(f"/v1/games/{old['id']}")
        if old["status"] == "waiting":
            assert (table["status"], table["end_reason"]) == ("cancelled", "expired")
        else:
            assert (table["status"], table["step"] >= old["step"]) == (old["status"], True)
    if group := kept.get("group"):
        finish_the_tournament(api, group)
    assert main(["verify", "--database", database_url]) == 0


def test_what_a_release_is_to_keep_uses_every_column(tmp_path):
    kept = fill(url := f"sqlite:///{tmp_path}/neu.db")
    unused = {
        str(column)
        for table in metadata.tables.values()
        for column in table.columns
        if not sql(url, f'SELECT 1 FROM {table.name} WHERE "{column.name}" IS NOT NULL')
    }
    # Only a backup holds one for long, and test_upgrades.py has each release make one.
    assert unused == {"unfinished_commands.name", "unfinished_commands.player_id"}
    held = [answer for path, answer in kept["club"]["answers"].items() if "tournaments/" in path]
    assert {tournament["status"] for tournament in held} == {*get_args(Status)}
    left = {line["left"] for tournament in held for line in tournament["standings"]}
    assert left == {None, *get_args(LeftReason)}


def test_a_kept_league_is_resumed_with_nothing_to_play(tmp_path):
    (today := tmp_path / "today").mkdir()
    write_league(today)
    for number, kept in enumerate([today, *(it.parent for it in RELEASES.glob("*/league.json"))]):
        folder = shutil.copytree(kept, tmp_path / str(number))
        assert resume_league(folder) == json.loads((kept / "league.json").read_text())
        assert (folder / "league.jsonl").read_bytes() == (kept / "league.jsonl").read_bytes()


def check_what_was_told(caller, told, **query_of_events):
    for path, answer in told["answers"].items():
        assert only_as_much_as(answer, caller.get(path).json) == answer
    events = caller.get("/v1/events", **query_of_events).json["items"]
    assert only_as_much_as(told["events"], events) == told["events"]


def finish_the_tournament(api, group):
    cy, di = (Caller(api, token) for token in group["tokens"])
    path, *_ = group["answers"]
    while (tournament := di.get(path).json)["status"] == "playing":
        play_all_turns([cy, di])
        assert not scheduler.sweep(api.service)
    assert [line["games"] for line in tournament["standings"]] == [8, 8, 8]


@pytest.mark.parametrize("source", ["offline", "served"])
def test_a_record_file_is_read_whole_and_verified(release, source):
    path = release / f"{source}.record.json"
    record, written = Record.load(path), json.loads(path.read_text("utf-8"))
    assert list(record.verify().ranking) == written["ranking"]
    assert only_as_much_as(written, record.to_dict()) == written


def test_a_database_is_read_as_it_is_and_gives_the_same_once_upgraded(
    release, kind, database_url, host
):
    def read():
        with Archive(database_url) as archive:
            names = [player.name for player in archive.players()]
            games = list(archive.games())
            return {
                "players": list(archive.players()),
                "games": games,
                "records": list(archive.records()),
                "matches": list(archive.records(rated=True, players=["ada"], since="2000-01-01")),
                "logs": [archive.log(game.id) for game in games if game.step],
                "opponents": [each for name in names for each in archive.opponents(name)],
                "ratings": [each for name in names for each in archive.ratings(name)],
            }

    restore(database_url, (release / f"{kind}.sql").read_text("utf-8"))
    revision = sql(database_url, "SELECT * FROM neu_version")
    is_older = revision != [(max(ROOT.glob("migrations/versions/*.py")).name[:4],)]
    if kind == "postgres" and is_older:  # It has no file to copy.
        with pytest.raises(NeuError, match=r"older release\. Run neu-server migrate first"):
            read()
        assert sql(database_url, "SELECT * FROM neu_version") == revision
        assert main(["migrate", "--database", database_url]) == 0
        revision = sql(database_url, "SELECT * FROM neu_version")
    before = read()
    assert all(before.values()), before
    assert main(["export", "--tournament=cup", "--database", database_url]) == 1
    assert sql(database_url, "SELECT * FROM neu_version") == revision
    host()
    assert read() == before


@pytest.mark.parametrize("files", [["", "-wal"], ["", "-wal", "-shm"]], ids=" ".join)
def test_games_that_a_release_left_in_the_log_are_read_and_nothing_is_written(
    release, files, tmp_path
):
    (folder := tmp_path / "backup").mkdir()
    with closing(sqlite3.connect(tmp_path / "neu.db")) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript((release / "sqlite.sql").read_text("utf-8"))
        [(finished,)] = connection.execute("SELECT count(*) FROM games WHERE status = 'finished'")
        for suffix in files:
            shutil.copy(tmp_path / f"neu.db{suffix}", folder)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert b"CREATE TABLE" not in before[folder / "neu.db"]
    for file in before:
        file.chmod(0o444)
    with Archive(folder / "neu.db") as archive:
        assert len(list(archive.records())) == finished > 0
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_list_outlives_its_archive_and_then_leaves_no_copy(release, tmp_path, monkeypatch):
    restore(f"sqlite:///{tmp_path}/neu.db", (release / "sqlite.sql").read_text("utf-8"))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary := tmp_path / "temporary"))
    temporary.mkdir()
    for name in "records", "logs", "games", "players":
        items = getattr(Archive(tmp_path / "neu.db"), name)()
        gc.collect()
        assert list(items)
    del items
    gc.collect()
    assert not list(temporary.iterdir())
