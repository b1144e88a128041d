"""Turns the shapes of answers into JSON Schema, with examples."""

import inspect
from collections.abc import Iterator
from functools import cache
from typing import Any

from neu_service.api.fields.answer import Field, Json, Shape
from neu_service.api.routes import RESOURCES
from neu_service.api.shapes.system import Problem

_PLAIN = {"string": "text", "integer": 0, "number": 0.0, "boolean": False, "object": {}}


@cache
def shapes() -> list[type[Shape]]:
    """Every shape that some route answers, with those nested in it."""
    answers: list[type[Shape]] = [Problem, *_answers()]
    return list(dict.fromkeys(each for shape in answers for each in _within(shape)))


def reference(shape: type[Shape]) -> Json:
    return {"$ref": f"#/components/schemas/{shape.__name__}"}


def schema_of(shape: type[Shape]) -> Json:
    schema = {
        "type": "object",
        "description": inspect.getdoc(shape),
        "properties": {name: _schema_of_field(field) for name, field in shape.fields.items()},
        "required": sorted(name for name, field in shape.fields.items() if field.required),
    }
    return schema | {"examples": [example(shape)]} if shape in _answers() else schema


def allow_null(schema: Json) -> None:
    if "type" not in schema:
        schema["anyOf"] = [{"$ref": schema.pop("$ref")}, {"type": "null"}]
        return
    schema["type"] = [schema["type"], "null"]
    if "enum" in schema:
        schema["enum"] = [*schema["enum"], None]


def example(shape: type[Shape], changes: Json | None = None) -> Json:
    given = {name: field.example for name, field in shape.fields.items()} | (changes or {})
    return {
        name: _example_of_field(field, given[name])
        for name, field in shape.fields.items()
        if field.required or given[name] is not ...
    }


def _answers() -> list[type[Shape]]:
    answers = [operation.answer for resource in RESOURCES for operation in resource.operations]
    return [answer for answer in answers if not isinstance(answer, str)]


def _within(shape: type[Shape]) -> Iterator[type[Shape]]:
    for field in shape.fields.values():
        while field.item:
            field = field.item
        if field.shape:
            yield from _within(field.shape)
    yield shape


def _schema_of_field(field: Field) -> Json:
    schema = field.schema | (reference(field.shape) if field.shape else {})
    if field.item:
        inside = "items" if schema["type"] == "array" else "additionalProperties"
        schema[inside] = _schema_of_field(field.item)
    if field.null:
        allow_null(schema)
    return schema


def _example_of_field(field: Field, given: Any) -> object:
    schema = field.schema
    if given is None or (given is ... and field.null):
        return None
    if field.shape:
        return example(field.shape, None if given is ... else given)
    if field.item and schema["type"] == "array":
        return [_example_of_field(field.item, item) for item in ([...] if given is ... else given)]
    if given is not ...:
        return given
    if choices := schema.get("enum") or schema.get("x-extensible-enum"):
        return choices[0]
    if schema.get("format") == "date-time":
        return "2026-12-25T09:30:00.125000Z"
    return schema.get("minimum", _PLAIN[schema["type"]]) if "type" in schema else "10"
