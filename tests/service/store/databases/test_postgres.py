"""PostgreSQL: its sessions, its outages, and statements that share a round trip."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Timer
from urllib.parse import quote

import pytest
from sqlalchemy import make_url, select

from neu_service.cli import main
from neu_service.store.schema import outbox
from tests.conftest import left_out
from tests.support.databases import free_port, postgres_database, sql
from tests.support.hosting import Instance, duel, race, refusal
from tests.support.servers import PATIENCE, eventually

ODD_SETTINGS = {
    "extra_float_digits": "0",
    "DateStyle": "SQL, DMY",
    "TimeZone": "Asia/Kathmandu",
    "default_transaction_isolation": "serializable",
    "statement_timeout": "250ms",
    "synchronous_commit": "off",
}

AWKWARD = "it's \\' %s {rows} 100% $1 ; -- ノイ"


@pytest.fixture
def url(own_cluster, stack):
    return stack.enter_context(postgres_database(own_cluster.url))


def test_a_server_whose_sessions_are_about_to_end_does_not_use_the_database(url, stack):
    database = stack.enter_context(Instance(url)).service.store.database
    stopping = stack.enter_context(Instance(url))
    Timer(0.3, stopping.close).start()
    assert not database.is_in_use()


def test_nothing_depends_on_the_servers_settings(url, stack, tmp_path):
    for name, value in ODD_SETTINGS.items():
        sql(url, f"ALTER DATABASE {make_url(url).database} SET {name} = '{value}'")
    api = stack.enter_context(Instance(url))
    ada, bob = api.register("ada"), api.register("bob")
    ada.play_one(duel(ada, bob, turn_seconds=60))
    sql(url, "UPDATE players SET matches_played = 1, rating = 2000 / 3::float WHERE NOT bot")

    first = ada.get("/v1/leaderboard", limit=1).json
    second = ada.get("/v1/leaderboard", limit=1, cursor=first["next"]).json
    assert {first["items"][0]["name"], second["items"][0]["name"]} == {"ada", "bob"}
    assert second["next"] is None
    assert main(["copy", f"--database={url}", f"--to={tmp_path}/copy.db"]) == 0
    assert sql(f"{tmp_path}/copy.db", "SELECT rating FROM players WHERE NOT bot")[0] == (2000 / 3,)
    assert sql(url, "SHOW synchronous_commit") + sql(url, "SHOW statement_timeout") == [
        ("on",),
        ("0",),
    ]


@pytest.mark.parametrize(
    "spelling",
    [
        "postgresql://neu@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
        "postgresql://neu@/{name}?host=127.0.0.1,127.0.0.1&port={closed},{port}",
        "postgresql://neu@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "postgres://neu@127.0.0.1:{port}/{name}?pgbouncer=true&connection_limit=1&schema=public",
    ],
)
def test_libpqs_urls_work(url, spelling, stack):
    closed = stack.enter_context(socket.socket())  # Ours, and not listening.
    closed.bind(("127.0.0.1", 0))
    parts = make_url(url)
    spelled = spelling.format(closed=closed.getsockname()[1], port=parts.port, name=parts.database)
    assert sql(spelled, "SELECT current_database()") == [(parts.database,)]


def test_an_option_that_libpq_does_not_know_is_named(url, capsys):
    assert main(["migrate", f"--database={url}?colour=blue"]) == 1
    assert 'invalid connection option "colour"' in capsys.readouterr().err


@pytest.fixture(scope="module")
def pooler(own_cluster):
    """A PgBouncer with a pool in each mode. Returns the URL of a pool, through its socket."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        left_out("PgBouncer is not installed.")
    with postgres_database(own_cluster.url) as url, tempfile.TemporaryDirectory() as folder:
        target, port = make_url(url), free_port()
        behind = f"host=127.0.0.1 port={target.port} dbname={target.database} user=neu"
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n"
            f"session = {behind} pool_mode=session\n"
            f"small = {behind} pool_mode=session pool_size=2\n"
            f"transaction = {behind} pool_mode=transaction\n"
            f"[pgbouncer]\nauth_type = any\nlisten_port = {port}\nunix_socket_dir = {folder}\n"
        )
        user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if user:
            shutil.chown(folder, user)
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                eventually(Path(folder, f".s.PGSQL.{port}").exists, "PgBouncer's socket")
                yield lambda pool: f"postgresql://neu@{quote(folder, safe='')}:{port}/{pool}"
            finally:
                process.terminate()


def test_a_pooler_in_session_mode_carries_games_and_notifications(pooler, stack, monkeypatch):
    monkeypatch.setattr("neu_service.usecases.games.long_polling._RECHECK_SECONDS", 10**6)
    api = stack.enter_context(Instance(pooler("session")))
    other = stack.enter_context(Instance(pooler("session"), background=True, max_wait_seconds=600))
    ada, bob = api.register("ada"), api.register("bob")
    game = duel(ada, bob)
    waiter = other.start_waiting(lambda: bob.at(other).get(game, wait=600))
    ada.play_one(game)
    assert waiter.result(PATIENCE).json["step"] == 1


def test_a_pooler_in_transaction_mode_is_named_before_the_server_starts(pooler, capfd):
    assert main(["serve", "--port=0", f"--database={pooler('transaction')}?pgbouncer=true"]) == 1
    assert "is a pooler in transaction mode" in capfd.readouterr().err


def test_a_pooler_that_is_full_is_a_503_that_says_so(pooler, stack, capsys):
    import psycopg

    api = stack.enter_context(Instance(pooler("small"), database_timeout_seconds=1))
    api.service.store.database.close()
    with ExitStack() as others:
        for _ in range(2):
            others.enter_context(psycopg.connect(pooler("small"))).execute("SELECT 1")
        # PgBouncer itself would give up only after two minutes, and name no cause.
        for answer in race([partial(api.spectator.get, "/v1/games")] * 4):
            assert (refusal(answer), answer.json["cause"]) == (
                (503, "unavailable"),
                "no_free_connection",
            )
            assert "no free connection" in answer.json["detail"]
        assert "Raise the pool size of the pooler" in capsys.readouterr().err
    assert api.spectator.get("/healthz").status_code == 200


def test_a_database_that_is_full_of_connections_is_a_503_that_says_so(url, stack):
    sql(url, f"CREATE USER few; ALTER DATABASE {make_url(url).database} OWNER TO few")
    api = stack.enter_context(Instance(url.replace("neu@", "few@")))
    api.service.store.database.close()
    sql(url, "ALTER USER few CONNECTION LIMIT 0")
    assert api.spectator.get("/healthz").json["cause"] == "no_free_connection"


def texts(api):
    return [text for _, text in api.service.store.database.read(select(outbox))]


def test_a_transaction_reads_what_it_wrote_and_text_stays_text(api):
    with api.service.store.unit_of_work() as work:
        work.add(outbox, [{"event": AWKWARD}])
        work.write(outbox.insert(), [{"event": AWKWARD}])
        assert work.connection.execute(select(outbox.c.event)).scalars().all() == [AWKWARD] * 2
        assert texts(api) == []
    assert texts(api) == [AWKWARD] * 2


def test_what_a_failed_transaction_wrote_does_not_go_with_the_next(api):
    def fail():
        with api.service.store.unit_of_work() as work:
            work.add(outbox, [{"event": "lost"}])
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    with api.service.store.unit_of_work() as work:
        work.add(outbox, [{"event": "kept"}])
    assert texts(api) == ["kept"]


def test_a_seed_stays_text_through_every_kind_of_save(api, ada, bob):
    game = duel(ada, bob, seed=AWKWARD)
    ada.post(f"{game}/moves", ada.table(game)["you"]["legal"][0])
    bob.post(f"{game}/resign")
    assert ada.get(f"{game}/record").json["seed"] == AWKWARD
