"""Lets callers who arrive together share one run of something slow, such as a commit."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from threading import Lock
from typing import Generic, TypeVar

Item = TypeVar("Item")

_LONGEST_GATHERING = 0.01
# A job of this many items does not wait for others. It would save little, and bots that get their
# answers together then all think at once, while the worker is idle.
_ENOUGH_ALONE = 16


@dataclass(slots=True)
class _Job(Generic[Item]):
    items: list[Item]
    is_done: bool = False
    error: BaseException | None = None
    failures: list[tuple[Item, Exception]] = field(default_factory=list)


_Batch = list[tuple[_Job[Item], Item]]


class Batcher(Generic[Item]):
    """Whoever gets the lock runs every job that is waiting, so no thread has to be kept for it.

    `run` does all of its items or none. If it raises an error that is not one of `shared_errors`,
    one item may be to blame, so the batch is run again in halves until that item is alone.
    """

    def __init__(
        self,
        run: Callable[[list[Item]], None],
        shared_errors: tuple[type[Exception], ...],
    ) -> None:
        self._run = run
        self._shared_errors = shared_errors
        self._waiting: deque[_Job[Item]] = deque()
        self._lock = Lock()

    def submit(self, items: list[Item]) -> list[tuple[Item, Exception]]:
        """Return, once `items` have been run, those that failed alone. Raises a shared error."""
        job = _Job(items)
        self._waiting.append(job)
        with self._lock:
            if not job.is_done:
                if len(items) < _ENOUGH_ALONE:
                    self._gather()
                self._run_waiting()
        if job.error:
            raise job.error
        return job.failures

    def _gather(self) -> None:
        """Let others join for as long as more keep coming. A caller who is alone does not wait."""
        joined, until = 0, time.monotonic() + _LONGEST_GATHERING
        while len(self._waiting) > joined and time.monotonic() < until:
            joined = len(self._waiting)
            # Under gevent, the first sleep polls the sockets, and the others run what has come.
            for seconds in (1e-6, 0, 0):
                time.sleep(seconds)

    def _run_waiting(self) -> None:
        jobs = [self._waiting.popleft() for _ in range(len(self._waiting))]
        batches = [[(job, item) for job in jobs for item in job.items]]
        try:
            while batches:
                batches[-1:] = self._run_or_split(batches[-1])
        except BaseException as error:
            for job, _ in chain(*batches):
                job.error = error
        for job in jobs:
            job.is_done = True

    def _run_or_split(self, batch: _Batch[Item]) -> list[_Batch[Item]]:
        """Return what is left to run, the earlier half last."""
        try:
            self._run([item for _, item in batch])
        except self._shared_errors:
            raise
        except Exception as error:
            if half := len(batch) // 2:
                return [batch[half:], batch[:half]]
            [(job, item)] = batch
            job.failures.append((item, error))
        return []
