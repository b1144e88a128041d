"""Shares a worker's time, connections and places to wait among its callers.

Long work runs in short slices, behind moves and clocks, and is charged to whoever caused it:

    with service.shares.working_for(player.id):  # Routes do this for every request.
        for entry in paced(log):
            ...

Callers take turns, one slice each, and whatever else is ready runs between any two slices. It
works alike with greenlets and with threads. Each process keeps its own accounts.
"""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import islice
from threading import Event, Lock
from typing import NamedTuple, Protocol, TypeVar

from neu_service.refusals import Refusal

Item = TypeVar("Item")

SLICE_SECONDS = 0.003
MAX_JOBS_AT_ONCE = 64
# gevent's sleep(0) only runs the greenlets that are ready. Any longer sleep also polls the sockets.
_POLL_SECONDS = 1e-6
_FEWEST_ACCOUNTS_TO_PRUNE = 1_000

_current: ContextVar["Job | None"] = ContextVar("job", default=None)

_TAKEN_PER_FREE_PLACE = 9  # So a caller gets nine tenths of the places that others have left.


@dataclass(slots=True)
class _Semaphore:
    holders: int = 0
    waiting: deque[Event] = field(default_factory=deque)


class Semaphores:
    """For each name, `permits` requests work at once and the rest wait in order.

    They only spread load. After `timeout` seconds a request goes on regardless, so nothing may
    depend on being alone.
    """

    def __init__(self, permits: int, timeout: float) -> None:
        self._permits, self._timeout = permits, timeout
        self._by_name: dict[str, _Semaphore] = {}
        self._lock = Lock()

    def acquire(self, name: str) -> "Permit":
        self._wait_for_permit(name)
        # SQLite never yields to gevent. Without this, a crowd would pass one by one and never
        # have to queue, while everyone else waits for the processor.
        time.sleep(0)
        return Permit(self, name)

    def _wait_for_permit(self, name: str) -> None:
        with self._lock:
            semaphore = self._by_name.get(name) or self._by_name.setdefault(name, _Semaphore())
            if semaphore.holders < self._permits:
                semaphore.holders += 1
                return
            semaphore.waiting.append(granted := Event())
        granted.wait(self._timeout)
        with self._lock:
            if not granted.is_set():
                semaphore.waiting.remove(granted)
                semaphore.holders += 1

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

    def __init__(self, semaphores: Semaphores, name: str) -> None:
        self._semaphores: Semaphores | None = semaphores
        self._name = name

    def __enter__(self) -> "Permit":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        semaphores, self._semaphores = self._semaphores, None
        if semaphores:
            semaphores.release(self._name)


class Timer(Protocol):
    """What is needed of the module `time`."""

    def monotonic(self) -> float: ...
    def perf_counter(self) -> float: ...
    def thread_time(self) -> float: ...
    def sleep(self, seconds: float, /) -> None: ...


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """Yield the items, and let others run whenever a slice is used up. Loops may be nested.

    The time to make an item and the time to use it both count, and should be a few milliseconds
    at most. Outside `working_for`, as in a command, it only yields the items.
    """
    if (job := _current.get()) is None:
        yield from items
        return
    job.enter_loop()
    try:
        for item in items:
            if job.timer.perf_counter() > job.slice_ends:
                job.next_slice()
            yield item
    finally:
        job.leave_loop()


@contextmanager
def own_slice() -> Iterator[None]:
    """Wait for a turn, and run a block that is long but cannot be cut."""
    if (job := _current.get()) is None:
        yield
        return
    job.enter_loop(wait=True)
    try:
        yield
    finally:
        job.leave_loop()


def is_long_work() -> bool:
    """Whether the current work has needed more than one slice."""
    return bool((job := _current.get()) and job.is_long)


def step_aside() -> None:
    """Give up the request's place among its caller's, before it waits for a long time."""
    if (job := _current.get()) and job.permit:
        job.permit.release()


@contextmanager
def unpaced() -> Iterator[None]:
    """Let no loop that starts in this block pause, because others wait for a lock that it holds."""
    token = _current.set(None)
    try:
        yield
    finally:
        _current.reset(token)


def in_slices(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """For a command that commits each slice. It pauses, so that a server can write in between."""
    rest = iter(items)
    while some := list(islice(rest, size)):
        began = time.monotonic()
        yield some
        time.sleep(time.monotonic() - began)


class Shares:
    """Each caller may use `seconds_per_minute` of processor time, and that much in one burst."""

    def __init__(self, seconds_per_minute: float, timer: Timer = time) -> None:
        self.timer = timer
        self.queue = Queue(timer)
        self._seconds_per_minute = seconds_per_minute
        self._paid_off_at: dict[str, float] = {}
        self._prune_at = _FEWEST_ACCOUNTS_TO_PRUNE
        self._lock = Lock()

    def working_for(
        self, caller: str, *, refusable: bool = False, permit: Permit | None = None
    ) -> "Job":
        """Charge the `paced` loops of a `with` block to `caller`: a player's id, or an address.

        If the work is `refusable`, a loop raises as `check` does before its first wait for a turn.
        That wait releases the `permit`, so that long work does not keep the caller's moves out.
        """
        return Job(self, caller, refusable, permit)

    def ahead_of_the_queue(
        self, items: Iterable[Item], caller_of: Callable[[Item], str]
    ) -> Iterator[Item]:
        """As `paced`, for the clocks: it waits for no turn, and each item has its own caller."""
        slice_ends = self.timer.perf_counter() + SLICE_SECONDS
        for item in items:
            started = self.timer.thread_time()
            yield item
            self.charge(caller_of(item), self.timer.thread_time() - started)
            if self.timer.perf_counter() > slice_ends:
                self.timer.sleep(_POLL_SECONDS)
                slice_ends = self.timer.perf_counter() + SLICE_SECONDS

    def check(self, caller: str) -> None:
        """Refuse a caller who is past their share."""
        if (early_by := self._paid_off_at.get(caller, 0) - self.timer.monotonic() - 60) > 0:
            raise Refusal(
                "too_many",
                f"You have used your share of the server's time, {self._seconds_per_minute:g} s "
                "a minute. Wait a little.",
                retry_after=math.ceil(early_by),
            )
        if self.queue.length(caller) >= MAX_JOBS_AT_ONCE:
            raise Refusal(
                "too_many",
                f"The server is working on {MAX_JOBS_AT_ONCE} long requests of yours already.",
                retry_after=1,
            )

    def charge(self, caller: str, seconds: float) -> None:
        with self._lock:
            now, accounts = self.timer.monotonic(), self._paid_off_at
            owed_until = max(now, accounts.get(caller, now))
            accounts[caller] = owed_until + seconds * 60 / self._seconds_per_minute
            if len(accounts) > self._prune_at:
                self._paid_off_at = {name: at for name, at in accounts.items() if at > now}
                self._prune_at = max(_FEWEST_ACCOUNTS_TO_PRUNE, 2 * len(self._paid_off_at))


class Queue:
    """Gives out slices to the callers in rotation, and to each caller's jobs in rotation."""

    def __init__(self, timer: Timer = time) -> None:
        self.timer = timer
        self._lines: dict[str, deque[Event]] = {}
        self._lock = Lock()
        self._slice_over = Event()
        self._slice_over.set()

    def length(self, caller: str) -> int:
        return len(self._lines.get(caller, ()))

    def wait_for_slice(self, caller: str) -> Event:
        """Return an event to set when the slice is over."""
        is_next = Event()
        with self._lock:
            if not self._lines:
                is_next.set()
            self._lines.setdefault(caller, deque()).append(is_next)
        try:
            is_next.wait()
            # The job before this one may be waiting for the database, so its slice also expires.
            self._slice_over.wait(2 * SLICE_SECONDS)
            self.timer.sleep(_POLL_SECONDS)
            self._slice_over = over = Event()
            return over
        finally:
            self._leave(caller, is_next)

    def _leave(self, caller: str, ticket: Event) -> None:
        with self._lock:
            line = self._lines[caller]
            line.remove(ticket)
            if ticket.is_set() or not line:
                del self._lines[caller]
                if line:
                    self._lines[caller] = line
            if self._lines:
                next(iter(self._lines.values()))[0].set()


class Job:
    """One request, or one piece of background work. If it fits in one slice, it is free."""

    slice_ends = 0.0
    _slice_left = SLICE_SECONDS
    _slice_over: Event | None = None
    _loops = 0
    _started = 0.0
    _uncharged = 0.0

    def __init__(self, shares: Shares, caller: str, refusable: bool, permit: Permit | None) -> None:
        self._shares, self._caller, self._refusable = shares, caller, refusable
        self.permit, self.timer = permit, shares.timer

    def __enter__(self) -> None:
        self._token = _current.set(self)

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)

    @property
    def is_long(self) -> bool:
        return self._slice_over is not None

    def enter_loop(self, *, wait: bool = False) -> None:
        if not self._loops:
            # A caller gains nothing by splitting its work into many requests.
            if wait or (not self.is_long and self._shares.queue.length(self._caller)):
                self._wait()
            self._resume()
        self._loops += 1

    def leave_loop(self) -> None:
        self._loops -= 1
        if not self._loops:
            self._suspend()

    def next_slice(self) -> None:
        self._suspend()
        try:
            self._wait()
        finally:
            self._resume()

    def _resume(self) -> None:
        self.slice_ends = self.timer.perf_counter() + self._slice_left
        self._started = self.timer.thread_time()

    def _suspend(self) -> None:
        self._slice_left = self.slice_ends - self.timer.perf_counter()
        self._uncharged += self.timer.thread_time() - self._started
        if self._slice_over or self._slice_left < 0:
            self._shares.charge(self._caller, self._uncharged)
            self._uncharged = 0
        if self._slice_over:
            self._slice_over.set()

    def _wait(self) -> None:
        if self._refusable and not self.is_long:
            self._shares.check(self._caller)
        step_aside()
        self._slice_over = self._shares.queue.wait_for_slice(self._caller)
        self._slice_left = SLICE_SECONDS


class Waiter(NamedTuple):
    caller: str
    """The same for all requests of one player, or of one address without a token."""
    on_hang_up: Callable[[Callable[[], None]], AbstractContextManager[object]] = nullcontext
    """Within the block, this calls its argument if the request's connection closes."""


class WaitingRoom:
    def __init__(self, size: int) -> None:
        self.on_change: Callable[[int], None] = lambda waiters: None
        self.current_waiter: Callable[[], Waiter] = lambda: Waiter("")
        self._size = size
        self._taken = 0
        self._taken_by: Counter[str] = Counter()
        self._lock = Lock()

    @contextmanager
    def place(self, on_hang_up: Callable[[], None]) -> Iterator[None]:
        """Take a place for the current request, or refuse it."""
        waiter = self.current_waiter()
        with self._lock:
            self._check_room_for(waiter.caller)
            self._count(waiter.caller, 1)
        try:
            with waiter.on_hang_up(on_hang_up):
                yield
        finally:
            with self._lock:
                self._count(waiter.caller, -1)

    def _check_room_for(self, caller: str) -> None:
        left_for_others = self._size - self._taken - 1
        if self._taken_by[caller] > _TAKEN_PER_FREE_PLACE * left_for_others:
            whose = "requests" if left_for_others < 0 else "of your requests"
            raise Refusal(
                "too_many", f"Too many {whose} are waiting here. Ask again soon.", retry_after=1
            )

    def _count(self, caller: str, change: int) -> None:
        self._taken += change
        self._taken_by[caller] += change
        if not self._taken_by[caller]:
            del self._taken_by[caller]
        self.on_change(self._taken)
