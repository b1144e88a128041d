"""Fills a database with finished games: 500 that the service plays, and copies of them."""

import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam

from neu_sdk.text.words import folded
from neu_service.settings import Settings
from neu_service.store.databases.database import Database
from neu_service.store.databases.urls import connect
from neu_service.store.players import add_names
from neu_service.store.schema import games, moves, players, seats
from tests.support.databases import sql
from tests.support.servers import Server, eventually

ORIGINALS = 500
FIRST_END = datetime(2026, 1, 1, tzinfo=UTC)


def fill(server: Server, count: int) -> None:
    """Every game is of the same two bots, and there is a rated player for every ten games."""
    client = server.register()
    for seed in range(ORIGINALS):
        client.create_game(bots=["careful", "random"], join=False, seed=f"{seed:064}")
    with closing(connect(Settings(database_url=server.database_url))) as database:
        for offset in range(ORIGINALS, count, ORIGINALS):
            with database.write() as connection:
                _copy_games(connection, offset)
        with database.write() as connection:
            add_players(database, connection, [f"p{number}" for number in range(count // 10)])
            database.after_bulk_load(connection)


def vary(server: Server, count: int) -> None:
    """Give the searches something to find. `verify` would take the result for damage.

    A game ends every minute. The oldest are a tournament's, the newer half are private, and every
    tenth of the rest is a match. Each game has its two events.
    """
    eventually(lambda: not sql(server.database_url, "SELECT 1 FROM outbox LIMIT 1"))
    number, is_match = games.c.number, (games.c.number % 10 == 0) & (games.c.number <= count // 2)
    with closing(connect(Settings(database_url=server.database_url))) as database:
        with database.write() as connection:
            ends = [{"n": n, "end": FIRST_END + timedelta(minutes=n)} for n in range(1, count + 1)]
            update = games.update().where(number == bindparam("n"))
            connection.execute(update.values(finished_at=bindparam("end")), ends)
            connection.execute(games.update().values(private=number > count // 2, rated=is_match))
            in_cup = games.update().where(number <= ORIGINALS)
            connection.execute(in_cup.values(tournament_id="cup", counted=True))
            connection.exec_driver_sql(
                "INSERT INTO ratings"
                " (game_number, player_id, place, played, at, rating_before, rating_after)"
                " SELECT number, 'bot-careful', 1, TRUE, finished_at, 1000, 1001"
                " FROM games WHERE rated ORDER BY number"
            )
        originals = f"SELECT event FROM events WHERE number <= {2 * ORIGINALS}"
        for _ in range(ORIGINALS, count, ORIGINALS):
            with database.write() as connection:
                connection.exec_driver_sql(f"INSERT INTO outbox (event) {originals}")
        while sql(server.database_url, "SELECT 1 FROM outbox LIMIT 1"):
            time.sleep(0.5)
        with database.write() as connection:
            database.after_bulk_load(connection)


def _copy_games(connection: Connection, offset: int) -> None:
    for table, key in [(games, "number"), (seats, "game_number"), (moves, "game_number")]:
        changed = {key: f"{key} + {offset}", "id": f"substr(id, 1, 10) || '{offset:06}'"}
        columns = ", ".join(changed.get(name, f'"{name}"') for name in table.columns.keys())  # noqa: SIM118
        originals = f"FROM {table.name} WHERE {key} <= {ORIGINALS}"
        connection.exec_driver_sql(f"INSERT INTO {table.name} SELECT {columns} {originals}")


def add_players(database: Database, connection: Connection, names: list[str]) -> None:
    """Each has played a match."""
    model = connection.execute(players.select().limit(1)).one()._asdict()
    rows: list[dict[str, Any]] = [
        model
        | dict.fromkeys(["id", "token_hash"], f"p{number}")
        | {"name": name, "name_key": folded(name)}
        | {"bot": False, "matches_played": 1, "rating": 900.0 + number * 7919 % 3001 / 10}
        for number, name in enumerate(names)
    ]
    connection.execute(players.insert(), rows)
    add_names(database, connection, [(row["id"], row["name_key"]) for row in rows])
