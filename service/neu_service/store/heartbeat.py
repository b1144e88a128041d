"""When an instance was last known to be up, and the clocks that depend on it."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Executable, func, select

from neu_service.store.databases.database import Database
from neu_service.store.schema import games, heartbeat, tournaments
from neu_service.store.unit_of_work import Overtaken, UnitOfWork

_GAME, _TOURNAMENT = games.c, tournaments.c
_TIMED = _GAME.deadline.is_not(None), _GAME.turn_player_id.is_not(None)
_WAITING = _TOURNAMENT.due_at.is_not(None), _TOURNAMENT.waiting_since.is_not(None)
_LAST = select(heartbeat.c.at, heartbeat.c.back_at)
_OLDEST = select(
    select(func.min(_GAME.turn_since)).where(*_TIMED).scalar_subquery(),
    select(func.min(_TOURNAMENT.waiting_since)).where(*_WAITING).scalar_subquery(),
)


class Beat(NamedTuple):
    at: datetime
    back_at: datetime | None
    """When the last outage ended."""


class Heartbeat:
    """A beat is written only if the `last` one is still the one that was read."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def last(self) -> Beat | None:
        return next((Beat(*row) for row in self._database.read_prebuilt(_LAST, {})), None)

    def oldest_running_clock(self) -> datetime | None:
        """Return the earliest start of a timed turn, or of a tournament's wait for entrants."""
        (starts,) = self._database.read_prebuilt(_OLDEST, {})
        return min((start for start in starts if isinstance(start, datetime)), default=None)

    def games_with_running_clocks(self) -> list[str]:
        return [id for (id,) in self._database.read(select(_GAME.id).where(*_TIMED))]

    def beat(self, last: Beat | None, at: datetime) -> None:
        with self._database.write(durable=False) as connection:
            self._write(connection, last, Beat(at, last.back_at if last else None))

    def end_outage(self, work: UnitOfWork, last: Beat | None, beat: Beat) -> None:
        """The tournaments' waits start again. Raises `Overtaken` if someone else was first."""
        if not self._write(work.connection, last, beat):
            raise Overtaken
        again = {"waiting_since": beat.at, "due_at": beat.at, "version": _TOURNAMENT.version + 1}
        work.connection.execute(tournaments.update().where(*_WAITING).values(again))

    def _write(self, connection: Connection, last: Beat | None, beat: Beat) -> bool:
        statement: Executable = self._database.insert_if_absent(heartbeat)
        if last:
            statement = heartbeat.update().where(heartbeat.c.at == last.at)
        return bool(connection.execute(statement, {"id": 1, **beat._asdict()}).rowcount)
