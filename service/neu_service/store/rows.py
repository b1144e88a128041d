"""Tables and log entries to and from their rows.

A field of `Table` or of `Rules` is stored in the column of its name, so a new one needs nothing
here, unless it is stored as JSON.
"""

from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import datetime
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import Any

import orjson
from sqlalchemy import select

from neu_sdk import LogEntry, Rules
from neu_sdk.engine.cards import BY_SPELLING
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, rules_json
from neu_sdk.positions import restore, snapshot
from neu_sdk.records.json_format import VERSION
from neu_service.model import Change, Logged, Player, RatingChange, Table
from neu_service.refusals import Damaged, TooNew, cause_of
from neu_service.store.databases.database import Row
from neu_service.store.schema import games, moves

SELECT_TABLES = select(games)
SELECT_LOG = select(moves).order_by(moves.c.game_number, moves.c.step)


@lru_cache(maxsize=1_000)
def _players(text: str) -> tuple[Player | None, ...]:
    return tuple([player and Player(*player) for player in orjson.loads(text)])


def _times(text: str) -> tuple[datetime, ...]:
    return tuple(map(datetime.fromisoformat, orjson.loads(text)))


# The columns that hold JSON, each with its field and what builds that. An empty field is NULL.
_AS_JSON: dict[str, tuple[str, Callable[[str], object]]] = {
    "seating": ("seats", _players),
    "kept": ("kept", _players),
    "away": ("away", lambda text: tuple(orjson.loads(text))),
    "seats_since": ("seats_since", _times),
    "timeouts": ("timeouts", lambda text: list(orjson.loads(text))),
    "ratings": ("ratings", lambda text: tuple(map(RatingChange._make, orjson.loads(text)))),
}
_PLACE = {column.name: place for place, column in enumerate(games.columns)}
_TIME_TYPES = {datetime, type(None)}
_PLAIN = [field.name for field in fields(Table) if field.name in _PLACE.keys() - _AS_JSON]
_RULES = [field.name for field in fields(Rules)]
_POSITION = (
    *("format_version", "status", "version"),
    *("turn_since", "deadline", "timeouts", "seating", "snapshot"),
)
_READ_POSITION = [f"read_{name}" for name in _POSITION]
_position_in = itemgetter(*map(_PLACE.get, _POSITION))
_plain_in = itemgetter(*map(_PLACE.get, _PLAIN))
_rules_in = itemgetter(*map(_PLACE.get, _RULES))
_rule_columns = cache(rules_json)
_plain_of = attrgetter(*_PLAIN)


def read_table(row: Row) -> Table:
    """Raises `Damaged`, or `TooNew` for a game that only a later release can play."""
    _check_format(row)
    id = row[_PLACE["id"]]
    try:
        values = plain_fields(row)
        for column, (field, build) in _AS_JSON.items():
            if text := row[_PLACE[column]]:
                values[field] = build(text)
        table = Table(rules=read_rules(row), row=row, **values)
        if (state := row[_PLACE["snapshot"]]) and table.end_reason != "damaged":
            table.game = restore(orjson.loads(state), table.seed, table.rules)
        fits = _parts_fit(table)
    except Exception as error:
        raise Damaged(id, f"Its row cannot be read: {cause_of(error)}") from None
    if not fits:
        raise Damaged(id, "Its status, seating and snapshot do not fit together.")
    return table


def field_of(row: Row, name: str) -> Any:
    return row[_PLACE[name]]


def _check_format(row: Row) -> None:
    if (format := row[_PLACE["format_version"]]) != VERSION:
        raise TooNew(
            row[_PLACE["id"]],
            f"It is in record format {format}, and this release knows only {VERSION}.",
        )


def _parts_fit(table: Table) -> bool:
    """Catch what would break a list or a sweep. Only a replay can catch a wrong position."""
    game, size = table.game, len(table.seats)
    times = table.created_at, table.finished_at, table.turn_since, table.deadline
    if not (
        MIN_SEATS <= size == len(table.timeouts) <= MAX_SEATS
        and len(table.kept) in (0, size)
        and len(table.ratings) in (0, size)
        and _TIME_TYPES.issuperset(map(type, times))
        and type(table.seed) is str
        and type(table.version + sum(table.timeouts) + (table.turn_seconds or 0)) is int
    ):
        return False
    if game is None:
        waits = table.status == "waiting" and not all(table.seats)
        return table.status == "cancelled" or (waits and len(table.seats_since) in (0, size))
    return (
        table.status in ("cancelled", "finished" if game.turn is None else "playing")
        and all(table.seats)
        and game.seats == len(game.hands) == size
        and type(game.step + game.round + game.total + sum(game.lives) + sum(game.out)) is int
    )


def plain_fields(row: Row) -> dict[str, Any]:
    return dict(zip(_PLAIN, _plain_in(row), strict=True))


def read_json(row: Row, column: str) -> Any:
    _, build = _AS_JSON[column]
    return build(row[_PLACE[column]])


def read_rules(row: Row) -> Rules:
    return _rules(_rules_in(row))


@cache
def _rules(stored: tuple[Any, ...]) -> Rules:
    return Rules(*stored)


def all_columns(table: Table) -> dict[str, Any]:
    """Return the whole row but its `number`, which the database gives."""
    row = dict(zip(_PLAIN, _plain_of(table), strict=True))
    del row["number"]
    row |= _rule_columns(table.rules)
    for column, (field, _) in _AS_JSON.items():
        row[column] = as_json(value) if (value := getattr(table, field)) else None
    return row | play_columns(table) | {"format_version": VERSION, "match_key": table.match_key}


def play_columns(table: Table) -> dict[str, Any]:
    """Return the columns that an action can change while the game goes on."""
    on_turn = table.on_turn
    return {
        "version": table.version,
        "turn_player_id": on_turn and on_turn.id,
        "turn_since": table.turn_since,
        "deadline": table.deadline,
        "timeouts": as_json(table.timeouts),
        "snapshot": table.game and as_json(snapshot(table.game)),
    }


def position_in(row: Row) -> dict[str, Any]:
    """Return what tells a game in play from any other state of it, each name after `read_`.

    The version alone does not: after a restore, other changes can lead to the same version.
    """
    return dict(zip(_READ_POSITION, _position_in(row), strict=True))


def with_columns(row: Row, columns: dict[str, Any]) -> Row:
    """Return the row that the database gives once it is updated."""
    values = list(row)
    for name, value in columns.items():
        values[_PLACE[name]] = value
    return tuple(values)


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


def read_log(game_id: str, rows: Sequence[Row], after: int, until: int) -> list[Logged]:
    """Read the entries from step `after` + 1 to `until`. Raises `Damaged` unless all are there."""
    try:
        log = [read_logged(row) for row in rows]
    except Exception as error:
        raise Damaged(game_id, f"Its log cannot be read: {cause_of(error)}") from None
    steps = [entry.step for entry, _ in log]
    if steps != list(range(after + 1, until + 1)):
        missing = next(n for n, step in enumerate([*steps, 0], after + 1) if n != step)
        what = f"lacks step {missing}" if missing <= until else f"goes on past step {until}"
        raise Damaged(game_id, f"Its log {what}.")
    return log


def read_logged(row: Row) -> Logged:
    _, step, round, seat, action, card, target, draw, total, loser, auto, at = row
    if type(at) is not datetime:
        raise ValueError(f"step {step} has no time")
    card = card and BY_SPELLING[card]
    return Logged(LogEntry(step, round, seat, action, card, target, draw, total, loser, auto), at)


def as_json(value: object) -> str:
    return orjson.dumps(value, default=tuple).decode()
