"""Asks the bot about its games, the most urgent first."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import inf
from queue import Empty, PriorityQueue
from time import monotonic

from neu_sdk.answers import ShortTurn
from neu_sdk.client.http import time_to_think
from neu_sdk.client.runner.alarm import Alarm
from neu_sdk.client.runner.pace import Pace
from neu_sdk.client.runner.sleeps import Sleeps
from neu_sdk.engine.moves import Action
from neu_sdk.errors import BotError
from neu_sdk.game import Record
from neu_sdk.hosting.jobs import Answers, Ending, Job, Reply
from neu_sdk.hosting.process import AnyHost, BotProcess, wait
from neu_sdk.threads import WAKE_SECONDS

_UNTIMED_SECONDS = 30  # Work that has no deadline queues as if it had this long.
_GAME_OVER_SECONDS = 60
_LATE = 1e9  # Added to a deadline, it puts a turn behind all others.
_LONGEST_BATCH_SECONDS = 0.02  # A more urgent turn has to wait for the batch that is under way.
_ASYNC_POLL_SECONDS = 0.005


@dataclass(slots=True, eq=False, kw_only=True)
class _Timed(Job):
    sent_at: float = 0.0
    at_once: int = 1
    """How many jobs the bot was at when it got this one."""
    sleeps: int = 0
    """How many there had been by then."""


@dataclass(slots=True, eq=False, kw_only=True)
class Turn(_Timed):
    table: ShortTurn
    due: float
    """When its clock runs out, by `monotonic`."""
    action: Action | BotError | None = None
    """What came of asking the bot."""
    answered_at: float = inf
    is_settled: bool = False
    """Whether its move was played, or is no longer wanted."""
    is_late: bool = False


@dataclass(slots=True, eq=False, kw_only=True)
class _Leaving(_Timed):
    ending: Ending


class Thinker:
    """One copy of the bot. One thread calls `work`, and another gives it turns and reads `done`."""

    def __init__(self, host: AnyHost, bot: "Thinkers") -> None:
        self.host, self._bot = host, bot
        if isinstance(host, BotProcess):
            host.time_asleep = bot.sleeps.seconds
        self.is_program = isinstance(host, BotProcess) and host.entrant.is_program
        self.games = 0
        """How many it has a seat in."""
        self.done: deque[Turn | BotError] = deque()
        """Every turn comes back, and so does a failure of the bot's `game_over`."""
        self.answered_at = 0.0
        self._times: deque[float] = deque(maxlen=50)
        """How long it computed for its last answers."""
        self._jobs: PriorityQueue[tuple[float, int, Turn | _Leaving | None]] = PriorityQueue()
        self._numbers = count()
        self._is_finished = self._is_abandoned = self._must_reorder = False
        self._failed_in: set[str] = set()
        """These games are being resigned. The next turn of one may be queued already."""

    @property
    def is_starting(self) -> bool:
        host = self.host
        return isinstance(host, BotProcess) and not (host.is_ready or host.problem)

    def ask(self, turn: Turn) -> None:
        self._add(turn, turn.due + _LATE * turn.is_late)

    def move_deadline(self, turn: Turn, due: float) -> None:
        turn.due, self._must_reorder = due, True

    def leave(self, game_id: str, seat: int, record: Record | None) -> None:
        """Free a seat. Without a record, the bot is not told how the game ended."""
        self.games -= 1
        # A program has to hear of one game's end before the next begins.
        self._add(_Leaving(ending=Ending(game_id, seat, record)), 0 if self.is_program else inf)

    def finish(self) -> None:
        """Let `work` return once all else is done."""
        self._jobs.put((inf, next(self._numbers), None))

    def abandon(self) -> None:
        """Let `work` return as soon as it can."""
        self._is_abandoned = True

    def work(self, on_wake: Callable[[], None] = lambda: None) -> None:
        host = self.host
        while not (
            self._is_abandoned or (self._is_finished and not host.jobs and self._jobs.empty())
        ):
            on_wake()
            self._bot.sleeps.count()
            if was_starting := self.is_starting:
                assert isinstance(host, BotProcess)
                host.start()
            if not host.is_loading and (host.traits.is_async or not host.jobs):
                self._send()
            if host.jobs or host.is_loading:
                wait([host], _ASYNC_POLL_SECONDS if host.traits.is_async else WAKE_SECONDS)
                self._take(host.poll())
            has_caught_up = self.done and not host.jobs and self._jobs.empty()
            if has_caught_up or (was_starting and not self.is_starting):
                self._bot.alarm.ring()

    def _add(self, job: Turn | _Leaving, due: float) -> None:
        order = due if due < inf else monotonic() + _UNTIMED_SECONDS
        self._jobs.put((order, next(self._numbers), job))

    def _reorder(self) -> None:
        self._must_reorder = False
        for due, number, job in [self._jobs.get() for _ in range(self._jobs.qsize())]:
            if isinstance(job, Turn):
                job.is_late = False
                self.ask(job)
            else:
                self._jobs.put((due, number, job))

    def _send(self) -> None:
        if self._must_reorder:
            self._reorder()
        host, batch = self.host, list[_Timed]()
        size, is_idle = 1.0, not host.jobs
        if host.traits.is_async:
            size = inf
        elif isinstance(host, BotProcess) and self._times:
            size = _LONGEST_BATCH_SECONDS / (max(self._times) or 1e-6)
        with suppress(Empty):
            while len(batch) < size:
                _, _, job = self._jobs.get(is_idle and not self._is_finished, WAKE_SECONDS)
                is_idle = False
                if job is None:
                    self._is_finished = True
                elif self._is_wanted(job):
                    batch.append(job)
        if batch:
            now, sleeps, at_once = (
                monotonic(),
                self._bot.sleeps.count(),
                len(host.jobs) + len(batch),
            )
            for each in batch:
                each.sent_at, each.sleeps, each.at_once = now, sleeps, at_once
            host.send(batch)

    def _is_wanted(self, job: Turn | _Leaving) -> bool:
        """Make the job's request, unless the bot has nothing to do for it now."""
        host = self.host
        if isinstance(job, _Leaving):
            self._failed_in.discard(job.ending.game_id)
            job.request, job.seconds = host.pack(job.ending), _GAME_OVER_SECONDS
            return host.traits.has_instances or host.traits.wants_records
        table = job.table
        job.is_settled |= table.id in self._failed_in
        if job.is_settled:
            self.done.append(job)
            return False
        if not job.is_late and self._times and monotonic() + self._times[-1] > job.due:
            job.is_late = True  # If it went first, it could make each of the others late in turn.
            self.ask(job)
            return False
        sharing = 1 if host.traits.is_async else self.games
        view = table.view(seconds_left=time_to_think(job.due, sharing))
        if not view.legal:
            job.action = Action(view.seat, "draw")
            self.done.append(job)
            return False
        job.request, job.seconds = host.pack(view), table.turn_seconds
        return True

    def _take(self, answers: Answers) -> None:
        if not answers:
            return
        now, name, sleeps = monotonic(), self.host.name, self._bot.sleeps.count()
        self.answered_at = now
        for job, reply in answers:
            if reply and job.sleeps == sleeps:
                self._time(job, reply, now)
            elif reply and reply.fault and isinstance(job, Turn):
                reply = None  # The sleep may have used up its time, or broken its connections.
            if reply is None:
                self._add(job, job.due if isinstance(job, Turn) else inf)
            elif isinstance(job, Turn):
                table, job.answered_at = job.table, now
                if reply.fault:
                    job.action = reply.fault.as_error(name, table.id, table.step)
                    self._failed_in.add(table.id)
                else:
                    job.action = reply.as_action(table.seat)
                self.done.append(job)
            elif reply.fault:
                self.done.append(reply.fault.as_error(name, job.ending.game_id, job.ending.step))

    def _time(self, job: _Timed, reply: Reply, now: float) -> None:
        seconds, at_once = reply.nanoseconds / 1e9, 1
        if reply.fault and reply.fault.timed_out:
            seconds = job.seconds or 0
        self._times.append(seconds)
        if self.host.traits.is_async:
            seconds, at_once = now - job.sent_at, job.at_once
        elif self.is_program:
            at_once = self._bot.at_work(since=job.sent_at + seconds / 2)
        # A `game_over` holds up the moves behind it, but shows nothing of how long they take.
        if isinstance(job, Turn) or seconds > _LONGEST_BATCH_SECONDS:
            self._bot.pace.add(seconds, at_once)


class Thinkers:
    """All copies of the bot. A program plays one game at a time, so it gets as many as it needs.

    Processes that are added go into `hosts`, for the caller to close.
    """

    def __init__(self, hosts: list[AnyHost], alarm: Alarm) -> None:
        self._hosts, self.alarm, self.sleeps = hosts, alarm, Sleeps()
        self.all = [Thinker(host, self) for host in hosts]
        self.is_program = self.all[0].is_program
        self.pace = Pace(1 if self.is_program else len(hosts))
        self.threads: list[Future[None]] = []
        """In which all but the first work."""

    @property
    def is_full(self) -> bool:
        """Whether another game would need another process."""
        return self.is_program and all(thinker.games for thinker in self.all)

    def start(self) -> None:
        self.threads += [self.alarm.in_background(thinker.work) for thinker in self.all[1:]]

    def for_a_new_game(self) -> Thinker:
        self._grow(1 + sum(thinker.games for thinker in self.all))
        return min(self.all, key=lambda thinker: (thinker.games, thinker.is_starting))

    def prepare(self, games: float) -> float:
        """Begin to get ready for so many games at once, and return for how many it is ready."""
        if not self.is_program:
            return inf
        self._grow(games)
        starting = sum(thinker.is_starting for thinker in self.all)
        # Processes that are starting would slow the first games down.
        if starting and not any(thinker.games for thinker in self.all):
            return 0
        return len(self.all) - starting

    def at_work(self, since: float) -> int:
        """Return how many copies have been at a job since then. Any thread may ask."""
        return max(sum(bool(each.host.jobs) or each.answered_at >= since for each in self.all), 1)

    def _grow(self, games: float) -> None:
        first = self._hosts[0]
        while self.is_program and isinstance(first, BotProcess) and len(self.all) < games:
            self._hosts.append(host := BotProcess(first.entrant, first.launch))
            self.all.append(thinker := Thinker(host, self))
            self.threads.append(self.alarm.in_background(thinker.work))
