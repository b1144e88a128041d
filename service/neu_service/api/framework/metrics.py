"""Gives each request an id, a line in the log and a place in the metrics."""

import os
import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import Counter, Gauge, Histogram

from neu_service.usecases.service import Service

# What the application notes in the WSGI environment for the log and the metrics.
OPERATION, OUTCOME = "neu.operation", "neu.outcome"

_REQUEST_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)


def observed(application: WSGIApplication, service: Service) -> WSGIApplication:
    """Wrap Flask. Its hooks and `logging` would cost a tenth of a move, so neither is used."""
    metrics = _metrics()
    service.waiting_room.on_change = metrics.waiters.set
    service.store.damage.on_found = metrics.damaged_games.inc
    service.on_sweep = metrics.note_sweep

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        id = environ.get("HTTP_X_REQUEST_ID")
        if not (id and _REQUEST_ID.fullmatch(id)):
            id = os.urandom(8).hex()

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            seconds = time.perf_counter() - started
            waits = "wait=" in environ.get("QUERY_STRING", "")
            _durations_of(environ.get(OPERATION, "other"), status[:3], waits).observe(seconds)
            if service.settings.log_requests:
                with suppress(OSError):  # A log on a full disk is no reason to lose an answer.
                    sys.stderr.write(_line(environ, id, status[:3], seconds))
            headers += [("X-Request-Id", id), ("X-Content-Type-Options", "nosniff")]
            return start_response(status, headers, *error)

        return application(environ, start)

    return observe


def _line(environ: WSGIEnvironment, id: str, status: str, seconds: float) -> str:
    """No query, header or body is logged: any of them may hold a token or a seed."""
    second, millisecond = divmod(time.time_ns() // 10**6, 1000)
    path = quote(environ["PATH_INFO"], encoding="latin-1")
    outcome = f" {environ[OUTCOME]}" if OUTCOME in environ else ""
    return (
        f"{_spelled(second)}.{millisecond:03}Z {id} {environ['REQUEST_METHOD']} {path} "
        f"{status} {seconds * 1000:.1f}ms{outcome}\n"
    )


@lru_cache(maxsize=1)
def _spelled(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))


class _Metrics:
    def __init__(self) -> None:
        self.durations = Histogram(
            "neu_request_duration_seconds",
            "Answered requests. Where `wait` is true, the time includes the wait that was asked "
            "for.",
            ["operation", "status", "wait"],
            buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 60),
        )
        self.waiters = Gauge(
            "neu_waiters", "Requests that are waiting now.", multiprocess_mode="livesum"
        )
        self.damaged_games = Counter(
            "neu_damaged_games", "Damaged games that were met. The log names each."
        )
        self._last_sweep = Gauge(
            "neu_last_sweep_timestamp_seconds",
            "When passed deadlines were last looked for. If it gets old, the clocks have stopped.",
            multiprocess_mode="livemax",
        )
        self._lateness = Histogram(
            "neu_clock_lateness_seconds",
            "From a deadline until its timeout was saved.",
            buckets=(0.25, 0.5, 1, 2.5, 10, 60),
        )

    def note_sweep(self, lateness: list[float]) -> None:
        self._last_sweep.set_to_current_time()
        for seconds in lateness:
            self._lateness.observe(seconds)


_metrics = cache(_Metrics)  # A process can register each metric only once.


@cache
def _durations_of(operation: str, status: str, waits: bool) -> Histogram:
    return _metrics().durations.labels(operation, status, str(waits).lower())
