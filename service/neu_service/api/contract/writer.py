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
from neu_sdk.files import claim
from neu_service.api.contract import schemas
from neu_service.api.contract.links import links_from
from neu_service.api.fields.answer import Json
from neu_service.api.fields.form import ID, CardField
from neu_service.api.http import problems
from neu_service.api.http.receipts import MAX_KEY_LENGTH
from neu_service.api.http.routing import Operation
from neu_service.api.routes import RESOURCES
from neu_service.api.shapes.system import Problem
from neu_service.packaged import packaged
from neu_service.refusals import invalid
from neu_service.usecases.players.tokens import SHORTEST_KEY

_ORDER = ("openapi", "info", "servers", "tags", "paths", "components")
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
    for resource in RESOURCES:
        spec.tag({"name": resource.name, "description": resource.description})
        for operation in resource.operations:
            described = _describe(operation, resource.name)
            spec.path(operation.path, operations={operation.method.lower(): described})
    document = spec.to_dict()
    named = document["components"]["schemas"]
    for (form, *_), name in plugin.converter.refs.items():
        _complete(form, named[name])
    del named["HouseRules"]["additionalProperties"]  # Later releases may add rules.
    for shape in schemas.shapes():
        if shape.__name__ in named:
            raise TypeError(f"Two shapes are called {shape.__name__}.")
        named[shape.__name__] = schemas.schema_of(shape)
    return {part: document[part] for part in _ORDER}


def as_yaml() -> str:
    class Plain(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    text = yaml.dump(contract(), Dumper=Plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Written by `make contract` from the routes and their schemas.\n{text}"


def _complete(form: type[Schema], schema: Json) -> None:
    """Add what marshmallow does not know of a form."""
    schema["description"] = inspect.getdoc(form)
    for field, part in schema["properties"].items():
        if field not in schema.get("required", ()):
            schemas.allow_null(part)


def _describe(operation: Operation, tag: str) -> Json:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    described: Json = {
        "operationId": operation.id,
        "tags": [tag],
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
    for shape in schemas.shapes():
        if shape.path == path and "id" in vars(shape):
            description = f"The `id` of the `{shape.__name__}`."
            return parameter | {"description": description, "example": schemas.example(shape)["id"]}
    raise TypeError(f'No shape has path="{path}", so the contract cannot say what {name} is.')


def _success(operation: Operation) -> Json:
    answer = operation.answer
    if isinstance(answer, str):
        return {"description": "The text.", "content": {answer: {}}}
    success: Json = {
        "description": inspect.getdoc(answer),
        "content": {"application/json": {"schema": schemas.reference(answer)}},
    }
    if links := links_from(operation):
        success["links"] = links
    return success


def _errors(operation: Operation) -> Json:
    codes = [*operation.refusals.split(), "internal_error"]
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


def _problem(code: str) -> Json:
    status, meaning = problems.CODES[code]
    title = problems.title_of(status)
    problem = {"type": "about:blank", "title": title, "status": status, "code": code}
    if code == "invalid_request":
        return problem | {"detail": invalid(_ERRORS).detail, "errors": _ERRORS}
    return problem | {"detail": meaning.replace("`", "")}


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
