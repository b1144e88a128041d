"""Holds many games, and sends each bot its views. A bot that fails forfeits; the others play on."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from time import monotonic
from typing import NamedTuple

import msgspec

from neu_sdk.engine.knowledge import shortened
from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.errors import BotError, IllegalMove
from neu_sdk.game import Game, Record, label, with_notes
from neu_sdk.hosting.child import Launch
from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.jobs import MOVES, Answers, Ending, Fault, Reply
from neu_sdk.hosting.logs import Output
from neu_sdk.hosting.process import BotProcess, close_all, start_all, wait
from neu_sdk.hosting.sandbox import check_confinement
from neu_sdk.hosting.seeding import generators_kept
from neu_sdk.lab.contests.pool import Copy, Pool, Seat

_LOAD_SECONDS = 30.0
_WATCH_SECONDS = 0.25
_HOLD_UP = 0.3  # A bot gets more processes if cores wait for it for this share of the time.
_COPIES_A_WORKER = 4  # Of all bots together, beyond the first of each.
_RETIRED = Fault("It had been retired.")


@dataclass(frozen=True)
class Terms:
    """What all of a contest's games share."""

    rules: Rules = STANDARD
    move_seconds: float | None = None
    """The time for a move, as the views show it."""
    is_timed: bool = True
    """Whether the bots are held to that."""
    records: float = 0
    """The games with a lower number than this keep their records."""
    keyboard: bool = False

    @property
    def limit(self) -> float | None:
        return self.move_seconds if self.is_timed else None


class GamePlan(NamedTuple):
    number: int
    seed: str
    seated: tuple[int, ...]
    """By seat, the places of its bots among the entrants."""
    first_seat: int | None = None
    absent: tuple[int, ...] = ()
    """The seats of retired bots, which resign in this order before the first move."""


class Failure(msgspec.Struct, frozen=True):
    """Where a seat forfeited, and then the fields of its `Fault`."""

    seat: int
    step: int
    reason: str
    traceback: str = ""
    timed_out: bool = False
    crashed: bool = False
    output: str = ""

    @property
    def cost_time(self) -> bool:
        return self.timed_out or self.crashed


class Outcome(NamedTuple):
    """What came of one game. The lists are by seat."""

    number: int
    seated: tuple[int, ...]
    ranking: tuple[int, ...]
    """Seats, the winner first."""
    moves: list[int]
    seconds: list[float]
    slowest: list[float]
    forfeits: list[Failure]
    record: str | None
    """As JSON, if it is kept."""
    absent: tuple[int, ...] = ()


class _Table:
    """A game from its plan to its outcome."""

    __slots__ = ("forfeits", "game", "id", "names", "notes", "pending", "plan", "seats")

    def __init__(self, plan: GamePlan, names: list[str]) -> None:
        self.plan, self.names = plan, names
        self.seats: dict[int, Seat] = {}
        self.pending = 0
        """How many seats it waits for: first to have a process, and last to hear of the end."""

    def deal(self, terms: Terms) -> None:
        plan = self.plan
        self.game = Game(
            len(self.names), seed=plan.seed, rules=terms.rules, first_seat=plan.first_seat
        )
        self.id = label(self.game, self.names, None, terms.move_seconds)
        self.notes: dict[int, str] = {}
        self.forfeits: list[Failure] = []
        for seat in plan.absent:
            self.forfeit(seat, _RETIRED)

    def forfeit(self, seat: int, fault: Fault) -> None:
        self.forfeits.append(Failure(seat, self.game.step, *fault))
        if self.game.turn is not None:
            self.game.resign(seat)

    def record(self, seat: int | None = None) -> Record:
        """With `seat`, it has only that seat's notes."""
        record = self.game.record(self.names)
        notes = {
            n: note for n, note in self.notes.items() if seat in (None, record.actions[n].seat)
        }
        return with_notes(record, notes) if notes else record

    def outcome(self, keeps_record: bool) -> Outcome:
        seats = [*map(self.seats.get, range(len(self.names)))]
        return Outcome(
            self.plan.number,
            self.plan.seated,
            self.game.ranking or (),
            [seat.moves if seat else 0 for seat in seats],
            [seat.nanoseconds / 1e9 if seat else 0 for seat in seats],
            [seat.slowest / 1e9 if seat else 0 for seat in seats],
            self.forfeits,
            self.record().to_json() if keeps_record else None,
            self.plan.absent,
        )


class Referee:
    """Call `load`, then `add` and `step` in turn, and last `close`, all from one thread.

    At most `workers` processes think at once.
    """

    def __init__(
        self,
        entrants: Sequence[Entrant],
        terms: Terms,
        workers: int,
        output: Output,
        warn: Callable[[BotError], object],
    ) -> None:
        self._terms, self._limit, self._workers, self._warn = terms, terms.limit, workers, warn
        load_seconds = terms.limit and max(terms.limit, _LOAD_SECONDS)
        launch = Launch(output, load_seconds, is_seeded=True, keyboard=terms.keyboard)
        self.pools = [Pool(entrant, launch, workers) for entrant in entrants]
        self.finished: list[Outcome] = []
        self.unopened: dict[int, _Table] = {}
        """The games that wait for a bot to have room, by number."""
        self.open_games = 0
        self._orders = count()
        self._copies = [pool.copies[0] for pool in self.pools]
        """The one that was last sent a batch is last."""
        self._active: list[Copy] = []
        self._stack = ExitStack()
        self._hold_ups: dict[Pool, float] = {}
        self._watched_at, self._longest_wait = monotonic(), 0.0

    def load(self, places: Iterable[int] | None = None) -> dict[int, str]:
        """Start the bots, or those at `places`. Return the reasons of any failures, by place."""
        pools = {n: self.pools[n] for n in (range(len(self.pools)) if places is None else places)}
        if any(pool.entrant.sandbox for pool in pools.values()):
            check_confinement()
        if any(pool.seeds_here for pool in pools.values()):
            self._stack.enter_context(generators_kept())
        hosts = {place: pool.copies[0].host for place, pool in pools.items()}
        processes = {n: host for n, host in hosts.items() if isinstance(host, BotProcess)}
        start_all(list(processes.values()), max(2 * self._workers, 4))
        return {place: each.problem for place, each in processes.items() if each.problem}

    def leave_out(self, place: int) -> None:
        """Forget a bot that has not loaded. Those after it move up."""
        self._copies.remove(self.pools.pop(place).copies[0])

    def add(self, plans: Iterable[GamePlan]) -> None:
        for plan in plans:
            pools = [self.pools[entrant] for entrant in plan.seated]
            table, order = _Table(plan, [pool.entrant.name for pool in pools]), next(self._orders)
            self.unopened[plan.number] = table
            if len(plan.absent) >= len(pools) - 1:
                self._open(table)
                continue
            for number, pool in enumerate(pools):
                if number not in plan.absent:
                    table.seats[number] = seat = Seat(
                        seconds=self._limit, table=table, order=order, pool=pool
                    )
                    pool.waiting.append(seat)
            table.pending = len(table.seats)
        self._admit(self.pools)

    def step(self) -> None:
        """Send batches, wait for answers, and play them. It returns within a moment."""
        thinking = self._send_batches(answers_wait=False)
        start = monotonic()
        wait([copy.host for copy in self._active])
        if len(thinking) < self._workers:
            self._note_hold_up(thinking, monotonic() - start)
        polled = [(copy, copy.poll()) for copy in self._active]
        self._active = [copy for copy in self._active if copy.host.jobs or copy.host.is_loading]
        self._send_batches(answers_wait=True)  # So that bots think while the answers are played.
        ended = len(self.finished)
        for _, answers in polled:
            self._take(answers)
        self._admit(self.pools if len(self.finished) > ended else [c.pool for c, _ in polled])
        if monotonic() - self._watched_at > _WATCH_SECONDS:
            self._watch()

    def drop_unopened(self) -> list[int]:
        """Return the numbers of the games that have not begun, and forget them."""
        numbers = list(self.unopened)
        for table in self.unopened.values():
            for seat in table.seats.values():
                seat.pool.release(seat, has_played=False)
                seat.pool.waiting.clear()
        self.unopened.clear()
        return numbers

    def retire(self, place: int) -> None:
        """End a bot, and forfeit its open games."""
        pool = self.pools[place]
        pool.is_retired = True
        asked = [seat for copy in pool.copies for seat in (*copy.queue, *copy.host.jobs.values())]
        for copy in pool.copies:
            copy.queue.clear()
        close_all([copy.host for copy in pool.copies], at_once=True)
        self._active = [copy for copy in self._active if copy.pool is not pool]
        self._take([(seat, Reply(0, fault=_RETIRED)) for seat in asked])

    def thinking(self) -> list[str]:
        """Say who is at which move."""
        return [
            f"{copy.host.name} was thinking in game {seat.table.plan.number + 1}, "
            f"at step {seat.table.game.step}."
            for copy in self._active
            if isinstance(seat := copy.host.current, Seat) and not seat.ending
        ]

    def close(self, *, at_once: bool = False) -> None:
        with self._stack:
            close_all([copy.host for pool in self.pools for copy in pool.copies], at_once=at_once)

    def _send_batches(self, *, answers_wait: bool) -> list[Copy]:
        """Serve the copies in turn, and return those that are thinking.

        A bot that has just hung or crashed gets the last free core only if no other has work.
        """
        thinking = [c for c in self._active if c.host.jobs and c.needs_a_core]
        for copy in sorted((c for c in self._copies if c.queue), key=lambda c: c.pool.is_suspect):
            needs_a_core, was_active = copy.needs_a_core, copy in self._active
            free = self._workers - len(thinking)
            if copy.pool.is_suspect and (
                answers_wait or not all(c.pool.is_suspect for c in thinking)
            ):
                free -= 1
            if not needs_a_core or (free > 0 and not was_active):
                if not was_active:
                    self._active.append(copy)
                copy.send()
                self._copies.remove(copy)
                self._copies.append(copy)
                if not (copy.host.jobs or copy.host.is_loading):
                    self._active.remove(copy)
                elif needs_a_core:
                    thinking.append(copy)
        return thinking

    def _take(self, answers: Answers) -> None:
        seat: Seat
        for seat, reply in answers:
            assert reply
            table: _Table = seat.table
            game = table.game
            _, move, nanoseconds, note, fault = reply
            if (number := game.turn) is None:
                if fault and fault is not _RETIRED:
                    self._warn(fault.as_error(seat.pool.entrant.name, game.seed, game.step))
                table.pending -= 1
                self._close_if_done(table)
                continue
            if fault:
                table.forfeit(number, fault)
            else:
                try:
                    game.play(MOVES[move])
                except IllegalMove as error:  # Its own process has not checked it.
                    table.forfeit(number, Fault(f"It chose {MOVES[move]}. {error}"))
                else:
                    seat.moves += 1
                    seat.nanoseconds += nanoseconds
                    if nanoseconds > seat.slowest:
                        seat.slowest = nanoseconds
                    if note:
                        table.notes[game.step - 1] = shortened(note)
            self._ask(table)

    def _ask(self, table: _Table) -> None:
        """Queue the game's next move, or else its end."""
        game = table.game
        while (number := game.turn) is not None:
            seat = table.seats[number]
            if seat.pool.is_retired:
                table.forfeit(number, _RETIRED)
            elif game.legal:
                copy = seat.copy
                assert copy
                seat.request = copy.pack(game.view(number))
                copy.queue.append(seat)
                return
            else:
                game.draw(number)
        for number, seat in table.seats.items():
            assert seat.copy
            _, has_instances, wants_records, _ = seat.copy.host.traits
            if (has_instances or wants_records) and not seat.pool.is_retired:
                record = table.record(number) if wants_records else None
                seat.ending = Ending(table.id, number, record)
                seat.request = seat.copy.pack(seat.ending)
                seat.copy.queue.append(seat)
                table.pending += 1
        self._close_if_done(table)

    def _close_if_done(self, table: _Table) -> None:
        if not table.pending:
            self.finished.append(table.outcome(table.plan.number < self._terms.records))
            self.open_games -= 1
            while table.seats:
                _, seat = table.seats.popitem()
                seat.pool.release(seat)

    def _admit(self, pools: Iterable[Pool]) -> None:
        for pool in pools:
            for seat in pool.admit(self._longest_wait) if pool.waiting else ():
                seat.table.pending -= 1
                if not seat.table.pending:
                    self._open(seat.table)

    def _open(self, table: _Table) -> None:
        del self.unopened[table.plan.number]
        self.open_games += 1
        table.deal(self._terms)
        self._ask(table)

    def _note_hold_up(self, thinking: list[Copy], seconds: float) -> None:
        """A core was free for this long. A program holds up others with every seat that it has."""
        for copy in self._copies:
            if copy in thinking or (copy.pool.is_program and copy.seats):
                share = seconds / len(copy.pool.copies)
                self._hold_ups[copy.pool] = self._hold_ups.get(copy.pool, 0) + share

    def _watch(self) -> None:
        """Add processes to the bots that hold others up, and check what each process uses."""
        for pool, seconds in self._hold_ups.items():
            has_room = len(self._copies) < len(self.pools) + _COPIES_A_WORKER * self._workers
            if pool.waiting and has_room and seconds > _HOLD_UP * (monotonic() - self._watched_at):
                self._copies += (new := pool.grow())
                self._active += new
        for copy in self._copies:
            host = copy.host
            if isinstance(host, BotProcess) and (self._limit or host.entrant.sandbox):
                host.watch()
        self._longest_wait = max(copy.seconds_alone for copy in self._copies)
        self._admit(self.pools)
        self._hold_ups, self._watched_at = {}, monotonic()
