"""Gives each request an id, a line in the log and a place in the metrics, which workers share."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Any, Protocol
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    generate_latest,
    multiprocess,
)

from neu_service.api.framework.charging import charged
from neu_service.usecases.service import Service

# What the application notes in the WSGI environment for the log and the metrics.
OPERATION, OUTCOME = "neu.operation", "neu.outcome"

_REQUEST_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 60)

_PUBLISH_SECONDS = 1
_SUMMED_GAUGES = {"neu_waiters"}  # Of any other gauge, the highest value counts.

Family = tuple[str, str, str, list[tuple[str, dict[str, str], float]]]
"""A metric's name, help text, type and samples."""


def observed(application: WSGIApplication, service: Service) -> WSGIApplication:
    """It wraps Flask and writes the line itself: hooks and `logging` cost a tenth of a move."""
    application = charged(application, service)
    service.waiting_room.on_change = _waiters().set
    service.store.damage.on_found = _damaged_games().inc
    service.on_sweep = partial(_note_sweep, _clock_lateness())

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


@cache
def _waiters() -> Gauge:
    return Gauge("neu_waiters", "Requests that are waiting now.", multiprocess_mode="livesum")


@cache
def _damaged_games() -> Counter:
    return Counter("neu_damaged_games", "Damaged games that were met. The log names each.")


def _note_sweep(histogram: Histogram, lateness: list[float]) -> None:
    _last_sweep().set_to_current_time()
    for seconds in lateness:
        histogram.observe(seconds)


@cache
def _last_sweep() -> Gauge:
    return Gauge(
        "neu_last_sweep_timestamp_seconds",
        "When passed deadlines were last looked for. If it gets old, the clocks have stopped.",
        multiprocess_mode="livemax",
    )


@cache
def _clock_lateness() -> Histogram:
    return Histogram(
        "neu_clock_lateness_seconds",
        "From a deadline until its timeout was saved.",
        buckets=(0.25, 0.5, 1, 2.5, 10, 60),
    )


@cache
def _durations() -> Histogram:
    return Histogram(
        "neu_request_duration_seconds",
        "Answered requests. Where `wait` is true, the time includes the wait that was asked for.",
        ["operation", "status", "wait"],
        buckets=_BUCKETS,
    )


@cache
def _durations_of(operation: str, status: str, waits: bool) -> Histogram:
    return _durations().labels(operation, status, str(waits).lower())


class Board(Protocol):
    """Where each worker leaves its figures for the others."""

    def write(self, data: bytes) -> None: ...
    def read_own(self) -> bytes | None: ...
    def read_all(self) -> list[bytes]: ...


class _Totals:
    def __init__(self) -> None:
        self.board: Board | None = None
        self.inherited: list[Family] = []

    def publish(self, board: Board) -> None:
        board.write(orjson.dumps([*self.inherited, *_own()]))

    def collect(self) -> Iterable[Metric]:
        if not self.board:
            return _metrics(_own())
        self.publish(self.board)
        return _metrics(family for data in self.board.read_all() for family in orjson.loads(data))


_TOTALS = _Totals()


def share(board: Board, service: Service) -> None:
    """Publish this worker's metrics until the service stops, and report those of all workers."""
    # A worker that replaces another keeps its counts, since a total must never fall.
    left = _families(_metrics(orjson.loads(board.read_own() or b"[]")))
    _TOTALS.board, _TOTALS.inherited = board, [family for family in left if family[2] != "gauge"]
    publish = partial(_TOTALS.publish, board)
    service.background.repeat(publish, _PUBLISH_SECONDS, "Metrics are not being shared")


def as_text() -> bytes:
    registry: Any = _TOTALS
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # For the workers of another WSGI server.
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _own() -> Iterator[Family]:
    return _families(metric for metric in REGISTRY.collect() if metric.name.startswith("neu_"))


def _families(metrics: Iterable[Metric]) -> Iterator[Family]:
    for metric in metrics:
        samples = [sample[:3] for sample in metric.samples if not sample.name.endswith("_created")]
        yield metric.name, metric.documentation, metric.type, samples


def _metrics(families: Iterable[Family]) -> Iterator[Metric]:
    totals: dict[tuple[str, str, str], dict[Any, float]] = {}
    for name, help, type, samples in families:
        values = totals.setdefault((name, help, type), {})
        is_summed = type != "gauge" or name in _SUMMED_GAUGES
        for sample, labels, value in samples:
            key = sample, tuple(labels.items())
            if key in values:
                value = values[key] + value if is_summed else max(values[key], value)
            values[key] = value
    for description, values in totals.items():
        metric = Metric(*description)
        for (sample, labels), value in values.items():
            metric.add_sample(sample, dict(labels), value)
        yield metric
