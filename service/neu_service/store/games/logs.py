"""Reads a game's log. One that has a gap, or a row that is no entry, raises `Damaged`."""

from sqlalchemy import bindparam, func, or_, select

from neu_service.model import Logged, Table
from neu_service.refusals import Damaged
from neu_service.store.damage import Damage
from neu_service.store.databases.database import Database
from neu_service.store.rows import SELECT_LOG, read_log
from neu_service.store.schema import moves

_OF_THE_GAME = moves.c.game_number == bindparam("number")
_PART = SELECT_LOG.where(
    _OF_THE_GAME, moves.c.step > bindparam("after"), moves.c.step <= bindparam("until")
)
_LAST_OF_A_SEAT = select(moves.c.step, moves.c.action, moves.c.seat).where(
    _OF_THE_GAME,
    moves.c.step
    == select(func.max(moves.c.step))
    .where(_OF_THE_GAME, or_(moves.c.seat == bindparam("seat"), moves.c.loser == bindparam("seat")))
    .correlate(None)
    .scalar_subquery(),
)


class Logs:
    def __init__(self, database: Database, damage: Damage) -> None:
        self._database, self._damage = database, damage

    def read(self, table: Table, *, after: int = 0, until: int | None = None) -> list[Logged]:
        """Return the entries past step `after`, up to `until` or to where `table` stands."""
        last = table.game.step if table.game else 0
        until = last if until is None else min(until, last)
        if after >= until:
            return []
        values = {"number": table.number, "after": after, "until": until}
        try:
            return read_log(table.id, self._database.read_prebuilt(_PART, values), after, until)
        except Damaged as damaged:
            raise self._damage.report(damaged) from None

    def exit_of(self, table: Table, seat: int) -> tuple[int, bool]:
        """Return the step at which a seat that is out went out, and whether it resigned."""
        values = {"number": table.number, "seat": seat}
        for step, action, actor in self._database.read_prebuilt(_LAST_OF_A_SEAT, values):
            return step, (action, actor) == ("resign", seat)
        return 0, False
