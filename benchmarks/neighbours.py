"""What one player's heavy use costs another: the time of a move, and how late a clock is.

`python -m benchmarks.neighbours replays` runs only the uses whose names have that word.
"""

import asyncio
import sys
import tempfile
import time
from datetime import UTC, datetime
from statistics import quantiles

from benchmarks.heavy_uses import USES, Use
from benchmarks.light import Connection
from benchmarks.report import Series, figure, heading
from neu_sdk.process_groups import allow_open_files
from tests.support.databases import Cluster
from tests.support.servers import Server

RUNS, SECONDS = 3, 3
_PAUSE_BETWEEN_MOVES = 0.01


def main() -> None:
    allow_open_files(4_096)
    heading("A player's moves and a table's clock, beside heavy use of the same worker")
    words = sys.argv[1:] or [""]
    uses = [use for use in USES if any(word in use.__name__ for word in words)]
    with tempfile.TemporaryDirectory() as folder, Cluster(durable=True) as cluster:
        for name, url in [("SQLite", f"sqlite:///{folder}/neu.db"), ("PostgreSQL", cluster.url)]:
            with Server(url, registrations_per_minute=10**6) as server:
                for use in uses:
                    runs = [asyncio.run(_measure(server, use)) for _ in range(RUNS)]
                    moves, clocks = zip(*runs, strict=True)
                    work = f"{use.__doc__}, on {name}"
                    figure(work, Series("a move, p99", moves, "ms"), at_most=250)
                    figure(work, Series("the latest timeout", clocks, "ms"), at_most=1_000)


async def _measure(server: Server, use: Use) -> tuple[float, float]:
    """Repeat the heavy use for some seconds. Return the neighbour's two figures."""
    token, burden = server.register().token, await use(server)
    moves: list[float] = []
    lateness: list[float] = []
    is_over = asyncio.Event()

    async def keep_burdening() -> None:
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            await burden()
        is_over.set()

    async with Connection(server.port, token) as mover, Connection(server.port, token) as idler:
        await asyncio.gather(
            keep_burdening(), _move(mover, moves, is_over), _idle(idler, lateness, is_over)
        )
    return 1000 * quantiles(moves, n=100, method="inclusive")[-1], 1000 * max(lateness)


async def _move(player: Connection, times: list[float], is_over: asyncio.Event) -> None:
    while not is_over.is_set():
        table = await player.ask("POST /v1/games", {"bots": ["careful"], "rules": {"lives": 9}})
        while table["status"] == "playing" and not is_over.is_set():
            started = time.perf_counter()
            table = await player.move(table)
            times.append(time.perf_counter() - started)
            await asyncio.sleep(_PAUSE_BETWEEN_MOVES)


async def _idle(player: Connection, lateness: list[float], is_over: asyncio.Event) -> None:
    """Let a clock of one second run out, and note how long after its deadline that is seen."""
    timed = {"bots": ["careful"], "turn_seconds": 1, "first_seat": 0}
    while not is_over.is_set():
        table = await player.ask("POST /v1/games", timed)
        path, deadline = f"/v1/games/{table['id']}", datetime.fromisoformat(table["deadline"])
        await player.ask(f"GET {path}?wait=60&after_version={table['version']}")
        lateness.append((datetime.now(UTC) - deadline).total_seconds())
        await player.ask(f"POST {path}/resign")


if __name__ == "__main__":
    main()
