"""SQLite, for one machine."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from threading import Event, Lock
from typing import Any, TypeVar, cast

import sqlalchemy as sa
from sqlalchemy import URL, Connection, Executable, bindparam, event, exc, func, select
from sqlalchemy.dialects import sqlite

from neu_service.settings import Settings
from neu_service.store.databases.database import Database, DatabaseError, Row
from neu_service.store.databases.direct import DirectStatement
from neu_service.store.schema import notices

T = TypeVar("T")

_POLL_SECONDS = 0.015
_NOTICES_KEPT = 2_000

_LAST_NOTICE = select(func.coalesce(func.max(notices.c.number), 0))
_NEW_NOTICES = select(notices).where(notices.c.number > bindparam("last")).order_by("number")


class SQLite(Database):
    def __init__(self, url: URL, settings: Settings) -> None:
        if not url.database or url.database == ":memory:":
            raise DatabaseError("SQLite needs a file to keep games in, as in sqlite:///neu.db.")
        self._path = Path(url.database).expanduser()
        # SQLite's own busy timeout would stop every greenlet, so `_patiently` does the waiting.
        super().__init__(url.set(database=str(self._path)), settings, timeout=0)
        self._writing = Lock()
        self._idle_readers: list[sqlite3.Connection] = []
        self._direct = cache(
            lambda query, names: DirectStatement(query, self.engine.dialect, names)
        )
        event.listen(self.engine, "connect", _configure)

    def read(self, statement: Executable, values: Mapping[str, Any] | None = None) -> Sequence[Row]:
        def attempt() -> Sequence[Row]:
            with self.engine.connect() as connection:
                return connection.execute(statement, values).all()

        with self._translating():
            return self._patiently(attempt)

    def read_prebuilt(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Row]:
        def attempt() -> Sequence[Row]:
            reader = self._reader()
            try:
                return self._direct(statement, ()).read(reader, values)
            finally:
                self._idle_readers.append(reader)

        try:
            return self._patiently(attempt)
        except sqlite3.Error as error:
            raise self._unavailable(error) from None

    def write_prebuilt(
        self, connection: Connection, statement: Executable, rows: Sequence[Mapping[str, Any]]
    ) -> int:
        return self._direct(statement, tuple(rows[0])).write(_driver_of(connection), rows)

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        if not self._writing.acquire(timeout=self.timeout):
            raise self._unavailable(TimeoutError("database is locked"))
        try:
            with self._translating(), self._patiently(self.engine.connect) as connection:
                self._patiently(partial(_begin_writing, _driver_of(connection), durable))
                connection.begin()
                yield connection
                connection.commit()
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
        return self._path.exists()

    def after_bulk_load(self, connection: Connection) -> None:
        """SQLite numbers a new row from the highest that there is."""

    def close(self) -> None:
        while self._idle_readers:
            self._idle_readers.pop().close()
        super().close()

    def _reader(self) -> sqlite3.Connection:
        """Taking a connection from SQLAlchemy's pool would cost more than the read itself."""
        try:
            return self._idle_readers.pop()
        except IndexError:
            return sqlite3.connect(self._path, 0, isolation_level=None, check_same_thread=False)

    def _patiently(self, attempt: Callable[[], T]) -> T:
        """Try again while another process has the file locked."""
        give_up = time.monotonic() + self.timeout
        while True:
            try:
                return attempt()
            except (exc.OperationalError, sqlite3.OperationalError) as error:
                code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
                if code & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
            time.sleep(0.002)


def _configure(driver: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode = WAL", "foreign_keys = ON"):
        driver.execute(f"PRAGMA {pragma}").close()


def _begin_writing(driver: sqlite3.Connection, durable: bool) -> None:
    driver.execute("PRAGMA synchronous = FULL" if durable else "PRAGMA synchronous = NORMAL")
    # SQLite refuses at once to upgrade a reader to a writer, so a writer says so up front.
    driver.execute("BEGIN IMMEDIATE")


def _driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)
