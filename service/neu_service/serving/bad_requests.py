"""Keeps a request that is slow, huge or not HTTP from holding its connection."""

import socket
import time
import weakref
from contextlib import suppress
from typing import Any

import gevent
from gunicorn.http import errors

from neu_service.refusals import Refusal
from neu_service.settings import Settings

MAX_URL_BYTES, MAX_HEADER_BYTES, MAX_HEADERS = 8_190, 8_190, 100
_LINGER_SECONDS = 2


class Body:
    """A request's body, with a deadline and a limit. Past either, its connection is closed."""

    def __init__(self, request: Any, settings: Settings) -> None:
        self.is_abandoned = False
        # The request holds this body, and a cycle would keep both until the next collection.
        self._request, self._stream = weakref.proxy(request), request.body
        self._deadline = time.monotonic() + settings.max_body_seconds
        self._room = settings.max_body_bytes
        self._unread: int | None = getattr(self._stream.reader, "length", None)
        if (self._unread or 0) > self._room:
            self._abandon()

    def read(self, size: int) -> bytes:
        if self._unread == 0:
            return b""
        if self.is_abandoned:
            raise errors.NoMoreData
        try:
            with gevent.Timeout(max(self._deadline - time.monotonic(), 1), TimeoutError):
                data: bytes = self._stream.read(size)
        except Exception:
            self._abandon()
            raise
        self._room -= len(data)
        if self._unread:
            self._unread -= len(data)
        if self._room < 0:
            self._abandon()
        return data

    def _abandon(self) -> None:
        self.is_abandoned = True
        self._request.force_close()


def refusal_of(error: errors.ParseException) -> Refusal:
    """The error's own text is left out, as it may quote a token."""
    if isinstance(error, errors.LimitRequestLine):
        return Refusal("url_too_long", f"A request's first line may have {MAX_URL_BYTES:,} bytes.")
    if isinstance(error, errors.LimitRequestHeaders):
        return Refusal(
            "headers_too_large",
            f"A request may have {MAX_HEADERS} headers of {MAX_HEADER_BYTES:,} bytes each. "
            "In a browser, delete this site's cookies.",
        )
    return Refusal("malformed_request", f"This is not valid HTTP/1.1: {type(error).__name__}.")


def linger(connection: socket.socket) -> None:
    """Discard what still arrives. Closing with data unread could destroy the answer on its way."""
    with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, TimeoutError):
        connection.shutdown(socket.SHUT_WR)
        while connection.recv(2**18):
            gevent.sleep(0.001)
