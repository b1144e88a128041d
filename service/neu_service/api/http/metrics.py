"""Adds up the metrics of an instance's workers."""

import os
from collections.abc import Iterable, Iterator
from threading import Event, Thread
from typing import Any, Protocol

import orjson
from prometheus_client import REGISTRY, CollectorRegistry, Metric, generate_latest, multiprocess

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
            return _metrics(_own())
        self.publish(self.board)
        return _metrics(family for data in self.board.read_all() for family in orjson.loads(data))


_TOTALS = _Totals()


def share(board: Board, stop: Event) -> None:
    """Publish this worker's metrics until `stop` is set, and report those of all workers."""

    def keep_publishing() -> None:
        while not stop.wait(_PUBLISH_SECONDS):
            _TOTALS.publish(board)

    # A worker that replaces another keeps its counts, since a total must never fall.
    left = _families(_metrics(orjson.loads(board.read_own() or b"[]")))
    _TOTALS.board, _TOTALS.inherited = board, [family for family in left if family[2] != "gauge"]
    Thread(target=keep_publishing, daemon=True).start()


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
