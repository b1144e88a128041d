"""Finds invitations. A unit of work writes them, with their game or tournament."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import func, select, tuple_

from neu_service.model import Cursor, Page, Player
from neu_service.store.databases.database import Database
from neu_service.store.schema import games, invitations
from neu_service.store.unit_of_work import UnitOfWork

_COLUMN = invitations.c


class StoredInvitation(NamedTuple):
    id: str
    type: Literal["game", "tournament"]
    at: datetime


class Invitations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def newest(self, player: Player, limit: int, cursor: Cursor | None) -> Page[StoredInvitation]:
        query = select(_COLUMN.id, _COLUMN.type, _COLUMN.at).where(_COLUMN.player_id == player.id)
        if cursor:
            query = query.where(tuple_(_COLUMN.at, _COLUMN.id) < cursor)
        query = query.order_by(_COLUMN.at.desc(), _COLUMN.id.desc()).limit(limit + 1)
        found = [StoredInvitation(*row) for row in self._database.read(query)]
        return Page.of(found, limit, lambda asked: (asked.at, asked.id))

    def count_from(
        self, work: UnitOfWork, creator: Player, guests: Sequence[Player]
    ) -> dict[str, int]:
        """Return, by the guest's id, how many of the creator's games wait for its answer."""
        query = (
            select(_COLUMN.player_id, func.count())
            .join(games, games.c.id == _COLUMN.id)
            .where(_COLUMN.player_id.in_([guest.id for guest in guests]))
            .where(games.c.creator_id == creator.id, games.c.status == "waiting")
            .group_by(_COLUMN.player_id)
        )
        return dict(work.connection.execute(query).all())
