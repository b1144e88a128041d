"""Reads the parts of a request and who sent it, or refuses it."""

import json
import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from ipaddress import ip_address, ip_network
from itertools import chain
from typing import Any, NoReturn

import gevent
import gevent.socket
from flask import Request, has_request_context, request

from neu_service.api.framework.forms import Form
from neu_service.refusals import Refusal
from neu_service.usecases.waiting_room import Waiter

_DEEPEST = 16
_NESTING = {dict, list}

_READABLE = 1


def token(request: Request) -> str | None:
    header: str = request.environ.get("HTTP_AUTHORIZATION")  # type: ignore[assignment]
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("unauthenticated", "Send your token as Authorization: Bearer TOKEN.")
    return token.strip()


def secret_key(request: Request) -> str:
    return request.headers.get("Idempotency-Key", "").strip()


@lru_cache(maxsize=256)
def query(query_string: bytes, form: Form) -> Mapping[str, Any]:
    """It is cached, because a bot sends the same query again and again."""
    return form.read_query(query_string)


def body(raw: bytes, form: Form) -> dict[str, Any]:
    """A body is JSON whatever its Content-Type says, and an empty one is {}."""
    try:
        data = (
            json.loads(raw, parse_constant=_not_json) if raw.strip(b"\xef\xbb\xbf \t\r\n") else {}
        )
        if raw.count(b"[") + raw.count(b"{") > _DEEPEST:
            _check_depth(data)
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise _malformed(reason) from None
    except UnicodeError:
        raise _malformed("It is not UTF-8") from None
    except RecursionError:
        raise _malformed("It is nested too deeply") from None
    except ValueError:
        raise _malformed("A number is too long") from None
    return form.read(data)


def raw_body(request: Request, most: int) -> bytes:
    """A body in chunks announces no length, so it is read and counted."""
    announced, raw = request.content_length, b""
    wanted = most + 1 if announced is None else announced
    if (announced or 0) > most:
        raise _too_large(most)
    try:
        while len(raw) < wanted and (chunk := request.stream.read(wanted - len(raw))):
            raw += chunk
    except TimeoutError:
        raise Refusal(
            "request_timeout", "The body did not arrive in time. Send it again."
        ) from None
    except Exception:  # Each WSGI server has its own errors for a bad chunk.
        raise _malformed("It did not arrive whole") from None
    if len(raw) < (announced or 0):
        raise _malformed("It did not arrive whole")
    if len(raw) > most:
        raise _too_large(most)
    return raw


def _too_large(most: int) -> Refusal:
    return Refusal("too_large", f"A body may have {most:,} bytes at most.")


def _malformed(reason: str) -> Refusal:
    return Refusal("malformed_json", f"The body is not JSON. {reason}.")


def _not_json(word: str) -> NoReturn:
    raise _malformed(f"JSON has no {word}")


def _check_depth(data: object) -> None:
    """How deep Python's own parser goes depends on its version."""
    level: list[Any] = [data] if type(data) in _NESTING else []
    for _ in range(_DEEPEST):
        inner = chain.from_iterable([v.values() if type(v) is dict else v for v in level if v])
        if not (level := [value for value in inner if type(value) in _NESTING]):
            return
    raise RecursionError


@lru_cache(maxsize=1_024)
def address(given: str) -> str:
    """Name the caller for its limits. Whoever has one IPv6 address has its whole /64."""
    try:
        parsed = ip_address(given)
    except ValueError:
        return ascii(given[:64])
    if parsed.version == 4:
        return given
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


def current_waiter() -> Waiter:
    """WSGI tells nothing of a hang-up, so it is noticed only under gunicorn with gevent."""
    if not has_request_context():
        return Waiter("")
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    caller = token(current) or address(current.remote_addr or "")
    connection = current.environ.get("gunicorn.socket")
    if isinstance(connection, gevent.socket.socket):
        return Waiter(caller, partial(_watching, connection))
    return Waiter(caller)


@contextmanager
def _watching(connection: socket.socket, on_hang_up: Callable[[], None]) -> Iterator[None]:
    def check() -> None:
        with suppress(OSError):
            if connection.recv(1, socket.MSG_PEEK):
                return  # That is the start of its next request.
        on_hang_up()

    def on_readable() -> None:
        watcher.stop()
        checks.append(gevent.spawn(check))  # The event loop itself must not block.

    checks: list[gevent.Greenlet[[], None]] = []
    watcher = gevent.get_hub().loop.io(connection.fileno(), _READABLE)
    watcher.start(on_readable)
    try:
        yield
    finally:
        watcher.stop()
        watcher.close()
        for started in checks:
            started.kill()
