"""Shares a worker's time and connections among its callers.

All the processor time of a task is charged to its caller. A task is a request, or such a block:

    with service.shares.working_for(player.id):
        for entry in paced(log):
            ...

Work that could hold others up runs in slices of 3 ms, and queues for each. That is a long loop, a
request of a caller who has used more than their share, and each of many requests that wake at once.
The callers get a slice each in rotation, and moves and clocks run between two slices. It works
with greenlets and with threads. Each process keeps its own accounts.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Event, Lock
from typing import NamedTuple, Self, TypeVar

from neu_service.refusals import Refusal
from neu_service.usecases.processor_time import own_time

Item = TypeVar("Item")

SLICE_SECONDS = 0.003
LONGEST_STEP_SECONDS = 5 * SLICE_SECONDS
"""After a longer step that could not be cut, the queue pauses to make up for it."""
MAX_BEGUN = 4
"""Of one caller's queued requests, so many may be under way. Each may hold a connection."""
MAX_QUEUED = 1_000
"""More queued requests of one caller are refused. Each holds a socket."""
_BURST_SECONDS = 60
_LONGEST_DEBT_SECONDS = 2 * _BURST_SECONDS  # A bot that has played for hours does not owe hours.
# gevent's sleep(0) only runs the greenlets that are ready. Any longer sleep also polls the sockets.
_POLL_SECONDS = 1e-6
_FEWEST_ACCOUNTS_TO_PRUNE = 1_000

_current: ContextVar["Task | None"] = ContextVar("task", default=None)
_request: ContextVar["Request | None"] = ContextVar("request", default=None)


@dataclass(slots=True)
class _Semaphore:
    holders: int = 0
    waiting: deque[Event] = field(default_factory=deque)


class Semaphores:
    """For each name, `permits` requests work at once and the rest wait in order.

    They only spread load. After `timeout` seconds a request goes on regardless, so nothing may
    depend on being alone.
    """

    def __init__(self, permits: int, timeout: float | None) -> None:
        self._permits, self._timeout = permits, timeout
        self._by_name: dict[str, _Semaphore] = {}
        self._lock = Lock()

    def length(self, name: str) -> int:
        """Return how many hold a permit or wait for one."""
        semaphore = self._by_name.get(name)
        return semaphore.holders + len(semaphore.waiting) if semaphore else 0

    def acquire(self, name: str) -> "Permit":
        permit = self._wait_for_permit(name)
        # SQLite never yields to gevent. Without this, a crowd would pass one by one and never
        # have to queue, while everyone else waits for the processor.
        time.sleep(0)
        return permit

    def _wait_for_permit(self, name: str) -> "Permit":
        with self._lock:
            semaphore = self._by_name.get(name) or self._by_name.setdefault(name, _Semaphore())
            if semaphore.holders < self._permits:
                semaphore.holders += 1
                return Permit(self, name, semaphore.holders == 1)
            semaphore.waiting.append(granted := Event())
        permit = Permit(self, name, False)
        if (task := _current.get()) and task.keeps_slice:
            task.end_slice()
            permit.interrupted = task
        granted.wait(self._timeout)
        with self._lock:
            if not granted.is_set():
                semaphore.waiting.remove(granted)
                semaphore.holders += 1
        return permit

    def release(self, name: str) -> None:
        with self._lock:
            semaphore = self._by_name[name]
            if semaphore.waiting and semaphore.holders <= self._permits:
                semaphore.waiting.popleft().set()
            else:
                semaphore.holders -= 1
                if not semaphore.holders:
                    del self._by_name[name]


class Permit:
    """It is released at the end of its `with` block, or earlier by `release`."""

    interrupted: "Task | None" = None
    """It gave up its slice to wait for this, and queues again. Or many would go on all at once."""

    def __init__(self, semaphores: Semaphores, name: str, is_alone: bool) -> None:
        self._semaphores: Semaphores | None = semaphores
        self._name, self.is_alone = name, is_alone

    def __enter__(self) -> "Permit":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
        if self.interrupted:
            self.interrupted.wait_for_slice()

    def release(self) -> None:
        semaphores, self._semaphores = self._semaphores, None
        if semaphores:
            semaphores.release(self._name)


class Timer(NamedTuple):
    """Tests hand in their own."""

    now: Callable[[], float] = time.perf_counter
    own_time: Callable[[], float] = own_time
    sleep: Callable[[float], None] = lambda seconds: time.sleep(seconds)  # gevent may patch it.


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """Yield the items, and let others run whenever a slice is used up. Loops may be nested.

    The time to make an item and the time to use it both count, and should be a few milliseconds
    at most. Outside `working_for`, as in a command, it only yields the items.
    """
    if (task := _current.get()) is None:
        yield from items
        return
    task.enter_loop()
    try:
        for item in items:
            if task.timer.now() > task.slice_ends:
                task.wait_for_slice()
            yield item
    finally:
        task.leave_loop()


@contextmanager
def own_slice() -> Iterator[None]:
    """Wait for a slice, and run a block that is long but cannot be cut."""
    if (task := _current.get()) is None:
        yield
        return
    task.enter_loop()
    try:
        task.wait_for_slice()
        yield
    finally:
        task.leave_loop()


def is_long_work() -> bool:
    """Whether the current work has needed more than one slice."""
    return bool((task := _current.get()) and task.is_long)


def current_request() -> "Request | None":
    return _request.get()


def step_aside() -> None:
    """Give up the request's slice and its permits, before it waits for news."""
    if request := _request.get():
        request.step_aside()


def step_in(*, in_crowd: bool) -> None:
    """Go on after `step_aside`: at once, or if many have woken, in a slice of its own."""
    if request := _request.get():
        request.go_on(in_crowd=in_crowd)


@contextmanager
def unpaced() -> Iterator[None]:
    """Let no loop that starts in this block pause, because others wait for a lock that it holds."""
    token = _current.set(None)
    try:
        yield
    finally:
        _current.reset(token)


class Shares:
    """Each caller's account. Its share is `seconds_per_minute` of processor time."""

    def __init__(self, seconds_per_minute: float, timer: Timer | None = None) -> None:
        self.timer = timer or Timer()
        self.queue = Queue(self.timer)
        self.begun = Semaphores(MAX_BEGUN, timeout=None)
        self._debt_per_second = 60 / seconds_per_minute
        """How long it takes a caller's share to pay for one second of processor time."""
        self._paid_off_at: dict[str, float] = {}
        self._prune_at = _FEWEST_ACCOUNTS_TO_PRUNE

    def working_for(self, caller: str) -> "Task":
        """Charge a `with` block to `caller`, and pace its loops."""
        return Task(self, caller)

    def ahead_of_the_queue(
        self, items: Iterable[Item], caller_of: Callable[[Item], str]
    ) -> Iterator[Item]:
        """As `paced`, for the clocks: it does not queue, and each item has its own caller."""
        slice_ends = self.timer.now() + SLICE_SECONDS
        for item in items:
            started = self.timer.own_time()
            yield item
            self.charge(caller_of(item), self.timer.own_time() - started)
            if self.timer.now() > slice_ends:
                self.timer.sleep(_POLL_SECONDS)
                slice_ends = self.timer.now() + SLICE_SECONDS

    def is_ahead(self, caller: str) -> bool:
        """Whether the caller has lately used more than their share, by a slice or more."""
        return self._debt(caller) > SLICE_SECONDS * self._debt_per_second

    def is_far_ahead(self, caller: str) -> bool:
        """Whether it is by more than a whole minute's share. Work that can wait then pauses."""
        return self._debt(caller) > _BURST_SECONDS

    def charge(self, caller: str, seconds: float) -> None:
        # Every move comes here, so there is no lock. A race between threads loses one charge.
        now, accounts = self.timer.now(), self._paid_off_at
        owed_until = max(accounts.get(caller, now), now) + seconds * self._debt_per_second
        accounts[caller] = min(owed_until, now + _LONGEST_DEBT_SECONDS)
        if len(accounts) > self._prune_at:
            self._paid_off_at = {name: at for name, at in accounts.copy().items() if at > now}
            self._prune_at = max(_FEWEST_ACCOUNTS_TO_PRUNE, 2 * len(self._paid_off_at))

    def _debt(self, caller: str) -> float:
        """Return the seconds until the caller's share has paid for what they have used."""
        return self._paid_off_at.get(caller, -math.inf) - self.timer.now()


class Queue:
    """Each caller has a line. The lines get slices in rotation, and so do the tasks of a line."""

    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._lines: dict[str, deque[Event]] = {}
        self._lock = Lock()
        self._poll_at = self._rests_until = -math.inf
        self._slice_over = Event()
        self._slice_over.set()

    def length(self, line: str) -> int:
        return len(self._lines.get(line, ()))

    def rest(self, seconds: float) -> None:
        self._poll_at, self._rests_until = -math.inf, self._timer.now() + seconds

    def wait_for_slice(self, line: str) -> Event:
        """Return an event to set when the slice is over."""
        is_next = Event()
        with self._lock:
            if not self._lines:
                is_next.set()
            self._lines.setdefault(line, deque()).append(is_next)
        try:
            is_next.wait()
            # The task before this one may be waiting for the database, so its slice also expires.
            self._slice_over.wait(2 * SLICE_SECONDS)
            if (now := self._timer.now()) > self._poll_at:  # Short tasks share one poll.
                self._timer.sleep(max(self._rests_until - now, _POLL_SECONDS))
                self._poll_at = self._timer.now() + SLICE_SECONDS
            self._slice_over = over = Event()
            return over
        finally:
            self._leave(line, is_next)

    def _leave(self, line: str, ticket: Event) -> None:
        with self._lock:
            tickets = self._lines[line]
            tickets.remove(ticket)
            if ticket.is_set() or not tickets:
                del self._lines[line]
                if tickets:
                    self._lines[line] = tickets
            if self._lines:
                next(iter(self._lines.values()))[0].set()


class Task:
    """A block of work for one caller. Its loops get their first slice without waiting."""

    slice_ends = 0.0
    is_long = False
    keeps_slice = False
    """Whether it has queued as a whole, and so keeps its slice after a loop ends."""
    _slice_left = SLICE_SECONDS
    _slice: Event | None = None
    _loops = 0

    def __init__(self, shares: Shares, caller: str) -> None:
        self._shares, self.timer = shares, shares.timer
        self.caller = self._line = caller

    def __enter__(self) -> Self:
        self._outer = _current.get()
        if self._outer:
            self._outer.end_slice()
        self._token = _current.set(self)
        self._charged_until = self.timer.own_time()
        return self

    def __exit__(self, *_: object) -> None:
        self._finish()
        _current.reset(self._token)
        if self._outer:
            self._outer._charged_until = self._charged_until

    def _finish(self) -> None:
        self.end_slice()

    def enter_loop(self) -> None:
        if not self._loops and not (self.keeps_slice and self._slice):
            self.slice_ends = self.timer.now() + self._slice_left
        self._loops += 1

    def leave_loop(self) -> None:
        self._loops -= 1
        if not self._loops:
            self._slice_left = self.slice_ends - self.timer.now()
            if self._slice and not self.keeps_slice:
                self.end_slice()

    def wait_for_slice(self) -> None:
        self.end_slice()
        self._slice = self._shares.queue.wait_for_slice(self._line)
        self.is_long, self.slice_ends = True, self.timer.now() + SLICE_SECONDS

    def end_slice(self) -> float:
        """Let the next task go, if this one has a slice. Charge the time so far, and return it."""
        before, self._charged_until = self._charged_until, self.timer.own_time()
        self._shares.charge(self.caller, used := self._charged_until - before)
        if used > LONGEST_STEP_SECONDS:
            # A move takes several round trips, and must not wait for such a step in each.
            self._shares.queue.rest((used - LONGEST_STEP_SECONDS) / 2)
        if self._slice:
            self._slice.set()
            self._slice = None
        return used


class Request(Task):
    """A whole request. Its address is the caller, unless `identify` names a player."""

    player_id: str | None = None
    permit: Permit | None = None
    is_stranger = False
    """Whether the permit is one of its address, and not of its player."""
    _begun: Permit | None = None
    _is_urgent = _is_admitted = False

    def __init__(self, shares: Shares, address: str) -> None:
        super().__init__(shares, address)
        self.address = address

    def __enter__(self) -> Self:
        self._request_token = _request.set(self)
        return super().__enter__()

    def _finish(self) -> None:
        """A request that was never admitted, such as one for a page, queues before its answer."""
        _request.reset(self._request_token)
        self._release_permits()
        used = self.end_slice()
        if self._is_urgent:
            # Only now is it known to be long. While it queues, its caller's next ones must too.
            must_wait = used > SLICE_SECONDS and not self.keeps_slice
        else:
            must_wait = not self._is_admitted and self._shares.is_ahead(self.caller)
        if must_wait and self._shares.queue.length(self._line) < MAX_QUEUED:
            self._shares.queue.wait_for_slice(self._line).set()

    def identify(self, player_id: str) -> None:
        self.player_id = self.caller = self._line = player_id

    def admit(self, *, urgent: bool) -> None:
        """Return when the request may begin. An urgent one is never refused.

        It has a line of its own, so that a player's moves do not wait for that player's reads.
        """
        self._is_urgent, self._is_admitted = urgent, True
        if urgent:
            self._line = f"urgent {self.caller}"
        elif self._shares.begun.length(self._line) >= MAX_QUEUED:
            raise Refusal(
                "too_many",
                f"{MAX_QUEUED:,} of your requests are queued already. Wait a little.",
                retry_after=1,
            )
        self.go_on(in_crowd=not (urgent or self.permit is None or self.permit.is_alone))

    def go_on(self, *, in_crowd: bool) -> None:
        """Return at once, unless it is one of many, or its caller queues or is past the share."""
        shares, line = self._shares, self._line
        # A caller gains nothing by splitting its work into many requests.
        has_line = shares.queue.length(line)
        if in_crowd or (
            not self._is_urgent
            and (has_line or shares.begun.length(line) or shares.is_ahead(self.caller))
        ):
            self.step_aside()
            self._begun, self.keeps_slice = shares.begun.acquire(line), True
            self.wait_for_slice()
            self.is_long = False  # It has not begun, and its commit may well be short.
        elif has_line:
            # Moves share their commits, which they could not if each kept its slice.
            shares.queue.wait_for_slice(line).set()

    def step_aside(self) -> None:
        self.end_slice()
        self.keeps_slice = False
        self._release_permits()

    def _release_permits(self) -> None:
        for permit in (self.permit, self._begun):
            if permit:
                permit.release()

    def wait_for_slice(self) -> None:
        if self.permit:
            self.permit.release()  # Or else long work would keep the caller's moves out.
        super().wait_for_slice()
