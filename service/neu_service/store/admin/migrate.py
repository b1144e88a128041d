"""Brings a database to the schema of this release."""

from contextlib import ExitStack, closing
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from neu_service.model import system_clock
from neu_service.packaged import packaged
from neu_service.settings import Settings
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.store.databases.sqlite import ReadOnlySQLite, SQLite
from neu_service.store.databases.urls import connect
from neu_service.store.players import add_built_in_bots
from neu_service.store.schema import metadata

# Not Alembic's usual name, so that a database can be shared with another application.
VERSION_TABLE = "neu_version"
_OURS = set(metadata.tables)


def migrate_database(database: Database) -> tuple[str | None, str]:
    """Return the revisions before and after. Of many who start together, one does the work."""
    database.create()
    with database.write() as connection:
        revisions = upgrade(database, connection)
    database.make_private()
    return revisions


def upgrade(database: Database, connection: Connection) -> tuple[str | None, str]:
    """As `migrate_database`, inside a transaction that has locked nothing yet."""
    database.take_lock(connection, "migrate")
    before, head = _revisions(database, connection)
    if before != head:
        present = set(inspect(connection).get_table_names()) & _OURS
        if before is None and present:
            raise DatabaseError(
                f"{database.name} has a table called {min(present)} that is not Neu's. "
                "Give Neu a database of its own."
            )
        database.lock_tables(connection, sorted(present))
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, head)
    add_built_in_bots(database, connection, system_clock())
    return before, head


def has_tables(database: Database) -> bool:
    with database.read_transaction() as connection:
        return _revisions(database, connection)[0] is not None


def check_migrated(database: Database) -> None:
    """Refuse a database that is not at this release's revision. Nothing is created or changed."""
    if _is_older(database):
        raise DatabaseError(
            f"{database.name} is from an older release. Run neu-server migrate first."
        )


def open_read_only(settings: Settings) -> Database:
    """Open a database of Neu's without ever writing to it, or beside it. Close it after use.

    A SQLite file from an older release is read through a migrated copy in the temporary folder.
    """
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(connect(settings, read_only=True)))
        if not isinstance(database, ReadOnlySQLite):
            check_migrated(database)
        elif _is_older(database):
            with closing(SQLite(database.switch_to_a_copy(), settings)) as copy:
                migrate_database(copy)
        on_failure.pop_all()
    return database


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(packaged("migrations")).replace("%", "%%"))
    return config


def _is_older(database: Database) -> bool:
    if not database.exists():
        raise DatabaseError(f"There is no database at {database.name}. Name one with --database.")
    with database.read_transaction() as connection:
        found, head = _revisions(database, connection)
    if found is None:
        raise DatabaseError(
            f"{database.name} has no tables of Neu's. Run neu-server migrate first."
        )
    return found != head


def _revisions(database: Database, connection: Connection) -> tuple[str | None, str]:
    known = _known_revisions()
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    found = context.get_current_revision()
    if found is not None and found not in known:
        raise DatabaseError(
            f"{database.name} is at revision {found}, which is newer than this release's "
            f"{known[0]}. Upgrade Neu."
        )
    return found, known[0]


@cache
def _known_revisions() -> list[str]:
    """The newest comes first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]
