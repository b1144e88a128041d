"""Reading a database never writes: not to it, and not beside it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from neu_service.refusals import Unavailable
from neu_service.settings import Settings
from neu_service.store.admin.migrate import open_read_only
from neu_service.store.databases.database import DatabaseError
from tests.support.databases import sql
from tests.support.hosting import Instance
from tests.support.servers import Server

RELEASED = Path(__file__).parents[3] / "promises/releases/1.0.0/sqlite.sql"
COUNT_GAMES = text("SELECT count(*) FROM games")
# Without this capability, permissions bind root as they bind anyone.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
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
