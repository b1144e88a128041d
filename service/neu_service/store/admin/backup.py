"""Copies one database into another, of either kind, and restores a backup."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection, select, tuple_

from neu_sdk.files import claim
from neu_service.model import system_clock
from neu_service.settings import Settings
from neu_service.store.admin.migrate import has_tables, migrate_database, upgrade
from neu_service.store.admin.unfinished_commands import RESTORE, UnfinishedCommands, note
from neu_service.store.databases.database import Database, DatabaseError, Row
from neu_service.store.databases.sqlite import SQLite, beside
from neu_service.store.schema import metadata, players

_ROWS_PER_READ = 2_000

_PG_DUMPS = (b"PGDMP", b"--\n-- PostgreSQL database dump")


def copy_database(
    source: Database, target: Database, settings: Settings, *, is_backup: bool
) -> dict[str, int]:
    """Copy `source` as it is at one moment, wholly or not at all. Return the rows of each table.

    `target` has to be empty. `source` may play on after a backup, but not after a move.
    """
    if isinstance(target, SQLite):
        with claim(target.path) as file:
            if file.has_contents:
                return _copy_rows(source, target, is_backup=is_backup)
            with file.draft(private=True) as draft:
                target.delete_log()  # SQLite would apply the log of a deleted file to this one.
                return _fill_draft(source, draft, settings, target.name, is_backup=is_backup)
    return _copy_rows(source, target, is_backup=is_backup)


def _fill_draft(
    source: Database, draft: Path, settings: Settings, name: str, *, is_backup: bool
) -> dict[str, int]:
    """Copy to an empty file, and leave none of it in a log. Errors call it `name`."""
    database = SQLite(draft, settings)
    database.name = name
    try:
        database.delete_log()  # A killed command may have left one.
        rows = _copy_rows(source, database, is_backup=is_backup)
        database.empty_log()
    finally:
        database.delete_log()
    return rows


def _copy_rows(
    source: Database, target: Database, *, is_backup: bool, replace: bool = False
) -> dict[str, int]:
    """Create the tables and fill them in one transaction, so that a failure leaves neither.

    What `target` holds is refused, or with `replace` deleted.
    """
    is_served = is_backup and not replace and target.is_in_use()
    with source.read_transaction() as reader, target.write() as writer:
        upgrade(target, writer)
        if _has_players(writer) and not replace:
            raise DatabaseError(f"{target.name} is not empty. Copy to a new database.")
        if is_served:
            raise DatabaseError(f"{target.name} is in use. Stop every server that uses it.")
        target.make_private()
        for table in reversed(_copied()):
            writer.execute(table.delete())
        counts = {table.name: _copy_table(reader, target, writer, table) for table in _copied()}
        if is_backup:
            note(target, writer, RESTORE)
        target.after_bulk_load(writer)
    return counts


def _has_players(connection: Connection) -> bool:
    return bool(connection.execute(select(players.c.id).where(~players.c.bot).limit(1)).first())


def _copied() -> list[sa.Table]:
    """Return the tables to copy, each after those that it refers to."""
    return [table for table in metadata.sorted_tables if table.info.get("copied", True)]


def _copy_table(reader: Connection, target: Database, writer: Connection, table: sa.Table) -> int:
    written = count = 0
    names = [str(column.name) for column in table.columns]
    for batch in _batches(reader, table):
        rows = [dict(zip(names, row, strict=True)) for row in batch]
        try:
            target.insert_rows(writer, table, rows)
            target.flush(writer)
        except target.refusals_of_data:
            raise DatabaseError(
                f"A row of {table.name} is damaged, so nothing was copied. "
                "Run neu-server verify --repair first."
            ) from None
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
    return sum(map(hash, batch))


class Restored(NamedTuple):
    rows: dict[str, int]
    kept: Path | None
    """A SQLite file with what the database held before, unless that was nothing."""


def check_backup(backup: Database, target: Database) -> None:
    """Name the usual mistakes, before anything is opened."""
    if not backup.exists():
        raise DatabaseError(f"There is no backup at {backup.name}.")
    if backup.engine.url == target.engine.url:
        raise DatabaseError(
            f"{backup.name} is the backup itself. Name the database to replace with --database."
        )
    if isinstance(backup, SQLite):
        with suppress(OSError), backup.path.open("rb") as file:
            if file.read(64).startswith(_PG_DUMPS):
                raise DatabaseError(
                    f"{backup.path} is from pg_dump. Load it into an empty database with "
                    "pg_restore, or with psql if it is text. Then restore from that one's URL."
                )


def restore_backup(backup: Database, target: Database, settings: Settings) -> Restored:
    """If it fails or is killed, `target` holds what it held."""
    # The note is written with a backup's last row. Without it, empty tables may be a failed copy.
    if _is_empty(backup) and RESTORE not in UnfinishedCommands(backup).all():
        raise DatabaseError(f"{backup.name} has no players and no games. Use another backup.")
    if isinstance(target, SQLite):
        return _restore_file(backup, target, settings)
    return _restore_rows(backup, target, settings)


def _restore_rows(backup: Database, target: Database, settings: Settings) -> Restored:
    if target.is_in_use():
        raise _in_use(target)
    kept = None
    if has_tables(target):
        migrate_database(target)
        if not _is_empty(target):
            with closing(SQLite(kept := _unused_name(Path("neu.db").resolve()), settings)) as old:
                copy_database(target, old, settings, is_backup=True)
    return Restored(_copy_rows(backup, target, is_backup=True, replace=True), kept)


def _restore_file(backup: Database, target: SQLite, settings: Settings) -> Restored:
    """The old file may be damaged, so it is kept byte for byte, and the new one built beside it."""
    with claim(target.path) as file, file.draft(private=True) as draft:
        rows = _fill_draft(backup, draft, settings, target.name, is_backup=True)
        if kept := _keep(target) if file.has_contents else None:
            target.empty_log()  # So that a kill just after the next line loses nothing.
        target.delete_log()  # SQLite would apply it to the new file, and so corrupt that.
    return Restored(rows, kept)


def _keep(target: SQLite) -> Path:
    """Copy first, since even the check for other users can write to the file."""
    kept = _unused_name(target.path)
    # The log goes first: without it, the file would look whole and lack the latest games.
    copies = {beside(target.path, suffix): beside(kept, suffix) for suffix in ("-wal", "")}
    try:
        for original, name in copies.items():
            if original.exists():
                with claim(name) as file, file.draft(private=True) as draft:
                    shutil.copyfile(original, draft)
        if target.is_in_use():
            raise _in_use(target)
    except BaseException:
        for name in reversed(copies.values()):
            name.unlink(missing_ok=True)
        raise
    return kept


def _is_empty(database: Database) -> bool:
    with database.read_transaction() as connection:
        return not _has_players(connection)


def _unused_name(path: Path) -> Path:
    start = f"{path.stem}-before-restore-{system_clock():%Y%m%d-%H%M%S}"
    names = (path.with_stem(f"{start}-{number}" if number > 1 else start) for number in count(1))
    return next(name for name in names if not (name.exists() or beside(name, "-wal").exists()))


def _in_use(target: Database) -> DatabaseError:
    return DatabaseError(f"{target.name} is in use. Stop every server that uses it, then restore.")
