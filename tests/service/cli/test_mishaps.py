"""A kill or a full disk leaves what was there, or all that is new. `verify` passes nothing else."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from neu_service.cli import main
from tests.promises.test_releases import restore as load_dump
from tests.promises.versions import RELEASES
from tests.support import mishaps
from tests.support.databases import sql
from tests.support.hosting import Instance, duel, play_until_each_has_played

pytestmark = pytest.mark.slow
LOG_BYTES = 80_000  # About what a command for a player writes to SQLite's log.


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fill(url, games):
    with Instance(url, log_requests=False) as api:
        ada, rude = api.register("ada"), api.register("rude")
        for _ in range(games):
            ada.create(bots=["careful", "random"], join=False)
        [match] = {f"/v1/games/{each.post('/v1/matches').json['id']}" for each in (ada, rude)}
        play_until_each_has_played(match, [ada, rude])
        ada.post(f"{match}/resign")
        duel(rude, ada)
        rude.post("/v1/tournaments", {"name": "rude cup"})
    return url


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return fill(str(tmp_path_factory.mktemp("source") / "source.db"), games=6)


def games_in(url):
    """None for a database that `verify` does not pass."""
    if main(["verify", "--database", str(url)]):
        return None
    return sql(str(url), "SELECT id, version FROM games ORDER BY number")


def all_mishaps(kind, size):
    """Each is a series, which ends with a run that succeeds."""
    yield mishaps.killed_at_each_step()
    if kind == "postgres":
        yield mishaps.full_postgres_at_each_step()
    else:
        for mishap in (mishaps.full_disk_at, mishaps.killed_at):
            yield map(mishap, [0, size // 4, size // 2, size - 5_000, size + 5_000, 10**9])


def test_a_copy_is_whole_or_is_not_there(kind, source, new_database, stack):
    whole = games_in(source)
    for number, series in enumerate(all_mishaps(kind, Path(source).stat().st_size)):
        target = new_database(kind, stack) if kind == "postgres" else f"{number}.db"
        for _ in mishaps.until_it_succeeds(
            ["neu-server", "copy", "--database", source, "--to", target], series
        ):
            if games_in(target) == whole:
                break  # It was stopped after its commit.
            assert games_in(target) is None
            assert not Path(target).exists()
            assert main(["restore", target, "--database", "neu.db"]) == 1
        assert games_in(target) == whole


def test_a_restore_leaves_the_old_games_or_the_backups(kind, source, new_database, stack):
    template = fill(new_database(kind, stack), games=1)
    if kind == "sqlite":  # As a killed server leaves it, with its latest change in the log.
        with closing(sqlite3.connect(file := template.removeprefix("sqlite:///"))) as server:
            server.executescript("UPDATE games SET version = version + 1")
            left = {suffix: Path(file + suffix).read_bytes() for suffix in ("", "-wal")}
    old, new = games_in(template), games_in(source)

    for series in all_mishaps(kind, Path(source).stat().st_size):
        for number, mishap in enumerate(series):
            with ExitStack() as databases:
                url = new_database(kind, databases, template) if kind == "postgres" else "neu.db"
                for suffix, content in left.items() if kind == "sqlite" else ():
                    Path(url + suffix).write_bytes(content)
                status = mishaps.run(["neu-server", "restore", source, "--database", url], mishap)
                found = games_in(url)
            kept = [games_in(file) for file in Path().glob("neu-before-restore-*.db")]
            assert (found, kept) in [(old, []), (old, [old]), (new, [old])]
            for file in Path().glob("neu*"):
                file.unlink()
            if not status:
                assert (found, number > 0) == (new, True)
                break


def test_a_migration_is_all_or_nothing(kind, new_database, stack):
    for series in all_mishaps(kind, 200_000):
        url = new_database(kind, stack)
        load_dump(url, (RELEASES / "1.0.0" / f"{kind}.sql").read_text("utf-8"))
        before = sql(url, "SELECT * FROM games ORDER BY number")
        for _ in mishaps.until_it_succeeds(["neu-server", "migrate", "--database", url], series):
            if sql(url, "SELECT * FROM neu_version") == [("0001",)]:
                assert sql(url, "SELECT * FROM games ORDER BY number") == before
        assert len(games_in(url)) == len(before)


@pytest.mark.parametrize("options", [[], ["--csv"]])
def test_an_export_is_whole_or_is_not_there(source, options):
    command = ["export", "--database", source, *options, "--output"]
    main([*command, "whole"])
    whole = Path("whole").read_bytes()
    for number, series in enumerate(all_mishaps("sqlite", len(whole))):
        for _ in mishaps.until_it_succeeds(["neu-server", *command, f"{number}.txt"], series):
            assert not Path(f"{number}.txt").exists() or Path(f"{number}.txt").read_bytes() == whole
        assert Path(f"{number}.txt").read_bytes() == whole


def standing(url):
    """What the commands for players change, without the parts that are random."""
    queries = [
        "SELECT substr(name, 1, 8), banned_at IS NULL, length(token_hash), rating FROM players",
        "SELECT id, status, ratings, seating LIKE '%rude%' FROM games",
        "SELECT name, status FROM tournaments",
    ]
    return [sorted(sql(url, query)) for query in queries]


@pytest.mark.parametrize(
    "command", ["player rename rude polite", "player ban rude", "player remove rude", "rerate"]
)
def test_a_command_of_many_commits_is_reported_until_it_is_finished(
    kind, new_database, stack, command
):
    template = fill(new_database(kind, stack), games=0)
    if command == "rerate":
        main(["player", "ban", "rude", "--database", template])
    old, reported = standing(template), []
    for series in all_mishaps(kind, LOG_BYTES):
        for number, mishap in enumerate(series):
            with ExitStack() as databases:
                url = new_database(kind, databases, template)
                status = mishaps.run(["neu-server", *command.split(), "--database", url], mishap)
                if is_reported := games_in(url) is None:
                    assert main(["verify", "--repair", "--database", url]) == 0
                    assert games_in(url)
                reported.append((is_reported, new := standing(url)))
            if not status:
                assert number
                break
    assert new != old
    assert (True, new) in reported
    assert all(
        found == new or (found, is_reported) == (old, False) for is_reported, found in reported
    )


def test_a_token_is_the_old_one_or_a_new_one(kind, new_database, stack):
    url = fill(new_database(kind, stack), games=0)
    query = "SELECT token_hash FROM players WHERE name = 'ada'"
    for series in all_mishaps(kind, LOG_BYTES):
        old, games = sql(url, query), games_in(url)
        for _ in mishaps.until_it_succeeds(
            ["neu-server", "token", "ada", "--database", url], series
        ):
            [(found,)] = sql(url, query)
            assert (len(found), games_in(url)) == (64, games)
        assert sql(url, query) != old
