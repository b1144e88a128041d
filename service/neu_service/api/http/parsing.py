"""Reads the parts of a request, or refuses it."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from flask import Request
from marshmallow import Schema, ValidationError
from werkzeug.exceptions import ClientDisconnected

from neu_sdk.for_service import printable
from neu_service.refusals import Refusal, invalid

_DEEPEST = 16


def token(request: Request) -> str | None:
    header: str = request.environ.get("HTTP_AUTHORIZATION")  # type: ignore[assignment]
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("unauthenticated", "Send your token as Authorization: Bearer TOKEN.")
    return token.strip()


@lru_cache(maxsize=256)
def query(query_string: bytes, form: Schema) -> Mapping[str, Any]:
    """A parameter without a value counts as left out. A bot sends the same ones again and again."""
    # What is not UTF-8 becomes lone surrogates, which no field takes.
    text = query_string.decode(errors="surrogateescape")
    return _load(form, dict(parse_qsl(text, errors="surrogateescape")))


def body(request: Request, form: Schema, max_bytes: int) -> dict[str, Any]:
    """A body is JSON whatever its Content-Type says, and an empty one is {}."""
    raw = _bytes(request, max_bytes)
    try:
        data = (
            json.loads(raw, parse_constant=_not_json) if raw.strip(b"\xef\xbb\xbf \t\r\n") else {}
        )
        if raw.count(b"[") + raw.count(b"{") > _DEEPEST:
            _check_depth(data, _DEEPEST)
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise _malformed(reason) from None
    except UnicodeError:
        raise _malformed("It is not UTF-8") from None
    except RecursionError:
        raise _malformed("It is nested too deeply") from None
    except ValueError:
        raise _malformed("A number is too long") from None
    return _load(form, data)


def _bytes(request: Request, most: int) -> bytes:
    """A body that is sent in chunks has no length to go by, so it is read and counted."""
    raw = b""
    try:
        while len(raw) <= most and (chunk := request.stream.read(most + 1 - len(raw))):
            raw += chunk
    except (ClientDisconnected, OSError):
        raise _malformed("It did not arrive whole") from None
    if len(raw) > most:
        raise Refusal("too_large", f"A body may have {most:,} bytes at most.")
    return raw


def _malformed(reason: str) -> Refusal:
    return Refusal("malformed_json", f"The body is not JSON. {reason}.")


def _not_json(word: str) -> NoReturn:
    raise _malformed(f"JSON has no {word}")


def _check_depth(value: object, levels: int) -> None:
    """How deep Python's own parser goes depends on its version."""
    if not levels:
        raise RecursionError
    for item in value.values() if isinstance(value, dict) else value if type(value) is list else ():
        if isinstance(item, dict | list):
            _check_depth(item, levels - 1)


def _load(form: Schema, data: Any) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = form.load(data)
    except ValidationError as error:
        raise invalid(dict(_by_field(error.messages, ()))) from None
    return loaded


def _by_field(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    """Flatten nested messages to names such as `rules.lives` and `moves.3.card`."""
    if not isinstance(messages, dict):
        yield printable(".".join(path))[:80] or "body", messages
        return
    for name, inner in messages.items():
        yield from _by_field(inner, path if name == "_schema" else (*path, str(name)))
