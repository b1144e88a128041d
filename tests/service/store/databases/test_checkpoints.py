"""SQLite's log is moved into its file only while no process can write."""

import sqlite3
from contextlib import closing

import pytest

from neu_service.settings import Settings
from neu_service.store.databases import sqlite
from neu_service.store.databases.database import DatabaseError
from neu_service.store.databases.urls import connect

MEGABYTE = 2**20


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
    for _ in range(17):
        checkpoints, size = len(could_write), database.path.stat().st_size
        add_a_megabyte(database)
        # The file grows only by a checkpoint of ours, never by one of SQLite's own.
        assert (database.path.stat().st_size > size) == (len(could_write) > checkpoints)
        assert sqlite.beside(database.path, "-wal").stat().st_size < 6 * MEGABYTE
    assert could_write == [False] * 4


def test_a_reader_of_an_earlier_moment_delays_the_checkpoint_and_no_commit(database):
    with database.read_transaction():
        for _ in range(5):
            add_a_megabyte(database)
        assert not database.make_whole(seconds=0)
    assert database.make_whole(seconds=0)
    assert database.path.stat().st_size > 5 * MEGABYTE


def test_commits_reach_the_disk_itself_on_macos(database):
    with database.write() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    with pytest.raises(DatabaseError, match=r"has SQLite 3\.22\.0, and Neu needs 3\.34 or later"):
        connect(Settings(database_url=f"{tmp_path}/neu.db"))
