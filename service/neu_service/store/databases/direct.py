"""Runs a statement on SQLite's own cursor, at a third of the cost of going through SQLAlchemy."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Dialect

Convert = Callable[[Any], Any]


class DirectStatement:
    """SQLAlchemy still writes the SQL and converts the values, but is asked how only once."""

    def __init__(self, statement: Any, dialect: Dialect, names: Sequence[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        self._sql: str = compiled.string
        self._names: list[str] = compiled.positiontup
        binds = {name: compiled.binds[name] for name in self._names}
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._to_driver = _by_place(
            binds[name].type.dialect_impl(dialect).bind_processor(dialect) for name in self._names
        )
        self._from_driver = _by_place(
            column.type.dialect_impl(dialect).result_processor(dialect, None)
            for column in statement.exported_columns
        )

    def read(self, connection: sqlite3.Connection, values: Mapping[str, Any]) -> list[list[Any]]:
        rows = connection.execute(self._sql, self._bound(values)).fetchall()
        return [_converted(list(row), self._from_driver) for row in rows]

    def write(self, connection: sqlite3.Connection, rows: Sequence[Mapping[str, Any]]) -> int:
        return connection.executemany(self._sql, map(self._bound, rows)).rowcount

    def _bound(self, values: Mapping[str, Any]) -> list[Any]:
        if self._constants:
            values = {**self._constants, **values}
        return _converted([values[name] for name in self._names], self._to_driver)


def _by_place(converters: Iterable[Convert | None]) -> list[tuple[int, Convert]]:
    return [(place, convert) for place, convert in enumerate(converters) if convert]


def _converted(values: list[Any], converters: list[tuple[int, Convert]]) -> list[Any]:
    for place, convert in converters:
        if values[place] is not None:
            values[place] = convert(values[place])
    return values
