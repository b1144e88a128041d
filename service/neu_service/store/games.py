"""Finds tables and their logs."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Executable, bindparam, exists, literal, select, tuple_

from neu_service.model import UNFINISHED, Cursor, Logged, Page, Player, Table
from neu_service.store.databases.database import Database
from neu_service.store.rows import SELECT_LOG, SELECT_TABLES, read_logged, read_table
from neu_service.store.schema import games, moves, receipts, seats
from neu_service.store.unit_of_work import UnitOfWork

_GAME = games.c
_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


def _seats(player_id: Any) -> ColumnElement[bool]:
    own = seats.alias()
    return exists().where(own.c.game_number == _GAME.number, own.c.player_id == player_id)


_BY_ID = SELECT_TABLES.where(_GAME.id == bindparam("id"))
_BY_IDS = SELECT_TABLES.where(_GAME.id.in_(bindparam("ids", expanding=True)))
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
_DUE = (
    select(_GAME.id).where(_GAME.deadline <= bindparam("now")).order_by(_GAME.deadline).limit(500)
)
_LOG = SELECT_LOG.where(
    moves.c.game_number == bindparam("number"),
    moves.c.step > bindparam("after"),
    moves.c.step <= bindparam("until"),
)
_RECEIPT = select(receipts.c.digest, receipts.c.game_id).where(
    receipts.c.player_id == bindparam("player_id"), receipts.c.key == bindparam("key")
)
_OPEN_MATCH = (
    SELECT_TABLES.where(_GAME.match_key == bindparam("key"), ~_seats(bindparam("player_id")))
    .order_by(_GAME.number)
    .limit(1)
)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, ids: list[str]) -> dict[str, Table]:
        if len(ids) == 1:
            found = self._find(_BY_ID, id=ids[0])
        else:
            found = self._search(_BY_IDS.params(ids=ids))
        return {table.id: table for table in found}

    def open_match(self, work: UnitOfWork, key: str, player: Player) -> Table | None:
        """Return the oldest waiting match of that kind that `player` is not in."""
        row = work.connection.execute(_OPEN_MATCH, {"key": key, "player_id": player.id}).first()
        return read_table(row) if row else None

    def due(self, now: datetime) -> list[str]:
        """Return the ids of some tables whose deadline has passed, the most overdue first."""
        return [id for (id,) in self._database.read_prebuilt(_DUE, {"now": now})]

    def turns(self, player: Player, limit: int, cursor: Cursor | None) -> Page[Table]:
        since, number = cursor or (_LONG_AGO, 0)
        found = self._find(_TURNS, player_id=player.id, since=since, number=number, limit=limit + 1)
        return Page.of(found, limit, lambda table: (table.turn_since, table.number))

    def all_turns(self, player: Player) -> Sequence[tuple[str, int, datetime, int]]:
        """Return the id, version, `turn_since` and number of each, longest waiting first."""
        return self._database.read_prebuilt(_ALL_TURNS, {"player_id": player.id})

    def unfinished_ids(self, player: Player) -> list[str]:
        return [id for (id,) in self._database.read_prebuilt(_UNFINISHED, {"player_id": player.id})]

    def log(self, table: Table, *, after: int = 0, until: int | None = None) -> list[Logged]:
        """Return the entries past step `after`, up to `until` or to where `table` stands."""
        last = table.game.step if table.game else 0
        until = last if until is None else min(until, last)
        rows = self._database.read_prebuilt(
            _LOG, {"number": table.number, "after": after, "until": until}
        )
        return [read_logged(row) for row in rows]

    def receipt(self, player_id: str, key: str) -> tuple[str, str] | None:
        """Return the digest of the request that had this key, and the id of what it made."""
        rows = self._database.read_prebuilt(_RECEIPT, {"player_id": player_id, "key": key})
        return (rows[0][0], rows[0][1]) if rows else None

    def _find(self, prebuilt: Executable, **values: Any) -> list[Table]:
        return [read_table(row) for row in self._database.read_prebuilt(prebuilt, values)]

    def _search(self, query: Executable) -> list[Table]:
        return [read_table(row) for row in self._database.read(query)]
