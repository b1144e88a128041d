import re
import shutil
import sqlite3
from pathlib import Path

import pytest

from neu_sdk import Client
from tests.promises.test_releases import restore as load_dump
from tests.support.databases import sql
from tests.support.hosting import Instance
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
