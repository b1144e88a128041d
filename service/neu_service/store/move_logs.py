"""Reads the logs of games: one game's, which is checked, or many finished games' at once."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Text, bindparam, case, cast, func, or_, select

from neu_sdk import Action, Game, Move
from neu_sdk.positions import snapshot
from neu_service.model import Logged, Table
from neu_service.refusals import Damaged
from neu_service.store.damage import Damage
from neu_service.store.databases.database import Database, Row
from neu_service.store.rows import SELECT_LOG, as_json, field_of, read_log
from neu_service.store.schema import games, moves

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

_MOVE = moves.c
_SEAT = cast(_MOVE.seat, Text)
_IN_FULL = (
    _SEAT
    + func.coalesce(_MOVE.card, _MOVE.action)
    + case((_MOVE.draw, " draw "), else_="  ")
    + func.coalesce(cast(_MOVE.target, Text), "")
    + case((_MOVE.auto, " auto"), else_=" ")
)
_IS_PLAIN = _MOVE.draw & ~_MOVE.auto & _MOVE.target.is_(None)
# A row for each move would cost more than replaying it, so the database joins them into one text.
_SPELLED = (
    select(case((_IS_PLAIN, _SEAT + _MOVE.card), else_=_IN_FULL).label("action"), _MOVE.at)
    .where(_MOVE.game_number == games.c.number)
    .correlate(games)
    .order_by(_MOVE.step)
    .subquery()
)
_ALL_ACTIONS = func.aggregate_strings(_SPELLED.c.action, ",")
_ALL_TIMES = func.aggregate_strings(cast(_SPELLED.c.at, Text), ",")
_ACTIONS, _ACTIONS_AND_TIMES = (
    select(games.c.number, select(text).scalar_subquery()).where(
        games.c.number.in_(bindparam("numbers"))
    )
    for text in (_ALL_ACTIONS, _ALL_ACTIONS + ";" + _ALL_TIMES)
)


class UncheckedLog(NamedTuple):
    """Both lists are empty if the log cannot be read."""

    row: Row
    actions: tuple[Action, ...]
    times: list[datetime]
    """When each action was saved, if that was asked for."""


class Logs:
    """A log that has a gap, or a row that is no entry, raises `Damaged`."""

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

    def unchecked(self, rows: Sequence[Row], *, with_times: bool) -> Iterator[UncheckedLog]:
        """Yield the log of each of these games.

        SQL does not even promise their order. A replay that `fits_snapshot` proves them.
        """
        numbers = [field_of(row, "number") for row in rows]
        query = _ACTIONS_AND_TIMES if with_times else _ACTIONS
        texts = dict(map(tuple, self._database.read(query, {"numbers": numbers})))
        for row, number in zip(rows, numbers, strict=True):
            spelled, _, when = (texts.get(number) or "").partition(";")
            try:
                actions = tuple(map(_action, spelled.split(",")))
                times = [*map(datetime.fromisoformat, when.split(","))] if with_times else []
            except ValueError:
                actions, times = (), []
            yield UncheckedLog(row, actions, times)


def fits_snapshot(game: Game, row: Row) -> bool:
    return bool(as_json(snapshot(game)) == field_of(row, "snapshot"))


def about_how_many_steps(row: Row) -> int:
    """Each step raises the version, and little else does. It is 20 at least, for the row itself."""
    version = field_of(row, "version")
    return max(version, 20) if type(version) is int else 20


@lru_cache(maxsize=4_096)
def _action(spelled: str) -> Action:
    seat = int(spelled[:1])
    match spelled[1:].split(" "):
        case [card]:
            return Action(seat, "play", Move(card))
        case ["draw" | "resign" as kind, "", "", auto]:
            return Action(seat, kind, None, bool(auto))
        case [card, draw, target, auto]:
            move = Move(card, int(target) if target else None, bool(draw))
            return Action(seat, "play", move, bool(auto))
    raise ValueError(spelled)
