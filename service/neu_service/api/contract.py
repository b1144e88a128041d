"""Writes `openapi.yaml` from the routes and their schemas: `python -m neu_service.api.contract`."""

import inspect
from collections import defaultdict
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from neu_sdk import Card, __version__
from neu_service.api import RESOURCES, answers, problems
from neu_service.api.fields import ID, CardField
from neu_service.api.render import Json
from neu_service.api.routing import MAX_KEY_LENGTH, Operation
from neu_service.packaged import packaged

_INTRODUCTION = """\
Neu is a card game for 2 to 7 players. Each plays a card onto a running total; whoever takes it \
past 101 loses a life, and the last with a life wins.

To play: register, create a game with `{"bots": ["careful"]}`, and then post one of `you.legal` \
with the table's `step` and `?wait=30` until `status` is `finished`.

Reading needs no token, but a wrong token is 401 on every `/v1` route. A body is read as JSON \
whatever its `Content-Type`, may have 64 KiB, and is `{}` when empty. A field that is null counts \
as left out, and an unknown one is refused. Beyond the spellings given here, a whole number may be \
sent as text, and a card as a number, in any case or width, or in Japanese. Times are in UTC.

Later releases may add fields to answers, so ignore those that you do not know. An operator can \
change the limits that are named here, except those in a schema. Every answer has an `X-Request-Id`.
"""
_CARD = {
    "type": "string",
    "enum": [card.value for card in Card],
    "description": "In canonical order. A number is added to the total, but `101` sets it. `PASS` "
    "moves the turn on, `TURN` reverses the direction, `SHOT` names who plays next, and `DOUBLE` "
    "makes the next seat owe two cards.",
}
_ID = {
    "name": "id",
    "in": "path",
    "required": True,
    "description": "The `id` of an earlier answer.",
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
    "Retry-After": {"description": "Seconds.", "required": True, "schema": {"type": "integer"}}
}
_FIRST_LEGAL_MOVE = {"card": "$response.body#/you/legal/0/card", "step": "$response.body#/step"}
_SECURITY: dict[str, list[Json]] = {
    "needed": [{"token": []}],
    "optional": [{"token": []}, {}],
    "ignored": [],
}


def contract() -> Json:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "Neu",
        __version__,
        "3.1.0",
        plugins=[plugin],
        info={"description": _INTRODUCTION, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": ".", "description": "The server that this contract came from."}],
    )
    assert plugin.converter
    plugin.converter.add_attribute_function(_refer_to_card)  # type: ignore[no-untyped-call]
    spec.components.schema("Card", _CARD)
    spec.components.security_scheme(
        "token", {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."}
    )
    for resource in RESOURCES:
        spec.tag({"name": resource.name, "description": resource.description})
        for operation in resource.operations:
            described = _describe(operation, resource.name)
            spec.path(operation.path, operations={operation.method.lower(): described})
    document = spec.to_dict()
    for name, schema in document["components"]["schemas"].items():
        if shape := getattr(answers, name, None):
            schema["description"] = inspect.getdoc(shape)
            schema.pop("additionalProperties", None)  # Answers may grow.
    return document


def as_yaml() -> str:
    class Plain(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    text = yaml.dump(contract(), Dumper=Plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Written by `make contract` from the routes and their schemas.\n{text}"


def _describe(operation: Operation, tag: str) -> Json:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    described: Json = {
        "operationId": operation.handler.__name__,
        "tags": [tag],
        "summary": summary,
        "description": " ".join(description.split()),
        "security": _SECURITY[operation.token],
        "parameters": [
            *([_ID] if "{id}" in operation.path else []),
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


def _success(operation: Operation) -> Json:
    answer = operation.answer
    if isinstance(answer, str):
        return {"description": "The text.", "content": {answer: {}}}
    success: Json = {
        "description": inspect.getdoc(answer),
        "content": {"application/json": {"schema": answer}},
    }
    if answer is answers.Table and operation.method == "POST":
        success["links"] = _links_from_a_table(operation)
    return success


def _links_from_a_table(source: Operation) -> Json:
    """A new table leads to every route of a game; any other, to the next move."""
    links: Json = {}
    for resource in RESOURCES:
        for operation in resource.operations:
            name = operation.handler.__name__
            if "/games/{id}" in operation.path and (source.status == 201 or name == "play_move"):
                links[name] = {"operationId": name, "parameters": {"id": "$response.body#/id"}}
    links["play_move"]["requestBody"] = _FIRST_LEGAL_MOVE
    return links


def _errors(operation: Operation) -> Json:
    codes = operation.refusals.split()
    if operation.token != "ignored":
        codes += ["unauthenticated", "invalid_request", "unavailable"]
    if operation.method != "GET":
        codes += ["malformed_json", "too_large"]
    if "{id}" in operation.path:
        codes += ["not_found"]
    lines = defaultdict(list)
    for code, (status, meaning) in problems.CODES.items():
        if code in codes:
            lines[status].append(f"`{code}`: {meaning}")
    return {
        str(status): {
            "description": " ".join(meanings),
            **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
            "content": {problems.MEDIA_TYPE: {"schema": answers.Problem}},
        }
        for status, meanings in lines.items()
    }


def _refer_to_card(_: object, field: fields.Field[Any] | Schema, **options: Any) -> Json:
    if not isinstance(field, CardField):
        return {}
    options["ret"].clear()
    card = {"$ref": "#/components/schemas/Card"}
    return {"anyOf": [card, {"type": "null"}]} if field.allow_none else card


if __name__ == "__main__":
    packaged("openapi.yaml").write_text(as_yaml(), encoding="utf-8")
