"""Adds up the metrics of an instance's workers, for `GET /metrics`."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Protocol

import orjson
from prometheus_client import REGISTRY, CollectorRegistry, Metric, generate_latest, multiprocess

from neu_service.usecases.service import Service

_PUBLISH_SECONDS = 1
_SUMMED_GAUGES = {"neu_waiters"}  # Of any other gauge, the highest value counts.

Family = tuple[str, str, str, list[tuple[str, dict[str, str], float]]]
"""A metric's name, help text, type and samples."""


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
            return _summed(_own())
        self.publish(self.board)
        return _summed(family for data in self.board.read_all() for family in orjson.loads(data))


_TOTALS = _Totals()


def share(board: Board, service: Service) -> None:
    """Publish this worker's metrics until the service stops, and report those of all workers."""
    # A worker that replaces another keeps its counts, since a total must never fall.
    earlier = _summed(orjson.loads(board.read_own() or b"[]"))
    _TOTALS.inherited = list(_families(metric for metric in earlier if metric.type != "gauge"))
    _TOTALS.board = board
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


def _summed(families: Iterable[Family]) -> Iterator[Metric]:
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
