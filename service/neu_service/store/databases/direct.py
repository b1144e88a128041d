"""Runs a statement on the driver's own cursor, at a third of the cost of SQLAlchemy's way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any

from sqlalchemy import Boolean, Dialect

Convert = Callable[[Any], Any]
Values = tuple[Any, ...]


class DirectStatement:
    """SQLAlchemy still writes the SQL and converts the values, but is asked how only once."""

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
        columns = [
            map(convert, map(value_in, rows)) if convert else map(value_in, rows)
            for value_in, convert in self._to_driver
        ]
        return zip(*columns, strict=True) if columns else [()] * len(rows)

    def converted(self, rows: list[Values]) -> list[Values]:
        """Return what the driver has read, with the types of the statement's columns."""
        if not (rows and self._from_driver):
            return rows
        columns: list[Iterable[Any]] = list(zip(*rows, strict=True))
        for place, convert in self._from_driver:
            columns[place] = map(convert, columns[place])
        return list(zip(*columns, strict=True))


def _for_driver(type: Any, dialect: Dialect) -> Convert | None:
    """Every driver takes a `bool` as it is."""
    convert: Convert | None = type.dialect_impl(dialect).bind_processor(dialect)
    return None if isinstance(type, Boolean) else convert
