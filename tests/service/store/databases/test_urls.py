from contextlib import closing

import pytest

from neu_service.settings import Settings
from neu_service.store.databases import sqlite
from neu_service.store.databases.database import DatabaseError
from neu_service.store.databases.urls import connect
from tests.support.databases import sql
from tests.support.hosting import Instance, race


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("games.db", "sqlite:///games.db"),
        (" sqlite:////var/neu.db\n", "sqlite:////var/neu.db"),
        ("postgres://neu:secret@db/neu?sslmode=require", "postgresql://neu:***@db/neu"),
        ("postgresql+psycopg2://db:5433/neu?password=secret", "postgresql://db:5433/neu"),
    ],
)
def test_a_url_is_taken_as_hosts_hand_it_out_and_named_without_its_password(url, name):
    assert connect(Settings(database_url=url)).name == name


@pytest.mark.parametrize(
    "url",
    [
        "mysql://neu:secret@db/neu",
        "sqlite://neu.db",
        "sqlite:///x.db?timeout=a",
        "host=db password=secret",
        "postgres://a:p@secret@db/neu",
        "sqlite://",
        "postgres://a:secret@db:x",
    ],
)
def test_what_cannot_keep_games_is_refused(url):
    with pytest.raises(DatabaseError, match=r"sqlite:///|%40") as refused:
        connect(Settings(database_url=url))
    assert "secret" not in str(refused.value)


def test_sqlite_syncs_every_commit_that_does_not_say_otherwise(tmp_path):
    url = f"sqlite:///{tmp_path}/neu.db"
    assert sql(url, "PRAGMA journal_mode") == [("wal",)]
    with closing(connect(Settings(database_url=url))) as database:
        for options, level in [({}, 2), ({"durable": False}, 1), ({}, 2)]:  # 2 is FULL.
            with database.write(**options) as connection:
                assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == level


def test_sqlite_transactions_that_read_and_then_write_queue_up(tmp_path):
    url = f"sqlite:///{tmp_path}/neu.db"
    sql(url, "CREATE TABLE counter AS SELECT 0 AS n")

    def count_to_ten():
        with closing(connect(Settings(database_url=url, database_timeout_seconds=60))) as database:
            for _ in range(10):
                with database.write() as connection:
                    n = connection.exec_driver_sql("SELECT n FROM counter").scalar()
                    connection.exec_driver_sql("UPDATE counter SET n = ?", (n + 1,))

    race([count_to_ten] * 4)
    assert sql(url, "SELECT n FROM counter") == [(40,)]


def test_sqlites_notices_do_not_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_NOTICES_KEPT", 5)
    with Instance(f"sqlite:///{tmp_path}/neu.db") as api:
        ada = api.register("ada")
        for _ in range(22):
            ada.create()
        assert sql(api.database_url, "SELECT min(number), count(*) FROM notices") == [(16, 7)]
