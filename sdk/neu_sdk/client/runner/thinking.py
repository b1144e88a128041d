"""Asks one copy of the bot about its games, the most urgent first."""

import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import inf
from queue import Empty, PriorityQueue
from threading import current_thread, main_thread
from time import monotonic

from neu_sdk.answers import Table
from neu_sdk.client.http import time_to_think
from neu_sdk.client.runner.alarm import Alarm
from neu_sdk.engine.moves import Action
from neu_sdk.errors import BotError
from neu_sdk.game import Record
from neu_sdk.process_groups import WAKE_SECONDS
from neu_sdk.running.bot_process import BotProcess
from neu_sdk.running.hosting import Host

_UNTIMED_SECONDS = 30  # Work that has no deadline queues as if it had this long.
_LATE = 1e9  # Added to a deadline, it puts a turn behind all others.


@dataclass(slots=True)
class Turn:
    table: Table
    due: float
    """When its clock runs out, by `monotonic`."""
    action: Action | BotError | None = None
    """What came of asking the bot."""
    is_settled: bool = False
    """Whether its move was played, or is no longer wanted."""


class Thinker:
    """One thread calls `work`, and another hands out the work and takes it from `done`."""

    def __init__(self, host: Host | BotProcess, alarm: Alarm) -> None:
        self.host = host
        self.games = 0
        """How many it has a seat in."""
        self.done: deque[Turn | BotError] = deque()
        """Every turn comes back, and so does a failure of the bot's `game_over`."""
        self.times: deque[float] = deque(maxlen=50)
        """How long the last moves took."""
        self.current: Turn | None = None
        self._started = self._give_up_at = inf
        self._alarm = alarm
        self._jobs: PriorityQueue[tuple[float, int, Callable[[], None] | None]] = PriorityQueue()
        self._numbers = count()
        self._can_interrupt = False
        self._failed_in: set[str] = set()
        """These games are being resigned. The next turn of one may be queued already."""

    @property
    def seconds_per_move(self) -> float | None:
        """The mean of the last moves, or the time of the present one if that is longer."""
        times = self.times.copy()
        return max(sum(times) / len(times), monotonic() - self._started) if times else None

    def ask(self, turn: Turn) -> None:
        self._add(partial(self._think, turn), turn.due)

    def leave(self, game_id: str, seat: int, record: Record | None) -> None:
        """Free a seat. Without a record, the bot is not told how the game ended."""
        self.games -= 1
        self._add(partial(self._leave, game_id, seat, record), inf)

    def finish(self) -> None:
        """Let `work` return once all else is done."""
        self._jobs.put((inf, next(self._numbers), None))

    def abandon(self) -> None:
        """Let `work` return as soon as it can."""
        self._jobs.put((-inf, next(self._numbers), None))
        if isinstance(self.host, BotProcess):
            self.host.kill()

    def work(self, on_wake: Callable[[], None] = lambda: None) -> None:
        with self._interruptible():
            while True:
                on_wake()
                try:
                    _, _, job = self._jobs.get(timeout=WAKE_SECONDS)
                except Empty:
                    continue
                if job is None:
                    return
                job()
                if self._jobs.empty():
                    self._alarm.ring()

    def interrupt_if_stuck(self) -> None:
        """Raise an error in a bot that has thought for longer than a whole turn."""
        if self._can_interrupt and monotonic() > self._give_up_at and sys.platform != "win32":
            signal.pthread_kill(main_thread().ident or 0, signal.SIGURG)

    def _add(self, job: Callable[[], None], due: float) -> None:
        order = due if due < inf else monotonic() + _UNTIMED_SECONDS
        self._jobs.put((order, next(self._numbers), job))

    def _think(self, turn: Turn, *, is_late: bool = False) -> None:
        now = monotonic()
        if not (is_late or turn.is_settled) and self.times and now + self.times[-1] > turn.due:
            # If it went first, it could make each of the others late in turn.
            self._add(partial(self._think, turn, is_late=True), turn.due + _LATE)
            return
        if turn.table.id in self._failed_in:
            turn.is_settled = True
        if not turn.is_settled:
            self.current, self._started = turn, now
            turn.action = self._action(turn, now)
            self.times.append(monotonic() - now)
            self.current, self._started = None, inf
            if isinstance(turn.action, BotError):
                self._failed_in.add(turn.table.id)
        self.done.append(turn)

    def _action(self, turn: Turn, now: float) -> Action | BotError:
        table, limit = turn.table, turn.table.turn_seconds
        view = table.view(seconds_left=time_to_think(turn.due, self.games))
        try:
            if isinstance(self.host, BotProcess):
                return self.host.ask(view, seconds=limit)
            self._give_up_at = now + (limit or inf)
            try:
                return self.host.ask(view)
            finally:
                self._give_up_at = inf
        except BotError as failure:
            return failure
        except TimeoutError as error:  # The interruption came just outside the bot's code.
            return BotError(self.host.name, table.id, table.step, str(error))

    def _leave(self, game_id: str, seat: int, record: Record | None) -> None:
        self._failed_in.discard(game_id)
        try:
            if record:
                self.host.game_over(game_id, seat, record)
            else:
                self.host.drop(game_id, seat)
        except BotError as failure:
            self.done.append(failure)

    @contextmanager
    def _interruptible(self) -> Iterator[None]:
        """Only a signal reaches a bot in this process. SIGURG is harmless if it comes too late."""

        def interrupt(*_: object) -> None:
            if monotonic() > self._give_up_at:
                self._give_up_at = monotonic() + 1  # In case the bot catches the error.
                raise TimeoutError("The move took longer than the game's clock allows.")

        if (
            sys.platform == "win32"
            or current_thread() is not main_thread()
            or signal.getsignal(signal.SIGURG) != signal.SIG_DFL
        ):
            yield
            return
        signal.signal(signal.SIGURG, interrupt)
        self._can_interrupt = True
        try:
            yield
        finally:
            self._can_interrupt = False
            signal.signal(signal.SIGURG, signal.SIG_DFL)
