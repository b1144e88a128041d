"""A bot in a process of its own, which can be killed whatever it is stuck in."""

import selectors
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from time import monotonic, sleep

import msgspec

from neu_sdk.engine.moves import Action
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Record, View
from neu_sdk.hosting import calls
from neu_sdk.hosting.child import Child, Launch
from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.host import Host
from neu_sdk.hosting.jobs import (
    DEBUGGED,
    MOVES,
    RUNNING,
    Answers,
    Ending,
    Fault,
    Job,
    Reply,
    Traits,
)
from neu_sdk.hosting.own_files import without_paths
from neu_sdk.hosting.protocol import pack, read_replies, read_traits, write_batch
from neu_sdk.hosting.sandbox import MAX_MEMORY
from neu_sdk.hosting.usage import Clock
from neu_sdk.signals import interrupts_held
from neu_sdk.threads import WAKE_SECONDS

_LOADING = 0  # In place of a job's number.
_LOADING_AT_ONCE = 8
_EXIT_SECONDS = 3.0
_PROGRAM_LOAD_SECONDS = 120.0  # Else one that does not flush its output is waited for for ever.
_ASYNC_GRACE_SECONDS = 1.0  # Its own process cancels a late move, unless that blocks the loop.
_POLL_SECONDS = 0.001  # For an async bot in this process, which has no pipe to wait for.
_LONGEST_NAP_MS = 10
_MANY_JOBS = 16  # With more of them to come, even the quickest bot's answers are worth a nap.
_PAUSED_FOR_SECONDS = 10
_MAX_NANOSECONDS = 1 << 60
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class BotProcess:
    """Use it like a `Host`, from one thread at a time, and end it with `close_all`.

    If the process ends or runs out of time, the job that it was at fails. The next job starts a
    new process, in which the seats of other games get new instances.
    """

    pack = staticmethod(pack)

    def __init__(self, entrant: Entrant, launch: Launch) -> None:
        self.name, self.entrant, self.launch = entrant.name, entrant.packed(), launch
        self.child: Child | None = None
        self.is_ready = False
        self.traits = Traits()
        self.problem: str | None = None
        """Why it did not load, the last time that it was started."""
        self.jobs: dict[int, Job] = {}
        """Those that are sent and not answered, by number."""
        self.nap_until = 0.0
        """Until then it is not polled, so that many answers are read at once."""
        self.time_asleep: Callable[[], float] = lambda: 0.0
        """For how long this process has been stopped in all. The bot is not charged for that."""
        self._slept = 0.0
        self._next_number = 1
        self._running = _LOADING
        """The job that an async bot has last resumed."""
        self._clocks: dict[int, Clock] = {}
        self._timed, self._since = _LOADING, 0.0
        """The job whose clock runs, and when time was last added to that clock."""
        self._is_timed = True
        self._was_busy_when_idle = False
        self._paused_until = 0.0
        """Until then, it is paused whenever it has no job."""

    @property
    def is_loading(self) -> bool:
        return self.child is not None and not self.is_ready

    @property
    def current(self) -> Job | None:
        """The job that the bot is at. Any thread may ask."""
        jobs = self.jobs.copy()
        return jobs.get(self._running) or next(iter(jobs.values()), None)

    @property
    def wake_at(self) -> float:
        """When `poll` has to be called at the latest."""
        clock = self._clocks.get(self._timed)
        return self._since + clock.next_look if clock else inf

    def start(self) -> Child:
        """Begin to load the bot, unless it is running. `poll` goes on with that."""
        if self.child is None:
            with interrupts_held():
                self.child = Child(self.entrant, self.launch)
            self.problem, self.traits = None, self.traits._replace(problem="")
            self._start_clock(monotonic())
        return self.child

    def ask(self, view: View, game: str | None = None) -> Action:
        """As `Host.ask`."""
        if not view.legal:
            return Action(view.seat, "draw")
        return self._wait_for(view, game or view.game_id).as_action(view.seat)

    def game_over(self, game_id: str, seat: int, record: Record | None) -> None:
        """As `Host.game_over`."""
        if self.traits.has_instances or self.traits.wants_records:
            self._wait_for(Ending(game_id, seat, record), game_id)

    def send(self, jobs: Sequence[Job]) -> None:
        child, was_idle = self.start(), self.is_ready and not self.jobs
        self.jobs.update(enumerate(jobs, self._next_number))
        child.resume()
        child.send(write_batch(self._next_number, jobs))
        self._next_number += len(jobs)
        if was_idle:
            self._start_clock(monotonic())

    def poll(self) -> Answers:
        """Return the jobs that are done, and hold the bot to its time limit."""
        if (child := self.child) is None:
            return []
        now, timed, answers = monotonic(), self._timed, Answers()
        if child.flush():  # It may have been waiting for this.
            self._since = now
        slept_before, self._slept = self._slept, self.time_asleep()
        spent = max(now - self._since - (self._slept - slept_before), 0)
        # The clock is read before the answers are, so that one which has just come counts.
        is_late = timed in self._clocks and self._clocks[timed].add(spent, child.pid)
        try:
            fault = self._take(child.receive(), answers)
        except EOFError:
            fault = Fault(child.ending(), crashed=True)
        except (ValueError, LookupError, msgspec.DecodeError):
            fault = Fault("It wrote to the channel on which Neu answers for it.", crashed=True)
        if not fault and is_late and (timed in self.jobs or not self.is_ready):
            self._running, fault = timed, self._lateness(timed)
        if fault:
            return answers + self.fail(fault)
        self._start_clock(monotonic())
        if answers:
            self._nap(now, answers[-1][1])
        if now < self._paused_until and self.is_ready and not self.jobs:
            child.pause()
        return answers

    def watch(self) -> None:
        """Call it a few times a second, for a bot that must not take what others need.

        A bot that is seen to compute between its jobs is paused between them for a while.
        """
        if (child := self.child) is None:
            return
        usage = child.usage()
        if self.entrant.sandbox and usage.memory > MAX_MEMORY:
            child.kill(f"It used more than {MAX_MEMORY >> 30} GiB of memory.")
        elif self.is_ready and not self.jobs:
            if usage.is_busy and self._was_busy_when_idle:  # Once, it may be finishing a job.
                self._paused_until = monotonic() + _PAUSED_FOR_SECONDS
                child.pause()
            self._was_busy_when_idle = usage.is_busy

    def fail(self, fault: Fault) -> Answers:
        """Kill the process. The job that it was at gets `fault`, and the others no reply."""
        if child := self.child:
            fault = fault._replace(output=child.close())
        if not self.is_ready:
            place, reason = self.entrant.address or self.name, fault.reason
            reason = self.traits.problem or f"Cannot load {place}: {reason[0].lower()}{reason[1:]}"
            fault, printed = fault._replace(reason=reason), " ".join(fault.output.split())
            self.problem = self._public(reason + (printed and f" It last printed: {printed}"))
        blamed, jobs, fault = self.current, self.jobs, self._public_fault(fault)
        self.child, self.is_ready, self.jobs, self._clocks = None, False, {}, {}
        return [(job, Reply(n, fault=fault) if job is blamed else None) for n, job in jobs.items()]

    def _wait_for(self, request: View | Ending, game: str) -> Reply:
        step = request.step
        try:
            self.send([Job(pack(request))])
            while not (answers := self.poll()):
                wait([self])
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"{self.name} was thinking in game {game}, at step {step}.")
            self.fail(Fault("It was stopped."))
            raise
        [(_, reply)] = answers
        assert reply
        if reply.fault:
            raise reply.fault.as_error(self.name, game, step)
        return reply

    def _take(self, lines: bytes, answers: Answers) -> Fault | None:
        """Read its answers, up to one after which its process is of no more use."""
        if lines and not self.is_ready:
            first, _, lines = lines.partition(b"\n")
            if (traits := read_traits(first)).problem:
                self.traits = self.traits._replace(problem=traits.problem)
                return Fault(traits.problem, crashed=True)
            self.traits, self.is_ready = traits, True
        jobs, moves = self.jobs, len(MOVES)
        for reply in read_replies(lines):
            number, move, nanoseconds, _, fault = reply
            if not (DEBUGGED <= move < moves and 0 <= nanoseconds < _MAX_NANOSECONDS):
                raise ValueError
            if move == DEBUGGED:
                self._is_timed = not self.launch.keyboard
            elif move == RUNNING:
                self._running = number
                if not self.traits.is_async:
                    self.traits = self.traits._replace(is_async=True)
            elif fault and fault.crashed:
                self._running = number
                return fault
            elif fault:
                answers.append((jobs.pop(number), reply._replace(fault=self._public_fault(fault))))
            else:
                answers.append((jobs.pop(number), reply))
        return None

    def _public(self, text: str) -> str:
        """A league's reports go to a whole class, and outlast its temporary folder."""
        if not (folder := self.entrant.folder):
            return text
        return without_paths(text, [folder, *(path.parent for path in self.entrant.files)])

    def _public_fault(self, fault: Fault) -> Fault:
        reason, traceback, output = map(self._public, (fault.reason, fault.traceback, fault.output))
        return fault._replace(reason=reason, traceback=traceback, output=output)

    def _nap(self, now: float, last: Reply | None) -> None:
        """To wake this process for each answer would cost more than many a bot's moves do."""
        left = 0 if self.traits.is_async else len(self.jobs) - 1
        milliseconds = min(left * last.nanoseconds // 10**6, _LONGEST_NAP_MS) if last else 0
        self.nap_until = now + max(milliseconds, left > _MANY_JOBS) / 1000

    def _start_clock(self, now: float) -> None:
        """Time only the job that the bot is at, and not those that wait behind it."""
        number = _LOADING
        if self.is_ready:
            number = self._running if self._running in self.jobs else next(iter(self.jobs), -1)
        if not self._is_timed:
            self._clocks = {}
        elif number not in self._clocks:
            self._clocks = {n: clock for n, clock in self._clocks.items() if n in self.jobs}
            if limit := self._limit(number):
                grace = _ASYNC_GRACE_SECONDS if self.is_ready and self.traits.is_async else 0
                self._clocks[number] = Clock(limit + grace)
        self._timed, self._since = number, now

    def _limit(self, number: int) -> float | None:
        if number != _LOADING:
            return self.jobs[number].seconds if number in self.jobs else None
        return self.launch.load_seconds or (
            _PROGRAM_LOAD_SECONDS if self.entrant.is_program else None
        )

    def _lateness(self, number: int) -> Fault:
        seconds = self._limit(number) or 0
        if number != _LOADING:
            reason = calls.timed_out(seconds).reason
        elif self.entrant.is_program:
            hint = "Does it flush its output after each line?"
            reason = f"It gave no answer to a trial move in {seconds:g} s. {hint}"
        else:
            reason = f"It was still loading after {seconds:g} s."
        return Fault(reason, timed_out=True)


AnyHost = Host | BotProcess


def wait(hosts: Iterable[AnyHost], seconds: float = WAKE_SECONDS) -> None:
    """Return when one of these, which all have work to do, should be polled."""
    now = monotonic()
    until = now + seconds
    with _Selector() as selector:
        for host in hosts:
            if isinstance(host, Host):
                until = min(until, now + (_POLL_SECONDS if host.traits.is_async else 0))
            elif host.nap_until > now:
                until = min(until, host.nap_until)
            elif child := host.child:
                until = min(until, host.wake_at)
                selector.register(child.answers, selectors.EVENT_READ)
                if child.unsent:
                    selector.register(child.input, selectors.EVENT_WRITE)
        if selector.get_map():
            selector.select(until - now)
        elif until > now:
            sleep(until - now)


def start_all(processes: Sequence[BotProcess], at_once: int = _LOADING_AT_ONCE) -> None:
    """Return when each is ready, or has a `problem`."""
    waiting, loading = list(reversed(processes)), list[BotProcess]()
    try:
        while waiting or loading:
            while waiting and len(loading) < at_once:
                loading.append(waiting.pop())
                loading[-1].start()
            wait(loading)
            for process in loading:
                if process.entrant.sandbox:
                    process.watch()
                process.poll()
            loading = [process for process in loading if process.is_loading]
    except KeyboardInterrupt as interrupt:
        for process in loading:
            interrupt.add_note(f"{process.name} was loading.")
        raise


def close_all(hosts: Iterable[AnyHost], *, at_once: bool = False) -> None:
    """Give their processes a few seconds to end by themselves, and then kill them.

    One that was never asked anything is killed at once: it might save a learner's untrained state.
    """
    processes = [host for host in hosts if isinstance(host, BotProcess)]
    try:
        used = [each.child for each in processes if each.child and each.child.has_had_jobs]
        deadline = monotonic() + (0 if at_once else _EXIT_SECONDS)
        for child in used:
            child.ask_to_end()
        for child in used:
            child.has_ended(deadline - monotonic())
    finally:
        with interrupts_held():
            for process in processes:
                process.fail(Fault("It was stopped."))


@contextmanager
def started(entrant: Entrant, launch: Launch, count: int = 1) -> Iterator[list[AnyHost]]:
    """Yield processes of one bot, which are ready. Raises `InvalidValue` if it does not load.

    Any that are added to the list are closed too.
    """
    processes = [BotProcess(entrant, launch) for _ in range(count)]
    hosts, is_stopped = list[AnyHost](processes), False
    try:
        start_all(processes)
        if problems := [process.problem for process in processes if process.problem]:
            raise InvalidValue(problems[0])
        yield hosts
    except KeyboardInterrupt:
        is_stopped = True
        raise
    finally:
        close_all(hosts, at_once=is_stopped)
