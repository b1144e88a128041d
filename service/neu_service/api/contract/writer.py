"""Writes `openapi.yaml` from the routes and their schemas. `make contract` runs it."""

import inspect
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from neu_sdk import Card, __version__
from neu_service.api.contract import examples
from neu_service.api.contract.links import links_from
from neu_service.api.http import problems
from neu_service.api.http.routing import MAX_KEY_LENGTH, Operation
from neu_service.api.routes import RESOURCES
from neu_service.api.shapes import answers, forms
from neu_service.api.shapes.fields import ID, CardField
from neu_service.api.shapes.render import Json
from neu_service.packaged import packaged
from neu_service.refusals import invalid

_ORDER = ("openapi", "info", "servers", "tags", "paths", "components")
_CARD = {
    "type": "string",
    "enum": [card.value for card in Card],
    "description": "In canonical order. A number is added to the total, but `101` sets it. `PASS` "
    "moves the turn on, `TURN` reverses the direction, `SHOT` names who plays next, and `DOUBLE` "
    "makes the next seat owe two cards, unless its first is PASS, TURN or SHOT, which hand "
    "that on.",
}
_ID = {
    "name": "id",
    "in": "path",
    "required": True,
    "schema": {"type": "string", "pattern": f"^{ID}$"},
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text of your own that is new. For a day at least, repeating the request "
    "with it gives the same game; another body with it is `invalid_request`.",
    "schema": {"type": "string", "maxLength": MAX_KEY_LENGTH, "pattern": "^[ -~]*$"},
}
_RETRY_AFTER = {
    "Retry-After": {
        "description": "The seconds after which to try again.",
        "required": True,
        "schema": {"type": "integer", "minimum": 1},
    }
}
_CHALLENGE = {
    "WWW-Authenticate": {
        "description": "How to send a token.",
        "required": True,
        "schema": {"type": "string", "enum": ["Bearer"]},
    }
}
_HEADERS: dict[int, Json] = {401: _CHALLENGE, 429: _RETRY_AFTER, 503: _RETRY_AFTER}
_SECURITY: dict[str, list[Json]] = {
    "needed": [{"token": []}],
    "optional": [{"token": []}, {}],
    "ignored": [],
}


def contract() -> Json:
    introduction = Path(__file__).with_name("introduction.md").read_text(encoding="utf-8")
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "Neu",
        __version__,
        "3.1.0",
        plugins=[plugin],
        info={"description": introduction, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": ".", "description": "The server that this contract came from."}],
    )
    assert plugin.converter
    plugin.converter.add_attribute_function(_refer_to_card)  # type: ignore[no-untyped-call]
    spec.components.schema("Card", _CARD)
    spec.components.security_scheme(
        "token", {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."}
    )
    for headers in (_CHALLENGE, _RETRY_AFTER):
        for name, header in headers.items():
            spec.components.header(name, header)
    for code in problems.CODES:
        spec.components.example(code, {"value": _problem(code)})
    for resource in RESOURCES:
        spec.tag({"name": resource.name, "description": resource.description})
        for operation in resource.operations:
            described = _describe(operation, resource.name)
            spec.path(operation.path, operations={operation.method.lower(): described})
    document = spec.to_dict()
    for name, schema in document["components"]["schemas"].items():
        _complete(name, schema)
    return {part: document[part] for part in _ORDER}


def as_yaml() -> str:
    class Plain(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    text = yaml.dump(contract(), Dumper=Plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Written by `make contract` from the routes and their schemas.\n{text}"


def _complete(name: str, schema: Json) -> None:
    """Add what marshmallow does not know of a schema."""
    if answer := getattr(answers, name, None):
        schema["description"] = inspect.getdoc(answer)
        schema.pop("additionalProperties", None)  # Answers may grow.
        if name in examples.BY_SCHEMA:
            schema["examples"] = [examples.BY_SCHEMA[name]]
    elif form := getattr(forms, name, None):
        schema["description"] = inspect.getdoc(form)
        for field, part in schema["properties"].items():
            if field not in schema.get("required", ()):
                _allow_null(part)


def _allow_null(schema: Json) -> None:
    if "type" in schema:
        schema["type"] = [schema["type"], "null"]
    else:
        schema["anyOf"] = [{"$ref": schema.pop("$ref")}, {"type": "null"}]


def _describe(operation: Operation, tag: str) -> Json:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    described: Json = {
        "operationId": operation.handler.__name__,
        "tags": [tag],
        "summary": summary,
        "description": " ".join(description.split()),
        "security": _SECURITY[operation.token],
        "parameters": [
            *([_id_in(operation.path)] if "{id}" in operation.path else []),
            *([_KEY] if operation.takes_idempotency_key else []),
            {"in": "query", "schema": operation.query},
        ],
    }
    if operation.body:
        described["requestBody"] = {
            "required": any(field.required for field in operation.body().fields.values()),
            "content": {
                "application/json": {"schema": operation.body, "example": operation.example}
            },
        }
    return described | {
        "responses": {str(operation.status): _success(operation)} | _errors(operation)
    }


def _id_in(path: str) -> Json:
    owner = "Player" if path.startswith("/v1/players") else "Table"
    example = examples.BY_SCHEMA[owner]["id"]
    return _ID | {"description": f"The `id` of a `{owner}`.", "example": example}


def _success(operation: Operation) -> Json:
    answer = operation.answer
    if isinstance(answer, str):
        return {"description": "The text.", "content": {answer: {}}}
    success: Json = {
        "description": inspect.getdoc(answer),
        "content": {"application/json": {"schema": answer}},
    }
    if links := links_from(operation):
        success["links"] = links
    return success


def _errors(operation: Operation) -> Json:
    codes = [*operation.refusals.split(), "internal_error"]
    if operation.token != "ignored":
        codes += ["unauthenticated", "invalid_request", "unavailable"]
    if operation.method != "GET":
        codes += ["malformed_json", "too_large"]
    if "{id}" in operation.path:
        codes += ["not_found"]
    by_status = defaultdict(list)
    for code in problems.CODES:
        if code in codes:
            by_status[problems.status_of(code)].append(code)
    return {str(status): _error(status, codes) for status, codes in by_status.items()}


def _error(status: int, codes: list[str]) -> Json:
    shown = {"schema": answers.Problem, "examples": {code: code for code in codes}}
    return {
        "description": "\n\n".join(f"`{code}`: {problems.CODES[code][1]}" for code in codes),
        **({"headers": {name: name for name in _HEADERS[status]}} if status in _HEADERS else {}),
        "content": {problems.MEDIA_TYPE: shown},
    }


def _problem(code: str) -> Json:
    status, meaning = problems.CODES[code]
    title = problems.title_of(status)
    problem = {"type": "about:blank", "title": title, "status": status, "code": code}
    if code == "invalid_request":
        return problem | {"detail": invalid(examples.ERRORS).detail, "errors": examples.ERRORS}
    return problem | {"detail": meaning.replace("`", "")}


def _refer_to_card(_: object, field: fields.Field[Any] | Schema, **options: Any) -> Json:
    if not isinstance(field, CardField):
        return {}
    options["ret"].clear()
    card = {"$ref": "#/components/schemas/Card", **field.metadata}
    if field.allow_none:
        _allow_null(card)
    return card


if __name__ == "__main__":
    packaged("openapi.yaml").write_text(as_yaml(), encoding="utf-8")
