"""What an operator does to a whole database: open, migrate, copy and restore it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from neu_service.model import Change
from neu_service.settings import Settings
from neu_service.store.admin.backup import check_backup, copy_database, restore_backup
from neu_service.store.admin.migrate import check_migrated, migrate_database, open_read_only
from neu_service.store.admin.unfinished_commands import RESTORE
from neu_service.store.databases.database import DatabaseError
from neu_service.store.databases.urls import connect
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.games import play
from neu_service.usecases.service import Service


class Migrated(NamedTuple):
    database: str
    before: str | None
    after: str
    cancelled: int
    """The matches and tournament games that could not go on, since it was a backup."""


class Copied(NamedTuple):
    database: str
    """The name of the one that was written, without its password."""
    players: int
    games: int
    kept: Path | None = None
    """The file that holds what a restore replaced."""


@contextmanager
def opened(settings: Settings, *, read_only: bool = False) -> Iterator[Service]:
    """Open a database that is there and migrated. To be read, a SQLite file may be older."""
    with closing(open_read_only(settings) if read_only else connect(settings)) as database:
        check_migrated(database)
        yield Service(settings, database)


def migrate(settings: Settings) -> Migrated:
    with closing(connect(settings)) as database:
        return make_ready(Service(settings, database))


def make_ready(service: Service) -> Migrated:
    """Do what has to come before the first request."""
    database = service.store.database
    before, after = migrate_database(database)
    return Migrated(database.name, before, after, cancel_if_restored(service))


def copy(settings: Settings, to: str, *, is_move: bool) -> Copied:
    """Copy the database, which is only read, to an empty one. It is a backup, unless `is_move`."""
    if is_move:
        with closing(connect(settings)) as source:
            if source.exists() and source.is_in_use():
                raise DatabaseError(f"{source.name} is in use. Stop every server, then move it.")
    with (
        closing(open_read_only(settings)) as source,
        closing(connect(replace(settings, database_url=to))) as target,
    ):
        rows = copy_database(source, target, settings, is_backup=not is_move)
    return Copied(target.name, rows["players"], rows["games"])


def restore(settings: Settings, backup_url: str) -> Copied:
    """Replace the database, which no server may be using, with a backup, which is only read."""
    of_backup = replace(settings, database_url=backup_url)
    with closing(connect(of_backup)) as backup, closing(connect(settings)) as target:
        check_backup(backup, target)
    with (
        closing(open_read_only(of_backup)) as backup,
        closing(connect(settings)) as target,
    ):
        rows, kept = restore_backup(backup, target, settings)
    return Copied(target.name, rows["players"], rows["games"], kept)


def cancel_if_restored(service: Service) -> int:
    """Cancel the unfinished matches and tournament games of a backup, and return how many.

    Their seeds may be known by now: the server that the backup was taken from played on, and a
    seed is public once its game ends. A tournament then lacks those games, and opens new ones.
    It is all one commit.
    """
    store = service.store

    def attempt() -> int:
        if RESTORE not in store.unfinished.all():
            return 0
        tables = store.games.get(store.games.unfinished_that_count()).values()
        cancelled = [Change(table, service.now) for table in tables]
        for change in cancelled:
            play.cancel(change, "restored")
        with service.unit_of_work() as work:
            if not store.unfinished.end(work, RESTORE):
                raise Overtaken
            work.save_all(cancelled)
        return len(cancelled)

    return service.retry(attempt)
