"""Tables and log entries to and from their rows."""

from functools import cache
from typing import Any

import orjson
from sqlalchemy import select

from neu_sdk import LogEntry, Rules
from neu_sdk.for_service import BY_SPELLING, VERSION, restore, snapshot
from neu_service.model import Change, Logged, Player, Table
from neu_service.store.databases.database import Row
from neu_service.store.schema import games, moves

SELECT_TABLES = select(games)
SELECT_LOG = select(moves).order_by(moves.c.game_number, moves.c.step)

_rules = cache(Rules)


def read_table(row: Row) -> Table:
    # Unpacking is several times faster than finding each column by its name.
    (
        number, id, _, status, version, creator_id, created_at, finished_at, private, rated,
        lives, allow_bust, floor_at_zero, redeal, seed, seed_given, first_seat, turn_seconds,
        _, _, turn_since, deadline, timeouts, seating, state,
    ) = row  # fmt: skip
    rules = _rules(lives, bool(allow_bust), bool(floor_at_zero), bool(redeal))
    return Table(
        id=id,
        number=number,
        status=status,
        version=version,
        creator_id=creator_id,
        created_at=created_at,
        finished_at=finished_at,
        private=private,
        rated=rated,
        rules=rules,
        seed=seed,
        seed_given=seed_given,
        first_seat=first_seat,
        turn_seconds=turn_seconds,
        seats=tuple([player and Player(*player) for player in orjson.loads(seating)]),
        timeouts=orjson.loads(timeouts),
        turn_since=turn_since,
        deadline=deadline,
        game=state and restore(orjson.loads(state), seed, rules),
    )


def fixed_columns(table: Table) -> dict[str, Any]:
    """What is settled when a game is created."""
    return {
        "id": table.id,
        "format_version": VERSION,
        "creator_id": table.creator_id,
        "created_at": table.created_at,
        "private": table.private,
        "rated": table.rated,
        "lives": table.rules.lives,
        "allow_bust": table.rules.allow_bust,
        "floor_at_zero": table.rules.floor_at_zero,
        "redeal": table.rules.redeal,
        "seed": table.seed,
        "seed_given": table.seed_given,
        "first_seat": table.first_seat,
        "turn_seconds": table.turn_seconds,
    }


def seating_columns(table: Table) -> dict[str, Any]:
    """What changes only with the seats or the status."""
    return {
        "status": table.status,
        "finished_at": table.finished_at,
        "match_key": table.match_key,
        "seating": _json([player and tuple(player) for player in table.seats]),
    }


def play_columns(table: Table) -> dict[str, Any]:
    """What any action may change."""
    on_turn = table.on_turn
    return {
        "version": table.version,
        "turn_player_id": on_turn and on_turn.id,
        "turn_since": table.turn_since,
        "deadline": table.deadline,
        "timeouts": _json(table.timeouts),
        "snapshot": table.game and _json(snapshot(table.game)),
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    ranking = table.game and table.game.ranking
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


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
