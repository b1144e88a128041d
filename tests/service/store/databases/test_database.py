"""A database that is locked or full gives 503, keeps nothing of the request, and comes back."""

import os
import signal
from contextlib import closing

import pytest

from neu_service.refusals import Unavailable
from neu_service.settings import Settings
from neu_service.store.databases.urls import connect
from tests.support.databases import postgres_database, sql
from tests.support.hosting import Instance, duel, refusal
from tests.support.servers import eventually


def test_a_locked_database(host, ada, bob, database_url):
    game, ada = duel(ada, bob), ada.at(host(database_timeout_seconds=1))
    with closing(connect(Settings(database_url=database_url))) as other, other.write() as holder:
        holder.exec_driver_sql("UPDATE games SET version = version")
        answer = ada.post(f"{game}/moves", {"card": 2})
        assert (refusal(answer), answer.headers["Retry-After"]) == ((503, "unavailable"), "1")
        assert ada.table(game)["step"] == 0
    assert ada.post(f"{game}/moves", {"card": 2}).json["step"] == 1


def test_a_full_sqlite_file(tmp_path):
    with Instance(f"sqlite:///{tmp_path}/neu.db") as api:
        ada, database = api.register("ada"), api.service.store.database
        long_game = {"bots": ["careful"] * 7, "join": False}

        def allow_pages(count):
            with database.write() as connection:  # The next write has the same connection.
                connection.exec_driver_sql(f"PRAGMA max_page_count={count}")

        allow_pages(1)
        assert refusal(ada.post("/v1/games", long_game)) == (503, "unavailable")
        assert sql(api.database_url, "SELECT 1 FROM games UNION SELECT 1 FROM moves") == []
        allow_pages(10**6)
        assert ada.post("/v1/games", long_game).json["status"] == "finished"


@pytest.mark.slow
def test_a_postgresql_disk_that_fills_between_the_game_and_its_log(new_database, stack, capsys):
    with Instance(new_database("postgres", stack)) as api:
        ada = api.register("ada")
        game = duel(ada, api.register("bob"))
        sql(
            api.database_url,
            """CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS
               $$ BEGIN RAISE 'No space left on device' USING ERRCODE = 'disk_full'; END $$;
               CREATE TRIGGER full_disk BEFORE INSERT ON moves EXECUTE FUNCTION full_disk()""",
        )
        assert refusal(ada.post(f"{game}/moves", {"card": 2})) == (503, "unavailable")
        assert "No space left on device" in capsys.readouterr().err
        assert (ada.table(game)["step"], ada.log(game)) == (0, [])
        sql(api.database_url, "DROP TRIGGER full_disk ON moves")
        assert ada.post(f"{game}/moves", {"card": 2}).json["step"] == 1


@pytest.mark.slow
def test_on_postgresql_a_locked_game_holds_up_no_other(new_database, stack):
    api = stack.enter_context(Instance(new_database("postgres", stack), database_timeout_seconds=1))
    ada, bob = api.register("ada"), api.register("bob")
    games = [duel(ada, bob).rpartition("/")[2] for _ in range(2)]
    other = stack.enter_context(closing(connect(Settings(database_url=api.database_url))))
    with other.write() as holder:
        holder.exec_driver_sql("SELECT 1 FROM games WHERE number = 1 FOR UPDATE")
        moves = [{"game": game, "card": 2, "step": 0} for game in games]
        results = ada.post("/v1/turns", {"moves": moves}).json["results"]
    assert [result["status"] for result in results] == [503, 200]


def test_a_postgresql_that_is_frozen_is_not_waited_for_for_ever(own_cluster, stack):
    url = stack.enter_context(postgres_database(own_cluster.url))
    settings = {"database_timeout_seconds": 1, "database_connections": 1}
    api = stack.enter_context(Instance(url, background=True, **settings))
    database = api.service.store.database
    eventually(lambda: sql(url, "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN neu'"))
    with pytest.raises(Unavailable), database.read_transaction() as connection:  # noqa: PT012
        backend = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
        os.kill(backend, signal.SIGSTOP)
        stack.callback(os.kill, backend, signal.SIGCONT)
        connection.exec_driver_sql("SELECT 1")
    assert api.spectator.get("/healthz").status_code == 200
