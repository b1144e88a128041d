"""Tournaments of `neu run` bots: their speed, what they cost others, and how they grow."""

import asyncio
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import Any

from benchmarks.light import Connection
from benchmarks.report import Series, compare, figure, heading, interleave, megabytes
from benchmarks.rivals import boardgame_io
from tests.promises.versions import LAST_RELEASE, TODAY, Code
from tests.support.databases import Cluster, sql
from tests.support.servers import Server, clean_environment

_PARTS = ("two", "release", "twelve", "standings", "memory")


def main(parts: list[str]) -> None:
    heading("Tournaments: on SQLite with synchronous=FULL, and the request log on")
    measures = _two_bots, _against_the_last_release, _twelve_bots, _standings, _memory
    for part, measure in zip(_PARTS, measures, strict=True):
        if part in (parts or _PARTS):
            measure()


@contextmanager
def _new_server(**settings: Any) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/neu.db", **settings) as server,
    ):
        yield server


def _ask(server: Server, route: str, body: object = None, token: str | None = None) -> Any:
    async def ask() -> Any:
        async with Connection(server.port, token) as connection:
            return await connection.ask(route, body)

    return asyncio.run(ask())


@contextmanager
def running(server: Server, bots: int, code: Code = TODAY, **plan: object) -> Iterator[str]:
    """Yield the id of a tournament while its bots play it, and wait until they have exited."""
    clients = [server.register() for _ in range(bots)]
    plan |= {"join": False, "invite": [client.me().name for client in clients]}
    id = _ask(server, "POST /v1/tournaments", plan, server.register().token)["id"]
    runners = [
        subprocess.Popen(
            [*code.neu, "run", "careful", "--tournament", id],
            env=clean_environment(NEU_URL=server.url, NEU_TOKEN=client.token),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for client in clients
    ]
    try:
        yield id
        if any(runner.wait() for runner in runners):
            sys.exit("A bot failed.")
    finally:
        for runner in runners:
            runner.kill()


def _moves(server: Server, id: str, condition: str = "TRUE") -> int:
    games = f"SELECT number FROM games WHERE tournament_id = '{id}'"
    query = f"SELECT count(*) FROM moves WHERE game_number IN ({games}) AND {condition}"
    return int(sql(server.database_url, query)[0][0])


def two_bots(server: Server, games: int = 1_200, code: Code = TODAY) -> float:
    """Return the moves a second, from the start of the two commands to their exit."""
    with running(server, 2, code, games=games, parallel=200) as id:
        started = time.perf_counter()
    seconds = time.perf_counter() - started
    return _moves(server, id) / seconds


def _two_bots() -> None:
    """Each run has a new server, and no other: an idle one polls, and PostgreSQL vacuums."""
    ours, peer, two_workers, on_postgresql = interleave(
        _on_sqlite,
        lambda: boardgame_io(games=200, seconds=15, on_disk=False),
        lambda: _on_sqlite(workers=2),
        _on_postgresql,
        runs=5,
    )
    neu = Series("Neu, one worker, SQLite", ours, "moves/s")
    work = "Two `neu run` bots in a tournament, 200 games at once"
    compare(work, neu, Series("boardgame.io, in memory", peer, "moves/s"), at_least=2)
    compare(work, Series("two workers", two_workers, "moves/s"), neu)
    compare(work, Series("PostgreSQL", on_postgresql, "moves/s"), neu, at_least=0.8)


def _on_sqlite(**settings: Any) -> float:
    with _new_server(**settings) as server:
        return two_bots(server)


def _on_postgresql() -> float:
    with Cluster(durable=True) as cluster, Server(cluster.url) as server:
        return two_bots(server)


def _against_the_last_release() -> None:
    with tempfile.TemporaryDirectory() as folder:
        released = Code.unpack(LAST_RELEASE, Path(folder, "release"))
        with _new_server() as server, released.server(f"sqlite:///{folder}/neu.db") as old:
            ours, theirs = interleave(
                lambda: two_bots(server), lambda: two_bots(old, code=released), runs=3
            )
    compare(
        "The two bots, against the last release's server and SDK",
        Series("Neu", ours, "moves/s"),
        Series(f"Neu {LAST_RELEASE.name}", theirs, "moves/s"),
        at_least=1,
    )


def _twelve_bots() -> None:
    with _new_server(workers=2) as server:
        with running(server, 12, games=200, parallel=100) as id:
            started = time.perf_counter()
            times = asyncio.run(_watch_and_play(server, id))
        seconds = time.perf_counter() - started
        moves, timeouts = _moves(server, id), _moves(server, id, "auto")
    work = f"Twelve `neu run` bots, 200 games a pair, two workers: {moves:,} moves"
    figure(work, Series("from start to exit", [seconds], "s"))
    figure("Moves that the clock made", Series("timeouts", [timeouts], "moves"), at_most=0)
    p99 = Series(f"p99 of {len(times):,} moves", [1000 * quantiles(times, n=100)[-1]], "ms")
    figure("A person's move beside it", p99, at_most=250)


async def _watch_and_play(server: Server, id: str) -> list[float]:
    """Follow every change of the standings, and time a move ten times a second, until the end."""
    times: list[float] = []

    async def play() -> None:
        async with Connection(server.port, server.register().token) as person:
            while True:
                table = await person.ask("POST /v1/games", {"bots": ["careful"]})
                while table["status"] == "playing":
                    await asyncio.sleep(0.1)
                    started = time.perf_counter()
                    table = await person.move(table)
                    times.append(time.perf_counter() - started)

    async with asyncio.TaskGroup() as group, Connection(server.port) as watcher:
        playing, seen = group.create_task(play()), {"version": 0, "status": "waiting"}
        while seen["status"] in ("waiting", "playing"):
            route = f"GET /v1/tournaments/{id}?wait=30&after_version={seen['version']}"
            seen = await watcher.ask(route)
        playing.cancel()
    return times


def _standings() -> None:
    """Built-in bots play both tournaments, at one life a game to save time."""
    unlimited = {"bot_games_per_day": 10**6, "bot_games_per_address_per_day": 10**6}
    with _new_server(work_seconds_per_minute=60, **unlimited) as server:
        token, routes = server.register().token, []
        for games in (100_000, 100):
            plan = {"join": False, "bots": ["random", "careful"], "games": games}
            id = _ask(server, "POST /v1/tournaments", plan | {"rules": {"lives": 1}}, token)["id"]
            _ask(server, f"POST /v1/tournaments/{id}/start", None, token)
            while _ask(server, f"GET /v1/tournaments/{id}?wait=30")["status"] == "playing":
                pass
            routes.append(f"GET /v1/tournaments/{id}")

        async def median_time(route: str) -> float:
            async with Connection(server.port) as connection:
                return await connection.median_time(route, 300)

        large, small = interleave(
            lambda: asyncio.run(median_time(routes[0])), lambda: asyncio.run(median_time(routes[1]))
        )
    compare(
        "Reading a tournament's standings",
        Series("after 100,000 games", large, "ms"),
        Series("after 100 games", small, "ms"),
        at_most=1.2,
    )


def _memory() -> None:
    with _new_server() as server:
        pid = server.process.pid
        worker = int(Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0])
        sizes, played = [], 0
        for games in (1_200, 12_000, 24_000, 72_000):
            two_bots(server, games - played)
            sizes.append(Series(f"after {games:,} games", [megabytes(worker, "VmRSS")], "MB"))
            played = games
    compare("A worker's resident memory, while its caches fill", sizes[1], sizes[0])
    compare("The same, after twice those games", sizes[2], sizes[1])
    compare("The same, once they are full", sizes[3], sizes[2], at_most=1.02)


if __name__ == "__main__":
    main(sys.argv[1:])
