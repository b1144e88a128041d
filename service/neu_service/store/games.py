"""Finds tables. One that is damaged is reported, and hides no other.

A table that is found may be shared with other requests. Only a `Change` may change it.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, bindparam, exists, func, literal, select, text, tuple_

from neu_service.model import UNFINISHED, Cursor, Page, Player, Table
from neu_service.refusals import Damaged
from neu_service.store.damage import Damage
from neu_service.store.databases.database import Database, Row
from neu_service.store.rows import SELECT_TABLES, field_of, read_table, with_columns
from neu_service.store.schema import IS_UNFINISHED, games, receipts, seats
from neu_service.store.unit_of_work import UnitOfWork

MAX_TABLES = 2_000

_GAME = games.c
_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


_TURNS = (
    SELECT_TABLES.where(_GAME.turn_player_id == bindparam("player_id"))
    .where(
        tuple_(_GAME.turn_since, _GAME.number)
        > tuple_(
            bindparam("since", type_=_GAME.turn_since.type),
            bindparam("number", type_=_GAME.number.type),
        )
    )
    .order_by(_GAME.turn_since, _GAME.number)
    .limit(bindparam("limit"))
)
_ALL_TURNS = (
    select(_GAME.id, _GAME.version, _GAME.turn_since, _GAME.number)
    .where(_GAME.turn_player_id == bindparam("player_id"))
    .order_by(_GAME.turn_since, _GAME.number)
)
_UNFINISHED = (
    select(_GAME.id)
    .join(seats)
    .where(
        seats.c.player_id == bindparam("player_id"),
        seats.c.status.in_([literal(status) for status in UNFINISHED]),
    )
)
_OPEN = _UNFINISHED.where(_GAME.tournament_id.is_(None)).union(
    select(_GAME.id).where(
        _GAME.creator_id == bindparam("player_id"),
        text(IS_UNFINISHED),
        _GAME.tournament_id.is_(None),
    )
)
_COUNT_OPEN = select(func.count()).select_from(_OPEN.subquery())
_DUE = (
    select(_GAME.id, _GAME.turn_player_id, _GAME.seating)
    .where(_GAME.deadline <= bindparam("now"))
    .order_by(_GAME.deadline)
    .limit(bindparam("limit"))
)
_RECEIPT = select(receipts.c.digest, receipts.c.game_id).where(
    receipts.c.player_id == bindparam("player_id"), receipts.c.key == bindparam("key")
)


class TableCache:
    """Keeps the tables of games in play, so that their rows need not be parsed again.

    No answer depends on it. A read uses a cached table only if the database has just given the very
    row that it stands for. A move may skip that read, and is then saved only if the row still fits.
    It needs no lock: a race between threads only leaves an older table, or none.
    """

    def __init__(self) -> None:
        self._by_id: OrderedDict[str, Table] = OrderedDict()

    def unchecked(self, id: str) -> Table | None:
        """It may be out of date, so it is only good for a `Change` that is `from_cache`."""
        return self._by_id.get(id)

    def read(self, row: Row) -> Table:
        """As `read_table`."""
        table = self._by_id.get(id := field_of(row, "id"))
        if not (table and table.row == row):
            self._by_id.pop(id, None)  # Also if the row turns out to be damaged.
            self._keep(table := read_table(row))
        return table

    def update(self, table: Table, columns: dict[str, Any]) -> None:
        """Take a table whose `columns` were just saved. Nobody may change it from now on."""
        if table.row:
            table.row = with_columns(table.row, columns)
            self._keep(table)

    def _keep(self, table: Table) -> None:
        self._by_id.pop(table.id, None)
        if table.status == "playing":
            self._by_id[table.id] = table
            if len(self._by_id) > MAX_TABLES:
                self._by_id.popitem(last=False)


def _seats(player_id: Any) -> ColumnElement[bool]:
    own = seats.alias()
    return exists().where(own.c.game_number == _GAME.number, own.c.player_id == player_id)


_OPEN_MATCH = (
    SELECT_TABLES.where(_GAME.match_key == bindparam("key"), ~_seats(bindparam("player_id")))
    .where(_GAME.number > bindparam("after"))
    .order_by(_GAME.number)
    .limit(1)
)


class Due(NamedTuple):
    """A table whose deadline has passed."""

    id: str
    on_turn: str | None
    people: frozenset[str]
    """The seated players' ids, without the built-in bots."""


class Games:
    def __init__(self, database: Database, cache: TableCache, damage: Damage) -> None:
        self._database, self._cache, self._damage = database, cache, damage
        self._by_id = database.lookup(SELECT_TABLES, _GAME.id)

    def get(self, ids: list[str]) -> dict[str, Table]:
        """Return the tables that exist and can be read."""
        return {id: found for id, found in self.find(ids).items() if isinstance(found, Table)}

    def find(
        self, ids: list[str], paced: Callable[[Iterable[Row]], Iterable[Row]] = iter
    ) -> dict[str, Table | Damaged]:
        """Return each table that exists, or why it cannot be read."""
        found: dict[str, Table | Damaged] = {}
        for row in paced(self._by_id(ids)):
            try:
                table = self._cache.read(row)
            except Damaged as damaged:
                found[damaged.game_id] = self._damage.report(damaged)
            else:
                found[table.id] = table
        return found

    def open_match(self, work: UnitOfWork, key: str, player: Player) -> Table | None:
        """Return the oldest waiting match of that kind that `player` is not in."""
        values = {"key": key, "player_id": player.id, "after": 0}
        while row := work.connection.execute(_OPEN_MATCH, values).first():
            for table in self._damage.readable([row]):
                if table.match_key == key:
                    return table
            values["after"] = row.number
        return None

    def due(self, now: datetime, limit: int) -> list[Due]:
        """Return the most overdue tables."""
        rows = self._database.read_prebuilt(_DUE, {"now": now, "limit": limit})
        return [Due(id, on_turn, _people_in(seating)) for id, on_turn, seating in rows]

    def turns(self, player: Player, limit: int, cursor: Cursor | None) -> Page[Table]:
        found: list[Table] = []
        since, number = cursor or (_LONG_AGO, 0)
        # Damaged games stay first in the list for ever, so the page is filled from behind them.
        while (wanted := limit + 1 - len(found)) and isinstance(since, datetime):
            values = {"player_id": player.id, "since": since, "number": number, "limit": wanted}
            rows = self._database.read_prebuilt(_TURNS, values)
            found += self._damage.readable(rows, self._cache.read)
            if len(rows) < wanted:
                break
            since, number = field_of(rows[-1], "turn_since"), field_of(rows[-1], "number")
        return Page.of(found, limit, lambda table: (table.turn_since, table.number))

    def all_turns(self, player: Player) -> Sequence[tuple[str, int, datetime, int]]:
        """Return the id, version, `turn_since` and number of each, longest waiting first."""
        return self._database.read_prebuilt(_ALL_TURNS, {"player_id": player.id})

    def unfinished_that_count(self) -> list[str]:
        """Return the ids of the matches and the tournament games that are not over."""
        counts = _GAME.rated | _GAME.tournament_id.is_not(None)
        query = select(_GAME.id).where(_GAME.status.in_(UNFINISHED), counts).order_by(_GAME.number)
        return [id for (id,) in self._database.read(query)]

    def count_open(self, work: UnitOfWork, player_id: str) -> int:
        """Count the unfinished games that the player sits at or created, but for tournaments'."""
        return int(work.connection.execute(_COUNT_OPEN, {"player_id": player_id}).scalar_one())

    def unfinished_ids(self, player: Player) -> list[str]:
        return [id for (id,) in self._database.read_prebuilt(_UNFINISHED, {"player_id": player.id})]

    def receipt(self, player_id: str, key: str) -> tuple[str, str] | None:
        """Return the digest of the request that had this key, and the id of what it made."""
        rows = self._database.read_prebuilt(_RECEIPT, {"player_id": player_id, "key": key})
        return (rows[0][0], rows[0][1]) if rows else None


def _people_in(seating: str) -> frozenset[str]:
    with suppress(ValueError, TypeError):  # Damage is reported when the table is read.
        return frozenset(id for id, _, bot in filter(None, orjson.loads(seating)) if not bot)
    return frozenset()
