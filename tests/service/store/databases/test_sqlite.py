"""SQLite: its checkpoints, its oldest version, and reading without writing."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from sqlalchemy import text

from neu_service.refusals import Unavailable
from neu_service.settings import Settings
from neu_service.store.admin.migrate import open_read_only
from neu_service.store.databases import sqlite
from neu_service.store.databases.database import DatabaseError
from neu_service.store.databases.urls import connect
from tests.support.commands import UNPRIVILEGED
from tests.support.databases import sql
from tests.support.hosting import Instance
from tests.support.servers import Server

MEGABYTE = 2**20

ROOT = Path(__file__).parents[4]
NEWER_SQL = re.compile(
    r"\.returning\(|\.return_defaults\(|drop_column\(|full=True|aggregate_order_by"
    r"|\b(RETURNING|MATERIALIZED|DROP COLUMN|STRICT|(RIGHT|FULL)( OUTER)? JOIN|DISTINCT FROM)\b"
    r"|->>|-> *'|\b(unixepoch|concat|concat_ws|string_agg|octet_length|jsonb\w*)\("
    r"|func\.(floor|ceil|ceiling|sqrt|pow|power|ln|log|exp|mod|sign|json\w*)\("
)

RELEASED = Path(__file__).parents[3] / "promises/releases/1.0.0/sqlite.sql"
COUNT_GAMES = text("SELECT count(*) FROM games")
COUNT_IN_EACH = """
import os, sys
from sqlalchemy import text
from neu_service.settings import Settings
from neu_service.store.admin.migrate import open_read_only

for path in sys.argv[1:]:
    assert not os.access(path, os.W_OK) and not os.access(os.path.dirname(path), os.W_OK)
    database = open_read_only(Settings(database_url=path))
    print(database.read(text("SELECT count(*) FROM games"))[0][0])
    database.close()
"""


@pytest.fixture
def database(tmp_path):
    with closing(connect(Settings(database_url=f"{tmp_path}/neu.db"))) as database:
        with database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE filler (bytes)")
        yield database


def add_a_megabyte(database):
    with database.write(durable=False) as connection:
        connection.exec_driver_sql(f"INSERT INTO filler VALUES (zeroblob({MEGABYTE}))")


def can_write(path):
    with closing(sqlite3.connect(path, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


def test_every_checkpoint_shuts_writers_out_and_the_log_stays_small(database, monkeypatch):
    could_write, open_file = [], sqlite.open_file

    def note_checkpoints(statement):
        if "wal_checkpoint" in statement:
            could_write.append(can_write(database.path))

    def open_and_watch(path):
        driver = open_file(path)
        driver.set_trace_callback(note_checkpoints)
        return driver

    monkeypatch.setattr(sqlite, "open_file", open_and_watch)
    for _ in range(4 * 16 + 1):
        checkpoints, size = len(could_write), database.path.stat().st_size
        add_a_megabyte(database)
        # The file grows only by a checkpoint of ours, never by one of SQLite's own.
        assert (database.path.stat().st_size > size) == (len(could_write) > checkpoints)
        assert sqlite.beside(database.path, "-wal").stat().st_size < 18 * MEGABYTE
    assert could_write == [False] * 4


def test_a_reader_of_an_earlier_moment_delays_the_checkpoint_and_no_commit(database):
    with database.read_transaction():
        for _ in range(17):
            add_a_megabyte(database)
        assert not database.make_whole(seconds=0)
    assert database.make_whole(seconds=0)
    assert database.path.stat().st_size > 17 * MEGABYTE


def test_commits_reach_the_disk_itself_on_macos(database):
    with database.write() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    with pytest.raises(DatabaseError, match=r"has SQLite 3\.22\.0, and Neu needs 3\.34 or later"):
        connect(Settings(database_url=f"{tmp_path}/neu.db"))


def test_no_statement_needs_a_later_sqlite():
    files = [*ROOT.glob("service/neu_service/store/**/*.py"), *ROOT.glob("migrations/**/*.py")]
    assert len(files) > 15
    found = [
        f"{file.name}: {line.strip()}"
        for file in files
        if file.name != "postgres.py"
        for line in file.read_text("utf-8").splitlines()
        if NEWER_SQL.search(line.partition("# ")[0])
    ]
    assert found == []


@pytest.mark.parametrize(
    "line", ["insert().returning(games.c.id)", "SELECT seating ->> 0", "func.floor(rating)"]
)
def test_newer_sql_is_noticed(line):
    assert NEWER_SQL.search(line)


def reading(url):
    return closing(open_read_only(Settings(database_url=str(url))))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def left_behind(tmp_path):
    """The first release's games, in each state that it can leave its files in; and how many."""
    folder = tmp_path / "what's left? #1"
    folder.mkdir()
    with closing(sqlite3.connect(folder / "whole.db")) as writer:
        writer.execute("PRAGMA journal_mode = WAL")
        writer.executescript(RELEASED.read_text("utf-8"))
        [(games,)] = writer.execute("SELECT count(*) FROM games")
        for name, suffixes in {"killed": ["", "-wal", "-shm"], "copied": ["", "-wal"]}.items():
            for suffix in suffixes:
                shutil.copy(folder / f"whole.db{suffix}", folder / f"{name}.db{suffix}")
    assert (folder / "killed.db").stat().st_size <= 4096  # All the games are in its log.
    return [folder / f"{name}.db" for name in ("whole", "killed", "copied")], games


def test_every_game_is_found_and_no_file_is_changed_or_added(left_behind, tmp_path):
    (paths, games), before = left_behind, contents(tmp_path)
    for path in paths:
        with reading(path) as database:
            assert database.read(COUNT_GAMES) == [(games,)]
            assert database.name == f"sqlite:///{path}"
    assert contents(tmp_path) == before


def test_files_and_a_folder_that_may_not_be_written(left_behind, stack):
    paths, games = left_behind
    folder = paths[0].parent
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
    stack.callback(folder.chmod, 0o755)
    command = [*UNPRIVILEGED, sys.executable, "-c", COUNT_IN_EACH, *paths]
    assert subprocess.check_output(command, text=True).split() == [str(games)] * 3


@pytest.mark.slow
def test_it_follows_a_running_server_and_sees_one_moment_at_a_time(database_url, stack):
    ada = stack.enter_context(Server(database_url)).register()
    with reading(database_url) as database:
        with database.read_transaction() as connection:
            before = connection.scalar(COUNT_GAMES)
            ada.create_game()
            assert connection.scalar(COUNT_GAMES) == before
        assert database.read(COUNT_GAMES) == [(before + 1,)]


def test_a_write_is_refused(api, database_url):
    with reading(database_url) as database:
        with pytest.raises(DatabaseError, match="for reading only"), database.write():
            pass
        with pytest.raises(Unavailable, match=r"read-?only"):
            database.read(text("DELETE FROM players"))
    assert sql(database_url, "SELECT 1 FROM players")


def test_a_file_that_changes_in_the_middle_of_a_read_is_not_believed(tmp_path):
    with Instance(url := f"sqlite:///{tmp_path}/neu.db"):
        pass
    with reading(url) as database:
        with pytest.raises(Unavailable, match="changed while"), database.read_transaction():
            sql(url, "CREATE TABLE grown AS SELECT zeroblob(100000)")
        assert database.read(text("SELECT count(*) FROM grown")) == [(1,)]


def test_a_missing_file_is_not_created(tmp_path):
    with pytest.raises(DatabaseError, match="There is no database at"):
        reading(tmp_path / "neu.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", [r"\\host\share\neu.db", r"C:\100% ノイ #1\neu.db"])
def test_a_file_is_opened_with_options_by_any_name_that_windows_gives(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Here, each of these names is that of a file in this folder.
    with closing(sqlite3.connect(name)) as writer:
        writer.execute("PRAGMA user_version = 7")
    with closing(sqlite.open_file(PureWindowsPath(name), "mode=ro")) as reader:
        assert reader.execute("PRAGMA user_version").fetchall() == [(7,)]
