"""Runs the application under gunicorn and gevent.

Nothing of the application is imported until gevent has patched the worker: a psycopg that was
imported before would block every request while one of them waits for the database.
"""

import errno
import logging
import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from neu_sdk import NeuError
from neu_service.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

    from neu_service.serving.worker_metrics import Scoreboard
    from neu_service.usecases.service import Service

_BACKGROUND_STOP_SECONDS = 2
_SIGHUP = 1  # Python has no such name on Windows, but gevent gets it when the console closes.
_STOP_SIGNALS = {signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGTERM), _SIGHUP}


def listen(host: str, port: int) -> socket.socket:
    """Take the port at once, so that one that is in use is a plain error."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except OSError as error:
        # On Windows `os.strerror` knows no socket errors, and a taken port has an obscure message.
        reason = (error.strerror or str(error)).partition(" (while attempting")[0]
        if error.errno == errno.EADDRINUSE:
            reason = "Address already in use"
        raise NeuError(
            f"Cannot listen on {host}, port {port}: {reason}. Try another --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Serve a database that is migrated, until a signal says to stop."""
    services: list[Service] = []

    def load(scoreboard: "Scoreboard | None" = None) -> "Flask":
        from neu_service.api.framework import metric_totals
        from neu_service.app import app_for, start_background_work
        from neu_service.usecases.service import Service

        _log_to_standard_error()
        services.append(service := Service(settings))
        start_background_work(service)
        if scoreboard:
            metric_totals.share(scoreboard, service)
        return app_for(service)

    try:
        if sys.platform == "win32":
            _serve_without_gunicorn(load, lambda: services[0], listener)
        else:
            from neu_service.serving.processes import Master

            Master(settings, load, lambda: services[0].stop(), listener, workers).run()
    finally:
        _leave_one_file(settings)


def _leave_one_file(settings: Settings) -> None:
    from neu_service.store.databases.urls import make_whole

    if not make_whole(settings):
        print(
            "neu-server: Another program is reading the database, so its latest games are still "
            "in the -wal file. Keep the two files together.",
            file=sys.stderr,
        )


def _serve_without_gunicorn(
    load: Callable[[], Any], loaded: Callable[[], "Service"], listener: socket.socket
) -> None:
    from gevent import Timeout, monkey, pool, pywsgi, signal_handler

    monkey.patch_all()
    cooperative = socket.socket(fileno=listener.detach())
    cooperative.setblocking(False)
    # Only with a pool does a server that stops give its requests a second to be answered.
    server = pywsgi.WSGIServer(cooperative, load(), spawn=pool.Pool(), log=None)
    service = loaded()

    def stop() -> None:
        service.stop()
        server.close()

    for number in _STOP_SIGNALS:
        signal_handler(number, stop)
    server.serve_forever()
    with Timeout(_BACKGROUND_STOP_SECONDS, False):
        service.background.join()
    service.store.database.close()  # SQLite removes its -wal file with the last connection.


def _log_to_standard_error() -> None:
    formatter = logging.Formatter("%(asctime)s.%(msecs)03dZ %(message)s", "%Y-%m-%dT%H:%M:%S")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logger = logging.getLogger("neu")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
