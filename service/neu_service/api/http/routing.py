"""Declares a route once, for Flask and for the contract."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from flask import Blueprint, Request, Response, request
from werkzeug.routing import BaseConverter

from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import ID, Form, Nothing
from neu_service.api.http import parsing, receipts
from neu_service.api.http.json_response import JsonResponse
from neu_service.api.http.observing import OPERATION
from neu_service.model import Player, Receipt
from neu_service.refusals import Refusal
from neu_service.usecases.players import tokens
from neu_service.usecases.service import Service

Handler = TypeVar("Handler", bound=Callable[..., object])


class IdConverter(BaseConverter):
    """What cannot be an id is not found, and never reaches the database."""

    regex = rf"{ID}\Z"


class NumberConverter(BaseConverter):
    regex = r"[0-9]{1,9}\Z"

    def to_python(self, value: str) -> int:
        return int(value)


CONVERTERS = {"id": IdConverter, "number": NumberConverter}


@dataclass(slots=True)
class Call:
    """A request, read and checked."""

    operation: "Operation"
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
        """What makes a request with an Idempotency-Key safe to repeat."""
        if not (key := receipts.key_of(self.request)):
            return None
        operation, path = self.operation, self.request.view_args or {}
        digest = receipts.digest(operation.id, path, operation.body_form, self.body)
        return Receipt(self.me.id, key, digest)


@dataclass(kw_only=True)
class Operation:
    """The handler's name is the operation's id, and its docstring the summary and description.

    The handler takes the call and the path's parameters. One that is annotated as `int` is a
    number, any other an id, and `player_id` may be `me`. It returns the source of its `answer`,
    which is rendered for the caller. A dict counts as rendered, and a `Response` is sent as it is.
    """

    method: str
    path: str
    answer: type[Shape] | str
    """A shape, or a media type such as "text/csv", for which the handler returns text or bytes."""
    status: int = 200
    token: Literal["needed", "optional", "ignored"] = "optional"
    """A route that ignores the token is for tools, and ignores the query too."""
    query: type[Form] = Nothing
    body: type[Form] | None = None
    example: Mapping[str, object] | None = None
    takes_idempotency_key: bool = False
    gives_token: bool = False
    """Its Idempotency-Key is a secret, from which the token is derived."""
    refusals: str = ""
    """The codes that are its own, beyond those that follow from its token, body and path."""
    handler: Callable[..., object] = field(repr=False)

    def __post_init__(self) -> None:
        self.id = self.handler.__name__
        self.query_form = self.query()
        self.body_form = (self.body or Nothing)()
        takes = inspect.signature(self.handler).parameters
        self.parameters: dict[str, type] = {
            name: takes[name].annotation for name in re.findall(r"{(\w+)}", self.path)
        }

    @property
    def rule(self) -> str:
        """The path, as Flask spells it."""
        return self.path.format_map(
            {
                name: f"<{'number' if kind is int else 'id'}:{name}>"
                for name, kind in self.parameters.items()
            }
        )

    def serve(self, service: Service, **path: Any) -> Response:
        current: Request = request._get_current_object()  # type: ignore[attr-defined]
        current.environ[OPERATION] = self.id
        # Strangers can share an address, and one who is slow to send a body must not block them.
        crowd = current.environ.get("HTTP_AUTHORIZATION") or (
            current.remote_addr if self.method == "GET" else None
        )
        with service.callers.acquire(crowd or str(id(current))) as permit:
            caller = None if self.token == "ignored" else self._caller(service, current)
            payer = caller.id if caller else parsing.address(current)
            # Only a read is refused halfway. A change is refused, if at all, before it starts.
            with service.shares.working_for(payer, refusable=self.method == "GET", permit=permit):
                return self._answer(Call(self, service, current, caller, {}, {}), path)

    def _answer(self, call: Call, path: dict[str, Any]) -> Response:
        settings = call.service.settings
        if self.token != "ignored":
            call.query = dict(parsing.query(call.request.query_string, self.query_form))
        if "limit" in call.query:
            call.query["limit"] = min(call.query["limit"], settings.max_page_size)
        if self.method != "GET":
            call.body = parsing.body(call.request, self.body_form, settings.max_body_bytes)
        if path.get("player_id") == "me":
            if not call.caller:
                raise _no_token()
            path["player_id"] = call.caller.id
        return self._response(self.handler(call, **path), call.caller)

    def _response(self, answer: Any, caller: Player | None) -> Response:
        if isinstance(answer, Response):
            return answer
        if isinstance(self.answer, str):
            headers = [("Cache-Control", "no-store")]
            return Response(answer, self.status, headers, mimetype=self.answer)
        if type(answer) is not dict:
            answer = self.answer.render(answer, caller)
        return JsonResponse(answer, self.status)

    def _caller(self, service: Service, current: Request) -> Player | None:
        if (token := parsing.token(current)) is not None:
            key = parsing.secret_key(current) if self.gives_token and self.token == "needed" else ""
            return tokens.authenticate(service, token, replaced_with_key=key)
        if self.token == "needed":
            raise _no_token()
        return None


def _no_token() -> Refusal:
    return Refusal(
        "unauthenticated", "Send Authorization: Bearer TOKEN. POST /v1/players gives you a token."
    )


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
            self.operations.append(Operation(method=method, path=path, handler=handler, **details))
            return handler

        return add

    def blueprint(self, service: Service) -> Blueprint:
        blueprint = Blueprint(self.name.lower(), __name__)
        for operation in self.operations:
            blueprint.add_url_rule(
                operation.rule,
                operation.id,
                partial(operation.serve, service),
                methods=[operation.method],
            )
        return blueprint
