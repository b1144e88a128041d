"""Moves a second over HTTP, beside boardgame.io, a bare Flask route and the last release."""

import asyncio
import tempfile
import time
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import Any

from benchmarks.light import Connection, start_game
from benchmarks.report import Series, compare, figure, heading, interleave
from benchmarks.rivals import bare_flask, boardgame_io
from neu_sdk import bots
from tests.promises.versions import LAST_RELEASE, Code
from tests.support.databases import Cluster
from tests.support.servers import Server

GAMES, SECONDS, RUNS = 16, 5, 5
Tally = list[float]
"""For each move or request that counts, how long it took."""


def main() -> None:
    heading("Moves over HTTP: one worker, on SQLite with synchronous=FULL unless it says otherwise")
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/neu.db") as server:
        _sixteen_games(server)
        _one_game(server)
        _against_the_last_release(server, folder)
        _on_postgresql(server)


def _sixteen_games(server: Server) -> None:
    p99s = []

    def ours() -> float:
        tally = play_games([server])
        p99s.append(1000 * quantiles(tally, n=100)[-1])
        return len(tally) / SECONDS

    with bare_flask() as port:
        rates, peer, in_memory, bare = interleave(
            ours,
            lambda: boardgame_io(games=GAMES, seconds=SECONDS, on_disk=True),
            lambda: boardgame_io(games=GAMES, seconds=SECONDS, on_disk=False),
            lambda: len(_for_a_while(lambda tally: _ask_again(port, tally))) / SECONDS,
            runs=RUNS,
        )
    neu, work = Series("Neu", rates, "moves/s"), f"{GAMES} two-seat games, one request a move"
    compare(work, neu, Series("boardgame.io, FlatFile", peer, "moves/s"), at_least=2)
    compare(work, neu, Series("boardgame.io, in memory", in_memory, "moves/s"))
    compare(work, neu, Series("a bare Flask route", bare, "requests/s"))
    figure("From sending a move until the opponent has it", Series("p99", p99s, "ms"), at_most=100)


def _one_game(server: Server) -> None:
    client = server.register()

    def ours() -> float:
        seconds, moves = 0.0, 0
        while seconds < 2:
            started = time.perf_counter()
            table = client.play(client.create_game(bots=["careful"]).id, bots.careful)
            seconds += time.perf_counter() - started
            moves += sum(entry.seat == 0 for entry in client.log(table.id))
        return 1000 * seconds / moves

    times, peer = interleave(
        ours, lambda: 1000 / boardgame_io(games=1, seconds=2, on_disk=True), runs=RUNS
    )
    compare(
        "One game at a time",
        Series("client.play, not counting the bot's replies", times, "ms a move"),
        Series("boardgame.io, FlatFile", peer, "ms a move"),
        at_most=1,
    )


def _against_the_last_release(server: Server, folder: str) -> None:
    released = Code.unpack(LAST_RELEASE, Path(folder, "release"))
    with released.server(f"sqlite:///{folder}/released.db") as old:
        ours, theirs = interleave(partial(_rate, server), partial(_rate, old), runs=RUNS)
    compare(
        f"{GAMES} games, against the last release",
        Series("Neu", ours, "moves/s"),
        Series(f"Neu {LAST_RELEASE.name}", theirs, "moves/s"),
        at_least=1.1,
    )


def _on_postgresql(on_sqlite: Server) -> None:
    with Cluster(durable=True) as cluster, Server(cluster.url) as one, Server(cluster.url) as two:
        sqlite, alone, both = interleave(
            partial(_rate, on_sqlite), partial(_rate, one), partial(_rate, one, two), runs=RUNS
        )
    work = f"{GAMES} games on PostgreSQL"
    one_instance = Series("one instance", alone, "moves/s")
    compare(work, one_instance, Series("on SQLite", sqlite, "moves/s"), at_least=0.8)
    compare(work, Series("two instances, an opponent on each", both, "moves/s"), one_instance)


def _rate(*servers: Server) -> float:
    return len(play_games(servers)) / SECONDS


def play_games(servers: Sequence[Server]) -> Tally:
    seats = [(server.port, server.register().token) for server in (servers[0], servers[-1])]

    async def keep_playing(tally: Tally) -> None:
        async with Connection(*seats[0]) as first, Connection(*seats[1]) as second:
            while True:
                route = f"GET /v1/games/{(await start_game(first, second))['id']}?wait=30"
                unseen: list[list[float]] = [[], []]
                await asyncio.gather(
                    _play_seat(first, route, unseen[0], unseen[1], tally),
                    _play_seat(second, route, unseen[1], unseen[0], tally),
                )

    return _for_a_while(keep_playing)


async def _play_seat(
    seat: Connection, first_route: str, incoming: list[float], outgoing: list[float], tally: Tally
) -> None:
    """The two lists hold the sending times of moves that the other side does not have yet."""
    table = await seat.ask(first_route)
    while True:
        tally += [time.perf_counter() - sent for sent in incoming]
        incoming.clear()
        if table["status"] != "playing":
            return
        outgoing.append(time.perf_counter())
        table = await seat.move(table, wait=30)


async def _ask_again(port: int, tally: Tally) -> None:
    async with Connection(port, "neu_" + "0" * 48) as connection:
        while True:
            started = time.perf_counter()
            move = {"card": "7", "target": None, "step": 12}
            await connection.ask("POST /v1/games/Vq3kX9c2mT7hLw5d/moves?wait=30", move)
            tally.append(time.perf_counter() - started)


def _for_a_while(work: Callable[[Tally], Coroutine[Any, Any, None]]) -> Tally:
    """Run `GAMES` of `work` at once, and return what they tally after a second of warming up."""

    async def run() -> Tally:
        tally: Tally = []
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(work(tally)) for _ in range(GAMES)]
            await asyncio.sleep(1)
            tally.clear()
            await asyncio.sleep(SECONDS)
            for task in tasks:
                task.cancel()
            return tally.copy()

    return asyncio.run(run())


if __name__ == "__main__":
    main()
