import json
import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from sqlalchemy import create_engine

from neu_sdk import Client
from neu_service.cli import main
from tests.promises.test_releases import restore as load_dump
from tests.support.damage import damage_row
from tests.support.databases import sql
from tests.support.hosting import Instance, duel
from tests.support.servers import Server

RELEASE = Path(__file__).parents[2] / "promises/releases/1.0.0"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def game_ids(url):
    return [id for (id,) in sql(str(url), "SELECT id FROM games ORDER BY number")]


def create_games(url, name, count):
    with Instance(str(url)) as instance:
        player = instance.register(name)
        return [player.create().rpartition("/")[2] for _ in range(count)]


def kept_file(printed):
    return Path(re.search("is kept in (.+)", printed)[1])


@pytest.mark.slow
def test_a_backup_replaces_a_stopped_servers_games_and_those_are_kept(
    neu_server, database_url, stack
):
    server = stack.enter_context(Server(database_url))
    ada = server.register()
    early = ada.create_game(bots=["random"]).id
    neu_server("copy", "--to", "backup.db")
    late = ada.create_game().id
    assert "is in use. Stop every server" in neu_server("restore", "backup.db", status=1)
    assert [file.name for file in Path().iterdir()] == ["backup.db"]

    server.kill()  # On SQLite this leaves both games in the -wal file.
    printed = neu_server("restore", "backup.db")
    assert printed.endswith("all is in order.\n")
    assert game_ids(kept_file(printed)) == [early, late]
    ada = Client(server.start().url, ada.token)
    assert ada.resign(early).status == "finished"
    new = ada.create_game().id
    assert game_ids(database_url) == [early, new]


def test_a_backup_of_the_first_release_is_restored_with_what_its_log_holds(
    neu_server, database_url
):
    holder = sqlite3.connect("old.db")
    holder.execute("PRAGMA journal_mode = WAL")
    holder.execute("SELECT * FROM sqlite_master").fetchall()
    load_dump("sqlite:///old.db", (RELEASE / "sqlite.sql").read_text("utf-8"))
    Path("backup").mkdir()
    files = [Path(shutil.copy(name, "backup")) for name in ("old.db", "old.db-wal")]
    holder.close()
    before = {file: file.read_bytes() for file in files}
    assert b"CREATE TABLE" not in before[files[0]]

    assert "kept" not in neu_server("restore", "backup/old.db")
    assert game_ids(database_url) == game_ids("old.db") != []
    assert {file: file.read_bytes() for file in Path("backup").iterdir()} == before


@pytest.mark.parametrize("kind", ["sqlite"], indirect=True)
class TestFiles:
    def test_a_damaged_database_is_replaced_and_kept_as_it_was(self, neu_server):
        ids = create_games("backup.db", "ada", 2)
        Path("neu.db").write_bytes(b"not a database" * 100)
        Path("neu.db").chmod(0o640)
        Path("neu.db-wal").write_bytes(b"not its log" * 100)
        kept = kept_file(neu_server("restore", "backup.db", database="neu.db"))
        assert (game_ids("neu.db"), Path("neu.db").stat().st_mode & 0o777) == (ids, 0o640)
        assert kept.read_bytes() == b"not a database" * 100
        assert Path(f"{kept}-wal").read_bytes() == b"not its log" * 100

    @pytest.mark.parametrize(
        ("backup", "cause"),
        [
            ("absent.db", "There is no backup at"),
            ("./neu.db", "is the backup itself"),
            ("dump.sql", "not a database"),
            ("neu.dump", "is from pg_dump"),
            ("cut.db", "malformed"),
            ("nearly.db", "The file is cut short"),
            ("empty.db", "has no players and no games"),
        ],
    )
    def test_a_bad_backup_changes_nothing(self, neu_server, backup, cause):
        create_games("neu.db", "ada", 2)
        Path("dump.sql").write_text("CREATE TABLE games ();\n" * 50)
        Path("neu.dump").write_bytes(b"PGDMP\x01\x0e" + bytes(200))
        Path("cut.db").write_bytes(Path("neu.db").read_bytes()[:50_000])
        Path("nearly.db").write_bytes(Path("neu.db").read_bytes()[:-100])
        neu_server("migrate", database="empty.db")
        before = {file: file.read_bytes() for file in Path().iterdir()}
        assert cause in neu_server("restore", backup, database="neu.db", status=1)
        assert {file: file.read_bytes() for file in Path().iterdir()} == before

    @pytest.mark.parametrize("command", ["games", "export", "verify", "copy --to ../copy.db"])
    def test_reading_a_backup_of_the_first_release_writes_nothing(
        self, neu_server, command, monkeypatch
    ):
        Path("disk").mkdir()
        monkeypatch.chdir("disk")
        load_dump("sqlite:///old.db", (RELEASE / "sqlite.sql").read_text("utf-8"))
        before = Path("old.db").read_bytes(), Path().stat().st_mtime_ns
        assert neu_server(*command.split(), database="old.db")
        assert (Path("old.db").read_bytes(), Path().stat().st_mtime_ns) == before

    def test_no_part_of_a_backup_passes_for_the_whole(self, neu_server):
        create_games("backup.db", "ada", 30)
        whole = Path("backup.db").read_bytes()
        for size in (0, 50, 4_096, len(whole) // 2, len(whole) - 4_096, len(whole) - 1):
            Path("part.db").write_bytes(whole[:size])
            assert "in order" not in neu_server("verify", database="part.db", status=1)

    @pytest.mark.usefixtures("_usual_umask")
    def test_only_its_owner_can_read_a_database_its_log_or_a_backup(self, neu_server):
        def modes():
            return {file.stat().st_mode & 0o777 for file in Path().iterdir()}

        with Instance("neu.db") as api:
            api.register("ada").create()
            neu_server("copy", "--to", "backup.db", database="neu.db")
            assert (modes(), len(list(Path().iterdir()))) == ({0o600}, 4)
            for file in Path().glob("neu.db*"):
                file.chmod(0o644)  # As release 1.1.0 left them.
            neu_server("migrate", database="neu.db")
            assert modes() == {0o600}
        Path("neu.db").chmod(0o644)
        neu_server("restore", "backup.db", database="neu.db")
        neu_server("restore", "backup.db", database="practice.db")
        assert (modes(), len(list(Path().iterdir()))) == ({0o600}, 4)


def test_migrating_twice_is_migrating_once(neu_server):
    assert json.loads(neu_server("migrate", "--json"))["from"] is None
    assert neu_server("migrate").endswith("is up to date.\n")


@pytest.fixture
def games(ada, bob):
    """A game in each state, and the path of the one that is being played."""
    ada.delete(ada.create())
    ada.post("/v1/matches")
    ada.create(bots=["careful", "random"], join=False)
    playing = duel(ada, bob, turn_seconds=600, private=True)
    ada.play_one(playing), bob.play_one(playing), ada.play_one(playing, draw=False)
    return playing


@pytest.mark.parametrize("to", ["sqlite", "postgres"])
def test_a_copy_holds_everything_and_is_played_on(
    neu_server, ada, bob, games, to, new_database, stack, monkeypatch
):
    monkeypatch.setattr("neu_service.store.admin.backup._ROWS_PER_READ", 3)
    once = {"method": "POST", "path": "/v1/games", "headers": {"Idempotency-Key": "k"}}
    created, target = ada.send(**once).json, new_database(to, stack)
    assert neu_server("copy", "--to", target).endswith("all is in order.\n")
    copied = stack.enter_context(Instance(target))
    for path in ["/v1/games?rated=false", "/v1/me", "/v1/bots", f"{games}/moves"]:
        assert ada.at(copied).get(path).json == ada.get(path).json
    assert ada.at(copied).send(**once).json == created
    assert bob.at(copied).play_one(games)["step"] == 4
    assert bob.at(copied).post("/v1/games").status_code == 201
    assert "is not empty" in neu_server("copy", "--to", target, status=1)


@pytest.mark.parametrize("kind", ["sqlite"])
@pytest.mark.parametrize(("to", "said"), [("sqlite", "Game "), ("postgres", "A row of games is")])
def test_a_copy_names_an_unreadable_time(
    neu_server, games, database_url, to, said, new_database, stack
):
    damage_row(database_url, games, "created_at = 'soon'")
    assert said in neu_server("copy", "--to", new_database(to, stack), status=1)


def test_a_database_is_not_copied_onto_itself(neu_server, ada, database_url):
    assert "is not empty" in neu_server("copy", "--to", database_url, status=1)
    assert ada.get("/v1/me").status_code == 200


def test_a_database_in_use_is_copied_as_it_was_at_one_moment(
    neu_server, ada, tmp_path, monkeypatch
):
    def keep_playing():
        while not copied.is_set():
            game = ada.create(bots=["careful"])
            ada.play_one(game)
            playing.set()

    monkeypatch.setattr("neu_service.store.admin.backup._ROWS_PER_READ", 1)
    playing, copied = Event(), Event()
    with ThreadPoolExecutor(1) as pool:
        player = pool.submit(keep_playing)
        playing.wait()
        try:
            assert neu_server("copy", f"--to={tmp_path}/backup.db").endswith("all is in order.\n")
        finally:
            copied.set()
        player.result()


def test_a_postgresql_that_is_set_up_wrong_is_one_line(own_cluster, capsys):
    url = own_cluster.url
    engine = create_engine(
        url.replace("postgresql:", "postgresql+psycopg:"), isolation_level="AUTOCOMMIT"
    )
    with engine.connect() as connection:
        connection.exec_driver_sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
        connection.exec_driver_sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        connection.exec_driver_sql("CREATE USER plain")
    engine.dispose()
    for wrong, cause in [
        (url.replace("/postgres", "/latin"), "is in LATIN1"),
        (url.replace("/postgres", "/absent"), "does not exist"),
        (url.replace("neu@", "plain@"), "permission denied"),
        (f"{url}?schema=other", "invalid connection option"),
    ]:
        assert main(["migrate", "--database", wrong]) == 1
        [line] = capsys.readouterr().err.splitlines()
        assert cause in line
