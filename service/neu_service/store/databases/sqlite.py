"""SQLite, for one machine."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock
from typing import Any, NoReturn, TypeVar, cast
from urllib.parse import quote

import sqlalchemy as sa
from sqlalchemy import URL, Connection, Executable, NullPool, bindparam, exc, func, select
from sqlalchemy.dialects import sqlite

from neu_sdk.files import OWNER_ONLY, make_private
from neu_service.refusals import Unavailable
from neu_service.settings import Settings
from neu_service.store.databases.database import (
    Database,
    DatabaseError,
    DirectStatement,
    Row,
    checked_columns,
)
from neu_service.store.schema import notices

T = TypeVar("T")

_POLL_SECONDS = 0.015
_NOTICES_KEPT = 2_000
_OLDEST_VERSION = (3, 34)  # That of RHEL 9 and Debian 11. It has no RETURNING and no ->>.
# Moves rewrite the same few pages. A checkpoint copies each once, so a long log saves work.
_CHECKPOINT_BYTES = 16 * 2**20
_SETTINGS = (
    "journal_mode = WAL",
    "foreign_keys = ON",
    "fullfsync = ON",  # On macOS a plain fsync leaves the data in the drive's cache.
    "temp_store = MEMORY",
    "wal_autocheckpoint = 0",  # See `_checkpoint`.
    f"journal_size_limit = {_CHECKPOINT_BYTES}",
)
# The last two are what a read-only connection gets while a writer updates the log's index.
_BUSY = ("SQLITE_BUSY", "SQLITE_READONLY_RECOVERY", "SQLITE_READONLY_CANTINIT")
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")

_LAST_NOTICE = select(func.coalesce(func.max(notices.c.number), 0))
_NEW_NOTICES = select(notices).where(notices.c.number > bindparam("last")).order_by("number")


class SQLite(Database):
    def __init__(self, path: Path, settings: Settings, **engine_options: Any) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise DatabaseError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Neu needs "
                f"{'.'.join(map(str, _OLDEST_VERSION))} or later. Upgrade it, or use PostgreSQL."
            )
        self.path = path.resolve()  # SQLite keeps its log beside the file, not beside a link.
        url = URL.create("sqlite", database=str(self.path))
        super().__init__(f"sqlite:///{path}", url, settings, creator=self._open, **engine_options)
        self._log = beside(self.path, "-wal")
        self._writing = Lock()
        self._idle: list[Connection] = []
        self._direct = cache(
            lambda query, names: DirectStatement(query, self.engine.dialect, names)
        )

    def read(self, statement: Executable, values: Mapping[str, Any] | None = None) -> Sequence[Row]:
        def attempt() -> Sequence[Row]:
            with self.engine.connect() as connection:
                return connection.execute(statement, values).all()

        with self._translating():
            return self._patiently(attempt)

    def read_prebuilt(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Row]:
        direct = self._direct(statement, ())
        [parameters] = direct.bound([values])

        def attempt() -> Sequence[Row]:
            connection = self._last_used()
            try:
                rows = _driver_of(connection).execute(direct.sql, parameters).fetchall()
            finally:
                self._idle.append(connection)
            return direct.converted(rows)

        try:
            return self._patiently(attempt)
        except (sqlite3.Error, exc.SQLAlchemyError) as error:
            raise self._unavailable(getattr(error, "orig", error)) from None

    def write_prebuilt(
        self, connection: Connection, statement: Executable, rows: Sequence[Mapping[str, Any]]
    ) -> None:
        direct = self._direct(statement, tuple(rows[0]))
        _driver_of(connection).executemany(direct.sql, direct.bound(rows))

    def update_unchanged(
        self, connection: Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]
    ) -> set[int]:
        keys, driver = tuple(rows[0]), _driver_of(connection)
        update = self._direct(_update_of(table, keys), keys)
        return {
            row["row_number"]
            for row, parameters in zip(rows, update.bound(rows), strict=True)
            if driver.execute(update.sql, parameters).rowcount
        }

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        if not self._writing.acquire(timeout=self.timeout):
            raise self._unavailable(TimeoutError("database is locked"))
        try:
            with self._translating():
                connection = self._patiently(self._last_used)
                driver = _driver_of(connection)
                try:
                    with connection.begin():
                        self._patiently(partial(_begin_writing, connection, durable))
                        yield connection
                    # The commit stands, whether or not the checkpoint succeeds.
                    with suppress(OSError, sqlite3.Error):
                        if self._log.stat().st_size > _CHECKPOINT_BYTES:
                            self._checkpoint(driver)
                finally:
                    if connection.invalidated or driver.in_transaction:
                        connection.invalidate()
                    else:
                        self._idle.append(connection)
        finally:
            self._writing.release()

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        with self._translating(), self._patiently(self.engine.connect) as connection:
            connection.exec_driver_sql("BEGIN")
            # The moment is that of the first read.
            self._patiently(partial(connection.exec_driver_sql, "PRAGMA schema_version")).all()
            yield connection

    def insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def take_lock(self, connection: Connection, name: str) -> None:
        """A writer has the whole database to itself already."""

    def lock_tables(self, connection: Connection, names: Sequence[str]) -> None:
        """A writer has the whole database to itself already."""

    def notify(self, connection: Connection, payload: str) -> None:
        driver = _driver_of(connection)
        number = (
            driver.execute("INSERT INTO notices (payload) VALUES (?)", [payload]).lastrowid or 0
        )
        if number % _NOTICES_KEPT == 0:
            connection.execute(notices.delete().where(notices.c.number <= number - _NOTICES_KEPT))

    def listen(self, stop: Event) -> Iterator[str | None]:
        [(last,)] = self.read(_LAST_NOTICE)
        yield None
        while not stop.is_set():
            time.sleep(_POLL_SECONDS)
            for number, payload in self.read_prebuilt(_NEW_NOTICES, {"last": last}):
                last = number
                yield payload

    def exists(self) -> bool:
        return self.path.exists()

    def create(self) -> None:
        """SQLite gives the log the file's permissions."""
        with suppress(OSError):  # It exists, or else SQLite will say why it cannot.
            self.path.touch(OWNER_ONLY, exist_ok=False)

    def make_private(self) -> None:
        for suffix in ("", "-wal", "-shm"):
            make_private(beside(self.path, suffix))

    def is_in_use(self) -> bool:
        """Every connection holds a shared lock for as long as it is open, even an idle one."""
        self.close()
        try:
            with closing(open_file(self.path)) as driver:
                driver.execute("PRAGMA locking_mode = EXCLUSIVE")
                driver.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:  # The file may also be damaged.
            return error.sqlite_errorname.startswith(_BUSY)
        return False

    def flush(self, connection: Connection) -> None:
        """Every statement runs at once."""

    def after_bulk_load(self, connection: Connection) -> None:
        """SQLite numbers a new row from the highest that there is."""

    def make_whole(self, seconds: float) -> bool:
        """Move all of the log into the file. Return False if a reader prevents it for that long."""
        give_up = time.monotonic() + seconds
        with self._translating(), closing(self._patiently(self._open)) as writer:
            while not self._patiently(partial(self._checkpoint, writer)):
                if time.monotonic() > give_up:
                    return False
                time.sleep(0.05)
        return True

    def empty_log(self) -> None:
        """As `make_whole`, for a file that nobody else has open. A damaged one stays as it is."""
        self.close()
        with self._translating(), closing(open_file(self.path)) as driver:
            try:
                [(is_busy, _, _)] = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorname.startswith(_DAMAGED):
                    return
                raise
        if is_busy:
            raise self._unavailable(TimeoutError("database is locked"))

    def delete_log(self) -> None:
        self.close()
        for suffix in ("-wal", "-shm", "-journal"):
            beside(self.path, suffix).unlink(missing_ok=True)

    def copy_pages_to(self, path: Path) -> None:
        """Write the database as it is at one moment, log included, to one new file."""
        with self.read_transaction() as connection, closing(sqlite3.connect(path)) as copy:
            _driver_of(connection).backup(copy)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        super().close()

    def _last_used(self) -> Connection:
        """Take a connection, to be put back in `_idle`.

        A commit empties the page caches of all other connections, so frequent reads share one with
        the writes. SQLAlchemy's pool would cost more than such a read.
        """
        try:
            return self._idle.pop()
        except IndexError:
            connection = self.engine.connect()
            connection.detach()
            return connection

    def _open(self) -> sqlite3.Connection:
        driver = open_file(self.path)
        try:
            for setting in _SETTINGS:
                driver.execute(f"PRAGMA {setting}").close()
        except sqlite3.Error:
            driver.close()
            raise
        return driver

    def _checkpoint(self, writer: sqlite3.Connection) -> bool:
        """Copy the log into the file, and return whether all of it was copied.

        Before 3.51.3, a commit during another process's checkpoint can corrupt the file (SQLite's
        "WAL-reset bug"). So `writer` holds the write lock while a second connection checkpoints.
        """
        writer.execute("BEGIN IMMEDIATE")
        try:
            with closing(self._open()) as other:
                [(busy, pages, copied)] = other.execute("PRAGMA wal_checkpoint(PASSIVE)")
        finally:
            writer.rollback()
        return bool(not busy and pages == copied)

    def _patiently(self, attempt: Callable[[], T]) -> T:
        """Try again while another process has the file locked."""
        give_up = time.monotonic() + self.timeout
        while True:
            try:
                return attempt()
            except (exc.OperationalError, sqlite3.OperationalError) as error:
                name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
                if not name.startswith(_BUSY) or time.monotonic() > give_up:
                    raise
            time.sleep(0.002)


def open_file(path: Path, options: str = "") -> sqlite3.Connection:
    # `as_uri` would name the host of a network share, and SQLite refuses a URI that has a host.
    uri = f"file:{quote(os.fsencode(path), safe='')}?{options}"
    # SQLite's own busy timeout would stop every greenlet, so `_patiently` does the waiting.
    return sqlite3.connect(
        uri if options else path,
        timeout=0,
        isolation_level=None,
        check_same_thread=False,
        uri=bool(options),
    )


def beside(path: Path, suffix: str) -> Path:
    """Name a database's log ("-wal"), or the index of its log ("-shm")."""
    return path.with_name(path.name + suffix)


def _begin_writing(connection: Connection, durable: bool) -> None:
    driver = _driver_of(connection)
    if connection.info.get("durable") != durable:  # SQLite parses a PRAGMA anew each time.
        driver.execute("PRAGMA synchronous = FULL" if durable else "PRAGMA synchronous = NORMAL")
        connection.info["durable"] = durable
    # SQLite refuses at once to upgrade a reader to a writer, so a writer says so up front.
    driver.execute("BEGIN IMMEDIATE")


@cache
def _update_of(table: sa.Table, keys: tuple[str, ...]) -> sa.Update:
    checked = checked_columns(table, keys).items()
    return table.update().where(
        table.c.number == bindparam("row_number"),
        *[column.is_not_distinct_from(bindparam(key)) for key, column in checked],
    )


def _driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


class ReadOnlySQLite(SQLite):
    """Changes or creates no file in the database's folder.

    SQLite's own read-only mode is not enough: it creates a log and the log's index beside the file,
    and fails where it cannot. Each transaction opens the file anew, since a server may start or
    stop between two.
    """

    def __init__(self, path: Path, settings: Settings) -> None:
        super().__init__(path, settings, poolclass=NullPool)
        self._copies: list[TemporaryDirectory[str]] = []

    def read(self, statement: Executable, values: Mapping[str, Any] | None = None) -> Sequence[Row]:
        with self.read_transaction() as connection:
            return connection.execute(statement, values).all()

    def read_prebuilt(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Row]:
        return self.read(statement, values)

    def write(self, *, durable: bool = True) -> NoReturn:
        raise self._read_only()

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        if self._has("-wal") and not self._has("-shm"):
            self._copy_with_log()
        # Without a log there is nothing to lock, so a server that starts now is noticed afterwards.
        path, is_locked = self.path, self._has_indexed_log()
        before = _stamp(path)
        try:
            with super().read_transaction() as connection:
                if not is_locked and before:
                    self._check_length(connection, size=before[1])
                yield connection
        except Unavailable:
            if is_locked or _stamp(path) == before:
                raise
        if not is_locked and _stamp(path) != before:
            raise Unavailable(f"{self.name} changed while it was being read. Try again.")

    def switch_to_a_copy(self) -> Path:
        """From now on, read a temporary copy, which the caller may change. Return its path."""
        copy = self._temporary_path()
        self.copy_pages_to(copy)
        self.path = copy
        return copy

    def close(self) -> None:
        super().close()
        while self._copies:
            self._copies.pop().cleanup()

    def _open(self) -> sqlite3.Connection:
        options = "mode=ro&readonly_shm=1" if self._has_indexed_log() else "immutable=1"
        return open_file(self.path, options)

    def _check_length(self, connection: Connection, size: int) -> None:
        """SQLite notices that pages are missing, but fills up half a page with zeros."""
        if size % connection.exec_driver_sql("PRAGMA page_size").scalar_one():
            raise Unavailable(f"Cannot use {self.name}: The file is cut short.")

    def _has_indexed_log(self) -> bool:
        return self._has("-shm") and beside(self.path, "-wal").exists()

    def _has(self, suffix: str) -> bool:
        with suppress(FileNotFoundError):
            return beside(self.path, suffix).stat().st_size > 0
        return False

    def _copy_with_log(self) -> None:
        """SQLite cannot read a log without an index, so it builds one beside a copy."""
        copy = self._temporary_path()
        try:
            for suffix in ("", "-wal"):
                shutil.copyfile(beside(self.path, suffix), beside(copy, suffix))
        except OSError as error:
            raise DatabaseError(f"Cannot read {self.name}: {error}") from None
        with self._translating():
            driver = open_file(copy)
            try:
                driver.execute("PRAGMA wal_checkpoint").close()
            finally:
                driver.close()
        self.path = copy

    def _temporary_path(self) -> Path:
        self._copies.append(TemporaryDirectory(prefix="neu-"))
        return Path(self._copies[-1].name, "copy.db").resolve()


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
