"""What happens at a table when its deadline passes, and the sweep that finds such tables."""

import time
from collections import defaultdict
from datetime import datetime
from functools import partial
from itertools import chain, islice, zip_longest
from threading import Lock

from neu_sdk import Action, bots
from neu_sdk.hosting.calls import ask
from neu_service.model import TIMEOUTS_TO_RESIGN, Change
from neu_service.refusals import Damaged
from neu_service.store.games import Due
from neu_service.usecases import outages
from neu_service.usecases.background import Jobs
from neu_service.usecases.games import play, renewals
from neu_service.usecases.games.play import OnlyBotsLeft, change_table, decide, save
from neu_service.usecases.service import Service

_SWEEP_SECONDS = 0.2
_LEASE_SWEEP_SECONDS = 1
_RETRY_DAMAGED_SECONDS = 10
_MOST_DUE = 5_000
_TABLES_PER_SWEEP = 50
_MOST_PLAY_OUTS = 64


def run_out(noticed: datetime, change: Change, *, play_out: bool) -> None:
    """Act for the seat on turn, or cancel a game that nobody joined. `play_out` is `apply`'s."""
    table = change.table
    if not table.deadline or table.deadline > noticed:
        return  # Someone has just moved.
    if table.status == "waiting":
        play.cancel(change, "expired")
        return
    game = play.game_of(table)
    seat, round = game.turn, game.round
    assert seat is not None
    table.timeouts[seat] += 1
    if table.timeouts[seat] >= TIMEOUTS_TO_RESIGN:
        play.apply(change, Action(seat, "resign", auto=True), play_out=play_out)
        return
    change.tell("timed_out", table.players[seat])
    if game.may_draw == seat:
        play.apply(change, Action(seat, "draw", auto=True), play_out=play_out)
    if game.turn == seat and game.round == round:
        # Where the result counts, it must not pay to leave a turn to the server.
        move = ask(
            bots.careful if table.kind == "custom" else bots.random, game.view(seat), table.id
        )
        play.apply(change, Action(seat, "play", move, auto=True), play_out=play_out)


def keep_sweeping(service: Service) -> None:
    """Every instance sweeps, and only one change to a table is saved."""
    clocks = Clocks(service)

    def sweep_if_clocks_run() -> float | None:
        if noticed := outages.clock_time(service):
            return 0 if clocks.sweep(noticed) else None
        service.on_sweep([])
        return None

    failure = "Turn timeouts are not being processed"
    service.background.repeat(sweep_if_clocks_run, _SWEEP_SECONDS, failure)
    service.background.repeat(
        lambda: 0 if renewals.sweep(service) else None,
        _LEASE_SWEEP_SECONDS,
        "Lapsed leases are not being processed",
    )


def sweep(service: Service) -> None:
    """Act at every table whose time is up, and return when that is done."""
    clocks = Clocks(service)
    while clocks.sweep(service.now()) or renewals.sweep(service):
        pass
    clocks.play_outs.wait()


class Clocks:
    """A timeout is acted on at once, unless it leaves the built-in bots alone in the game.

    They may then need thousands of moves. That is long work of the player who left, and becomes a
    job of that player's. Nothing is saved until the game is over.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self.play_outs = Jobs(service.background, _MOST_PLAY_OUTS)
        self._retry_at: dict[str, float] = {}
        self._lock = Lock()

    def sweep(self, noticed: datetime) -> bool:
        """Act at some tables of each group of players. Return whether to sweep again at once."""
        service, skipped = self._service, self._skipped()
        due = service.store.games.due(noticed, _MOST_DUE + len(skipped))
        due = [table for table in due if table.id not in skipped]
        chosen, lateness = _fair_part(due), []
        for start in range(0, len(chosen), _TABLES_PER_SWEEP):
            lateness += self._run_out(chosen[start : start + _TABLES_PER_SWEEP], noticed)
        service.on_sweep(lateness)
        # A table whose row is locked stays due, and must not keep the sweeps spinning.
        return len(chosen) < len(due) and bool(lateness or self._skipped() - skipped)

    def _skipped(self) -> set[str]:
        with self._lock:
            self._retry_at = {id: at for id, at in self._retry_at.items() if at > time.monotonic()}
            return self._retry_at.keys() | self.play_outs.ids()

    def _run_out(self, part: list[Due], noticed: datetime) -> list[float]:
        """Return how many seconds late each timeout was saved."""
        service = self._service
        found = service.store.games.find([due.id for due in part])
        changes, deadlines = [], {}
        for due in service.shares.ahead_of_the_queue(part, lambda due: due.on_turn or ""):
            if (table := found.get(due.id)) is None or isinstance(table, Damaged):
                self._leave_for_now(due.id)
                continue
            deadlines[due.id] = table.deadline or noticed
            try:
                decided = decide(service, table, partial(run_out, noticed, play_out=False))
            except OnlyBotsLeft:
                owner = due.on_turn or ""
                self.play_outs.add(owner, due.id, partial(self._play_out, owner, due.id, noticed))
                continue
            if isinstance(decided, Change):
                changes.append(decided)
            else:
                self._leave_for_now(due.id)
        for id in save(service, changes):
            self._leave_for_now(id)
        saved = [deadlines[change.table.id] for change in changes if change.is_saved]
        return [(service.now() - deadline).total_seconds() for deadline in saved]

    def _leave_for_now(self, id: str) -> None:
        with self._lock:
            self._retry_at[id] = time.monotonic() + _RETRY_DAMAGED_SECONDS

    def _play_out(self, player_id: str, id: str, noticed: datetime) -> None:
        try:
            with self._service.shares.working_for(player_id):
                change_table(self._service, id, partial(run_out, noticed, play_out=True))
        except Exception:
            self._leave_for_now(id)  # Damage has been reported, and so will an outage be.


def _fair_part(due: list[Due]) -> list[Due]:
    """Take equally many tables from each group of players, and at least one."""
    groups = defaultdict(list)
    for table in due:
        groups[table.people].append(table)
    in_turns = filter(None, chain.from_iterable(zip_longest(*groups.values())))
    return list(islice(in_turns, max(_TABLES_PER_SWEEP, len(groups))))
