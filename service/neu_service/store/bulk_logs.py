"""Reads the logs of many finished games at once. Nothing here checks them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import Text, bindparam, case, cast, func, select

from neu_sdk import Action, Move
from neu_service.store.databases.database import Database, Row
from neu_service.store.rows import SELECT_LOG
from neu_service.store.schema import moves

_MOVE = moves.c
_OF_THE_GAMES = _MOVE.game_number.in_(bindparam("numbers"))
# A row a move would cost more than replaying the move, so the database joins them into one text.
_SPELLED = (
    select(
        _MOVE.game_number,
        (
            cast(_MOVE.seat, Text)
            + case((_MOVE.auto, " auto "), else_="  ")
            + _MOVE.action
            + func.coalesce(" " + _MOVE.card + case((_MOVE.draw, " draw "), else_="  "), "")
            + func.coalesce(cast(_MOVE.target, Text), "")
        ).label("action"),
    )
    .where(_OF_THE_GAMES)
    .order_by(_MOVE.game_number, _MOVE.step)
    .subquery()
)
_ACTIONS = select(_SPELLED.c.game_number, func.aggregate_strings(_SPELLED.c.action, ",")).group_by(
    _SPELLED.c.game_number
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


def log_rows(database: Database, numbers: Sequence[int]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in database.read(SELECT_LOG.where(_OF_THE_GAMES), {"numbers": numbers}):
        found[row[0]].append(row)
    return found


@lru_cache(maxsize=4_096)
def _action(spelled: str) -> Action:
    match spelled.split(" "):
        case [seat, auto, "play", card, draw, target]:
            move = Move(card, int(target) if target else None, bool(draw))
            return Action(int(seat), "play", move, bool(auto))
        case [seat, auto, "draw" | "resign" as kind]:
            return Action(int(seat), kind, None, bool(auto))
    raise ValueError(spelled)
