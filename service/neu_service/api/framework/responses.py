"""Sends one of `neu_sdk.answers` as JSON."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any, TypeVar
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response

from neu_sdk import LostRound, Move, Play, answers
from neu_service import model
from neu_service.api.framework.forms import spell_cursor

Found = TypeVar("Found")
Page = TypeVar("Page")

_OPTIONS = orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE
_HEADERS = [("Content-Type", "application/json"), ("Cache-Control", "no-store")]


class JsonResponse(Response):
    def __init__(self, answer: object, status: int) -> None:
        super().__init__(as_json(answer), status, _HEADERS)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Werkzeug would copy and correct the headers, which these do not need."""
        if environ["REQUEST_METHOD"] == "HEAD" or self._on_close:
            return super().__call__(environ, start_response)
        start_response(self.status, list(self.headers))
        return self.response  # type: ignore[return-value]


def page_of(
    kind: Callable[[tuple[answers.Item, ...], str | None], Page],
    page: model.Page[Found],
    build: Callable[[Found], answers.Item],
) -> Page:
    return kind(tuple(map(build, page.items)), next_of(page))


def next_of(page: model.Page[Any]) -> str | None:
    return None if page.next is None else spell_cursor(page.next)


def as_json(answer: object) -> bytes:
    """orjson writes a dataclass by itself, and far faster, but then leaves no field out."""
    if isinstance(answer, answers.Replay):
        answer = as_object(answer)
    elif isinstance(answer, answers.FramePage | answers.EventPage):
        answer = vars(answer) | {"items": [*map(as_object, answer.items)]}
    return orjson.dumps(answer, _named_tuple, _OPTIONS)


def as_object(answer: answers.Replay | answers.Event | answers.Problem) -> dict[str, Any]:
    """Return an answer's fields, but for the optional ones that are None."""
    kind: type = type(answer)
    shown = vars(answer).copy()
    for name in _optional_fields(kind):
        if shown[name] is None:
            del shown[name]
    return shown


@cache
def _optional_fields(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.default is None]


@lru_cache(maxsize=1_024)
def _named_tuple(value: Move | Play | LostRound) -> orjson.Fragment:
    shown = value._asdict()
    shown.pop("draw", None)  # That is the player's choice, and no part of a legal move.
    return orjson.Fragment(orjson.dumps(shown, _named_tuple).decode())  # The bytes keep 4 kB each.
