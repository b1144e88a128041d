"""The search for players, and a player's rank, among 100,000."""

import asyncio
import sys
import tempfile
from contextlib import closing
from functools import partial
from itertools import product
from random import Random
from urllib.parse import urlencode

from benchmarks.filling import add_players
from benchmarks.light import Connection
from benchmarks.report import Series, figure, heading, interleave
from neu_service.api.framework.forms import spell_cursor
from neu_service.settings import Settings
from neu_service.store.databases.urls import connect
from tests.support.databases import Cluster, postgres_database, sql
from tests.support.servers import Server

PLAYERS = 100_000
MOST_MS = 50
_SYLLABLES = [*map("".join, product("bdklmnrstz", "aeiou")), "zoë", "sø", "ré", "Blue"]
_SURNAME_PARTS = [*"山田中川村本木林"]
_GIVEN_NAMES = ["太郎", "花子", "さくら", "ゆう", "エイダ"]
_SEARCHES = {
    "The start of many names": {"name": "ka"},
    "One character, inside many names": {"name": "e"},
    "The same, a page near the end": {"name": "e", "cursor": spell_cursor(("zu", "p0"))},
    "Two characters of Japanese, inside many names": {"name": "太郎"},
    "All players, a page near the end": {"cursor": spell_cursor(("林", "p0"))},
    "A part, typed without its accent": {"name": "ezoe"},
    "One character that no name has": {"name": "q"},
    "A word that no name has": {"name": "nobody at all"},
}


def main(databases: list[str]) -> None:
    """`python -m benchmarks.players sqlite` measures only that database."""
    if "sqlite" in databases or not databases:
        with tempfile.TemporaryDirectory() as folder:
            _measure("SQLite", f"sqlite:///{folder}/neu.db")
    if "postgresql" in databases or not databases:
        with Cluster(durable=True) as cluster, postgres_database(cluster.url) as url:
            _measure("PostgreSQL", url)


def _measure(database: str, url: str) -> None:
    heading(f"Finding one of {PLAYERS:,} players, on {database}")
    # One caller makes all the requests, and would soon have used up its share.
    with Server(url, work_seconds_per_minute=10_000) as server:
        with closing(connect(Settings(database_url=url))) as filled, filled.write() as connection:
            add_players(filled, connection, _names())
            filled.after_bulk_load(connection)
        paths = {work: f"/v1/players?{urlencode(query)}" for work, query in _SEARCHES.items()}
        [(last,)] = sql(url, "SELECT id FROM players ORDER BY rating LIMIT 1")
        paths["The rank of the last on the leaderboard"] = f"/v1/players/{last}/rank"
        for work, path in paths.items():
            [times] = interleave(partial(_time, server, path))
            figure(work, Series("a request", times, "ms"), at_most=MOST_MS)


def _time(server: Server, path: str) -> float:
    async def read() -> float:
        async with Connection(server.port) as connection:
            return await connection.median_time(f"GET {path}", 5)

    return asyncio.run(read())


def _names() -> list[str]:
    """A third are Japanese. The number keeps them apart."""
    rng = Random(0)

    def name(number: int) -> list[str]:
        if number % 3:
            return rng.choices(_SYLLABLES, k=4)
        return [*rng.choices(_SURNAME_PARTS, k=2), rng.choice(_GIVEN_NAMES)]

    return ["".join(name(number)) + str(number) for number in range(PLAYERS)]


if __name__ == "__main__":
    main(sys.argv[1:])
