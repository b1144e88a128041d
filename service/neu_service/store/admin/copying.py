"""Copies one database into another, of either kind."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import Connection, select, tuple_

from neu_sdk.files import claim
from neu_service.settings import Settings
from neu_service.store.admin import unfinished
from neu_service.store.admin.migrating import upgrade
from neu_service.store.databases.database import Database, DatabaseError, Row
from neu_service.store.databases.sqlite import SQLite
from neu_service.store.schema import metadata, players

_ROWS_PER_READ = 2_000


def copy(
    source: Database, target: Database, settings: Settings, *, is_backup: bool
) -> dict[str, int]:
    """Copy `source` as it is at one moment, wholly or not at all. Return the rows of each table.

    `target` has to be empty. `source` may play on after a backup, but not after a move.
    """
    if isinstance(target, SQLite):
        with claim(target.path) as file:
            if file.has_contents:
                return copy_rows(source, target, is_backup=is_backup)
            with file.draft(private=True) as draft:
                target.delete_log()  # SQLite would apply the log of a deleted file to this one.
                return fill_draft(source, draft, settings, target.name, is_backup=is_backup)
    return copy_rows(source, target, is_backup=is_backup)


def fill_draft(
    source: Database, draft: Path, settings: Settings, name: str, *, is_backup: bool
) -> dict[str, int]:
    """Copy to an empty file, and leave none of it in a log. Errors call it `name`."""
    database = SQLite(draft, settings)
    database.name = name
    try:
        database.delete_log()  # A killed command may have left one.
        rows = copy_rows(source, database, is_backup=is_backup)
        database.empty_log()
    finally:
        database.delete_log()
    return rows


def copy_rows(
    source: Database, target: Database, *, is_backup: bool, replace: bool = False
) -> dict[str, int]:
    """Create the tables and fill them in one transaction, so that a failure leaves neither.

    What `target` holds is refused, or with `replace` deleted.
    """
    is_served = is_backup and not replace and target.is_in_use()
    with source.read_transaction() as reader, target.write() as writer:
        upgrade(target, writer)
        if has_players(writer) and not replace:
            raise DatabaseError(f"{target.name} is not empty. Copy to a new database.")
        if is_served:
            raise DatabaseError(f"{target.name} is in use. Stop every server that uses it.")
        target.make_private()
        for table in reversed(_copied()):
            writer.execute(table.delete())
        counts = {table.name: _copy_table(reader, writer, table) for table in _copied()}
        if is_backup:
            unfinished.note(target, writer, unfinished.RESTORE)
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
