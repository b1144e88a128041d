"""Who is at the other end of a request, and whether they are still there."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import gevent
import gevent.socket
from flask import Request, has_request_context, request

from neu_service.api.http import parsing
from neu_service.usecases.fairness.waiting_room import Waiter

_READABLE = 1


def current_waiter() -> Waiter:
    """WSGI tells nothing of a hang-up, so it is noticed only under gunicorn with gevent."""
    if not has_request_context():
        return Waiter("")
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    caller = parsing.token(current) or parsing.address(current)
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
