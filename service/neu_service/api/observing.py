"""Gives each request an id, one line in the log, and a place in the metrics."""

import logging
import os
import re
import time
from functools import cache
from urllib.parse import quote

from flask import Flask, Response, g, request
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from neu_service.usecases.service import Service

log = logging.getLogger("neu.requests")

_REQUEST_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 60)


def observe(app: Flask, service: Service) -> None:
    @app.before_request
    def start() -> None:
        g.started = time.perf_counter()

    @app.after_request
    def finish(response: Response) -> Response:
        current, noted = request._get_current_object(), vars(g)  # type: ignore[attr-defined]
        seconds = time.perf_counter() - noted["started"]
        id = current.environ.get("HTTP_X_REQUEST_ID", "")
        if not _REQUEST_ID.fullmatch(id):
            id = os.urandom(8).hex()
        response.headers.add("X-Request-Id", id)
        response.headers.add("X-Content-Type-Options", "nosniff")
        operation = (current.endpoint or "none").rpartition(".")[2]
        waits = b"wait=" in current.query_string
        _durations_of(operation, response.status_code, waits).observe(seconds)
        if service.settings.log_requests:
            # No query, header or body is logged: any of them may hold a token or a seed.
            line = f"{id} {current.method} {quote(current.path)} {response.status_code}"
            log.info(f"{line} {seconds * 1000:.1f}ms {noted.get('outcome', '')}".rstrip())
        return response

    service.waiting_room.on_change = _waiters().set


def metrics() -> Response:
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


@cache
def _waiters() -> Gauge:
    return Gauge("neu_waiters", "Requests that are waiting now.", multiprocess_mode="livesum")


@cache
def _durations() -> Histogram:
    return Histogram(
        "neu_request_duration_seconds",
        "Answered requests. Where `wait` is true, the time includes the wait that was asked for.",
        ["operation", "status", "wait"],
        buckets=_BUCKETS,
    )


@cache
def _durations_of(operation: str, status: int, waits: bool) -> Histogram:
    return _durations().labels(operation, str(status), str(waits).lower())
