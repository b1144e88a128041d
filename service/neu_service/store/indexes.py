"""Reads the numbers that an index holds under one key, in their order."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Column, Executable, bindparam, select, text

from neu_service.store.databases.database import Database


class Index:
    """An index on some `keys` and then a `number`. `where` is any fixed condition in it."""

    def __init__(self, *keys: Column[Any], number: Column[int], where: str = "") -> None:
        self._keys, self._number, self._where = keys, number, where
        self.statement = cache(self._statement)

    def at(self, *values: object) -> "Range":
        return Range(self, {key.name: value for key, value in zip(self._keys, values, strict=True)})

    def _statement(self, descending: bool) -> Executable:
        number = self._number
        query = (
            select(number)
            .distinct()
            .where(*[key == bindparam(key.name) for key in self._keys])
            .where(number > bindparam("above"), number < bindparam("below"))
            .order_by(number.desc() if descending else number)
            .limit(bindparam("limit"))
        )
        return query.where(text(self._where)) if self._where else query


class Range(NamedTuple):
    index: Index  # type: ignore[assignment]
    key: Mapping[str, object]


def first_numbers(
    database: Database,
    ranges: Iterable[Range],
    above: int,
    below: int,
    limit: int,
    *,
    descending: bool = False,
) -> list[int]:
    """Return the first numbers between two others that are in any of `ranges`.

    Each range has a plain statement of its own, which a query planner can hardly get wrong.
    """
    found: set[int] = set()
    for index, key in ranges:
        values = {**key, "above": above, "below": below, "limit": limit}
        rows = database.read_prebuilt(index.statement(descending), values)
        found.update(number for (number,) in rows)
        if len(rows) == limit:  # The other ranges need not be read further than this.
            last = rows[-1][0]
            above, below = (last - 1, below) if descending else (above, last + 1)
    return sorted(found, reverse=descending)[:limit]
