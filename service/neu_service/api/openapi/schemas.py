"""Turns the types of answers into JSON Schema. Their docstrings become its descriptions."""

import ast
import dataclasses
import inspect
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from neu_sdk import Card, LogEntry, LostRound, Move, Play, Rules, answers
from neu_sdk.engine import moves
from neu_sdk.engine.rules import HOUSE_RULES
from neu_service.api.framework.problems import CODES
from neu_service.api.lobby import rule_description

Json = dict[str, Any]

_PLAIN: dict[object, Json] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    datetime: {"type": "string", "format": "date-time"},
    Card: {"$ref": "#/components/schemas/Card"},
}
# The engine knows nothing of the contract, so its numbers get their bounds here, by their names.
_ENGINE_TYPES = (Play, LostRound, LogEntry)
_ENGINE_BOUNDS = dict.fromkeys(["seat", "target", "loser"], answers.SeatNumber)
_ENGINE_BOUNDS |= dict.fromkeys(["step", "round"], answers.Positive)


class Field(NamedTuple):
    kind: Any
    description: str
    is_required: bool = True


def name_of(model: type) -> str:
    return "LogEntry" if model is answers.TimedLogEntry else model.__name__.removesuffix("Json")


def reference(model: type) -> Json:
    return {"$ref": f"#/components/schemas/{name_of(model)}"}


def item_of(model: type) -> Any:
    """Return the type of a page's items, or None if it is no page."""
    items = fields_of(model).get("items")
    return items and get_args(items.kind)[0]


def add_schema(model: type, schemas: dict[type, Json]) -> None:
    """Add an answer's schema, after those of the types that are nested in it."""
    if model not in schemas:
        fields = fields_of(model)
        schemas[model] = {
            "type": "object",
            "description": _description(model),
            "properties": {name: _property(field, schemas) for name, field in fields.items()},
            "required": sorted(name for name, field in fields.items() if field.is_required),
        }


def allow_null(schema: Json) -> None:
    if "type" not in schema:
        schema["anyOf"] = [{"$ref": schema.pop("$ref")}, {"type": "null"}]
        return
    schema["type"] = [schema["type"], "null"]
    if "enum" in schema:
        schema["enum"] = [*schema["enum"], None]


def fields_of(model: type) -> dict[str, Field]:
    if model is Rules:
        return dict(_house_rules())
    hints, descriptions = get_type_hints(model, include_extras=True), _docstrings(model.__name__)
    if issubclass(model, answers.Page):
        [item] = get_args(next(b for c in model.__mro__ for b in vars(c).get("__orig_bases__", ())))
        hints["items"] = tuple[item, ...]  # type: ignore[valid-type]
    if issubclass(model, _ENGINE_TYPES):
        for name in hints.keys() & _ENGINE_BOUNDS:
            bounded: Any = _ENGINE_BOUNDS[name]
            hints[name] = bounded if hints[name] is int else bounded | None
    if model is answers.Problem:
        hints["code"] = Annotated[str, answers.growing(*CODES)]
    optional = set(getattr(model, "__optional_keys__", ()))
    if dataclasses.is_dataclass(model):
        optional = {field.name for field in dataclasses.fields(model) if field.default is None}
        for name in optional:
            hints[name] = get_args(hints[name])[0]  # It is never null, but left out.
    return {name: Field(hints[name], descriptions[name], name not in optional) for name in hints}


def _house_rules() -> Iterator[tuple[str, Field]]:
    for rule in HOUSE_RULES:
        kind: Any = bool
        if rule.bounds:
            kind = Annotated[int, answers.Schema(minimum=rule.bounds[0], maximum=rule.bounds[1])]
        yield rule.name, Field(kind, rule_description(rule))


def _description(model: type) -> str | None:
    return "The house rules of a game." if model is Rules else inspect.getdoc(model)


def _property(field: Field, schemas: dict[type, Json]) -> Json:
    schema, description = _schema(field.kind, schemas), field.description
    if choices := schema.get("x-extensible-enum"):
        description += (
            f" Later releases may add to these: {', '.join(map('`{}`'.format, choices))}."
        )
    return schema | {"description": description}


def _schema(kind: Any, schemas: dict[type, Json]) -> Json:
    kind = getattr(kind, "kind", kind)  # That of a `ReadBy`.
    origin, arguments = get_origin(kind), get_args(kind) or (kind,)
    first, *rest = arguments
    if origin is Annotated:
        keywords = {key: value for extra in rest for key, value in extra.keywords.items()}
        return _schema(first, schemas) | keywords
    if origin is NotRequired:
        return _schema(first, schemas)
    if origin in (Union, UnionType) and rest == [NoneType]:
        allow_null(schema := _schema(first, schemas))
        return schema
    if origin is Literal:
        return {"type": "string", "enum": [first, *rest]}
    if origin in (tuple, list):
        return {"type": "array", "items": _schema(first, schemas)}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _schema(rest[0], schemas)}
    if kind in _PLAIN:
        return dict(_PLAIN[kind])
    add_schema(model := answers.MoveJson if kind is Move else kind, schemas)
    return reference(model)


def _docstrings(name: str) -> dict[str, str]:
    """Python keeps no docstring of a field, so they are read from the class's source."""
    if not (source := _classes().get(name)):
        return {}
    found: dict[str, str] = {}
    for base in source.bases:
        found |= _docstrings(ast.unparse(base).partition("[")[0])
    for pair in pairwise(source.body):
        match pair:
            case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                found[field] = " ".join(text.split())
    return found


@cache
def _classes() -> dict[str, ast.ClassDef]:
    trees = [ast.parse(inspect.getsource(module)) for module in (answers, moves)]
    return {n.name: n for tree in trees for n in tree.body if isinstance(n, ast.ClassDef)}
