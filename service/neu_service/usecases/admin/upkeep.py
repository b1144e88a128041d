"""What an operator does to a whole database: open, migrate, copy and restore it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from neu_service.settings import Settings
from neu_service.store.admin import copying, migrating, older_schemas, restoring
from neu_service.store.databases.connecting import connect
from neu_service.store.databases.database import DatabaseError
from neu_service.usecases.admin import exposed_games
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
    with closing(
        migrating.open_read_only(settings) if read_only else connect(settings)
    ) as database:
        migrating.check_migrated(database)
        yield Service(settings, database)


@contextmanager
def opened_as_it_is(settings: Settings) -> Iterator[Service]:
    """Open a database of this release or an older one for reading, without a migrated copy."""
    with closing(connect(settings, read_only=True)) as database:
        if migrating.is_older(database):
            older_schemas.adapt(database)
        yield Service(settings, database)


def migrate(settings: Settings) -> Migrated:
    with closing(connect(settings)) as database:
        return make_ready(Service(settings, database))


def make_ready(service: Service) -> Migrated:
    """Do what has to come before the first request."""
    database = service.store.database
    before, after = migrating.migrate(database)
    return Migrated(database.name, before, after, exposed_games.cancel_if_restored(service))


def copy(settings: Settings, to: str, *, is_move: bool) -> Copied:
    """Copy the database, which is only read, to an empty one. It is a backup, unless `is_move`."""
    if is_move:
        with closing(connect(settings)) as source:
            if source.exists() and source.is_in_use():
                raise DatabaseError(f"{source.name} is in use. Stop every server, then move it.")
    with (
        closing(migrating.open_read_only(settings)) as source,
        closing(connect(replace(settings, database_url=to))) as target,
    ):
        rows = copying.copy(source, target, settings, is_backup=not is_move)
    return Copied(target.name, rows["players"], rows["games"])


def restore(settings: Settings, backup_url: str) -> Copied:
    """Replace the database, which no server may be using, with a backup, which is only read."""
    of_backup = replace(settings, database_url=backup_url)
    with closing(connect(of_backup)) as backup, closing(connect(settings)) as target:
        restoring.check_backup(backup, target)
    with (
        closing(migrating.open_read_only(of_backup)) as backup,
        closing(connect(settings)) as target,
    ):
        rows, kept = restoring.restore(backup, target, settings)
    return Copied(target.name, rows["players"], rows["games"], kept)
