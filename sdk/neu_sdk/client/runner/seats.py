"""Tracks the bot's open games and pending moves."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import NamedTuple

from neu_sdk.answers import MoveResult, ShortTurn, Table, check_known
from neu_sdk.client.errors import Conflict, NotFound
from neu_sdk.client.runner.reports import Failed, Finished, Missed, Notice, is_lost_on_time
from neu_sdk.client.runner.source import AnyTable, Failure, Run, Source
from neu_sdk.client.runner.thinking import Thinker, Turn
from neu_sdk.engine.moves import Action, Move
from neu_sdk.errors import BotError
from neu_sdk.game import Record, with_notes

_TRY_AGAIN = (429, 503)
_NEW_DEADLINE_SECONDS = 0.5  # A server that is just back takes a moment to give the time back.
_LONGEST_WAIT_FOR_A_RECORD = 5.0
_FAIR_SHARE = 0.5  # A turn that came with less of its time left is not held against the bot.
_SENDING_SHARE = 0.1

Moves = list[tuple[ShortTurn, Move]]


@dataclass(slots=True)
class _Seat:
    number: int
    thinker: Thinker
    timeouts: int
    """As the server has last counted them."""
    turn: Turn | None = None
    had_time_at: int | None = None
    """If the turn came in good time, how many sleeps there had been by then."""
    notes: dict[int, str] = field(default_factory=dict)
    failure: Failure | None = None
    was_late: bool = False
    has_left: bool = False


class Ended(NamedTuple):
    """What the server has on games that are over."""

    ids: list[str]
    tables: list[Table]
    records: dict[str | None, Record]


class Seats:
    def __init__(self, run: Run, source: Source, keeps_records: bool) -> None:
        self._run, self._source = run, source
        self._needs_records = keeps_records or run.bot.all[0].host.traits.wants_records
        self._seats: dict[str, _Seat] = {}
        self._held: dict[str, tuple[ShortTurn, float]] = {}
        """The turns that the bot cannot be given yet, and when they came."""
        self._began_at = run.client._server_time()
        self.has_other_games = False
        """Whether the player has had a turn that is not the bot's to play."""
        self.moves: dict[str, tuple[ShortTurn, Move]] = {}
        """Those that are to be sent, by game. One stays here until the server has answered it."""
        self.actions: set[Future[None]] = set()
        """The draws and resignations that are being sent."""

    @property
    def is_busy(self) -> bool:
        """Whether a turn has been fetched that is not yet played, nor in `moves`."""
        return bool(self._run.thinking or self._held or self.actions)

    def hand_out(self, tables: Iterable[ShortTurn] = ()) -> int:
        """Give the bot the turns that are new to it, and return how many they are."""
        run, now, turns = self._run, monotonic(), list[tuple[Thinker, Turn]]()
        offered, self._held, sleeps = self._held, {}, run.bot.sleeps.count()
        offered |= {table.id: (table, offered.get(table.id, (table, now))[1]) for table in tables}
        for table, since in offered.values():
            if not self._source.wants(table):
                self.has_other_games = True
                continue
            run.under_way.setdefault(table.id, table)
            due = run.client._local_time(table.deadline)
            if (due < now < since + _NEW_DEADLINE_SECONDS) or not self._has_seat(
                table, now - since
            ):
                self._held[table.id] = table, since
                continue
            seat = self._seats.get(table.id) or self._sit_down(table, table.seat, table.timeouts)
            if seat.turn and seat.turn.table.step >= table.step:
                if seat.turn.table.step == table.step and due != seat.turn.due:
                    seat.thinker.move_deadline(seat.turn, due)
            elif not seat.failure:
                self._count_timeouts(seat, table, table.timeouts)
                self._give_up_turn(seat)
                seat.turn = Turn(table=table, due=due)
                has_time = due - now > _FAIR_SHARE * (table.turn_seconds or 0)
                seat.had_time_at = sleeps if has_time else None
                turns.append((seat.thinker, seat.turn))
        for thinker, turn in sorted(turns, key=lambda pair: pair[1].due):
            thinker.ask(turn)
        run.thinking += len(turns)
        return len(turns)

    def collect(self) -> None:
        """Take what the bot has answered. Draws and resignations are sent at once."""
        for thinker in self._run.bot.all:
            while thinker.done:
                done = thinker.done.popleft()
                if isinstance(done, BotError):
                    self._run.report(Failed(done, resigned=False))
                else:
                    self._run.thinking -= 1
                    self._act(done)

    def settle(self, sent: Moves, refused: Sequence[MoveResult]) -> bool:
        """Note what came of the moves, and return whether none has to be sent again."""
        failed = {result.game for result in refused}
        to_repeat = {result.game for result in refused if result.status in _TRY_AGAIN}
        for id in [table.id for table, _ in sent if table.id not in to_repeat]:
            if self.moves.pop(id, None) and (turn := self._seats[id].turn):
                turn.is_settled = True
                if id not in failed:
                    self._note_played(self._seats[id], turn)
        return not to_repeat

    def give_up(self) -> None:
        """Spare the bot the turns that it has not got to."""
        for seat in self._seats.values():
            if seat.turn:
                seat.turn.is_settled = True

    def stop_thinking(self, ids: Iterable[str]) -> None:
        for id in ids:
            self._held.pop(id, None)
            if seat := self._seats.get(id):
                self._give_up_turn(seat)

    def fetch_ended(self, ids: list[str]) -> Ended:
        """Any thread may call it."""
        client = self._run.client
        tables = list(client.games(ids=ids))
        wanted = [table.id for table in tables if self._needs_records and self._counts(table)]
        return Ended(ids, tables, {record.id: record for record in client.records(ids=wanted)})

    def report_ended(self, ended: Ended) -> None:
        run, missing = self._run, set(ended.ids)
        run.ended -= missing
        self.stop_thinking(ended.ids)
        for table in sorted(ended.tables, key=lambda table: table.finished_at or table.created_at):
            if self._counts(table):
                self._finish(table, record := ended.records.get(table.id))
                if self._needs_records and not record:
                    continue
            missing.discard(table.id)
        for id in ended.ids:
            if id in missing:
                run.report(Notice(f"The server cannot give game {id}, which is over."))
            if seat := self._seats.pop(id, None):
                self._leave(id, seat, None)

    def _counts(self, table: Table) -> bool:
        return table.status == "finished" and bool(table.you) and self._source.wants(table)

    def _has_seat(self, table: ShortTurn, waited: float) -> bool:
        """A program's process is free for the next game once it has been shown the last one."""
        if table.id in self._seats or not self._run.bot.is_full:
            return True
        over = [(id, seat) for id in self._run.ended if (seat := self._seats.get(id))]
        for id, seat in over:
            if not seat.has_left:
                if waited < min((table.turn_seconds or 30) / 4, _LONGEST_WAIT_FOR_A_RECORD):
                    return False
                self._leave(id, seat, None)
                break
        return True

    def _leave(self, id: str, seat: _Seat, record: Record | None) -> None:
        if not seat.has_left:
            seat.has_left = True
            seat.thinker.leave(id, seat.number, record)

    def _finish(self, table: Table, record: Record | None) -> None:
        assert table.you
        timeouts = table.seats[table.you.seat].timeouts
        seat = self._seats.get(table.id) or self._sit_down(table, table.you.seat, timeouts)
        del self._seats[table.id]
        self._count_timeouts(seat, table, timeouts)
        record = record and with_notes(record, seat.notes)
        self._leave(table.id, seat, record)
        self._run.played += 1
        was_too_slow = seat.was_late and is_lost_on_time(table)
        self._source.count(table, seat.failure or ("slow" if was_too_slow else None))
        self._run.report(Finished(table, record))

    def _sit_down(self, table: AnyTable, number: int, timeouts: int) -> _Seat:
        check_known(table.rules, f"Game {table.id}")
        thinker = self._run.bot.for_a_new_game()
        thinker.games += 1
        earlier = timeouts if table.created_at < self._began_at else 0
        seat = self._seats[table.id] = _Seat(number, thinker, earlier)
        return seat

    def _act(self, turn: Turn) -> None:
        table, action, client = turn.table, turn.action, self._run.client
        if isinstance(action, BotError):
            turn.is_settled, seat = True, self._seats.get(table.id)
            if seat:
                seat.failure = "slow" if action.timed_out else "broken"
            if is_open := table.id in self._run.under_way:
                self._send(partial(client.resign, table.id))
            self._run.report(Failed(action, resigned=is_open))
        elif action and not turn.is_settled:
            if action.move:
                self.moves[table.id] = table, action.move
            else:
                self._send(partial(client.draw, table.id, step=table.step))

    def _send(self, action: Callable[[], Table]) -> None:
        def send() -> None:
            with suppress(Conflict, NotFound):  # The game has moved on, as the next turns show.
                action()

        def forget(sent: Future[None]) -> None:
            self.actions.remove(sent)
            sent.result()

        self.actions.add(self._run.errand(send, forget))

    def _note_played(self, seat: _Seat, turn: Turn) -> None:
        table, seat.had_time_at = turn.table, None
        if isinstance(turn.action, Action) and turn.action.note:
            seat.notes[table.step] = turn.action.note
        if not (table.rated or table.tournament_id):  # There, only timeouts in a row are counted.
            seat.timeouts = 0

    def _give_up_turn(self, seat: _Seat) -> None:
        """Give up the seat's turn, since the game has moved on."""
        if turn := seat.turn:
            turn.is_settled = True
            self.moves.pop(turn.table.id, None)

    def _count_timeouts(self, seat: _Seat, table: AnyTable, timeouts: int) -> None:
        """Only the server knows of them: after an outage, a passed deadline means nothing."""
        before, seat.timeouts = seat.timeouts, timeouts
        for _ in range(seat.timeouts - before):
            turn = seat.turn
            if turn and seat.had_time_at == self._run.bot.sleeps.count() and _took_too_long(turn):
                seat.was_late = True
                self._run.report(Missed(turn.table, was_slow=True))
            else:
                self._run.report(Missed(table, was_slow=False))


def _took_too_long(turn: Turn) -> bool:
    return turn.answered_at > turn.due - _SENDING_SHARE * (turn.table.turn_seconds or 0)
