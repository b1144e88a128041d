"""Builds the models from JSON, by their annotations. Fields that they don't have are ignored."""

import dataclasses
import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, is_dataclass
from datetime import datetime
from functools import cache, lru_cache
from operator import itemgetter
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from neu_sdk.engine.cards import BY_SPELLING, Card
from neu_sdk.engine.rules import Rules

Model = TypeVar("Model")
Reader = Callable[[Any], Any]


class Field(NamedTuple):
    kind: Any
    default: Any
    """`MISSING` if every answer must have the field."""


@dataclass(frozen=True)
class LaterRules(Rules):
    """House rules of which this release does not know all."""

    unknown: str = ""
    """The others, as JSON."""


def decode(model: type[Model], data: object) -> Model:
    """Raises `LookupError`, `TypeError` or `ValueError` if `data` does not fit."""
    read = cast(Reader, _reader(cast(Any, model)))
    return cast(Model, read(data))


def fields_of(model: Any) -> dict[str, Field]:
    """Return the fields of a dataclass or a named tuple."""
    hints = get_type_hints(model)
    if is_dataclass(model):
        return {
            field.name: Field(
                hints[field.name],
                field.default if field.default_factory is MISSING else field.default_factory(),
            )
            for field in dataclasses.fields(model)
        }
    parameters = inspect.signature(model).parameters.values()
    defaults = {p.name: p.default for p in parameters if p.default is not p.empty}
    return {name: Field(hints[name], defaults.get(name, MISSING)) for name in model._fields}


@cache
def _reader(kind: Any) -> Reader | None:
    """Return None for a type that JSON gives as it is."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Card:
        return BY_SPELLING.__getitem__
    if kind is datetime:
        return datetime.fromisoformat
    if kind is Rules:
        return _cached(_read_rules)
    if origin is tuple:
        item = _reader(arguments[0])
        return (lambda items: tuple(map(item, items))) if item else tuple
    if origin in (dict, Mapping):
        read = _reader(arguments[1])
        return read and (lambda items: {name: read(item) for name, item in dict(items).items()})
    if origin in (UnionType, Union):
        [inner] = [_reader(option) for option in arguments if option is not NoneType]
        return inner and (lambda value: None if value is None else inner(value))
    if hasattr(kind, "_fields"):
        return _cached(_object_reader(kind, kind))
    if is_dataclass(kind):
        read_object = _object_reader(kind, _dataclass_builder(kind))
        return _cached(read_object) if getattr(kind, "_repeats", False) else read_object
    return None


def _object_reader(model: Any, build: Any) -> Reader:
    fields = fields_of(model)
    defaults = {
        name: field.default for name, field in fields.items() if field.default is not MISSING
    }
    values_in = (
        itemgetter(*fields) if len(fields) > 1 else lambda data: map(data.__getitem__, fields)
    )
    readers = [
        (place, read, field.default)
        for place, field in enumerate(fields.values())
        if (read := _reader(field.kind))
    ]

    def read_object(data: dict[str, Any]) -> Any:
        try:
            values = list(values_in(data))
        except KeyError:
            values = list(values_in(defaults | data))
        for place, read, default in readers:
            if values[place] is not default:
                values[place] = read(values[place])
        return build(*values)

    return read_object


def _dataclass_builder(model: Any) -> Any:
    if not any(field.kw_only for field in dataclasses.fields(model)):
        return model
    names = list(fields_of(model))
    return lambda *values: model(**dict(zip(names, values, strict=True)))


def _read_rules(data: dict[str, Any]) -> Rules:
    known = {name: data[name] for name in data if name in Rules.__match_args__}
    if unknown := {name: data[name] for name in data if name not in known}:
        return LaterRules(**known, unknown=json.dumps(unknown))
    return Rules(**known)


def _cached(read: Reader) -> Reader:
    """Cache a reader. A table has dozens of small objects, and the same ones often repeat."""

    @lru_cache(maxsize=8192)
    def from_parts(*names_then_values: Any) -> Any:
        half = len(names_then_values) // 2
        return read(dict(zip(names_then_values[:half], names_then_values[half:], strict=True)))

    def read_cached(data: dict[str, Any]) -> Any:
        try:
            return from_parts(*data, *dict.values(data))
        except TypeError:  # It holds a list, which cannot be a key.
            return read(data)

    return read_cached
