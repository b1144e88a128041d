"""Spreads a contest's games over workers, and hands back their outcomes in order."""

import os
import random
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from multiprocessing.connection import wait
from time import monotonic

from neu_sdk.bots.external_bots import External
from neu_sdk.errors import NeuError
from neu_sdk.process_groups import interrupts_held, wait_for_all
from neu_sdk.running.addresses import Code
from neu_sdk.running.batches import BATCH_SECONDS, GameQueue, Report
from neu_sdk.running.children import Payload
from neu_sdk.running.referee import Contest, GamePlan, Outcome, Referee, describe_status
from neu_sdk.running.workers import Worker

_POLL_SECONDS = 0.02
_EXIT_SECONDS = 3.0
_MAX_PIPES = 60  # Windows cannot wait on more pipes at once. The rest are polled.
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
    queue = GameQueue(plans)
    count = workers or cores()
    isolate = isolate or contest.move_seconds is not None
    if executor is not None:
        yield from _on_executor(contest, queue, count, executor, isolate)
    elif workers == 1 and not isolate:
        yield from _in_this_process(contest, queue)
    elif (payload := Payload(contest)).problem and not isolate:
        yield from _in_this_process(contest, queue)  # The bots cannot be sent, and need not be.
    else:
        yield from _on_workers(contest, queue, count, payload)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_this_process(contest: Contest, queue: GameQueue) -> Generator[Outcome, None, None]:
    shared = [0]
    with closing(Referee(contest, shared)) as referee:
        while batch := queue.take():
            outcomes, failures, start = [], [], monotonic()
            callers_state, interrupt = random.getstate(), None
            try:
                for plan in batch:
                    outcomes.append(referee.play(plan))
                    failures += referee.finish()
            except KeyboardInterrupt as error:
                interrupt = error
                if shared[0]:
                    error.add_note(describe_status(contest, plan, shared[0]))
            finally:
                random.setstate(callers_state)
            # Short batches, since bots with side effects should not run far past a verdict.
            queue.put(Report(outcomes, [], failures, monotonic() - start), BATCH_SECONDS / 20)
            yield from queue.stop(interrupt) if interrupt else queue.in_order()


def _on_workers(
    contest: Contest, queue: GameQueue, count: int, payload: Payload
) -> Generator[Outcome, None, None]:
    workers: list[Worker] = []

    def keep_busy() -> bool:
        idle = [worker for worker in workers if not worker.batch]
        while (idle or len(workers) < count) and (batch := queue.take()):
            if not idle:
                workers.append(Worker(contest, payload, keyboard=count == 1))
            (idle.pop() if idle else workers[-1]).start(batch)
        return any(worker.batch for worker in workers)

    try:
        while True:
            with interrupts_held():
                for worker in workers:
                    if worker.batch and (report := worker.poll()):
                        queue.put(report)
                is_busy = keep_busy()
            yield from queue.in_order()
            if is_busy:
                pipes = [each.child.connection for each in workers if each.batch and each.child]
                wait(pipes[:_MAX_PIPES], _POLL_SECONDS)
            elif queue.is_done:
                return
    except KeyboardInterrupt as interrupt:
        for worker in workers:
            if running := worker.running():
                interrupt.add_note(describe_status(contest, *running))
            queue.put(worker.close())
        yield from queue.stop(interrupt)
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
    contest: Contest, queue: GameQueue, count: int, executor: Executor, isolate: bool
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
            wait_for_all([pending[0]])
            with interrupts_held():
                queue.put(pending.popleft().result(), seconds)
            yield from queue.in_order()
    except BrokenExecutor as error:
        raise NeuError("A worker process died. With isolate=True, the bot is named.") from error
    except KeyboardInterrupt as interrupt:
        for future in pending:
            if future.done() and not future.cancelled() and not future.exception():
                queue.put(future.result())
        yield from queue.stop(interrupt)
    finally:
        for future in pending:
            future.cancel()


def _play_batch(contest: Contest, batch: list[GamePlan], isolate: bool) -> Report:
    """An executor's task. If it runs long, it hands back the games that it has not come to."""
    queue, report, start = GameQueue(batch), Report([], [], [], 0), monotonic()
    queue.warn = report.game_over_failures.append
    if isolate:
        outcomes = _on_workers(contest, queue, 1, Payload(contest, fork=False))
    else:
        outcomes = _in_this_process(contest, queue)
    first = None
    with closing(outcomes):
        for outcome in outcomes:
            report.outcomes.append(outcome)
            first = first or monotonic()  # Starting a process says nothing of the bots' speed.
            if monotonic() - first > 2 * _LONG_BATCH_SECONDS:
                break
    seconds = monotonic() - (first if isolate and first else start)
    return report._replace(unplayed=batch[len(report.outcomes) :], seconds=seconds)
