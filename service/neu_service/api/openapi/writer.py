"""Writes `openapi.yaml` from the routes and their schemas. `make contract` runs it."""

import inspect
from collections import defaultdict
from pathlib import Path
from typing import Any

import orjson
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from neu_sdk import Card, __version__
from neu_sdk.answers import ID, Problem
from neu_sdk.files import claim
from neu_service.api import OPERATIONS
from neu_service.api.framework import problems
from neu_service.api.framework.forms import CardField
from neu_service.api.framework.responses import as_json, as_object
from neu_service.api.framework.routing import MAX_KEY_LENGTH, Operation
from neu_service.api.openapi import schemas
from neu_service.api.openapi.examples import examples
from neu_service.api.openapi.links import PATHS, links_from
from neu_service.api.openapi.schemas import Json
from neu_service.packaged import packaged
from neu_service.refusals import Refusal, invalid
from neu_service.usecases.players import SHORTEST_KEY

_ORDER = ("openapi", "info", "servers", "tags", "paths", "components")
_TAGS = {
    "Players": "Who plays, and how well.",
    "Games": "Open, find, join and watch games.",
    "Friends": "Answer invitations, run a table of your own, and play again.",
    "Moves": "Play, and read what was played.",
    "Turns": "Play many games at once, over one connection.",
    "Tournaments": "Round-robins for a class, for friends, or for a challenge.",
    "Events": "Follow what happens.",
    "System": "For load balancers, monitoring and code generators.",
}
_CARD = {
    "type": "string",
    "enum": [card.value for card in Card],
    "x-enum-varnames": [card.name for card in Card],  # For generated clients.
    "description": "In canonical order. A number is added to the total, but `101` sets it. `PASS` "
    "moves the turn on, `TURN` reverses the direction, `SHOT` names who plays next, and `DOUBLE` "
    "makes the next seat owe two cards, unless its first is PASS, TURN or SHOT, which hand "
    "that on.",
}
_ERRORS = {"step": ["Give a whole number from 0 to 2,147,483,647, not -1."]}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text of your own that is new. For a day at least, repeating the request "
    "with it gives the same result; another body with it is `invalid_request`.",
    "schema": {"type": "string", "maxLength": MAX_KEY_LENGTH, "pattern": "^[ -~]*$"},
}
_SECRET_KEY = _KEY | {
    "description": f"{SHORTEST_KEY} or more random characters, such as a UUID; a shorter key is "
    "ignored. A repeat with it gives the same token, so keep it as secret as the token.",
    "schema": {"type": "string"},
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
    for tag, description in _TAGS.items():
        spec.tag({"name": tag, "description": description})
    for operation in sorted(OPERATIONS, key=lambda operation: [*_TAGS].index(operation.tag)):
        spec.path(operation.path, operations={operation.method.lower(): _describe(operation)})
    document = spec.to_dict()
    named = document["components"]["schemas"]
    for (form, *_), name in plugin.converter.refs.items():
        _complete(form, named[name])
    del named["HouseRules"]["additionalProperties"]  # Later releases may add rules.
    for model, schema in _schemas_of_answers().items():
        if named.setdefault(schemas.name_of(model), schema) is not schema:
            raise TypeError(f"Two schemas are called {schemas.name_of(model)}.")
    return {part: document[part] for part in _ORDER}


def as_yaml() -> str:
    class Plain(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    text = yaml.dump(contract(), Dumper=Plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Written by `make contract` from the routes and their schemas.\n{text}"


def _schemas_of_answers() -> dict[type, Json]:
    found: dict[type, Json] = {}
    schemas.add_schema(Problem, found)
    for operation in OPERATIONS:
        if operation.media_type == "application/json":
            schemas.add_schema(operation.answer, found)
            found[operation.answer]["examples"] = [_example(operation.answer)]
    return found


def _example(model: type) -> Any:
    return orjson.loads(as_json(examples()[model]))


def _complete(form: type[Schema], schema: Json) -> None:
    """Add what marshmallow does not know of a form."""
    schema["description"] = inspect.getdoc(form)
    for field, part in schema["properties"].items():
        if field not in schema.get("required", ()):
            schemas.allow_null(part)


def _describe(operation: Operation) -> Json:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    described: Json = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": summary,
        "description": " ".join(description.split()),
        "security": _SECURITY[operation.token],
        "parameters": [
            *(_in_path(operation, name) for name in operation.parameters),
            *([_KEY] if operation.takes_idempotency_key else []),
            *([_SECRET_KEY] if operation.gives_token else []),
            {"in": "query", "schema": operation.query},
        ],
    }
    if operation.body:
        described["requestBody"] = {
            "required": any(field.required for field in operation.body_form.fields.values()),
            "content": {
                "application/json": {"schema": operation.body, "example": operation.example}
            },
        }
    return described | {
        "responses": {str(operation.status): _success(operation)} | _errors(operation)
    }


def _in_path(operation: Operation, name: str) -> Json:
    parameter = {"name": name, "in": "path", "required": True}
    if operation.parameters[name] is int:
        number = {"type": "integer", "minimum": 0}
        return parameter | {"schema": number, "description": f"The {name}'s number.", "example": 1}
    parameter["schema"] = {"type": "string", "pattern": f"^{ID}$"}
    if name == "player_id":
        return parameter | {"description": "A player's `id`, or `me`.", "example": "me"}
    path = "".join(operation.path.partition(f"{{{name}}}")[:2])
    model = next((model for model in PATHS if PATHS[model] == path), None)
    if not model:
        raise TypeError(f"Say in PATHS whose id leads to {path}.")
    example = _example(model)["id"]
    return parameter | {"description": f"The `id` of the `{model.__name__}`.", "example": example}


def _success(operation: Operation) -> Json:
    answer = operation.answer
    if operation.media_type != "application/json":
        return {"description": "The text.", "content": {operation.media_type: {}}}
    success: Json = {
        "description": inspect.getdoc(answer),
        "content": {"application/json": {"schema": schemas.reference(answer)}},
    }
    if links := links_from(operation):
        success["links"] = links
    return success


def _errors(operation: Operation) -> Json:
    codes = [*operation.refusals.split(), "internal_error"]
    if not operation.is_urgent:
        codes += ["too_many"]
    if operation.token != "ignored":
        codes += ["unauthenticated", "invalid_request", "unavailable"]
    if operation.method != "GET":
        codes += ["malformed_json", "request_timeout", "too_large"]
    if operation.parameters:
        codes += ["not_found"]
    by_status = defaultdict(list)
    for code in problems.CODES:
        if code in codes:
            by_status[problems.status_of(code)].append(code)
    return {str(status): _error(status, codes) for status, codes in by_status.items()}


def _error(status: int, codes: list[str]) -> Json:
    shown = {"schema": schemas.reference(Problem), "examples": {code: code for code in codes}}
    return {
        "description": "\n\n".join(f"`{code}`: {problems.CODES[code][1]}" for code in codes),
        **({"headers": {name: name for name in _HEADERS[status]}} if status in _HEADERS else {}),
        "content": {problems.MEDIA_TYPE: shown},
    }


def _problem(code: str) -> object:
    meaning = problems.CODES[code][1].replace("`", "")
    refusal = invalid(_ERRORS) if code == "invalid_request" else Refusal(code, meaning)
    return as_object(problems.problem_of(refusal))


def _refer_to_card(_: object, field: fields.Field[Any] | Schema, **options: Any) -> Json:
    if not isinstance(field, CardField):
        return {}
    options["ret"].clear()
    card = {"$ref": "#/components/schemas/Card", **field.metadata}
    if field.allow_none:
        schemas.allow_null(card)
    return card


if __name__ == "__main__":
    with claim(packaged("openapi.yaml")) as file, file.draft() as draft:
        draft.write_text(as_yaml(), encoding="utf-8")
