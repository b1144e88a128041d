"""Runs the application under gunicorn and gevent.

Nothing of the application is imported until gevent has patched the worker: a psycopg that was
imported before would block every request while one of them waits for the database.
"""

import logging
import os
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


def listen(host: str, port: int) -> socket.socket:
    """Take the port at once, so that one that is in use is a plain error."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise NeuError(
            f"Cannot listen on {host}, port {port}: {reason}. Try another --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Serve a database that is migrated, until a signal says to stop."""
    services: list[Service] = []

    def load(scoreboard: "Scoreboard | None" = None) -> "Flask":
        from neu_service.api.framework import metrics
        from neu_service.app import app_for, start_background_work
        from neu_service.usecases.service import Service

        _log_to_standard_error()
        services.append(service := Service(settings))
        start_background_work(service)
        if scoreboard:
            metrics.share(scoreboard, service)
        return app_for(service)

    try:
        if sys.platform == "win32":
            serve_without_gunicorn(load, listener)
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


def serve_without_gunicorn(load: Callable[[], Any], listener: socket.socket) -> None:
    from gevent import monkey, pywsgi

    monkey.patch_all()
    cooperative = socket.socket(fileno=listener.detach())
    cooperative.setblocking(False)
    pywsgi.WSGIServer(cooperative, load(), log=None).serve_forever()


def _log_to_standard_error() -> None:
    formatter = logging.Formatter("%(asctime)s.%(msecs)03dZ %(message)s", "%Y-%m-%dT%H:%M:%S")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logger = logging.getLogger("neu")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
