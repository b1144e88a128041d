"""Rated matches, as a source of games."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from neu_sdk.answers import Table
from neu_sdk.client.arguments import PAGE_SIZE
from neu_sdk.client.errors import TooMany
from neu_sdk.client.runner.queries import leave_waiting_tables
from neu_sdk.client.runner.reports import Notice
from neu_sdk.client.runner.source import Failure, Run, Source, shortest_clock

_MATCH_SECONDS = 30
_LEASE_SECONDS, _RENEWAL_SECONDS = 20, 5
_FAILURES_TO_GIVE_UP = 10
_LONGEST_LIMIT_SECONDS = 90


class Matches(Source):
    """Keeps `parallel` matches going. Unfinished games are taken up, and count towards `games`."""

    def __init__(
        self, *, seats: int | None, against: Sequence[str], parallel: int, games: int | None
    ) -> None:
        self._seats, self._against, self._parallel = seats, against, parallel
        self._games = games or inf
        self._failures_in_a_row = 0
        self._has_given_up = False
        self._opening: Future[Any] | None = None
        """A request for a match, or a renewal of leases, which can also seat the player anew."""
        self._renew_at = 0.0
        self._waited_at: set[str] = set()
        """The matches at which the player has had a lease, but for those that it has finished."""
        self._limited_until, self._limited_at = 0.0, 0
        """When a limit of the server's ends, and how many games were open when it was met."""
        self._limits_told: set[str] = set()

    def begin(self, run: Run) -> None:
        run.take_up_unfinished()

    def supply(self, run: Run) -> None:
        if self._failures_in_a_row >= _FAILURES_TO_GIVE_UP and not self._has_given_up:
            self._has_given_up = True  # To spare the rating.
            run.report(Notice("The bot failed in game after game, so no more were opened."))
        self._renew_leases(run)
        games, pace = len(run.under_way), run.bot.pace
        # The limit may be one on open games, so the end of one is worth another try.
        if self._opening or (monotonic() < self._limited_until and games >= self._limited_at):
            return
        if self._failures_in_a_row and run.ended:
            return  # Those may be the failures after which to give up.
        wanted = min(self._parallel, self._games_left(run))
        if games >= min(wanted, run.bot.prepare(wanted), pace.earned):
            return
        if games < pace.fitting(min(shortest_clock(run.under_way.values()), _MATCH_SECONDS)):
            client = run.client._twin(waits_for_limits=False)
            ask = partial(
                client.match, seats=self._seats, bots=self._against, lease_seconds=_LEASE_SECONDS
            )
            self._opening = run.errand(ask, partial(self._opened, run, games))

    def count(self, table: Table, failure: Failure | None) -> None:
        self._waited_at.discard(table.id)
        self._failures_in_a_row = self._failures_in_a_row + 1 if failure else 0

    def is_done(self, run: Run) -> bool:
        return not (run.under_way or run.ended or self._opening) and self._games_left(run) <= 0

    def close(self, run: Run) -> Callable[[], None]:
        opening = [self._opening] if self._opening else []
        may_be_waiting = bool(opening or run.under_way)

        def leave() -> None:
            wait(opening)
            if may_be_waiting:
                leave_waiting_tables(run.client, lambda table: table.rated)

        return leave

    def _renew_leases(self, run: Run) -> None:
        """No match starts for a run that has been killed, or whose computer is asleep."""
        if self._opening or monotonic() < self._renew_at:
            return
        self._renew_at = monotonic() + _RENEWAL_SECONDS
        tables = run.under_way.values()
        ids = [it.id for it in tables if isinstance(it, Table) and it.status == "waiting"]

        def renew() -> list[Table]:
            held = set[str]()
            for at in range(0, len(ids), PAGE_SIZE):
                held.update(run.client.renew_leases(ids[at : at + PAGE_SIZE], _LEASE_SECONDS).ids)
            return list(run.client.games(ids=sorted(held)))

        def adopt(tables: Future[list[Table]]) -> None:
            self._opening = None
            for table in tables.result():
                self._add(run, table)

        if ids:
            self._opening = run.errand(renew, adopt)

    def _add(self, run: Run, table: Table) -> None:
        if table.id in self._waited_at:  # If the lease lapsed, the run took this match for over.
            run.unfinished.add(table.id)
            run.under_way.setdefault(table.id, table)
        else:
            run.add(table)
        if table.status == "waiting":
            self._waited_at.add(table.id)

    def _games_left(self, run: Run) -> float:
        return 0 if self._has_given_up else self._games - run.played - len(run.ended)

    def _opened(self, run: Run, games: int, answer: Future[Table]) -> None:
        """The bot had that many `games` when it asked."""
        self._opening = None
        try:
            self._add(run, answer.result())
        except TooMany as limit:
            seconds = limit.retry_after or 1
            if seconds > _LONGEST_LIMIT_SECONDS and not games:
                raise
            if limit.detail not in self._limits_told:
                self._limits_told.add(limit.detail)
                run.report(Notice(f"The server holds new matches back: {limit.detail}"))
            self._limited_until, self._limited_at = monotonic() + seconds, games
