"""Sends statements to PostgreSQL in few round trips, since each costs a worker as much as a move.

In a transaction, a statement whose result nobody needs is held back, and goes with the next one.
"""

from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg.pq import Escaping, TransactionStatus
from sqlalchemy import Connection, PoolProxiedConnection

_BROKEN = (TransactionStatus.UNKNOWN, TransactionStatus.ACTIVE)


def hold_back(connection: Connection, sql: str) -> None:
    """Let `sql` go with the next statement. An error in it is raised there."""
    connection.info.setdefault("held", []).append(sql)


def send(connection: Connection, *statements: str) -> psycopg.Cursor[Any]:
    """Send what was held back, and then `statements`. Return the cursor of the last."""
    sql = "; ".join([*connection.info.pop("held", ()), *statements])
    cursor = execute(connection.connection, sql, prepare=False)
    while cursor.nextset():
        pass
    return cursor


def send_held(connection: Connection, *_: object) -> None:
    """Call it before any statement that does not go through `send`."""
    if "held" in connection.info:
        send(connection)


def literal(connection: Connection, text: bytes) -> str:
    """Return `text` as a string in SQL. Statements that go together cannot have parameters."""
    return bytes(Escaping(_driver_of(connection.connection).pgconn).escape_literal(text)).decode()


def with_literals(connection: Connection, sql: str, values: Sequence[Any]) -> str:
    return psycopg.ClientCursor(_driver_of(connection.connection)).mogrify(sql, values)


def execute(
    pooled: PoolProxiedConnection, sql: str, values: Sequence[Any] | None = None, **options: Any
) -> psycopg.Cursor[Any]:
    """Run SQL on the driver's own cursor. A connection that breaks leaves the pool."""
    driver = _driver_of(pooled)
    try:
        return driver.execute(sql, values, **options)
    except BaseException:
        if driver.info.transaction_status in _BROKEN:
            pooled.invalidate()
        raise


def _driver_of(pooled: PoolProxiedConnection) -> psycopg.Connection[Any]:
    return pooled.driver_connection  # type: ignore[return-value]
