"""Reads the logs of many finished games at once, given their rows of `games`."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache

from sqlalchemy import Text, bindparam, case, cast, func, select

from neu_sdk import Action, Game, Move
from neu_sdk.positions import snapshot
from neu_service.model import Table
from neu_service.store.databases.database import Database, Row
from neu_service.store.rows import as_json, field_of, read_table
from neu_service.store.schema import games, moves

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
    select(case((_IS_PLAIN, _SEAT + _MOVE.card), else_=_IN_FULL).label("action"))
    .where(_MOVE.game_number == games.c.number)
    .correlate(games)
    .order_by(_MOVE.step)
    .subquery()
)
_ACTIONS = select(
    games.c.number, select(func.aggregate_strings(_SPELLED.c.action, ",")).scalar_subquery()
).where(games.c.number.in_(bindparam("numbers")))
_TIMES = (
    select(_MOVE.game_number, _MOVE.at)
    .where(_MOVE.game_number.in_(bindparam("numbers")))
    .order_by(_MOVE.game_number, _MOVE.step)
)


def with_actions(
    database: Database, rows: Sequence[Row]
) -> Iterator[tuple[Row, tuple[Action, ...]]]:
    """Yield each row with its game's actions, or with none if they cannot be read.

    They are not checked, and SQL does not promise their order: prove them with `replayed_table`.
    """
    numbers = _numbers(rows)
    texts = dict(map(tuple, database.read(_ACTIONS, {"numbers": numbers})))
    for row, number in zip(rows, numbers, strict=True):
        try:
            actions = tuple(map(_action, (texts.get(number) or "").split(",")))
        except ValueError:
            actions = ()
        yield row, actions


def times(database: Database, rows: Sequence[Row]) -> dict[int, list[datetime]]:
    """Return, by the game's number, when its actions were saved. Unreadable times are left out."""
    found = defaultdict(list)
    for number, at in database.read(_TIMES, {"numbers": _numbers(rows)}):
        if type(at) is datetime:
            found[number].append(at)
    return found


def replayed_table(row: Row, replay: Callable[[Table], Game]) -> Table | None:
    """Return the table if `replay` leads to its snapshot. Raises `Damaged` if that fails."""
    table = read_table(row, replay)
    is_proven = table.game and as_json(snapshot(table.game)) == field_of(row, "snapshot")
    return table if is_proven else None


def about_how_many_steps(row: Row) -> int:
    """Each step raises the version, and little else does. It is 20 at least, for the row itself."""
    version = field_of(row, "version")
    return max(version, 20) if type(version) is int else 20


def _numbers(rows: Sequence[Row]) -> list[int]:
    return [field_of(row, "number") for row in rows]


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
