"""Reads the logs of many finished games at once. Nothing here checks them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from sqlalchemy import Text, bindparam, case, cast, func, select

from neu_sdk import Action, Move
from neu_service.store.databases.database import Database
from neu_service.store.schema import games, moves

_MOVE = moves.c
# A row a move would cost more than replaying the move, so the database joins them into one text.
_SPELLED = (
    select(
        (
            cast(_MOVE.seat, Text)
            + case((_MOVE.auto, " auto "), else_="  ")
            + func.coalesce(_MOVE.card + case((_MOVE.draw, " draw "), else_="  "), _MOVE.action)
            + func.coalesce(cast(_MOVE.target, Text), "")
        ).label("action")
    )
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


def actions(database: Database, numbers: Sequence[int]) -> dict[int, tuple[Action, ...]]:
    """Return each game's actions, by its number. A game whose log cannot be read is left out.

    SQL does not promise the order in which texts are joined. A replay would find a wrong one.
    """
    found = {}
    for number, text in database.read(_ACTIONS, {"numbers": numbers}):
        try:
            found[number] = tuple(map(_action, text.split(",")))
        except (ValueError, AttributeError):
            continue
    return found


def times(database: Database, numbers: Sequence[int]) -> dict[int, list[datetime]]:
    """Return when each game's actions were saved. A time that cannot be read is left out."""
    found = defaultdict(list)
    for number, at in database.read(_TIMES, {"numbers": numbers}):
        if type(at) is datetime:
            found[number].append(at)
    return found


@lru_cache(maxsize=4_096)
def _action(spelled: str) -> Action:
    match spelled.split(" "):
        case [seat, auto, card, draw, target]:
            move = Move(card, int(target) if target else None, bool(draw))
            return Action(int(seat), "play", move, bool(auto))
        case [seat, auto, "draw" | "resign" as kind]:
            return Action(int(seat), kind, None, bool(auto))
    raise ValueError(spelled)
