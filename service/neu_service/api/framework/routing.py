"""Declares a route once, for Flask and for the contract, and serves it."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, TypeVar

import orjson
from flask import Request, Response, request
from werkzeug.routing import BaseConverter

from neu_sdk.answers import ID
from neu_service.api.framework import parsing
from neu_service.api.framework.forms import Form, Nothing
from neu_service.api.framework.metrics import OPERATION
from neu_service.api.framework.responses import JsonResponse
from neu_service.model import Player, Receipt
from neu_service.refusals import Refusal, invalid
from neu_service.usecases import players
from neu_service.usecases.fair_share import current_request
from neu_service.usecases.service import Service

Handler = TypeVar("Handler", bound=Callable[..., object])

MAX_KEY_LENGTH = 255

URGENT = frozenset(
    {"get_table", "play_move", "draw_card", "resign", "get_health"}
    | {"list_turns", "play_turns", "play_short_turns"}
)
"""A clock may be running for these. A caller's share neither slows nor refuses them."""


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
        if not (key := _idempotency_key(self.request)):
            return None
        operation, path = self.operation, self.request.view_args or {}
        return Receipt(self.me.id, key, digest(operation.id, path, operation.body_form, self.body))


@dataclass(kw_only=True)
class Operation:
    """The handler's name is the operation's id, and its docstring the summary and description.

    The handler takes the call and the path's parameters. One that is annotated as `int` is a
    number, any other an id, and `player_id` may be `me`. Its return type is the answer: one of
    `neu_sdk.answers`, or a `Response` of the `media_type`.
    """

    method: str
    path: str
    tag: str
    """The group that the contract shows it in."""
    media_type: str = "application/json"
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
        self.is_urgent = self.id in URGENT
        self.query_form = self.query()
        self.body_form = (self.body or Nothing)()
        signature = inspect.signature(self.handler)
        self.answer: type = signature.return_annotation
        self.parameters: dict[str, type] = {
            name: signature.parameters[name].annotation
            for name in re.findall(r"{(\w+)}", self.path)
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
        job = current_request()
        assert job
        caller = None if self.token == "ignored" else self._caller(service, current)
        if caller:
            job.identify(caller.id)
        raw = b""
        if self.method != "GET":
            if job.is_stranger:
                job.step_aside()  # One who is slow to send a body must not block a whole address.
            raw = parsing.raw_body(current, service.settings.max_body_bytes)
        job.admit(urgent=self.is_urgent)  # After the body, so no slice is spent waiting for it.
        return self._answer(Call(self, service, current, caller, {}, {}), raw, path)

    def _answer(self, call: Call, raw: bytes, path: dict[str, Any]) -> Response:
        if self.token != "ignored":
            call.query = dict(parsing.query(call.request.query_string, self.query_form))
        if "limit" in call.query:
            call.query["limit"] = min(call.query["limit"], call.service.settings.max_page_size)
        if self.method != "GET":
            call.body = parsing.body(raw, self.body_form)
        if path.get("player_id") == "me":
            if not call.caller:
                raise _no_token()
            path["player_id"] = call.caller.id
        answer = self.handler(call, **path)
        return answer if isinstance(answer, Response) else JsonResponse(answer, self.status)

    def _caller(self, service: Service, current: Request) -> Player | None:
        if (token := parsing.token(current)) is not None:
            key = parsing.secret_key(current) if self.gives_token and self.token == "needed" else ""
            return players.authenticate(service, token, replaced_with_key=key)
        if self.token == "needed":
            raise _no_token()
        return None


def _no_token() -> Refusal:
    return Refusal(
        "unauthenticated", "Send Authorization: Bearer TOKEN. POST /v1/players gives you a token."
    )


class Routes:
    """Those of one file."""

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self.operations: list[Operation] = []

    def route(self, line: str, tag: str = "", **details: Any) -> Callable[[Handler], Handler]:
        """`line` is as in "GET /v1/games/{id}"; `details` are the fields of `Operation`."""
        method, path = line.split()

        def add(handler: Handler) -> Handler:
            self.operations.append(
                Operation(
                    method=method, path=path, tag=tag or self._tag, handler=handler, **details
                )
            )
            return handler

        return add


def _idempotency_key(request: Request) -> str:
    key = request.headers.get("Idempotency-Key", "").strip()
    if len(key) > MAX_KEY_LENGTH or not (key.isascii() and key.isprintable()):
        raise invalid({"Idempotency-Key": [f"Give up to {MAX_KEY_LENGTH} ASCII characters."]})
    return key


def digest(operation: str, path: Mapping[str, Any], form: Form, body: Mapping[str, Any]) -> str:
    """Tell a request with an Idempotency-Key from another that has the same key.

    A field at its default is left out, so a form can gain one while two releases serve at once.
    """
    asked = {name: value for name, value in body.items() if value != _default(form, name)}
    text = orjson.dumps([operation, asked, *path.values()], option=orjson.OPT_SORT_KEYS)
    return sha256(text).hexdigest()


def _default(form: Form, field: str) -> object:
    default = form.fields[field].load_default
    return default() if callable(default) else default
