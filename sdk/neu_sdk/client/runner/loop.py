"""Sends the bot's moves and fetches its turns, many in one request."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf
from time import monotonic
from typing import Any

from neu_sdk.answers import ShortTurns, Table, Tournament
from neu_sdk.client.arguments import PAGE_SIZE
from neu_sdk.client.routes import Routes
from neu_sdk.client.runner.alarm import Alarm
from neu_sdk.client.runner.reports import Notice, Reporter
from neu_sdk.client.runner.seats import Ended, Moves, Seats
from neu_sdk.client.runner.source import Run, Source, unfinished_tables
from neu_sdk.client.runner.thinking import Thinkers, Turn
from neu_sdk.errors import NeuError
from neu_sdk.hosting.process import AnyHost
from neu_sdk.signals import interrupts_held
from neu_sdk.text.words import counted
from neu_sdk.threads import WAKE_SECONDS, wait_for_all

_HOLD_SECONDS = 0.05  # For how long a move may wait for others to be sent with.
_POLL_SECONDS = 0.25  # How often to look for turns where the server cannot be waited for.
# A dead connection shows only once the wait is over, and after an outage the server allows 10 s.
_WAIT_SECONDS = 4
_REPORT_SECONDS = 0.5  # For how long a finished game may wait for others to be fetched with.
_OUTAGE_SECONDS, _SILENCE_SECONDS, _SECONDS_BETWEEN_NOTICES = 2, 10, 60
_STOP_SECONDS = 5
_SHUTDOWN_RETRY_SECONDS = 2


@dataclass(eq=False)
class _Exchange:
    """A request for turns. One that is given up loses nothing: its moves are sent again."""

    moves: Moves
    wait: float
    unfinished: set[str]
    """The games that were known to be open when it was sent. Only those can be seen to end."""
    results: list[Tournament]
    """Those that were known then. Its answer shows the end of their last games."""
    sent_at: float
    errand: Future[ShortTurns] | None = None


class Runner:
    """Plays the games of `source` with one `Host`, or with processes.

    `report` is called from another thread, one call at a time, but for notices of an outage.
    """

    def __init__(
        self,
        client: Routes,
        hosts: list[AnyHost],
        source: Source,
        report: Reporter,
        *,
        keeps_records: bool = False,
    ) -> None:
        client = client._twin()
        client._transport, client._on_retry = client._transport.insisting(), self._retrying
        self._run, self._source = Run(client, report, Thinkers(hosts, Alarm())), source
        self._seats = Seats(self._run, source, keeps_records)
        self._exchange: _Exchange | None = None
        self._seen: str | None = None
        self._answered_at = self._quiet_until = self._next_outage_notice = 0.0
        self._sleeps = 0
        self._fetching: Future[Ended] | None = None
        self._fetch_at = inf
        self._concluded: list[Tournament] = []
        """Those of the run's results whose last games are all known."""
        self._is_winding_down = self._is_stopping = False
        self._closing: Future[Any] | None = None
        self._last_games: set[str] | None = None

    def run(self, check_stop: Callable[[], None] = lambda: None) -> None:
        """Play until the source is done. The first host is served in the caller's own thread.

        After Ctrl-C, the games that are over are still reported. `check_stop` is called often in
        this thread, and may raise to the same effect.
        """
        thinkers, talking = self._run.bot, list[Future[None]]()
        try:
            with interrupts_held():
                thinkers.start()
                talking.append(thinkers.alarm.in_background(self._talk))
            thinkers.all[0].work(check_stop)
            wait_for_all([*thinkers.threads, *talking], check_stop)
        except BaseException as error:
            for thinker in thinkers.all:
                if isinstance(turn := thinker.host.current, Turn):
                    where = f"game {turn.table.id} at step {turn.table.step}"
                    error.add_note(f"{thinker.host.name} was thinking in {where}.")
            self._is_stopping = True
            thinkers.alarm.ring()
            wait(talking, _STOP_SECONDS)
            for thinker in thinkers.all:
                thinker.abandon()
            wait(thinkers.threads, _STOP_SECONDS)
            raise
        talking[0].result()
        self._seats.collect()

    def wind_down(self) -> None:
        """Bring no more games, and end with those under way. It is safe in a signal handler."""
        self._is_winding_down = True
        self._run.bot.alarm.ring()

    def _retrying(self, error: NeuError, seconds: float) -> None:
        """By the next try, a request will have failed for so long. Any thread may call it."""
        if self._is_stopping and seconds > _SHUTDOWN_RETRY_SECONDS:
            raise error
        if seconds >= _OUTAGE_SECONDS:
            self._tell_outage(str(error).removesuffix(" Is the URL right, and the server running?"))

    def _tell_outage(self, cause: str) -> None:
        if monotonic() >= self._next_outage_notice:
            self._next_outage_notice = monotonic() + _SECONDS_BETWEEN_NOTICES
            self._run.report(Notice(f"{cause} The run keeps trying."))

    def _talk(self) -> None:
        run = self._run
        try:
            try:
                run.unfinished = set(run.client.turns().unfinished_ids)
                self._source.begin(run)
                self._play()
            finally:
                was_stopped, self._is_stopping = self._is_stopping, True
                self._give_up_exchange()
                closing: Future[Any] = self._closing or run.errand(self._source.close(run))
                self._seats.collect()
                wait([closing, *self._seats.actions], _STOP_SECONDS)
            if was_stopped:
                self._send_the_rest()
        finally:
            self._seats.give_up()
            for thinker in run.bot.all:
                thinker.finish()

    def _play(self) -> None:
        run, seats = self._run, self._seats
        while not self._is_stopping:
            for helper in filter(Future.done, run.bot.threads):
                helper.result()
            self._notice_sleep()
            run.finish_errands()
            seats.hand_out()
            seats.collect()
            if self._is_winding_down:
                self._close()
                is_done = self._last_games is not None and self._last_games.isdisjoint(
                    run.under_way
                )
            else:
                self._source.supply(run)
                is_done = self._source.is_done(run)
            if is_done and not (run.ended or run.results):
                return
            self._fetch_ended()
            pause = self._ask_for_turns()
            run.bot.alarm.wait(min(pause, _HOLD_SECONDS if run.thinking else WAKE_SECONDS))

    def _notice_sleep(self) -> None:
        if (sleeps := self._run.bot.sleeps.count()) == self._sleeps:
            return
        # The connections may be dead, and each deadline has to be put on this clock again.
        self._sleeps, self._seen = sleeps, None
        self._run.client.close()
        self._give_up_exchange()
        self._catch_up()

    def _catch_up(self) -> None:
        if not self._closing:
            self._source.catch_up(self._run)

    def _close(self) -> None:
        if self._closing:
            return
        run, take_back = self._run, self._source.close(self._run)

        def close() -> list[Table]:
            with suppress(NeuError):
                take_back()
            return unfinished_tables(run.client)

        def play_out(tables: Future[list[Table]]) -> None:
            """The bot may not have had a turn in each of its games yet."""
            last = [t for t in tables.result() if t.status == "playing" and self._source.wants(t)]
            for table in last:
                run.add(table)
            self._last_games = {table.id for table in last}
            self._give_up_exchange()  # It does not wait for the end of those that were added.
            if last:
                text = f"The bot plays out {counted(len(last), 'game')}."
                run.report(Notice(f"{text} To stop at once, press Ctrl-C again."))

        self._closing = run.errand(close, play_out)

    def _ask_for_turns(self) -> float:
        """Send the moves that are ready, if it is time to. Return when to be called again."""
        run, seats, now = self._run, self._seats, monotonic()
        has_results = len(run.results) > len(self._concluded)
        if exchange := self._exchange:
            if now > exchange.sent_at + exchange.wait + _SILENCE_SECONDS:
                self._tell_outage(f"No answer comes from {run.client.url}.")
            if not (exchange.wait and has_results):
                return inf
            self._give_up_exchange()
        due = self._quiet_until
        if seats.is_busy:
            due = self._answered_at + (_HOLD_SECONDS if seats.moves else _POLL_SECONDS)
        if now < due:
            return due - now
        is_busy = seats.is_busy or has_results or len(seats.moves) > PAGE_SIZE
        seconds = 0 if is_busy else _WAIT_SECONDS
        moves = self._next_moves()
        exchange = _Exchange(moves, seconds, set(run.unfinished), [*run.results], now)
        self._exchange = exchange
        client = run.client_while(lambda: self._exchange is exchange)
        ask = self._request(client, moves, seconds)
        exchange.errand = run.errand(ask, partial(self._take, exchange))
        return inf

    def _next_moves(self) -> Moves:
        return list(islice(self._seats.moves.values(), PAGE_SIZE))

    def _request(self, client: Routes, moves: Moves, seconds: float) -> Callable[[], ShortTurns]:
        # Only a turn that is not answered here can come again, and so needs to be left out.
        seen = self._seen if self._seats.is_busy or self._seats.has_other_games else None
        games = len(self._run.unfinished)
        return partial(client.play_short_turns, moves, wait=seconds, unfinished=games, seen=seen)

    def _give_up_exchange(self) -> None:
        if self._exchange:
            self._run.forget(self._exchange.errand)
            self._exchange = None

    def _take(self, exchange: _Exchange, answer: Future[ShortTurns]) -> None:
        run, seats, turns, now = self._run, self._seats, answer.result(), monotonic()
        self._exchange, self._answered_at = None, now
        if self._next_outage_notice:
            self._next_outage_notice = 0
            run.report(Notice("The server answers again."))
        is_settled = seats.settle(exchange.moves, turns.refused)
        # A move that is to be sent again must not be held up by a wait.
        self._seen = turns.seen if is_settled else None
        ended = self._note_ends(exchange.unfinished, turns)
        new = seats.hand_out(table for table in turns.items if table.id in run.unfinished)
        self._concluded = [result for result in exchange.results if result in run.results]
        # A server that is full or stopping does not hold its answer, and is not to be flooded.
        is_early = not is_settled or (exchange.wait and not (new or ended))
        self._quiet_until = exchange.sent_at + _POLL_SECONDS if is_early else 0
        if now > exchange.sent_at + exchange.wait + _OUTAGE_SECONDS:
            self._catch_up()

    def _note_ends(self, known: set[str], turns: ShortTurns) -> set[str]:
        run = self._run
        ended = (known & run.unfinished).difference(turns.unfinished_ids)
        run.unfinished.update(turns.unfinished_ids)
        run.end(ended)
        self._seats.stop_thinking(ended)
        return ended

    def _fetch_ended(self) -> None:
        run, results = self._run, self._concluded
        if self._fetching or not (run.ended or results):
            return
        self._fetch_at = min(self._fetch_at, monotonic() + _REPORT_SECONDS)
        # A program's processes are needed for the next games.
        if results or run.bot.is_program or not run.under_way or monotonic() >= self._fetch_at:
            fetch, self._fetch_at = partial(self._seats.fetch_ended, sorted(run.ended)), inf
            self._fetching = run.errand(fetch, lambda ended: self._report(ended.result(), results))

    def _report(self, ended: Ended, results: list[Tournament]) -> None:
        self._fetching = None
        self._seats.report_ended(ended)
        for result in results:
            self._run.results.remove(result)
            self._run.report(result)
        self._concluded = [result for result in self._concluded if result not in results]

    def _send_the_rest(self) -> None:
        run, moves = self._run, self._next_moves()
        turns = self._request(run.client, moves, 0)()
        self._seats.settle(moves, turns.refused)
        self._note_ends(set(run.unfinished), turns)
        self._report(self._seats.fetch_ended(sorted(run.ended)), [*run.results])
