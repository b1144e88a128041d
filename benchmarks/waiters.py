"""What 2,000 waiting requests cost an instance, and how soon another instance wakes one."""

import asyncio
import resource
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.light import Connection, start_game
from benchmarks.report import Series, compare, figure, heading, megabytes
from tests.support.databases import Cluster
from tests.support.servers import Server

WAITERS, RUNS = 2_000, 5


def main() -> None:
    heading(f"{WAITERS:,} waiters on one instance, each on a connection and a game of its own")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 2 * WAITERS), most))
    with tempfile.TemporaryDirectory() as folder, Cluster(durable=True) as cluster:
        for name, url in [("SQLite", f"sqlite:///{folder}/neu.db"), ("PostgreSQL", cluster.url)]:
            roomy = {"max_unfinished_games": 2 * WAITERS}
            with Server(url, **roomy) as crowded, Server(url, **roomy) as other:
                asyncio.run(_measure(name, crowded, other))


async def _measure(database: str, crowded: Server, other: Server) -> None:
    tokens = [crowded.register().token for _ in range(2)]
    async with Connection(crowded.port, tokens[0]) as creator:
        games = [await creator.ask("POST /v1/games", {"join": False}) for _ in range(WAITERS)]
    quiet, busy, wakes, memory = [], [], [], []
    for _ in range(RUNS):
        quiet.append(await _move_time(crowded, tokens))
        async with AsyncExitStack() as stack:
            waits = []
            for game in games:
                connection = await stack.enter_async_context(Connection(crowded.port))
                waits.append(
                    asyncio.create_task(connection.ask(f"GET /v1/games/{game['id']}?wait=25"))
                )
            while crowded.waiters() < WAITERS:
                await asyncio.sleep(0.2)
            busy.append(await _move_time(crowded, tokens))
            wakes.append(await _wake_time(other, crowded, tokens))
            memory.append(_megabytes(crowded))
            assert crowded.waiters() >= WAITERS
            await asyncio.gather(*waits)
    compare(
        f"A move on {database}",
        Series("beside the waiters", busy, "ms"),
        Series("quiet", quiet, "ms"),
        at_most=2,
    )
    figure("The instance's memory", Series("master and worker", memory, "MB"), at_most=200)
    figure(
        "From sending a move to another instance until its waiter has it",
        Series("median of a run", wakes, "ms"),
        at_most=50,
    )


async def _move_time(server: Server, tokens: list[str]) -> float:
    async with Connection(server.port, tokens[0]) as player:
        return await player.median_move_time(500)


async def _wake_time(moving: Server, waiting: Server, tokens: list[str]) -> float:
    times = []
    async with (
        Connection(moving.port, tokens[0]) as mover,
        Connection(waiting.port, tokens[1]) as waiter,
    ):
        for turn in range(30):
            table: Any = await start_game(mover, waiter)
            route = f"GET /v1/games/{table['id']}?wait=25&after_version={table['version']}"
            woken = asyncio.create_task(waiter.ask(route))
            await asyncio.sleep(0.03 + turn / 1000)  # Out of step with any polling.
            started = time.perf_counter()
            await asyncio.gather(mover.move(table), woken)
            times.append(time.perf_counter() - started)
    return 1000 * median(times)


def _megabytes(server: Server) -> float:
    master = server.process.pid
    workers = Path(f"/proc/{master}/task/{master}/children").read_text().split()
    return sum(megabytes(pid, "VmRSS") for pid in (master, *map(int, workers)))


if __name__ == "__main__":
    main()
