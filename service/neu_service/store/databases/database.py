"""Connections and transactions: what every kind of database has to provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from itertools import cycle
from operator import itemgetter
from threading import Event
from typing import Any

import sqlalchemy as sa
from sqlalchemy import (
    URL,
    Boolean,
    Column,
    Connection,
    Dialect,
    Executable,
    Insert,
    Select,
    bindparam,
    create_engine,
    exc,
)

from neu_sdk import NeuError
from neu_service.refusals import Unavailable
from neu_service.settings import Settings

Row = Any
"""A sequence of the columns that a statement selects."""
Lookup = Callable[[Sequence[str]], Sequence[Row]]

_KEYS_PER_READ = 256
_insert_into = cache(sa.Table.insert)

Convert = Callable[[Any], Any]
Values = tuple[Any, ...]


class DatabaseError(NeuError):
    """A database cannot be used as it is, and waiting will not help."""


class Database(ABC):
    """Raises `Unavailable` for whatever trouble may pass, after writing nothing or everything."""

    def __init__(self, name: str, url: URL, settings: Settings, **engine_options: Any) -> None:
        """`name` is for messages, so it holds no password."""
        self.name = name
        self.timeout = settings.database_timeout_seconds
        if "poolclass" not in engine_options:
            engine_options |= {
                "pool_size": settings.database_connections,
                "max_overflow": 0,
                "pool_timeout": self.timeout,
                "pool_use_lifo": True,
            }
        self.engine = create_engine(
            url,
            # A lone read then costs no BEGIN and no ROLLBACK. Transactions begin explicitly.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,  # They hold seeds.
            **engine_options,
        )
        self._driver: Any = self.engine.dialect.loaded_dbapi

    def read(self, statement: Executable, values: Mapping[str, Any] | None = None) -> Sequence[Row]:
        with self._translating(), self.engine.connect() as connection:
            return connection.execute(statement, values).all()

    @abstractmethod
    def read_prebuilt(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Row]:
        """As `read`, for a statement that is built once, takes no list, and is run very often."""

    def lookup(self, query: Select[Any], key: Column[str]) -> Lookup:
        """Return a function that reads rows by a unique `key`, which `query` selects."""

        @cache
        def prebuilt(size: int) -> tuple[Executable, list[str]]:
            names = [f"key{place}" for place in range(size)]
            return query.where(key.in_([bindparam(name) for name in names])), names

        def read(keys: Sequence[str]) -> list[Row]:
            rows: list[Row] = []
            for start in range(0, len(keys), _KEYS_PER_READ):
                some = keys[start : start + _KEYS_PER_READ]
                # Keys are repeated up to a power of two, so that a few statements serve all.
                statement, names = prebuilt(1 << (len(some) - 1).bit_length())
                rows += self.read_prebuilt(statement, dict(zip(names, cycle(some))))
            return rows

        return read

    @abstractmethod
    def write_prebuilt(
        self, connection: Connection, statement: Executable, rows: Sequence[Mapping[str, Any]]
    ) -> None:
        """Run such a statement for each of `rows`. It may wait for the next one, or for `flush`."""

    def insert_rows(
        self, connection: Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]
    ) -> None:
        """As `write_prebuilt`, for a plain INSERT of rows with the same keys, perhaps thousands."""
        self.write_prebuilt(connection, _insert_into(table), rows)

    @abstractmethod
    def flush(self, connection: Connection) -> None:
        """Send the statements that wait in memory, and raise their errors."""

    @abstractmethod
    def update_unchanged(
        self, connection: Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]
    ) -> set[int]:
        """Update each row that is as it was read, and return their `row_number`s.

        All of `rows` have the same keys: `row_number`, the columns to set, and those to check, each
        after `read_`. A row that someone else has locked counts as changed: to wait for it would
        hold up all the others.
        """

    @abstractmethod
    def write(self, *, durable: bool = True) -> AbstractContextManager[Connection]:
        """Begin a transaction, which is committed unless the block raises.

        One that is not `durable` does not wait for the disk, and a power cut may undo it.
        """

    @abstractmethod
    def read_transaction(self) -> AbstractContextManager[Connection]:
        """Begin a transaction whose reads all see the same moment, and hold up no writer."""

    @abstractmethod
    def insert(self, table: sa.Table) -> Any:
        """Return an `Insert` that has the dialect's ON CONFLICT clauses."""

    @abstractmethod
    def take_lock(self, connection: Connection, name: str) -> None:
        """Keep every other writer that asks for `name` waiting until this transaction ends."""

    @abstractmethod
    def lock_tables(self, connection: Connection, names: Sequence[str]) -> None:
        """Have these tables alone until the transaction ends, without a deadlock on the way."""

    @abstractmethod
    def notify(self, connection: Connection, payload: str) -> None:
        """Tell every listener, if this transaction commits."""

    @abstractmethod
    def listen(self, stop: Event) -> Iterator[str | None]:
        """Yield None once listening, then each payload, until `stop` is set."""

    @abstractmethod
    def exists(self) -> bool:
        """Whether connecting would find a database rather than create one."""

    @abstractmethod
    def create(self) -> None:
        """Make an empty database that only its owner can read, if there is none."""

    @abstractmethod
    def make_private(self) -> None:
        """Keep the machine's other users from reading the seeds."""

    @abstractmethod
    def is_in_use(self) -> bool:
        """Whether another process of Neu's is connected."""

    @abstractmethod
    def after_bulk_load(self, connection: Connection) -> None:
        """Catch up with rows that were inserted with their numbers."""

    def insert_if_absent(self, table: sa.Table) -> Insert:
        statement: Insert = self.insert(table).on_conflict_do_nothing()
        return statement.execution_options(preserve_rowcount=True)

    @property
    def refusals_of_data(self) -> tuple[type[Exception], ...]:
        """The driver's and SQLAlchemy's errors for a row that does not fit the schema."""
        driver = self._driver
        return driver.IntegrityError, driver.DataError, exc.IntegrityError, exc.DataError

    def close(self) -> None:
        self.engine.dispose()

    def _read_only(self) -> DatabaseError:
        return DatabaseError(f"{self.name} was opened for reading only.")

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except (exc.DBAPIError, exc.TimeoutError, self._driver.Error) as error:
            cause = getattr(error, "orig", error)
            if isinstance(cause, self.refusals_of_data):
                raise  # These are faults of ours, which waiting does not cure.
            raise self._unavailable(cause) from None

    def _unavailable(self, error: BaseException) -> Unavailable:
        # Only the first line: PostgreSQL's further lines can quote a row.
        reason = str(error).partition("\n")[0]
        return Unavailable(f"Cannot use {self.name}: {reason}")


class DirectStatement:
    """A statement for the driver's own cursor, which costs a third of SQLAlchemy's way.

    SQLAlchemy still writes the SQL and converts the values, but is asked how only once.
    """

    def __init__(self, statement: Any, dialect: Dialect, names: Sequence[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        self.sql: str = compiled.string
        binds = [(name, compiled.binds[name]) for name in compiled.positiontup]
        self._constants = {name: bind.value for name, bind in binds if not bind.required}
        self._to_driver = [
            (itemgetter(name), _for_driver(bind.type, dialect)) for name, bind in binds
        ]
        self._from_driver = [
            (place, convert)
            for place, column in enumerate(statement.exported_columns)
            if (convert := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]

    def bound(self, rows: Sequence[Mapping[str, Any]]) -> Iterable[Values]:
        """Return the parameters of `sql`, for each of `rows`."""
        if self._constants:
            rows = [{**self._constants, **row} for row in rows]
        if len(rows) == 1:  # Going by columns only pays for several rows.
            row = rows[0]
            return [tuple([to(get(row)) if to else get(row) for get, to in self._to_driver])]
        columns = [
            map(convert, map(value_in, rows)) if convert else map(value_in, rows)
            for value_in, convert in self._to_driver
        ]
        return zip(*columns, strict=True) if columns else [()] * len(rows)

    def converted(self, rows: list[Values]) -> list[Values]:
        """Return what the driver has read, with the types of the statement's columns."""
        if not (rows and self._from_driver):
            return rows
        if len(rows) == 1:  # As in `bound`.
            row = list(rows[0])
            for place, convert in self._from_driver:
                row[place] = convert(row[place])
            return [tuple(row)]
        columns: list[Iterable[Any]] = list(zip(*rows, strict=True))
        for place, convert in self._from_driver:
            columns[place] = map(convert, columns[place])
        return list(zip(*columns, strict=True))


def checked_columns(table: sa.Table, keys: Iterable[str]) -> dict[str, Column[Any]]:
    """Return the columns that `update_unchanged` has to check, by their keys."""
    return {key: table.c[key.removeprefix("read_")] for key in keys if key.startswith("read_")}


def _for_driver(type: Any, dialect: Dialect) -> Convert | None:
    """Every driver takes a `bool` as it is."""
    convert: Convert | None = type.dialect_impl(dialect).bind_processor(dialect)
    return None if isinstance(type, Boolean) else convert
