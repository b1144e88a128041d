"""Copies one database into another, of either kind."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa
from sqlalchemy import Connection, select, tuple_

from neu_service.store.admin.migrating import migrate
from neu_service.store.databases.database import Database, DatabaseError, Row
from neu_service.store.schema import metadata, players

_ROWS_PER_READ = 2_000


def copy(source: Database, target: Database, *, replace: bool = False) -> dict[str, int]:
    """Copy `source` as it is at one moment, wholly or not at all. Return the rows of each table.

    What `target` holds is refused, or with `replace` deleted.
    """
    migrate(target)
    with source.read_transaction() as reader, target.write() as writer:
        target.take_lock(writer, "copy")
        if has_players(writer) and not replace:
            raise DatabaseError(f"{target.name} is not empty. Copy to a new database.")
        for table in reversed(_copied()):
            writer.execute(table.delete())
        counts = {table.name: _copy_table(reader, writer, table) for table in _copied()}
        target.after_bulk_load(writer)
    return counts


def has_players(connection: Connection) -> bool:
    return bool(connection.execute(select(players.c.id).where(~players.c.bot).limit(1)).first())


def _copied() -> list[sa.Table]:
    """Return the tables to copy, each after those that it refers to."""
    return [table for table in metadata.sorted_tables if table.info.get("copied", True)]


def _copy_table(reader: Connection, writer: Connection, table: sa.Table) -> int:
    written = count = 0
    for batch in _batches(reader, table):
        writer.execute(table.insert(), [row._asdict() for row in batch])
        written += _checksum(batch)
        count += len(batch)
    if sum(map(_checksum, _batches(writer, table))) != written:
        raise DatabaseError(f"The copy of {table.name} differs from it, so nothing was kept.")
    return count


def _batches(connection: Connection, table: sa.Table) -> Iterator[Sequence[Row]]:
    key = list(table.primary_key)
    query = select(table).order_by(*key).limit(_ROWS_PER_READ)
    batch = connection.execute(query).all()
    while batch:
        yield batch
        last = tuple(getattr(batch[-1], column.name) for column in key)
        batch = connection.execute(query.where(tuple_(*key) > last)).all()


def _checksum(batch: Sequence[Row]) -> int:
    """It is a sum, since two databases may sort text differently."""
    return sum(hash(tuple(row)) for row in batch)
