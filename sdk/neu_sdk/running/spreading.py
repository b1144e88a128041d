"""Spreads a contest's games over workers, and hands back their outcomes in order."""

import os
import random
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from heapq import heappop, heappush
from itertools import islice
from multiprocessing.connection import wait
from time import monotonic

from neu_sdk.bots.programs import External
from neu_sdk.errors import BotError, NeuError
from neu_sdk.process_groups import interrupts_held
from neu_sdk.running.addresses import Code
from neu_sdk.running.asking import print_game_over_failure
from neu_sdk.running.children import Parcel
from neu_sdk.running.games import Contest, GamePlan, Outcome, Referee, describe_mark
from neu_sdk.running.workers import BATCH_SECONDS, Report, Worker

_LOOK_SECONDS = 0.02
_EXIT_SECONDS = 3.0
_MOST_AHEAD = 20_000  # Finished games that may wait in memory for an earlier one.
_MOST_LOST_IN_GAME_OVER = 3  # Each hang or crash there costs time, and forfeits nothing.
_MOST_WAITED_ON = 60  # Windows cannot wait on more pipes at once. The rest are polled.
_LONG_BATCH_SECONDS = 3.0  # For an executor's tasks, where each has to start a process.


def play_games(
    contest: Contest,
    plans: Iterable[GamePlan],
    *,
    workers: int | None = None,
    executor: Executor | None = None,
    isolate: bool = False,
) -> Generator[Outcome, None, None]:
    """Yield each game's outcome, in the order of `plans`, whose numbers have to rise.

    The games run in `workers` processes, by default one a core, or on an `executor` that has that
    many. With `workers=1` they run in this process, unless there is a time limit or `isolate`.

    Closing the generator ends every child. At Ctrl-C it does that too, yields the games that were
    finished out of turn, and raises the `KeyboardInterrupt` with a note of who was thinking.
    """
    queue = _Queue(plans)
    count = workers or cores()
    isolate = isolate or contest.move_seconds is not None
    if executor is not None:
        yield from _on_executor(contest, queue, count, executor, isolate)
    elif (isolate or workers != 1) and (not (parcel := Parcel(contest)).problem or isolate):
        yield from _on_workers(contest, queue, count, parcel)
    else:
        yield from _here(contest, queue)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Queue:
    """The games that are to be played, and the finished ones that wait for an earlier one."""

    def __init__(self, plans: Iterable[GamePlan]) -> None:
        self._plans = iter(plans)
        self._returned: list[GamePlan] = []
        self._order: deque[int] = deque()
        self._finished: dict[int, Outcome] = {}
        self._size = 1
        self.is_done = False
        self.warn: Callable[[BotError], object] = self._warn_once
        self._warned: set[str] = set()
        self._lost_in_game_over: Counter[str] = Counter()

    def take(self) -> list[GamePlan]:
        """Return the next batch, which is empty if there is nothing to play for now."""
        if self._returned:
            # No more than half, so that slow games at the end are shared among the workers.
            count = min(self._size, -(-len(self._returned) // 2))
            batch = [heappop(self._returned) for _ in range(count)]
        elif len(self._finished) >= _MOST_AHEAD:
            return []
        else:
            batch = list(islice(self._plans, self._size))
            self.is_done = not batch
            self._order.extend(plan.number for plan in batch)
        lost = self._lost_in_game_over
        if names := tuple(name for name in lost if lost[name] >= _MOST_LOST_IN_GAME_OVER):
            return [plan._replace(skip_game_over=names) for plan in batch]
        return batch

    def put(self, report: Report, batch_seconds: float = BATCH_SECONDS) -> None:
        """Take in a batch's report, and size the next batches to the bots' speed."""
        self._finished.update({outcome.number: outcome for outcome in report.outcomes})
        for plan in report.unplayed:
            heappush(self._returned, plan)
        for failure in report.game_over_failures:
            self.warn(failure)
            self._lost_in_game_over[failure.bot] += not failure.traceback  # It did not just raise.
        fitting = int(len(report.outcomes) * batch_seconds / max(report.seconds, 1e-6))
        self._size = max(1, min(4 * self._size, fitting))

    def in_order(self) -> Iterator[Outcome]:
        while self._order and self._order[0] in self._finished:
            yield self._finished.pop(self._order.popleft())

    def all_finished(self) -> list[Outcome]:
        return sorted(self._finished.values())

    def _warn_once(self, failure: BotError) -> None:
        if failure.bot not in self._warned:
            self._warned.add(failure.bot)
            print_game_over_failure(failure)


def _here(contest: Contest, queue: _Queue) -> Generator[Outcome, None, None]:
    marks = [0]
    with closing(Referee(contest, marks)) as referee:
        while batch := queue.take():
            outcomes, failures, start = [], [], monotonic()
            callers_state, interrupt = random.getstate(), None
            try:
                for plan in batch:
                    outcomes.append(referee.play(plan))
                    failures += referee.finish()
            except KeyboardInterrupt as error:
                interrupt = error
                if marks[0]:
                    error.add_note(describe_mark(contest, plan, marks[0]))
            finally:
                random.setstate(callers_state)
            # Short batches, since bots with side effects should not run far past a verdict.
            queue.put(Report(outcomes, [], failures, monotonic() - start), BATCH_SECONDS / 20)
            yield from queue.in_order()
            if interrupt:
                raise interrupt


def _on_workers(
    contest: Contest, queue: _Queue, count: int, parcel: Parcel
) -> Generator[Outcome, None, None]:
    workers: list[Worker] = []

    def keep_busy() -> bool:
        idle = [worker for worker in workers if not worker.batch]
        while (idle or len(workers) < count) and (batch := queue.take()):
            if not idle:
                workers.append(Worker(contest, parcel, keyboard=count == 1))
            (idle.pop() if idle else workers[-1]).start(batch)
        return any(worker.batch for worker in workers)

    try:
        while True:
            with interrupts_held():
                for worker in workers:
                    if worker.batch and (report := worker.look()):
                        queue.put(report)
                is_busy = keep_busy()
            yield from queue.in_order()
            if is_busy:
                pipes = [each.child.connection for each in workers if each.batch and each.child]
                wait(pipes[:_MOST_WAITED_ON], _LOOK_SECONDS)
            elif queue.is_done:
                return
    except KeyboardInterrupt as interrupt:
        for worker in workers:
            if running := worker.running():
                interrupt.add_note(describe_mark(contest, *running))
            queue.put(worker.close())
        yield from queue.all_finished()
        raise
    finally:
        _close(workers)


def _close(workers: list[Worker]) -> None:
    deadline = monotonic() + _EXIT_SECONDS
    try:
        for worker in workers:
            worker.ask_to_end()
        for worker in workers:
            worker.close(deadline - monotonic())
    finally:
        for worker in workers:
            worker.close()


def _on_executor(
    contest: Contest, queue: _Queue, count: int, executor: Executor, isolate: bool
) -> Iterator[Outcome]:
    bots = [entrant.bot for entrant in contest.entrants]
    # An executor's threads cannot each have other modules in place.
    codes = {bot for bot in bots if isinstance(bot, Code)}
    isolate = isolate or len(codes) > 1 or any(code.sources for code in codes)
    starts_processes = isolate or any(isinstance(bot, External) for bot in bots)
    seconds = _LONG_BATCH_SECONDS if starts_processes else BATCH_SECONDS
    pending: deque[Future[Report]] = deque()
    try:
        while True:
            while len(pending) < 2 * count and (batch := queue.take()):
                pending.append(executor.submit(_play_batch, contest, batch, isolate))
            if not pending:
                return
            queue.put(pending[0].result(), seconds)
            pending.popleft()
            yield from queue.in_order()
    except BrokenExecutor as error:
        raise NeuError("A worker process died. With isolate=True, the bot is named.") from error
    except KeyboardInterrupt:
        for future in pending:
            if future.done() and not future.cancelled() and not future.exception():
                queue.put(future.result())
        yield from queue.all_finished()
        raise
    finally:
        for future in pending:
            future.cancel()


def _play_batch(contest: Contest, batch: list[GamePlan], isolate: bool) -> Report:
    """An executor's task. If it runs long, it hands back the games that it has not come to."""
    queue, report, start = _Queue(batch), Report([], [], [], 0), monotonic()
    queue.warn = report.game_over_failures.append
    if isolate:
        outcomes = _on_workers(contest, queue, 1, Parcel(contest, fork=False))
    else:
        outcomes = _here(contest, queue)
    first = None
    with closing(outcomes):
        for outcome in outcomes:
            report.outcomes.append(outcome)
            first = first or monotonic()  # Starting a process says nothing of the bots' speed.
            if monotonic() - first > 2 * _LONG_BATCH_SECONDS:
                break
    seconds = monotonic() - (first if isolate and first else start)
    return report._replace(unplayed=batch[len(report.outcomes) :], seconds=seconds)
