"""The processes of one bot in a contest, and how many games they take on at once."""

from collections import deque
from dataclasses import dataclass, field
from heapq import nsmallest
from math import inf
from time import monotonic
from typing import Any

from neu_sdk.bots import BUILT_IN
from neu_sdk.hosting.child import Launch
from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.host import Host
from neu_sdk.hosting.jobs import Answers, Ending, Job, Reply
from neu_sdk.hosting.process import AnyHost, BotProcess
from neu_sdk.hosting.seeding import Seeder

# A batch has to be large for its cost to vanish, but a slow bot's games should end soon.
_BATCH_SECONDS = 0.016
_FEWEST_GAMES, _MOST_GAMES, _ASYNC_GAMES = 4, 128, 64
_MOVES_TO_TIME = 30
_MAX_GAME_OVER_CRASHES = 3  # Each hang or crash there costs time, and forfeits nothing.


@dataclass(slots=True, eq=False, kw_only=True)
class Seat(Job):
    """A bot's place in one game, with what it is being asked there. It stays with one process."""

    table: Any
    order: int
    """Of its game among all that were opened."""
    pool: "Pool"
    copy: "Copy | None" = None
    moves: int = 0
    nanoseconds: int = 0
    slowest: int = 0
    ending: Ending | None = None
    """Once the game is over."""
    answered: list[object] = field(default_factory=list)
    """The views that a class's instance has had."""
    to_come: list[object] = field(default_factory=list)
    """What a new instance is to be sent after `request`, the last first."""


class Pool:
    """Every pool gives out seats in the same order, so no two games wait for each other."""

    def __init__(self, entrant: Entrant, launch: Launch, most_copies: int) -> None:
        self.entrant, self._launch = entrant, launch
        self.is_program = entrant.is_program
        self.is_here = entrant.is_here
        self.seeds_here = entrant.is_here and entrant.bot not in BUILT_IN.values()
        """Whether this process's generators are seeded for it. Built-in bots use `view.rng`."""
        self.has_crashed = self.is_retired = False
        self.waiting: deque[Seat] = deque()
        self.copies = [Copy(self, self._new_host())]
        self.most_copies = 1 if entrant.is_here else most_copies
        self.seconds, self.moves, self.game_over_crashes = 0.0, 0, 0
        self.allowance = inf
        """After a hang or a crash, only so many of its games go on. Each that ends adds one.

        Else a bot that hangs late in every game would do so in all of them before one had ended.
        """

    @property
    def is_suspect(self) -> bool:
        """Whether it has hung or crashed lately."""
        return self.allowance < _FEWEST_GAMES

    def admit(self, longest_wait: float) -> list[Seat]:
        """Give a process to the waiting seats that there is room for, and return them.

        `longest_wait` is that of an async bot. For so long, the others can serve more games.
        """
        admitted, room = [], self._room(max(_BATCH_SECONDS, longest_wait))
        copies = [self.copies[0], *(each for each in self.copies[1:] if each.has_loaded)]
        while (
            self.waiting
            and len((copy := min(copies, key=lambda each: len(each.seats))).seats) < room
        ):
            admitted.append(seat := self.waiting.popleft())
            seat.copy = copy
            copy.seats.add(seat)
        return admitted

    def release(self, seat: Seat, *, has_played: bool = True) -> None:
        if seat.copy:
            seat.copy.seats.remove(seat)
            seat.copy = None
            self.allowance += has_played

    def grow(self) -> list["Copy"]:
        """Start half as many processes again, unless the last ones have not loaded."""
        if not all(copy.has_loaded for copy in self.copies[1:]):
            return []
        count = min(-(-len(self.copies) // 2), self.most_copies - len(self.copies))
        hosts = [BotProcess(self.entrant, self._launch) for _ in range(count)]
        self.copies += (new := [Copy(self, host) for host in hosts])
        for host in hosts:
            host.start()
        return new

    def _new_host(self) -> AnyHost:
        name, bot = self.entrant.name, self.entrant.bot
        if self.entrant.is_here:
            return Host(name, bot, Seeder() if self.seeds_here else None)
        return BotProcess(self.entrant, self._launch)

    def _room(self, batch_seconds: float) -> float:
        """Return how many seats one process may have."""
        if self.is_program:
            return 1
        games: float = _FEWEST_GAMES
        if self.copies[0].host.traits.is_async:
            games = _ASYNC_GAMES
        elif self.moves >= _MOVES_TO_TIME:
            games = min(max(batch_seconds * self.moves / (self.seconds or 1), games), _MOST_GAMES)
        return min(games, max(self.allowance, 1))


class Copy:
    """One running copy of a bot: a process, with its seats."""

    def __init__(self, pool: Pool, host: AnyHost) -> None:
        self.pool, self.host, self.pack = pool, host, host.pack
        self.seats: set[Seat] = set()
        self.queue: list[Seat] = []
        """Those with a request that is not sent yet."""
        self.has_loaded = False
        self.seconds_alone = 0.0
        """The longest that an async bot has taken for a move that it had alone."""
        self._has_one_alone = False
        self._overlap = 1
        """How many moves an async bot has at once."""
        self._sent_at: float | None = None
        self._forgotten: set[Seat] = set()
        """Their instances were lost with a process."""

    @property
    def needs_a_core(self) -> bool:
        """An async bot mostly waits, and one in this process shares the referee's."""
        return not (self.host.traits.is_async or self.pool.is_here)

    def send(self) -> None:
        """Send it the requests that may go on now, if there are any."""
        pool, seats = self.pool, self.queue
        self.queue = []
        if len(self.seats) > (allowed := max(pool.allowance, 1)):
            last = nsmallest(int(allowed), (seat.order for seat in self.seats))[-1]
            self.queue = [seat for seat in seats if seat.order > last]
            seats = [seat for seat in seats if seat.order <= last]
        if self.host.traits.is_async and len(seats) > (free := self._overlap - len(self.host.jobs)):
            seats, self.queue = seats[: max(free, 0)], seats[max(free, 0) :] + self.queue
        if pool.has_crashed:
            for seat in seats:
                self._recover(seat)
        if seats:
            self._sent_at = monotonic() if self.host.is_ready else None
            self._has_one_alone = len(seats) == 1 and not self.host.jobs
            self.host.send(seats)

    def poll(self) -> Answers:
        """Return the seats that have been answered. Those whose request was lost ask again."""
        host, pool = self.host, self.pool
        answers = host.poll()
        self.has_loaded |= host.is_ready
        if not answers:
            return answers
        if self._sent_at is not None:
            pool.moves += len(answers)
            pool.seconds += (now := monotonic()) - self._sent_at
            self._sent_at = now
        for seat, reply in answers if host.traits.is_async else ():
            self._fit_overlap(seat, reply, len(host.jobs) + len(answers))
        if host.traits.has_instances or not host.is_ready:
            answers = [(seat, reply) for seat, reply in answers if self._is_settled(seat, reply)]
        if not host.is_ready:
            pool.has_crashed, pool.allowance = True, 0
            pool.game_over_crashes += any(seat.ending and r and r.fault for seat, r in answers[-1:])
            self._forgotten = set(self.seats)
        return answers

    def _fit_overlap(self, seat: Seat, reply: Reply | None, at_once: int) -> None:
        """An async bot's moves may queue for a lock or a thread. That must not make them late."""
        if reply is None or seat.ending:
            return
        limit = seat.seconds or inf
        seconds = limit if reply.fault and reply.fault.timed_out else reply.nanoseconds / 1e9
        if self._has_one_alone and not reply.fault:
            self.seconds_alone = max(self.seconds_alone, seconds)
        delay, slack = seconds - self.seconds_alone, limit - self.seconds_alone
        if delay <= slack / 6:
            self._overlap += self._overlap < 2 * at_once  # Not far past what has been tried.
        elif delay > slack / 3:
            self._overlap = max(self._overlap - 1, 1)

    def _is_settled(self, seat: Seat, reply: Reply | None) -> bool:
        """Whether the reply is for the referee. If not, the seat is queued for its next request."""
        if reply and reply.fault:
            seat.answered, seat.to_come = [], []
            return True
        if reply and self.host.traits.has_instances:
            seat.answered.append(seat.request)
        if reply and not seat.to_come:
            return True
        if reply:
            seat.request = seat.to_come.pop()
        self.queue.append(seat)
        return False

    def _recover(self, seat: Seat) -> None:
        """A new instance is first shown its game's views, and so knows what the old one knew."""
        if seat.ending and self.pool.game_over_crashes >= _MAX_GAME_OVER_CRASHES:
            seat.request, seat.to_come = self.pack(seat.ending._replace(record=None)), []
        elif seat in self._forgotten:
            self._forgotten.remove(seat)
            seat.to_come += seat.request, *reversed(seat.answered)
            seat.request, seat.answered = seat.to_come.pop(), []
