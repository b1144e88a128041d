"""PostgreSQL, for any number of machines."""

import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event
from typing import Any
from zlib import crc32

import sqlalchemy as sa
from sqlalchemy import URL, Connection, bindparam, event, func, select
from sqlalchemy.dialects import postgresql

from neu_sdk.for_service import needs_extra
from neu_service.settings import Settings
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.store.schema import games

with needs_extra("postgres", "psycopg[binary]"):
    import psycopg

_CHANNEL = "neu"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))


class PostgreSQL(Database):
    def __init__(self, url: URL, settings: Settings) -> None:
        seconds = settings.database_timeout_seconds
        # Without these, a server that vanishes without a word would be waited for for hours.
        defaults = {
            "application_name": "neu",
            "client_encoding": "utf8",
            "connect_timeout": seconds,
            "keepalives_idle": seconds,
            "keepalives_interval": seconds,
            "tcp_user_timeout": 3_000 * seconds,
        }
        options = {name: value for name, value in defaults.items() if name not in url.query}
        super().__init__(url.set(drivername="postgresql+psycopg"), settings, **options)
        self._in_use: dict[object, tuple[float, psycopg.Connection[Any]]] = {}
        event.listen(self.engine, "connect", self._configure)
        event.listen(self.engine, "checkout", self._note_use)
        event.listen(self.engine, "checkin", lambda _, slot: self._in_use.pop(slot, None))

    def _configure(self, connection: psycopg.Connection[Any], _: object) -> None:
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            raise DatabaseError(f"{self.name} is in {encoding}. Create it with ENCODING 'UTF8'.")
        # The second takes its locks away from an instance that froze inside a transaction.
        connection.execute(
            f"SET lock_timeout = '{self.timeout}s';"
            f"SET idle_in_transaction_session_timeout = '{12 * self.timeout}s'"
        )

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        with self._translating(), self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
            if not durable:
                connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
            yield connection
            connection.commit()

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        with self._translating(), self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def take_lock(self, connection: Connection, name: str) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # A migration may take long.
        connection.execute(select(func.pg_advisory_xact_lock(crc32(f"neu {name}".encode()))))

    def notify(self, connection: Connection, payload: str) -> None:
        connection.execute(_NOTIFY, {"payload": payload})

    def listen(self, stop: Event) -> Iterator[str | None]:
        try:
            with closing(self._connect_outside_pool()) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                yield None
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.25):
                        yield notice.payload
                    self._cut_off_stalled()
        except psycopg.Error as error:
            # The pool's connections are as dead as this one. Let no request find that out.
            self.engine.dispose()
            raise self._unavailable(error) from None

    def exists(self) -> bool:
        return True

    def after_bulk_load(self, connection: Connection) -> None:
        sequence = func.pg_get_serial_sequence(games.name, games.c.number.name)
        connection.execute(select(func.setval(sequence, func.max(games.c.number))))
        connection.exec_driver_sql("ANALYZE players, games, seats, moves")

    def _note_use(self, connection: psycopg.Connection[Any], slot: object, _: object) -> None:
        self._in_use[slot] = time.monotonic(), connection

    def _cut_off_stalled(self) -> None:
        """psycopg has no timeout for a server that is frozen, while its kernel still answers."""
        for since, connection in list(self._in_use.values()):
            if time.monotonic() - since > 3 * self.timeout:
                with (
                    suppress(OSError, psycopg.Error),
                    socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
                ):
                    line.shutdown(socket.SHUT_RDWR)

    def _connect_outside_pool(self) -> psycopg.Connection[Any]:
        with self._translating(), self.engine.connect() as connection:
            driver: Any = connection.connection.driver_connection
            return psycopg.connect(
                driver.info.dsn, password=driver.info.password or None, autocommit=True
            )
