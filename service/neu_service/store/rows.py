"""Tables and log entries to and from their rows.

A field of `Table` or of `Rules` is stored in the column of its name, so a new one needs nothing
here, unless it is stored as JSON.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any

import orjson
from sqlalchemy import select

from neu_sdk import LogEntry, Rules
from neu_sdk.for_service import BY_SPELLING, VERSION, restore, snapshot
from neu_service.model import Change, Logged, Player, RatingChange, Table
from neu_service.refusals import Unavailable
from neu_service.store.databases.database import Row
from neu_service.store.schema import games, moves

SELECT_TABLES = select(games)
SELECT_LOG = select(moves).order_by(moves.c.game_number, moves.c.step)


def _players(stored: list[Any]) -> tuple[Player | None, ...]:
    return tuple([player and Player(*player) for player in stored])


# The columns that hold JSON, each with its field and what builds that. An empty field is NULL.
_AS_JSON: dict[str, tuple[str, Callable[[Any], object]]] = {
    "seating": ("seats", _players),
    "kept": ("kept", _players),
    "timeouts": ("timeouts", list),
    "ratings": ("ratings", lambda stored: tuple(map(RatingChange._make, stored))),
}
_PLACE = {column.name: place for place, column in enumerate(games.columns)}
_PLAIN = [field.name for field in fields(Table) if field.name in _PLACE.keys() - _AS_JSON]
_RULES = [field.name for field in fields(Rules)]
_plain_in = itemgetter(*map(_PLACE.get, _PLAIN))
_rules_in = itemgetter(*map(_PLACE.get, _RULES))
_plain_of, _rules_of = attrgetter(*_PLAIN), attrgetter(*_RULES)


def read_table(row: Row) -> Table:
    """Raises `Unavailable` for a game that only a later release can play."""
    if (format := row[_PLACE["format_version"]]) != VERSION:
        raise Unavailable(
            f"Game {row[_PLACE['id']]} is in record format {format}, and this release knows "
            f"only {VERSION}. Upgrade Neu."
        )
    values = dict(zip(_PLAIN, _plain_in(row), strict=True))
    for column, (field, build) in _AS_JSON.items():
        if text := row[_PLACE[column]]:
            values[field] = build(orjson.loads(text))
    table = Table(rules=_rules(_rules_in(row)), **values)
    if state := row[_PLACE["snapshot"]]:
        table.game = restore(orjson.loads(state), table.seed, table.rules)
    return table


@cache
def _rules(stored: tuple[Any, ...]) -> Rules:
    """A rule that was added after the game was stored is NULL, and has its default."""
    given = zip(_RULES, stored, strict=True)
    return Rules(**{name: value for name, value in given if value is not None})


def all_columns(table: Table) -> dict[str, Any]:
    """Return the whole row but its `number`, which the database gives."""
    row = dict(zip(_PLAIN + _RULES, _plain_of(table) + _rules_of(table.rules), strict=True))
    del row["number"]
    for column, (field, _) in _AS_JSON.items():
        row[column] = as_json(value) if (value := getattr(table, field)) else None
    return row | {"format_version": VERSION, "match_key": table.match_key} | play_columns(table)


def play_columns(table: Table) -> dict[str, Any]:
    """Return what an action can change while the game goes on."""
    on_turn = table.on_turn
    return {
        "version": table.version,
        "turn_player_id": on_turn and on_turn.id,
        "turn_since": table.turn_since,
        "deadline": table.deadline,
        "timeouts": as_json(table.timeouts),
        "snapshot": table.game and as_json(snapshot(table.game)),
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    ranking = table.ranking
    return [
        {
            "game_number": table.number,
            "seat": seat,
            "player_id": player.id,
            "status": table.status,
            "place": ranking.index(seat) + 1 if ranking else None,
        }
        for seat, player in enumerate(table.seats)
        if player
    ]


def log_rows(change: Change) -> list[dict[str, Any]]:
    return [
        {
            "game_number": change.table.number,
            "step": entry.step,
            "round": entry.round,
            "seat": entry.seat,
            "action": entry.action,
            "card": entry.card and str(entry.card),
            "target": entry.target,
            "draw": entry.draw,
            "total": entry.total,
            "loser": entry.loser,
            "auto": entry.auto,
            "at": change.at,
        }
        for entry in change.log
    ]


def read_logged(row: Row) -> Logged:
    _, step, round, seat, action, card, target, draw, total, loser, auto, at = row
    card = card and BY_SPELLING[card]
    return Logged(LogEntry(step, round, seat, action, card, target, draw, total, loser, auto), at)


def as_json(value: object) -> str:
    return orjson.dumps(value, default=tuple).decode()
