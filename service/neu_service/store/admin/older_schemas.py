"""Lets today's queries read an older release's database as it is, without migrating it.

Each query gets a WITH clause, which stands in for the tables that have changed since: a column
that was added is NULL, and a table that was added is empty or is worked out from the others.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Dialect, event, inspect, select

from neu_service.store.databases.database import Database, Row
from neu_service.store.schema import games, metadata, seats

_TABLES_IN_A_QUERY = re.compile(r"\b(?:FROM|JOIN) (\w+)")
# A built-in bot can have several seats at one table. Its best one counts.
_IS_BEST = """NOT EXISTS (
    SELECT 1 FROM seats AS better WHERE better.game_number = {0}.game_number
    AND better.player_id = {0}.player_id AND better.place < {0}.place
)"""
_WORKED_OUT = {
    "meetings": f"""
        SELECT one.player_id, other.player_id AS opponent_id, games.private, 1 AS games,
               CASE WHEN one.place < other.place THEN 1 ELSE 0 END AS outlasted
        FROM seats AS one
        JOIN seats AS other
          ON other.game_number = one.game_number AND other.player_id <> one.player_id
        JOIN games ON games.number = one.game_number
        WHERE one.status = 'finished' AND {_IS_BEST.format("one")} AND {_IS_BEST.format("other")}
    """
}


def adapt(database: Database) -> None:
    """Call it once, on a database that is only read."""
    with database.read_transaction() as connection:
        stored = {
            name: {column["name"] for column in columns}
            for (_, name), columns in inspect(connection).get_multi_columns().items()
        }
    stand_ins = {
        name: _stand_in(table, stored.get(name), database.engine.dialect)
        for name, table in metadata.tables.items()
        if not stored.get(name, set()).issuperset(table.columns.keys())
    }

    @event.listens_for(database.engine, "before_cursor_execute", retval=True)
    def add_stand_ins(_: Any, __: Any, statement: str, values: Any, *___: Any) -> tuple[str, Any]:
        if names := stand_ins.keys() & _TABLES_IN_A_QUERY.findall(statement):
            clauses = ", ".join(f"{name} AS ({stand_ins[name]})" for name in sorted(names))
            statement = f"WITH {clauses} {statement}"
        return statement, values


def has_rating_history(database: Database) -> bool:
    with database.read_transaction() as connection:
        return inspect(connection).has_table("ratings")


def finished_matches(database: Database) -> Iterator[list[Row]]:
    """Yield each match's seats, the winner first, in the order of the matches' ends."""
    query = (
        select(games.c.id, games.c.finished_at, seats.c.player_id)
        .join(seats)
        .where(games.c.rated, games.c.status == "finished")
        .order_by(games.c.finished_at, games.c.number, seats.c.place)
        .execution_options(yield_per=2_000)
    )
    with database.read_transaction() as connection:
        for _, ranked in groupby(connection.execute(query), lambda seat: seat.id):
            yield list(ranked)


def _stand_in(table: sa.Table, stored: set[str] | None, dialect: Dialect) -> str:
    if stored is None and table.name in _WORKED_OUT:
        return _WORKED_OUT[table.name]
    columns = ", ".join(
        f'"{column.name}"'
        if column.name in (stored or ())
        else f'{sa.cast(sa.null(), column.type).compile(dialect=dialect)} AS "{column.name}"'
        for column in table.columns
    )
    if stored is None:
        return f"SELECT {columns} WHERE 1 = 0"
    # Without "main", SQLite would take the name for that of the stand-in itself.
    return f"SELECT {columns} FROM {'main.' * (dialect.name == 'sqlite')}{table.name}"
