"""The work that no request waits for: loops that repeat, and the jobs that they hand out."""

import logging
import random
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from threading import Condition, Event, Thread

log = logging.getLogger("neu")


class Background:
    """Its work goes on after an error, and ends once `stopping` is set."""

    def __init__(self, stopping: Event) -> None:
        self.stopping = stopping
        self.failures: dict[str, str] = {}
        """The error of each piece of work that failed when it last ran."""
        self._threads = 0
        self._thread_ended = Condition()

    def start(self, work: Callable[[], object]) -> None:
        def run() -> None:
            try:
                work()
            finally:
                with self._thread_ended:
                    self._threads -= 1
                    self._thread_ended.notify_all()

        with self._thread_ended:
            Thread(target=run, daemon=True).start()
            self._threads += 1

    def repeat(
        self,
        work: Callable[[], float | None],
        seconds: float,
        failure: str,
        wake: Event | None = None,
    ) -> None:
        """Call `work` every so many `seconds`, or after the pause that it returns.

        `wake` ends a pause early. `failure` starts the log's line about an error.
        """

        def loop() -> None:
            while not self.stopping.is_set():
                pause = None
                with self.caught(failure):
                    pause = work()
                (wake or self.stopping).wait(seconds if pause is None else pause)
                if wake:
                    wake.clear()

        self.start(loop)

    @contextmanager
    def caught(self, failure: str) -> Iterator[None]:
        """Swallow the block's error. Log it after `failure`, unless it is the same as last time."""
        try:
            yield
        except Exception as error:
            if self.failures.get(failure) != (cause := str(error) or repr(error)):
                log.error("%s: %s", failure, cause)
            self.failures[failure] = cause
        else:
            self.failures.pop(failure, None)

    def join(self) -> None:
        """Return once all work has ended."""
        with self._thread_ended:
            self._thread_ended.wait_for(lambda: not self._threads)


class Jobs:
    """Runs jobs on a few threads. Each owner runs one at a time, and the owners take turns.

    So one player's jobs, however many and long, do not hold up another's.
    """

    def __init__(self, background: Background, threads: int) -> None:
        self._background, self._most = background, threads
        self._waiting: dict[str, dict[str, Callable[[], None]]] = {}
        self._running: dict[str, str] = {}
        """The id of each owner's job."""
        self._changed = Condition()

    def add(self, owner: str, id: str, job: Callable[[], None]) -> None:
        """It replaces a job of the same id that is still waiting."""
        with self._changed:
            self._waiting.setdefault(owner, {})[id] = job
            self._start_next()

    def ids(self) -> set[str]:
        """Return those of the jobs that wait or run."""
        with self._changed:
            return set(self._running.values()).union(*self._waiting.values())

    def wait(self, seconds: float | None = None, *, but: Set[str] = frozenset()) -> None:
        """Return once no job runs, `but` for those with these ids, or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: set(self._running.values()) <= but, seconds)

    def _start_next(self) -> None:
        if len(self._running) >= self._most or self._background.stopping.is_set():
            return
        owner = next((owner for owner in self._waiting if owner not in self._running), None)
        if owner is None:
            return
        # Other workers have the same jobs. In one order, all of them would run every one.
        id = random.choice(list(jobs := self._waiting[owner]))
        job = jobs.pop(id)
        if not jobs:
            del self._waiting[owner]
        self._background.start(lambda: self._run(owner, job))
        self._running[owner] = id

    def _run(self, owner: str, job: Callable[[], None]) -> None:
        try:
            job()
        finally:
            with self._changed:
                del self._running[owner]
                if owner in self._waiting:
                    self._waiting[owner] = self._waiting.pop(owner)  # To the back of the queue.
                self._start_next()
                self._changed.notify_all()
