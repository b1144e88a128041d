"""Declares a route once, for Flask and for the contract."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import Any, Literal, TypeVar

import orjson
from flask import Blueprint, Request, Response, request
from marshmallow import Schema
from werkzeug.routing import BaseConverter

from neu_service.api.http import parsing
from neu_service.api.http.observing import OPERATION
from neu_service.api.shapes import forms
from neu_service.api.shapes.fields import ID
from neu_service.api.shapes.render import Json
from neu_service.model import Player, Receipt
from neu_service.refusals import Refusal, invalid
from neu_service.usecases import players
from neu_service.usecases.service import Service

Handler = TypeVar("Handler", bound=Callable[..., Json | Response])

MAX_KEY_LENGTH = 255
_AS_JSON = orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE


class IdConverter(BaseConverter):
    """What cannot be an id is not found, and never reaches the database."""

    regex = rf"{ID}\Z"


@dataclass(slots=True)
class Call:
    """A request, read and checked."""

    service: Service
    request: Request
    caller: Player | None
    query: dict[str, Any]
    body: dict[str, Any]

    @property
    def me(self) -> Player:
        """The caller of a route that needs a token."""
        assert self.caller
        return self.caller

    @property
    def receipt(self) -> Receipt | None:
        if not (key := self.request.headers.get("Idempotency-Key", "").strip()):
            return None
        if len(key) > MAX_KEY_LENGTH or not (key.isascii() and key.isprintable()):
            raise invalid({"Idempotency-Key": [f"Give up to {MAX_KEY_LENGTH} ASCII characters."]})
        asked = json.dumps([self.request.endpoint, self.body], sort_keys=True, default=repr)
        return Receipt(self.me.id, key, sha256(asked.encode()).hexdigest())


@dataclass(kw_only=True)
class Operation:
    """The handler's name is the operation's id, and its docstring the summary and description."""

    method: str
    path: str
    answer: type[Schema] | str
    """A schema, or the media type of an answer that is not JSON."""
    status: int = 200
    token: Literal["needed", "optional", "ignored"] = "optional"
    """A route that ignores the token is for tools, and ignores the query too."""
    query: type[Schema] = forms.Nothing
    body: type[Schema] | None = None
    example: Mapping[str, object] | None = None
    takes_idempotency_key: bool = False
    refusals: str = ""
    """The codes that are its own, beyond those that follow from its token, body and path."""
    handler: Callable[..., Json | Response] = field(init=False)

    def __post_init__(self) -> None:
        self._query = self.query()
        self._body = None if self.method == "GET" else (self.body or forms.Nothing)()

    def serve(self, service: Service, **path: str) -> Response:
        current: Request = request._get_current_object()  # type: ignore[attr-defined]
        current.environ[OPERATION] = self.handler.__name__
        time.sleep(0)  # SQLite never yields to gevent, so a busy connection could starve others.
        call = Call(service, current, None, {}, {})
        if self.token != "ignored":
            call.caller = self._caller(service, current)
            call.query = dict(parsing.query(current.query_string, self._query))
        if "limit" in call.query:
            call.query["limit"] = min(call.query["limit"], service.settings.max_page_size)
        if self._body:
            call.body = parsing.body(current, self._body, service.settings.max_body_bytes)
        answer = self.handler(call, **path)
        if isinstance(answer, Response):
            return answer
        headers = [("Content-Type", "application/json"), ("Cache-Control", "no-store")]
        return Response(orjson.dumps(answer, option=_AS_JSON), self.status, headers)

    def _caller(self, service: Service, current: Request) -> Player | None:
        if (token := parsing.token(current)) is not None:
            return players.authenticate(service, token)
        if self.token == "needed":
            raise Refusal(
                "unauthenticated",
                "Send Authorization: Bearer TOKEN. POST /v1/players gives you a token.",
            )
        return None


class Resource:
    """Routes that belong together: one blueprint, and one tag of the contract."""

    def __init__(self, name: str, description: str) -> None:
        self.name = name
        self.description = description
        self.operations: list[Operation] = []

    def route(self, line: str, **details: Any) -> Callable[[Handler], Handler]:
        """`line` is as in "GET /v1/games/{id}"; `details` are the fields of `Operation`."""
        method, path = line.split()

        def add(handler: Handler) -> Handler:
            operation = Operation(method=method, path=path, **details)
            operation.handler = handler
            self.operations.append(operation)
            return handler

        return add

    def blueprint(self, service: Service) -> Blueprint:
        blueprint = Blueprint(self.name.lower(), __name__)
        for operation in self.operations:
            blueprint.add_url_rule(
                operation.path.replace("{id}", "<id:id>"),
                operation.handler.__name__,
                partial(operation.serve, service),
                methods=[operation.method],
            )
        return blueprint
