"""Reads JSON into typed values, with msgspec. Fields that a type does not have are ignored."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from inspect import formatannotation
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict, TypeVar

import msgspec

from neu_sdk.engine.cards import Cards
from neu_sdk.engine.moves import LostRound, Move, Play
from neu_sdk.engine.rules import Rules
from neu_sdk.errors import InvalidValue

__all__ = [
    "AnyRules",
    "LastRound",
    "LaterRules",
    "Moves",
    "Plays",
    "ReadBy",
    "ViewJson",
    "convert",
    "decode",
]

Value = TypeVar("Value")

_CACHED = 1_024  # The same few plays, moves and rules come in table after table.
_RULE_NAMES = frozenset(Rules.__match_args__)
_known_rules = lru_cache(maxsize=_CACHED, typed=True)(Rules)
_of_play, _of_move = itemgetter("seat", "card", "target"), itemgetter("card", "target")

if TYPE_CHECKING:
    from typing import Annotated as ReadBy
else:

    class ReadBy(type):
        """`ReadBy[kind, read]` is `kind`, and `read` builds it from its JSON.

        msgspec asks no hook about a type that it knows, and would read a named tuple from an array.
        """

        def __class_getitem__(cls, kind_and_read):
            kind, read = kind_and_read
            name = formatannotation(kind)  # So that `help` shows the type that the value has.
            return cls(name, (), {"kind": kind, "read": read, "__module__": "builtins"})

        def __instancecheck__(cls, value):
            return True


def decode(kind: type[Value], text: bytes) -> Value:
    """Raises `InvalidValue`, which names the field at fault."""
    try:
        value: Value = _decoder(kind).decode(text)  # type: ignore[arg-type]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidValue(str(error)) from None
    return value


def convert(kind: type[Value], data: object) -> Value:
    """As `decode`, for JSON that is parsed already."""
    try:
        return msgspec.convert(data, kind, dec_hook=_read)
    except msgspec.ValidationError as error:
        raise InvalidValue(str(error)) from None


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_read)


def _read(kind: Any, data: object) -> object:
    try:
        return kind.read(data)
    except KeyError as missing:
        raise ValueError(f"Object missing required field `{missing.args[0]}`") from None
    except (TypeError, AttributeError):
        raise ValueError("Expected objects with plain values") from None


@dataclass(frozen=True)
class LaterRules(Rules):
    """House rules of which this release does not know all."""

    unknown: str = ""
    """The others, as JSON."""


def _rules(data: dict[str, Any]) -> Rules:
    if data.keys() <= _RULE_NAMES:
        return _known_rules(**data)
    known = {name: value for name, value in data.items() if name in _RULE_NAMES}
    unknown = {name: value for name, value in data.items() if name not in known}
    return LaterRules(**known, unknown=json.dumps(unknown))


@lru_cache(maxsize=_CACHED)
def _play(values: tuple[object, ...]) -> Play:
    return msgspec.convert(values, Play)


@lru_cache(maxsize=_CACHED)
def _move(values: tuple[Any, ...]) -> Move:
    return Move(*values)


def _plays(items: list[Any]) -> tuple[Play, ...]:
    return tuple(map(_play, map(_of_play, items)))


def _lost_round(data: dict[str, Any] | None) -> LostRound | None:
    if data is None:
        return None
    loser, total = msgspec.convert((data["loser"], data["total"]), tuple[int, int])
    return LostRound(loser, total, _plays(data["plays"]))


AnyRules = ReadBy[Rules, _rules]
Plays = ReadBy[tuple[Play, ...], _plays]
Moves = ReadBy[tuple[Move, ...], lambda items: tuple(map(_move, map(_of_move, items)))]
LastRound = ReadBy[LostRound | None, _lost_round]


class ViewJson(TypedDict):
    """What `View.from_dict` needs of a view's JSON. The rest follows from these."""

    seat: int
    hand: Cards
    legal: Moves
    rules: AnyRules
    step: int
    round: int
    total: int
    direction: int
    turn: int | None
    cards_owed: int
    may_draw: int | None
    lives: tuple[int, ...]
    out: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    pile: int
    discards: Cards
    plays: Plays
    last_round: LastRound
    rng_key: NotRequired[str | None]
    game_id: NotRequired[str]
    players: NotRequired[tuple[str, ...]]
    seconds_left: NotRequired[float | None]
