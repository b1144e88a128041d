"""A view and a frame as JSON objects, with the HTTP API's spellings."""

from collections.abc import Iterable
from typing import Any

from neu_sdk.engine.cards import Card
from neu_sdk.engine.knowledge import Frame, Knowledge
from neu_sdk.engine.moves import LostRound, Move, Play
from neu_sdk.engine.rules import rules_json


def view_json(view: Knowledge) -> dict[str, Any]:
    return {
        "game_id": view.game_id,
        "players": list(view.players),
        "seconds_left": view.seconds_left,
        "seat": view.seat,
        "hand": _spelled(view.hand),
        "legal": _moves_json(view, view.legal),
        "safe": _moves_json(view, view.safe),
        "total": view.total,
        "cards_owed": view.cards_owed,
        "turn": view.turn,
        "direction": view.direction,
        "next_seat": view.next_seat,
        "lives": list(view.lives),
        "hand_sizes": list(view.hand_sizes),
        "out": list(view.out),
        "plays": _plays_json(view.plays),
        "discards": _spelled(view.discards),
        "pile": view.pile,
        "may_draw": view.may_draw,
        "round": view.round,
        "step": view.step,
        "rules": rules_json(view.rules),
        "last_round": _lost_round_json(view.last_round),
        "rng_key": view._rng_key,
    }


def frame_json(frame: Frame) -> dict[str, Any]:
    """Return a frame as JSON, with the HTTP API's names and shapes."""
    given = _fields(frame)
    if frame.note is None:
        del given["note"]
    return given | {
        "rules": rules_json(frame.rules),
        "plays": _plays_json(frame.plays),
        "last_round": _lost_round_json(frame.last_round),
        "entry": frame.entry and _fields(frame.entry),
    }


def _fields(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _plays_json(plays: Iterable[Play]) -> list[dict[str, Any]]:
    return [{"seat": seat, "card": str(card), "target": target} for seat, card, target in plays]


def _lost_round_json(lost: LostRound | None) -> dict[str, Any] | None:
    if lost is None:
        return None
    return {"loser": lost.loser, "total": lost.total, "plays": _plays_json(lost.plays)}


def _moves_json(view: Knowledge, moves: Iterable[Move]) -> list[dict[str, Any]]:
    return [{"card": str(m.card), "target": m.target, "total": view.total_after(m)} for m in moves]


def _spelled(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))
