"""Builds the models from JSON, by their annotations. Fields that they don't have are ignored."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from datetime import datetime
from functools import cache, lru_cache
from operator import itemgetter
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from neu_sdk.client.models import Seat
from neu_sdk.engine.cards import BY_SPELLING, Card
from neu_sdk.engine.moves import Move, Play
from neu_sdk.engine.rules import Rules

Model = TypeVar("Model")
Reader = Callable[[Any], Any]

# A table holds dozens of these, and the same ones come again and again.
_SMALL_VALUES: dict[type, tuple[str, ...]] = {
    Move: ("card", "target"),
    Play: Play._fields,
    Seat: Seat._fields,
    Rules: Rules.__match_args__,
}


def decode(model: type[Model], data: object) -> Model:
    """Raises `LookupError`, `TypeError` or `ValueError` if `data` does not fit."""
    read = cast(Reader, _reader(cast(Any, model)))
    return cast(Model, read(data))


@cache
def _reader(kind: Any) -> Reader | None:
    """Return None for a type that JSON gives as it is."""
    if kind is Card:
        return BY_SPELLING.__getitem__
    if kind is datetime:
        return datetime.fromisoformat
    if get_origin(kind) is tuple:
        item = _reader(get_args(kind)[0])
        return (lambda items: tuple(map(item, items))) if item else tuple
    if isinstance(kind, UnionType):
        [inner] = [_reader(option) for option in get_args(kind) if option is not NoneType]
        return inner and (lambda value: None if value is None else inner(value))
    if kind in _SMALL_VALUES:
        return _remembering(_SMALL_VALUES[kind], _object_reader(kind))
    if is_dataclass(kind) or hasattr(kind, "_fields"):
        return _object_reader(kind)
    return None


def _object_reader(model: Any) -> Reader:
    hints = get_type_hints(model)
    parameters = inspect.signature(model).parameters
    defaults = {name: p.default for name, p in parameters.items() if p.default is not p.empty}
    values_in = itemgetter(*parameters)
    readers = [
        (place, read) for place, name in enumerate(parameters) if (read := _reader(hints[name]))
    ]

    def read_object(data: dict[str, Any]) -> Any:
        values = list(values_in(defaults | data if defaults else data))
        for place, read in readers:
            values[place] = read(values[place])
        return model(*values)

    return read_object


def _remembering(names: tuple[str, ...], read: Reader) -> Reader:
    key_of = itemgetter(*names)
    build = lru_cache(maxsize=4096)(lambda key: read(dict(zip(names, key, strict=True))))
    return lambda data: build(key_of(data))
