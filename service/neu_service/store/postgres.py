"""PostgreSQL, for any number of machines."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event
from typing import Any
from zlib import crc32

from sqlalchemy import URL, Connection, Table, bindparam, event, func, select
from sqlalchemy.dialects import postgresql

from neu_sdk.extras import needs_extra
from neu_service.settings import Settings
from neu_service.store.database import Database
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
            "connect_timeout": seconds,
            "keepalives_idle": seconds,
            "keepalives_interval": seconds,
            "tcp_user_timeout": 3_000 * seconds,
        }
        options = {name: value for name, value in defaults.items() if name not in url.query}
        super().__init__(url.set(drivername="postgresql+psycopg"), settings, **options)
        event.listen(self.engine, "connect", self._configure)

    def _configure(self, connection: psycopg.Connection[Any], _: object) -> None:
        # The second takes its locks away from an instance that froze inside a transaction.
        connection.execute(
            f"SET lock_timeout = '{self.timeout}s';"
            f"SET idle_in_transaction_session_timeout = '{12 * self.timeout}s'"
        )

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self._translating(), self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
            yield connection
            connection.commit()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self._translating(), self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection

    def insert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def take_lock(self, connection: Connection, name: str) -> None:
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

    def _connect_outside_pool(self) -> psycopg.Connection[Any]:
        with self._translating(), self.engine.connect() as connection:
            driver: Any = connection.connection.driver_connection
            return psycopg.connect(
                driver.info.dsn, password=driver.info.password or None, autocommit=True
            )
