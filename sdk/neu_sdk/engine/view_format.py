"""A view to and from a JSON object, with the HTTP API's spellings."""

from collections.abc import Callable, Iterable
from typing import Any

from neu_sdk.engine.cards import Card
from neu_sdk.engine.knowledge import Knowledge
from neu_sdk.engine.moves import LostRound, Move, Play
from neu_sdk.engine.rules import Rules, rules_json
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted, whole_number

Reader = Callable[[Any], Any]


def write(view: Knowledge) -> dict[str, Any]:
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
        "plays": plays_json(view.plays),
        "discards": _spelled(view.discards),
        "pile": view.pile,
        "may_draw": view.may_draw,
        "round": view.round,
        "step": view.step,
        "rules": rules_json(view.rules),
        "last_round": lost_round_json(view.last_round),
        "rng_key": view._rng_key,
    }


def plays_json(plays: Iterable[Play]) -> list[dict[str, Any]]:
    return [{"seat": seat, "card": str(card), "target": target} for seat, card, target in plays]


def lost_round_json(lost: LostRound | None) -> dict[str, Any] | None:
    if lost is None:
        return None
    return {"loser": lost.loser, "total": lost.total, "plays": plays_json(lost.plays)}


def _moves_json(view: Knowledge, moves: Iterable[Move]) -> list[dict[str, Any]]:
    return [{"card": str(m.card), "target": m.target, "total": view.total_after(m)} for m in moves]


def _spelled(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def read(data: object) -> dict[str, Any]:
    """Return the fields of a view. Unknown ones, and those that follow from others, are left."""
    given, found = _expect(dict, data, "a view as an object"), {}
    for name, reader in (_REQUIRED | _OPTIONAL).items():
        value = given.get(key := name.lstrip("_"))
        if key not in given and name in _REQUIRED:
            raise InvalidValue(f'The view has no "{key}".')
        try:
            if value is not None or name in _REQUIRED:
                found[name] = reader(value)
        except InvalidValue as error:
            raise InvalidValue(f'The view\'s "{key}": {error}') from None
    return found


def _expect(kind: Any, value: object, called: str) -> Any:
    if not isinstance(value, kind):
        raise InvalidValue(f"Expected {called}, not {quoted(value)}.")
    return value


def _number(value: object) -> int:
    if (number := whole_number(value)) is None:
        raise InvalidValue(f"Expected a whole number, not {quoted(value)}.")
    return number


def _text(value: object) -> Any:
    return _expect(str, value, "text")


def _each(reader: Reader) -> Reader:
    return lambda value: tuple(map(reader, _expect(list | tuple, value, "a list")))


def _or_null(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def _object(kind: Callable[..., object], **readers: Reader) -> Reader:
    return lambda value: kind(
        *[reader(_expect(dict, value, "an object").get(name)) for name, reader in readers.items()]
    )


def _rules(value: object) -> Rules:
    for name in (given := _expect(dict, value, "an object")):
        if name not in Rules.__match_args__:
            raise InvalidValue(f"This release does not know the rule {quoted(name)}.")
    return Rules(**given)


_plays = _each(_object(Play, seat=_number, card=Card.parse, target=_or_null(_number)))
_REQUIRED: dict[str, Reader] = {
    **dict.fromkeys(["seat", "step", "round", "total", "direction", "cards_owed", "pile"], _number),
    **dict.fromkeys(["turn", "may_draw"], _or_null(_number)),
    **dict.fromkeys(["lives", "out", "hand_sizes"], _each(_number)),
    **dict.fromkeys(["hand", "discards"], _each(Card.parse)),
    "legal": _each(_object(Move, card=Card.parse, target=_or_null(_number))),
    "plays": _plays,
    "last_round": _or_null(_object(LostRound, loser=_number, total=_number, plays=_plays)),
    "rules": _rules,
}
_OPTIONAL: dict[str, Reader] = {
    "_rng_key": _text,
    "game_id": _text,
    "players": _each(_text),
    "seconds_left": lambda value: _expect(int | float, value, "a number"),
}
