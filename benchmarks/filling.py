"""Fills a database with finished games: 500 that the service plays, and copies of them."""

from contextlib import closing

from sqlalchemy import Connection

from neu_service.settings import Settings
from neu_service.store.databases.connecting import connect
from neu_service.store.schema import games, moves, players, seats
from tests.support.servers import Server

ORIGINALS = 500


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
            _add_players(connection, count // 10)
            database.after_bulk_load(connection)


def _copy_games(connection: Connection, offset: int) -> None:
    for table, key in [(games, "number"), (seats, "game_number"), (moves, "game_number")]:
        changed = {key: f"{key} + {offset}", "id": f"substr(id, 1, 10) || '{offset:06}'"}
        columns = ", ".join(changed.get(name, f'"{name}"') for name in table.columns.keys())  # noqa: SIM118
        originals = f"FROM {table.name} WHERE {key} <= {ORIGINALS}"
        connection.exec_driver_sql(f"INSERT INTO {table.name} SELECT {columns} {originals}")


def _add_players(connection: Connection, count: int) -> None:
    model = connection.execute(players.select().limit(1)).one()._asdict()
    rows = [
        model
        | dict.fromkeys(["id", "name", "name_key", "token_hash"], f"p{number}")
        | {"bot": False, "matches_played": 1, "rating": 900.0 + number * 7919 % 3001 / 10}
        for number in range(count)
    ]
    connection.execute(players.insert(), rows)
