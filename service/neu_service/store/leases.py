"""Finds and renews leases. A unit of work writes one with the seat that it is for.

Rows are written in the order of their keys, so that two writers cannot deadlock.
"""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import bindparam, select

from neu_service.model import Lease
from neu_service.store.databases.database import Database
from neu_service.store.schema import entrants, leases, tournaments
from neu_service.store.unit_of_work import UnitOfWork

_LEASE = leases.c
_DUE = (
    select(leases)
    .where(_LEASE.until <= bindparam("now"))
    .order_by(_LEASE.until)
    .limit(bindparam("limit"))
)
_LAPSED = select(_LEASE.player_id).where(
    _LEASE.id == bindparam("id"), _LEASE.lapsed | (_LEASE.until <= bindparam("now"))
)
_AS_READ = [_LEASE[name] == bindparam(f"read_{name}") for name in ("id", "player_id", "until")]
_UPDATE = leases.update().where(*_AS_READ)
_DELETE = leases.delete().where(*_AS_READ)


class Leases:
    """A lease is changed only if it is still as it was read."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player_id: str, ids: Sequence[str]) -> list[Lease]:
        query = select(leases).where(_LEASE.player_id == player_id, _LEASE.id.in_(ids))
        return [Lease(*row) for row in self._database.read(query)]

    def due(self, now: datetime, limit: int) -> list[Lease]:
        rows = self._database.read_prebuilt(_DUE, {"now": now, "limit": limit})
        return [Lease(*row) for row in rows]

    def lapsed(self, id: str, now: datetime, work: UnitOfWork | None) -> set[str]:
        """Return the players' ids."""
        values = {"id": id, "now": now}
        if work:
            return set(work.connection.scalars(_LAPSED, values))
        return {player_id for (player_id,) in self._database.read_prebuilt(_LAPSED, values)}

    def in_waiting_tournaments(self, some: Sequence[Lease]) -> list[Lease]:
        """Return those that are for a place in a tournament that has not started."""
        query = (
            select(tournaments.c.id, entrants.c.player_id)
            .join(entrants)
            .where(tournaments.c.id.in_({lease.id for lease in some}))
            .where(entrants.c.player_id.in_({lease.player_id for lease in some}))
            .where(tournaments.c.status == "waiting")
        )
        places = set(map(tuple, self._database.read(query))) if some else set()
        return [lease for lease in some if (lease.id, lease.player_id) in places]

    def extend(self, some: Sequence[Lease], until: datetime, *, lapsed: bool) -> None:
        if rows := [row | {"until": until, "lapsed": lapsed} for row in _as_read(some)]:
            with self._database.write(durable=False) as connection:
                connection.execute(_UPDATE, rows)

    def delete(self, some: Sequence[Lease]) -> None:
        if rows := _as_read(some):
            with self._database.write(durable=False) as connection:
                connection.execute(_DELETE, rows)


def _as_read(some: Sequence[Lease]) -> list[dict[str, object]]:
    return [
        {"read_id": id, "read_player_id": player_id, "read_until": until}
        for id, player_id, until, _ in sorted(some)
    ]
