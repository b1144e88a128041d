"""Replaces a database with a backup, and keeps what was there."""

import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from neu_sdk.files import claim
from neu_service.model import system_clock
from neu_service.settings import Settings
from neu_service.store.admin import copying
from neu_service.store.admin.migrating import has_tables, migrate
from neu_service.store.admin.unfinished import RESTORE, UnfinishedCommands
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.store.databases.sqlite import SQLite, beside

_PG_DUMPS = (b"PGDMP", b"--\n-- PostgreSQL database dump")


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


def restore(backup: Database, target: Database, settings: Settings) -> Restored:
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
        migrate(target)
        if not _is_empty(target):
            with closing(SQLite(kept := _unused_name(Path("neu.db").resolve()), settings)) as old:
                copying.copy(target, old, settings, is_backup=True)
    return Restored(copying.copy_rows(backup, target, is_backup=True, replace=True), kept)


def _restore_file(backup: Database, target: SQLite, settings: Settings) -> Restored:
    """The old file may be damaged, so it is kept byte for byte, and the new one built beside it."""
    with claim(target.path) as file, file.draft(private=True) as draft:
        rows = copying.fill_draft(backup, draft, settings, target.name, is_backup=True)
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
        return not copying.has_players(connection)


def _unused_name(path: Path) -> Path:
    start = f"{path.stem}-before-restore-{system_clock():%Y%m%d-%H%M%S}"
    names = (path.with_stem(f"{start}-{number}" if number > 1 else start) for number in count(1))
    return next(name for name in names if not (name.exists() or beside(name, "-wal").exists()))


def _in_use(target: Database) -> DatabaseError:
    return DatabaseError(f"{target.name} is in use. Stop every server that uses it, then restore.")
