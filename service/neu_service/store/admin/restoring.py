"""Replaces a database with a backup, and keeps what was there."""

import os
import shutil
import sys
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from neu_service.model import system_clock
from neu_service.settings import Settings
from neu_service.store.admin.copying import copy, has_players
from neu_service.store.admin.migrating import migrate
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
                    "pg_restore, or with psql if it is text."
                )


def restore(backup: Database, target: Database, settings: Settings) -> Restored:
    """If it fails, `target` is as it was."""
    try:
        if isinstance(target, SQLite):
            return _restore_file(backup, target, settings)
        return _restore_rows(backup, target, settings)
    except OSError as error:
        raise DatabaseError(f"Cannot restore {target.name}: {error.strerror or error}.") from None


def _restore_rows(backup: Database, target: Database, settings: Settings) -> Restored:
    if target.is_in_use():
        raise _in_use(target)
    migrate(target)
    with target.read_transaction() as connection:
        kept = _unused_name(Path("neu.db").resolve()) if has_players(connection) else None
    if kept:
        kept.touch(0o600)
        with closing(SQLite(kept, settings)) as before:
            copy(target, before)
    return Restored(copy(backup, target, replace=True), kept)


def _restore_file(backup: Database, target: SQLite, settings: Settings) -> Restored:
    """The old file may be damaged, so it is kept byte for byte, and the new one built beside it."""
    path, kept = target.path, None
    with TemporaryDirectory(prefix=".neu-restore-", dir=path.parent) as folder:
        new = Path(folder, path.name)
        with closing(SQLite(new, settings)) as database:
            rows = copy(backup, database)
            database.make_whole(seconds=0)
        if path.exists():
            kept = _keep(target)
            _copy_permissions(path, new)
        # SQLite would apply the old file's log to the new one, and so corrupt it.
        for suffix in ("-wal", "-shm", "-journal"):
            beside(path, suffix).unlink(missing_ok=True)
        new.replace(path)
    _sync(path.parent)
    return Restored(rows, kept)


def _keep(target: SQLite) -> Path:
    """Copy first, since even the check for other users can write to the file."""
    kept = _unused_name(target.path)
    copies = {beside(target.path, suffix): beside(kept, suffix) for suffix in ("", "-wal")}
    try:
        for file, copied in copies.items():
            if file.exists():
                shutil.copy(file, copied)
                _sync(copied)
        if target.is_in_use():
            raise _in_use(target)
    except BaseException:
        for copied in copies.values():
            copied.unlink(missing_ok=True)
        raise
    return kept


def _unused_name(path: Path) -> Path:
    start = f"{path.stem}-before-restore-{system_clock():%Y%m%d-%H%M%S}"
    names = (path.with_stem(f"{start}-{number}" if number > 1 else start) for number in count(1))
    return next(name for name in names if not name.exists())


def _copy_permissions(old: Path, new: Path) -> None:
    """root may restore a file that the server's user has to write."""
    shutil.copymode(old, new)
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(new, old.stat().st_uid, old.stat().st_gid)


def _sync(path: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _in_use(target: Database) -> DatabaseError:
    return DatabaseError(f"{target.name} is in use. Stop every server that uses it, then restore.")
