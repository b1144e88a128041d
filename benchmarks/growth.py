"""Whether anything slows down between 10,000 and 100,000 stored games."""

import asyncio
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.filling import FIRST_END, fill, vary
from benchmarks.light import Connection
from benchmarks.report import Series, compare, figure, heading, interleave, megabytes
from neu_service.api.framework.forms import spell_cursor
from tests.promises.versions import RELEASES, Code
from tests.support.databases import Cluster, postgres_database, sql
from tests.support.servers import Server, clean_environment

SIZES = (100_000, 10_000)
RUNS = 21  # Single runs differ by more than the 20% that is looked for.
_SERVER = ("-m", "neu_service")
_READ_ALL = "import sys, neu_service\nfor _ in neu_service.Archive(sys.argv[1]).records(): pass"


def main(databases: list[str]) -> None:
    """`python -m benchmarks.growth sqlite` measures only that database."""
    for name, measure in [("sqlite", _on_sqlite), ("postgresql", _on_postgresql)]:
        if name in databases or not databases:
            measure()


def _on_sqlite() -> None:
    with tempfile.TemporaryDirectory() as folder:
        urls = [f"sqlite:///{folder}/{size}.db" for size in SIZES]
        _compare(
            "SQLite", urls, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )


def _on_postgresql() -> None:
    with (
        Cluster(durable=True) as cluster,
        postgres_database(cluster.url) as large,
        postgres_database(cluster.url) as small,
    ):
        _compare("PostgreSQL", [large, small], "SELECT pg_database_size(current_database())")


def _compare(database: str, urls: list[str], size_query: str) -> None:
    heading(f"{SIZES[0]:,} finished games against {SIZES[1]:,}, on {database}")
    # One caller makes all the requests, and would soon have used up its share.
    start = partial(Server, work_seconds_per_minute=10_000)
    with start(urls[0]) as large, start(urls[1]) as small:
        for server, size in zip((large, small), SIZES, strict=True):
            fill(server, size)
        [(stored,)], [(steps,)] = (
            sql(urls[0], size_query),
            sql(urls[0], "SELECT count(*) FROM moves"),
        )
        work = f"Stored, at {steps / SIZES[0]:.0f} moves a game"
        figure(work, Series("with indexes", [stored / SIZES[0]], "bytes a game"))
        _compare_exports(*urls)
        _compare_csv(urls[1])
        for server, size in zip((large, small), SIZES, strict=True):
            vary(server, size)
        for url in urls if database == "PostgreSQL" else []:
            sql(url, "CHECKPOINT")  # Or the writing of what was filled in would be measured.
        routes = [_routes(server) for server in (large, small)]
        for name in routes[0]:
            times = interleave(*(each[name] for each in routes), runs=RUNS)
            _show(name, "ms", times, at_most=1.2)


def _compare_exports(large: str, small: str) -> None:
    """Each runs once, start-up included. Only today's code replays each game that it gives."""
    export = (*_SERVER, "export", "--database")
    (long, most), (short, least) = _run(*export, large), _run(*export, small)
    _show("neu-server export, time", "s", [[long], [short]], at_most=12)
    _show("neu-server export, peak memory", "MB", [[most], [least]], at_most=1.2)
    from_python, _ = _run("-c", _READ_ALL, large)

    released = _run_release("1.0.0", "0001", large, *export, large)
    theirs = Series("neu-server export of 1.0.0", [SIZES[0] / released], "games/s")
    for name, seconds in [("neu-server export", long), ("Archive.records", from_python)]:
        ours = Series(name, [SIZES[0] / seconds], "games/s")
        compare(f"{name}, all games", ours, theirs, at_least=2.5)

    verified = Series("neu-server verify", [_run(*_SERVER, "verify", "--database", small)[0]], "s")
    figure(f"Checking {SIZES[1]:,} games", verified)


def _compare_csv(small: str) -> None:
    export = (*_SERVER, "export", "--csv", "--database")
    released = _run_release("1.1.0", "0002", small, *export, small)
    ours = Series("neu-server export --csv", [SIZES[1] / _run(*export, small)[0]], "games/s")
    theirs = Series("that of 1.1.0", [SIZES[1] / released], "games/s")
    compare("The moves of a database as CSV", ours, theirs, at_least=1)


def _run_release(version: str, revision: str, url: str, *arguments: str) -> float:
    """Return the seconds. A release refuses a database whose `revision` is not its own."""
    [(current,)] = sql(url, "SELECT version_num FROM neu_version")
    sql(url, "UPDATE neu_version SET version_num = :revision", revision=revision)
    with tempfile.TemporaryDirectory() as folder:
        Code.unpack(RELEASES / version, Path(folder))
        seconds, _ = _run(*arguments, PYTHONPATH=folder)
    sql(url, "UPDATE neu_version SET version_num = :revision", revision=current)
    return seconds


def _show(work: str, unit: str, values: list[list[float]], at_most: float) -> None:
    large, small = (
        Series(f"{n:,} games", each, unit) for n, each in zip(SIZES, values, strict=True)
    )
    compare(work, large, small, at_most=at_most)


def _routes(server: Server) -> dict[str, Callable[[], float]]:
    client, mover = server.register(), server.register()
    for seed in range(10):
        client.create_game(bots=["careful"], seed=seed)
    [(oldest,)] = sql(server.database_url, "SELECT id FROM games WHERE number = 1")
    deep, day = spell_cursor((250,)), FIRST_END.date()
    paths = {
        "The first page of games": "/v1/games?status=finished",
        "A page near the end": f"/v1/games?cursor={deep}",
        "A page near the end of one player's games": f"/v1/games?player=careful&cursor={deep}",
        "/v1/turns": "/v1/turns",
        "The leaderboard": "/v1/leaderboard",
        "A replay": f"/v1/games/{oldest}/replay",
        "A page of frames": f"/v1/games/{oldest}/frames",
        "A review": f"/v1/games/{oldest}/review",
        "The games of two players": "/v1/games?player=careful&player=random",
        "The games of two who never met": "/v1/games?player=careful&player=expert",
        "The games of one day, long ago": f"/v1/games?since={day}&until={day}",
        "The matches": "/v1/games?rated=true",
        "A pair's games in a tournament": "/v1/games?tournament=cup&player=careful&player=random",
        "A tournament's games under way": "/v1/games?tournament=cup&status=playing",
        "A page of records": f"/v1/records?cursor={deep}",
        "A page of one player's matches, as records": "/v1/records?player=careful&rated=true",
        "A search for players": "/v1/players?name=p1",
        "A rating's history": "/v1/players/bot-careful/ratings",
        "A player's opponents": "/v1/players/bot-careful/opponents",
        "The oldest events": "/v1/events",
        "One player's finished games, as events": "/v1/events?player=careful&type=game_finished",
        "Events of a type that never happened": "/v1/events?type=tournament_started",
    }

    async def time_reads(path: str) -> float:
        async with Connection(server.port, client.token) as connection:
            return await connection.median_time(f"GET {path}", 15)

    async def time_moves() -> float:
        async with Connection(server.port, mover.token) as connection:
            return await connection.median_move_time(200)

    reads = {
        name: partial(lambda p: asyncio.run(time_reads(p)), path) for name, path in paths.items()
    }
    return {"A move": lambda: asyncio.run(time_moves()), **reads}


def _run(*arguments: str, **variables: object) -> tuple[float, float]:
    """Return the seconds and the megabytes that Python takes with these arguments."""
    started, peak = time.perf_counter(), 0.0
    command, environment = [sys.executable, "-P", *arguments], clean_environment(**variables)
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        # Not ru_maxrss, which a child inherits from this process.
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid, "VmHWM"))
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"{shlex.join(command)} failed.")
    return time.perf_counter() - started, peak


if __name__ == "__main__":
    main(sys.argv[1:])
