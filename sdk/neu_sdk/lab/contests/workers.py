"""Spreads deals over workers, and hands back their outcomes in order."""

import multiprocessing
import os
import pickle
import signal
import sys
from _thread import interrupt_main
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from threading import Thread
from time import perf_counter
from typing import ClassVar

from neu_sdk.errors import NeuError
from neu_sdk.lab.contests.deals import Contest, Outcome

_BATCH_SECONDS = 0.1

_Batch = tuple[list[Outcome], float]


def outcomes(
    contest: Contest, deals: int, workers: int | None, executor: Executor | None
) -> Generator[Outcome, None, None]:
    """Yield each deal's outcome. Closing the generator stops the work that is under way."""
    workers = min(workers or _cores(), deals)
    if executor is not None:
        yield from _in_order(lambda b: executor.submit(_play_batch, contest, b), deals, workers)
    elif workers > 1 and _reaches_a_child(contest):
        with _pool(contest, workers) as pool:
            yield from _in_order(lambda batch: pool.submit(_Child.play, batch), deals, workers)
    else:
        for deal in range(deals):
            yield from contest.play_deals(range(deal, deal + 1))


def _in_order(
    submit: Callable[[range], Future[_Batch]], deals: int, workers: int
) -> Iterator[Outcome]:
    """Keep the workers busy with batches that suit the bots' speed, and shrink towards the end."""
    pending: deque[Future[_Batch]] = deque()
    sent, size = 0, 1
    try:
        while pending or sent < deals:
            while sent < deals and len(pending) < 4 * workers:
                count = max(1, min(size, (deals - sent) // (2 * workers)))
                pending.append(submit(range(sent, sent + count)))
                sent += count
            batch, seconds = pending[0].result()
            pending.popleft()
            size = min(4 * len(batch), int(len(batch) * _BATCH_SECONDS / max(seconds, 1e-6)))
            yield from batch
    except BrokenExecutor as error:
        raise NeuError(
            "A worker process died. To see why, play in one process: --workers 1, or workers=1."
        ) from error
    finally:
        for future in pending:
            future.cancel()


def _play_batch(contest: Contest, deals: range) -> _Batch:
    start = perf_counter()
    return contest.play_deals(deals), perf_counter() - start


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _reaches_a_child(contest: Contest) -> bool:
    """A forked child inherits any bot. Other children cannot be sent a lambda or a closure."""
    if multiprocessing.current_process().daemon:
        return False
    if multiprocessing.get_start_method() != "fork":
        try:
            pickle.dumps(contest)
        except (pickle.PicklingError, AttributeError, TypeError):
            return False
    return True


@contextmanager
def _pool(contest: Contest, workers: int) -> Iterator[Executor]:
    stop, stopper = multiprocessing.Pipe(duplex=False)
    setup = (contest, stop, sys.stdout is sys.stderr)
    with stop, stopper, ProcessPoolExecutor(workers, None, _Child.start, setup) as pool:
        try:
            yield pool
        finally:
            stopper.send_bytes(b"stop")


class _Child:
    """The state of a process in our own pool. Even a bot in an endless loop cannot keep it."""

    contest: ClassVar[Contest]
    playing = stopped = False

    @classmethod
    def start(cls, contest: Contest, stop: Connection, print_to_stderr: bool) -> None:
        cls.contest = contest
        if print_to_stderr:
            sys.stdout = sys.stderr
        signal.signal(signal.SIGINT, cls._interrupt)
        Thread(target=cls._watch, args=[stop], daemon=True).start()

    @classmethod
    def play(cls, deals: range) -> _Batch:
        cls.playing = True
        try:
            if cls.stopped:
                raise KeyboardInterrupt
            return _play_batch(cls.contest, deals)
        finally:
            cls.playing = False

    @classmethod
    def _interrupt(cls, *_: object) -> None:
        # Outside a batch, the exception would land in the pool's own code.
        was_playing, cls.playing, cls.stopped = cls.playing, False, True
        if was_playing:
            raise KeyboardInterrupt

    @staticmethod
    def _watch(stop: Connection) -> None:
        if parent := multiprocessing.parent_process():
            wait([stop, parent.sentinel])
            interrupt_main()
            parent.join()
            os._exit(1)
