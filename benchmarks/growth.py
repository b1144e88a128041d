"""Whether anything slows down between 10,000 and 100,000 stored games."""

import asyncio
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from benchmarks.filling import fill
from benchmarks.light import Connection
from benchmarks.report import Series, compare, figure, heading, interleave, megabytes
from neu_service.api.fields.paging import spell_cursor
from tests.support.databases import Cluster, postgres_database, sql
from tests.support.servers import Server

SIZES = (100_000, 10_000)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        urls = [f"sqlite:///{folder}/{size}.db" for size in SIZES]
        _compare(
            "SQLite", urls, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
    with (
        Cluster(durable=True) as cluster,
        postgres_database(cluster.url) as large,
        postgres_database(cluster.url) as small,
    ):
        _compare("PostgreSQL", [large, small], "SELECT pg_database_size(current_database())")


def _compare(database: str, urls: list[str], size_query: str) -> None:
    heading(f"{SIZES[0]:,} finished games against {SIZES[1]:,}, on {database}")
    with Server(urls[0]) as large, Server(urls[1]) as small:
        for server, size in zip((large, small), SIZES, strict=True):
            fill(server, size)
        [(stored,)], [(steps,)] = (
            sql(urls[0], size_query),
            sql(urls[0], "SELECT count(*) FROM moves"),
        )
        work = f"Stored, at {steps / SIZES[0]:.0f} moves a game"
        figure(work, Series("with indexes", [stored / SIZES[0]], "bytes a game"))
        for url in urls if database == "PostgreSQL" else []:
            sql(url, "CHECKPOINT")  # Or the writing of what was filled in would be measured.
        routes = [_routes(server) for server in (large, small)]
        for name in routes[0]:
            _show(name, "ms", interleave(*(each[name] for each in routes)), at_most=1.2)
    for command in ("export", "verify"):
        (long, most), (short, least) = (_run(command, url) for url in urls)
        _show(f"neu-server {command}, time", "s", [[long], [short]], at_most=12)
        _show(f"neu-server {command}, peak memory", "MB", [[most], [least]], at_most=1.2)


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
    deep = spell_cursor((250,))
    paths = {
        "The first page of games": "/v1/games?status=finished",
        "A page near the end": f"/v1/games?cursor={deep}",
        "A page near the end of one player's games": f"/v1/games?player=careful&cursor={deep}",
        "/v1/turns": "/v1/turns",
        "The leaderboard": "/v1/leaderboard",
        "A replay": f"/v1/games/{oldest}/replay",
    }

    async def time_reads(path: str) -> float:
        async with Connection(server.port, client.token) as connection:
            return await connection.median_time(f"GET {path}", 60)

    async def time_moves() -> float:
        async with Connection(server.port, mover.token) as connection:
            return await connection.median_move_time(200)

    reads = {
        name: partial(lambda p: asyncio.run(time_reads(p)), path) for name, path in paths.items()
    }
    return {"A move": lambda: asyncio.run(time_moves()), **reads}


def _run(command: str, url: str) -> tuple[float, float]:
    """Return the seconds and the megabytes that a command takes."""
    started, peak = time.perf_counter(), 0.0
    arguments = [sys.executable, "-m", "neu_service", command, "--database", url]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as process:
        # Not ru_maxrss, which a child inherits from this process.
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid, "VmHWM"))
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"neu-server {command} failed.")
    return time.perf_counter() - started, peak


if __name__ == "__main__":
    main()
