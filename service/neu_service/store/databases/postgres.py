"""PostgreSQL, for any number of machines."""

import logging
import re
import socket
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import count
from operator import itemgetter
from threading import Event, Timer
from typing import Any
from zlib import crc32

import orjson
import sqlalchemy as sa
from sqlalchemy import (
    URL,
    Column,
    Connection,
    Executable,
    PoolProxiedConnection,
    Select,
    event,
    func,
    select,
)
from sqlalchemy.dialects import postgresql
from sqlalchemy.pool import ConnectionPoolEntry

from neu_sdk.extras import needs_extra
from neu_service.refusals import NoFreeConnection, Unavailable
from neu_service.settings import Settings
from neu_service.store.databases.batcher import Batcher
from neu_service.store.databases.database import (
    Database,
    DatabaseError,
    DirectStatement,
    Lookup,
    Row,
    checked_columns,
)
from neu_service.store.schema import metadata

with needs_extra("postgres", "psycopg[binary]"):
    import psycopg
    from psycopg.pq import Escaping, TransactionStatus

log = logging.getLogger("neu")

_DIALECT = postgresql.psycopg.dialect(paramstyle="format", dbapi=psycopg)  # type: ignore[no-untyped-call]
_CHANNEL = "neu"
_SERVER_IS_FULL = re.compile("too many (clients|connections)|connection slots|max_client_conn")
_FIRST_LOCK_WAIT_MS, _LONGEST_LOCK_WAIT_MS = 50, 2_000
_SECONDS_FOR_SESSIONS_TO_END = 5  # As long as PostgreSQL's own DROP DATABASE waits.

# Whatever the server, the database or the role has set, these hold for our sessions.
_SESSION_SETTINGS = {
    "DateStyle": "ISO",
    "IntervalStyle": "postgres",
    "TimeZone": "UTC",
    "extra_float_digits": "3",  # With fewer, a rating is read back as another number.
    "default_transaction_isolation": "read committed",
    "statement_timeout": "0",
    "idle_session_timeout": "0",
    "transaction_timeout": "0",
}
# Older servers lack some of those settings, and so have no row for them.
_APPLY_SETTINGS = """
    SELECT set_config(name, value, false)
    FROM unnest(%s::text[], %s::text[]) AS wanted (name, value)
    WHERE current_setting(name, true) IS NOT NULL
"""
_SYNC_COMMITS = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
# The list of numbers tells the planner how few rows there are, so that it uses the index.
_UPDATE_UNCHANGED = """
    UPDATE {table} SET {changed}
    FROM json_to_recordset({{rows}}) AS new (row_number bigint, {typed})
    WHERE {table}.number IN ({{numbers}}) AND {table}.number = (
        SELECT number FROM {table} WHERE number = new.row_number AND {unchanged}
        FOR NO KEY UPDATE SKIP LOCKED
    )
    RETURNING number
"""
_OTHER_SESSIONS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid()
    AND (application_name = 'neu' OR query = 'LISTEN neu')
"""

_BROKEN = (TransactionStatus.UNKNOWN, TransactionStatus.ACTIVE)


class PostgreSQL(Database):
    def __init__(self, name: str, url: URL, settings: Settings, *, read_only: bool) -> None:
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
        if not read_only and "," in url.query.get("host", ""):
            defaults["target_session_attrs"] = "read-write"  # Of several hosts, the primary.
        options = {key: value for key, value in defaults.items() if key not in url.query}
        url = url.set(drivername="postgresql+psycopg")
        super().__init__(name, url, settings, creator=self._connect)
        _, given = self.engine.dialect.create_connect_args(url)
        self._options: dict[str, Any] = {**given, **options, "autocommit": True}
        self._direct = cache(lambda query, names: DirectStatement(query, _DIALECT, names))
        self._is_read_only = read_only
        self._keeps_sessions = False
        self._needed = settings.database_connections + 1
        self._in_use: dict[object, tuple[float, psycopg.Connection[Any]]] = {}
        event.listen(self.engine, "checkout", self._note_use)
        event.listen(self.engine, "checkin", self._note_return)
        event.listen(self.engine, "before_cursor_execute", _send_held)

    def _connect(self) -> psycopg.Connection[Any]:
        with self._setting_up() as connection:
            self._configure(connection)
        return connection

    @contextmanager
    def _setting_up(self) -> Iterator[psycopg.Connection[Any]]:
        """Connect, and give the block a time limit. If it fails, the connection is closed.

        A pooler that is full accepts the connection, and lets the first statement wait for minutes.
        """
        try:
            connection = psycopg.connect(**self._options)
        except psycopg.OperationalError as error:
            if _SERVER_IS_FULL.search(str(error)):
                raise NoFreeConnection(self._unavailable(error).reason) from None
            raise
        is_late = Event()

        def give_up() -> None:
            is_late.set()
            _cut_off(connection)

        (limit := Timer(self.timeout, give_up)).start()
        try:
            yield connection
        except BaseException:
            connection.close()
            if is_late.is_set():
                raise NoFreeConnection(
                    f"Cannot use {self.name}: It gave no free connection within {self.timeout} s. "
                    f"Each worker needs up to {self._needed}. Raise the pool size of the pooler, "
                    "or lower NEU_DATABASE_CONNECTIONS."
                ) from None
            raise
        finally:
            limit.cancel()

    def _configure(self, connection: psycopg.Connection[Any]) -> None:
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            raise DatabaseError(f"{self.name} is in {encoding}. Create it with ENCODING 'UTF8'.")
        if not self._keeps_sessions and self._shares_sessions(connection):
            raise DatabaseError(
                f"{self.name} is a pooler in transaction mode, which loses the notifications and "
                "session settings that Neu needs. Use the database's direct address, or a pooler "
                "in session mode."
            )
        self._keeps_sessions = True
        wanted = _SESSION_SETTINGS | {
            "lock_timeout": f"{self.timeout}s",
            # This releases the locks of an instance that froze mid-transaction.
            "idle_in_transaction_session_timeout": f"{12 * self.timeout}s",
        }
        if self._is_read_only:
            wanted["default_transaction_read_only"] = "on"
        connection.execute(_APPLY_SETTINGS, [list(wanted), list(wanted.values())])
        connection.execute(_SYNC_COMMITS)

    def _shares_sessions(self, connection: psycopg.Connection[Any]) -> bool:
        """Whether a pooler hands this connection's session to others between transactions."""
        own = _session_of(connection)
        if own == connection.info.backend_pid:  # A pooler makes up the id that it tells its client.
            return False
        with self._setting_up() as other, closing(other), other.transaction():
            return _session_of(other) == own or _session_of(connection) != own

    def read_prebuilt(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Row]:
        direct = self._direct(statement, ())
        [parameters] = direct.bound([values])
        with self._translating(), closing(self.engine.raw_connection()) as pooled:
            return direct.converted(_execute(pooled, direct.sql, parameters).fetchall())

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        if self._is_read_only:
            raise self._read_only()
        with self._translating(), self.engine.connect() as connection, connection.begin():
            _hold_back(connection, "BEGIN ISOLATION LEVEL READ COMMITTED")
            if not durable:
                _hold_back(connection, "SET LOCAL synchronous_commit = off")
            yield connection
            _send(connection, "COMMIT")

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        with self._translating(), self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def lookup(self, query: Select[Any], key: Column[str]) -> Lookup:
        """A round trip costs more than a row, so requests that arrive together share one."""
        read_alone = super().lookup(query, key)
        key_of = itemgetter(list(query.selected_columns).index(key))

        def read_together(wanted: list[dict[str, Row]]) -> None:
            by_key = {key_of(row): row for row in read_alone(list(set().union(*wanted)))}
            for found in wanted:
                found.update({value: by_key.get(value) for value in found})

        batcher = Batcher(read_together, shared_errors=(Unavailable, DatabaseError))

        def read(keys: Sequence[str]) -> list[Row]:
            for _, error in batcher.submit([found := dict.fromkeys(keys)]):
                raise error
            return list(filter(None, found.values()))

        return read

    def update_unchanged(
        self, connection: Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]
    ) -> set[int]:
        update = _update_of(table, tuple(rows[0])).format(
            rows=_literal(connection, orjson.dumps(rows)),
            numbers=", ".join([str(row["row_number"]) for row in rows]),
        )
        return {number for (number,) in _send(connection, update).fetchall()}

    def write_prebuilt(
        self, connection: Connection, statement: Executable, rows: Sequence[Mapping[str, Any]]
    ) -> None:
        direct = self._direct(statement, tuple(rows[0]))
        for values in direct.bound(rows):
            sql = _with_literals(connection, direct.sql, values)
            _hold_back(connection, sql)

    def insert_rows(
        self, connection: Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]
    ) -> None:
        """The driver's work for each row would hold up the worker, so they go as one value."""
        columns = ", ".join(map('"{}"'.format, rows[0]))
        values = _literal(connection, orjson.dumps(rows))
        _hold_back(
            connection,
            f"INSERT INTO {table.name} ({columns}) "
            f"SELECT {columns} FROM json_populate_recordset(NULL::{table.name}, {values})",
        )

    def flush(self, connection: Connection) -> None:
        _send_held(connection)

    def take_lock(self, connection: Connection, name: str) -> None:
        _send(
            connection,
            "SET LOCAL lock_timeout = 0",  # A migration may take long.
            f"SELECT pg_advisory_xact_lock({crc32(f'neu {name}'.encode())})",
        )

    def lock_tables(self, connection: Connection, names: Sequence[str]) -> None:
        """Servers lock tables in many orders, so to hold one and wait for another can deadlock.

        A wait that lasts lets go of all, and starts again. The waits grow, since autovacuum gives
        way only to one of over a second.
        """
        if not names:
            return
        _send(connection, "SAVEPOINT locking")
        for tries in count(1):
            wait = min(tries * _FIRST_LOCK_WAIT_MS, _LONGEST_LOCK_WAIT_MS)
            with suppress(psycopg.errors.LockNotAvailable, psycopg.errors.DeadlockDetected):
                _send(
                    connection,
                    f"SET LOCAL lock_timeout = {wait}",
                    f"LOCK TABLE {', '.join(names)}",
                    "SET LOCAL lock_timeout = 0",
                    "RELEASE SAVEPOINT locking",
                )
                return
            _send(connection, "ROLLBACK TO SAVEPOINT locking")
            if tries == 10:
                log.warning("The migration waits for a long transaction to end, such as a backup.")
            time.sleep(wait / 1_000)

    def notify(self, connection: Connection, payload: str) -> None:
        text = _literal(connection, payload.encode())
        _hold_back(connection, f"NOTIFY {_CHANNEL}, {text}")

    def listen(self, stop: Event) -> Iterator[str | None]:
        try:
            with closing(self._connect()) as connection:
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

    def create(self) -> None:
        """The operator does that."""

    def make_private(self) -> None:
        """PostgreSQL has its own permissions."""

    def after_bulk_load(self, connection: Connection) -> None:
        for table in metadata.sorted_tables:
            if (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                connection.execute(select(func.setval(sequence, func.max(serial))))
            connection.exec_driver_sql(f"ANALYZE {table.name}")

    def is_in_use(self) -> bool:
        """A session is listed for a moment after its client has gone, even one of our own."""
        self.engine.dispose()
        give_up = time.monotonic() + _SECONDS_FOR_SESSIONS_TO_END
        while self.read(sa.text(_OTHER_SESSIONS))[0][0]:
            if time.monotonic() > give_up:
                return True
            time.sleep(0.05)
        return False

    def _note_use(self, connection: psycopg.Connection[Any], slot: object, _: object) -> None:
        self._in_use[slot] = time.monotonic(), connection

    def _note_return(self, _: object, slot: ConnectionPoolEntry) -> None:
        self._in_use.pop(slot, None)
        slot.info.clear()  # What a failed transaction held back must never be sent.

    def _cut_off_stalled(self) -> None:
        """psycopg has no timeout for a server that is frozen, while its kernel still answers."""
        for since, connection in list(self._in_use.values()):
            if time.monotonic() - since > 3 * self.timeout:
                _cut_off(connection)


@cache
def _update_of(table: sa.Table, names: tuple[str, ...]) -> str:
    columns = {name: table.c[name] for name in names if name in table.c}
    checked = checked_columns(table, names)
    return _UPDATE_UNCHANGED.format(
        table=table.name,
        typed=", ".join(
            f'"{key}" {column.type.compile(_DIALECT)}'
            for key, column in (columns | checked).items()
        ),
        changed=", ".join(f'"{name}" = new."{name}"' for name in columns),
        unchanged=" AND ".join(
            f'"{column.name}" IS NOT DISTINCT FROM new.{key}' for key, column in checked.items()
        ),
    )


def _session_of(connection: psycopg.Connection[Any]) -> int:
    [(process_id,)] = connection.execute("SELECT pg_backend_pid()", prepare=False)
    return int(process_id)


def _cut_off(connection: psycopg.Connection[Any]) -> None:
    """Make the statement that waits on this connection fail."""
    with (
        suppress(OSError, psycopg.Error),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


def _hold_back(connection: Connection, sql: str) -> None:
    """Let `sql`, whose result nobody needs, go with the next statement. Its error is raised there.

    A round trip costs a worker as much as a move.
    """
    connection.info.setdefault("held", []).append(sql)


def _send(connection: Connection, *statements: str) -> psycopg.Cursor[Any]:
    """Send what was held back, and then `statements`. Return the cursor of the last."""
    sql = "; ".join([*connection.info.pop("held", ()), *statements])
    cursor = _execute(connection.connection, sql, prepare=False)
    while cursor.nextset():
        pass
    return cursor


def _send_held(connection: Connection, *_: object) -> None:
    """Call it before any statement that does not go through `_send`."""
    if "held" in connection.info:
        _send(connection)


def _literal(connection: Connection, text: bytes) -> str:
    """Return `text` as a string in SQL. Statements that go together cannot have parameters."""
    return bytes(Escaping(_driver_of(connection.connection).pgconn).escape_literal(text)).decode()


def _with_literals(connection: Connection, sql: str, values: Sequence[Any]) -> str:
    return psycopg.ClientCursor(_driver_of(connection.connection)).mogrify(sql, values)


def _execute(
    pooled: PoolProxiedConnection, sql: str, values: Sequence[Any] | None = None, **options: Any
) -> psycopg.Cursor[Any]:
    """Run SQL on the driver's own cursor. A connection that breaks leaves the pool."""
    driver = _driver_of(pooled)
    try:
        return driver.execute(sql, values, **options)
    except BaseException:
        if driver.info.transaction_status in _BROKEN:
            pooled.invalidate()
        raise


def _driver_of(pooled: PoolProxiedConnection) -> psycopg.Connection[Any]:
    return pooled.driver_connection  # type: ignore[return-value]
