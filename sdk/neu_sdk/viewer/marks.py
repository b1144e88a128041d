"""Checks that a review's marks are ones that the viewer can show."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from numbers import Real
from typing import Any

from neu_sdk.engine.moves import Action, Move
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted, whole_number

_HINT = 'Give the marks of a review of this game: review(record).to_dict()["marks"].'


def checked_marks(marks: object, actions: Sequence[Action], seats: int) -> list[dict[str, Any]]:
    """Return what the viewer reads of each mark. Raises `InvalidValue` for any other shape."""
    if isinstance(marks, str | Mapping) or not isinstance(marks, Iterable):
        raise InvalidValue(f"marks is a list, not {quoted(marks)}. {_HINT}")
    checked = []
    for place, mark in enumerate(marks):
        try:
            checked.append(_mark(mark, actions, seats))
        except InvalidValue as error:
            raise InvalidValue(f"marks[{place}] cannot be shown. {error} {_HINT}") from None
    return checked


def _mark(mark: Any, actions: Sequence[Action], seats: int) -> dict[str, Any]:
    step = whole_number(given := _field(mark, "step"))
    if step is None or not 1 <= step <= len(actions) or actions[step - 1].move is None:
        raise InvalidValue(f"The game has no card played at step {quoted(given)}.")
    options = _field(mark, "options")
    if not isinstance(options, list | tuple):
        raise InvalidValue(f'"options" is a list, not {quoted(options)}.')
    flagged = bool(mark.get("flagged"))
    # Only a mistake is shown with its figures, so other marks can do without them.
    figures = mark if flagged else {"cost": 0, "noise": 0, **mark}
    return {
        "step": step,
        "played": _move(_field(mark, "played"), seats),
        "options": [_move(each, seats) | {"loss": _number(each, "loss")} for each in options],
        "cost": _number(figures, "cost"),
        "noise": _number(figures, "noise"),
        "flagged": flagged,
    }


def _move(fields: Any, seats: int) -> dict[str, Any]:
    card, target, _ = Move(_field(fields, "card"), fields.get("target"))
    if target is not None and not 0 <= target < seats:
        raise InvalidValue(f"The game has no seat {target}.")
    return {"card": card, "target": target}


def _number(fields: object, name: str) -> float:
    value = _field(fields, name)
    if not isinstance(value, Real) or not isfinite(value):
        raise InvalidValue(f'"{name}" is a number, not {quoted(value)}.')
    return float(value)


def _field(fields: object, name: str) -> Any:
    if not isinstance(fields, Mapping):
        raise InvalidValue(f'A dict with "{name}" is needed, not {quoted(fields)}.')
    if name not in fields:
        raise InvalidValue(f'"{name}" is missing.')
    return fields[name]
