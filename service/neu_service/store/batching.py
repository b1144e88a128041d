"""Lets callers who arrive together share one run of something slow, such as a commit."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(slots=True)
class _Job(Generic[Item]):
    items: list[Item]
    is_done: bool = False
    error: BaseException | None = None


class Batcher(Generic[Item]):
    """Whoever gets the lock runs every job that is waiting, so no thread has to be kept for it."""

    def __init__(self, run: Callable[[list[Item]], None]) -> None:
        self._run = run
        self._waiting: deque[_Job[Item]] = deque()
        self._lock = Lock()

    def submit(self, items: list[Item]) -> None:
        """Return once `items` have been run. If their batch failed, raise its error."""
        job = _Job(items)
        self._waiting.append(job)
        with self._lock:
            if not job.is_done:
                time.sleep(0)  # Requests that are ready to run get the chance to join.
                self._run_waiting()
        if job.error:
            raise job.error

    def _run_waiting(self) -> None:
        jobs = [self._waiting.popleft() for _ in range(len(self._waiting))]
        failure = None
        try:
            self._run([item for job in jobs for item in job.items])
        except BaseException as error:
            failure = error
        for job in jobs:
            job.is_done, job.error = True, failure
