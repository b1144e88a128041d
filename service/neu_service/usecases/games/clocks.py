"""Finds the tables whose time is up, and keeps one player's tables from delaying another's."""

import random
import time
from collections import defaultdict
from datetime import datetime
from functools import partial
from itertools import chain, islice, zip_longest
from threading import Lock, Thread

from neu_service.model import Change
from neu_service.refusals import Damaged
from neu_service.store.games.tables import Due
from neu_service.usecases.games import timeouts
from neu_service.usecases.games.gameplay import OnlyBotsLeft
from neu_service.usecases.games.saving import change_table, decide, save
from neu_service.usecases.service import Service

_SWEEP_SECONDS = 0.2
_TIDY_SECONDS = 600
_RETRY_DAMAGED_SECONDS = 10
_MOST_DUE = 5_000
_TABLES_PER_SWEEP = 50
_MOST_PLAY_OUTS = 64


def keep_sweeping(service: Service) -> None:
    """Sweep until the service stops. Every instance does; only one change to a table is saved."""
    clocks, tidy_at, has_more = Clocks(service), 0.0, False
    while not service.stopping.wait(0 if has_more else _SWEEP_SECONDS):
        has_more = False
        with service.failures.caught("Turn timeouts are not being processed"):
            has_more = clocks.sweep()
            if time.monotonic() > tidy_at:
                tidy_at = time.monotonic() + _TIDY_SECONDS
                service.store.tidy()
    clocks.await_play_outs()


def sweep(service: Service) -> None:
    """Act at every table whose time is up, and return when that is done."""
    clocks = Clocks(service)
    while clocks.sweep():
        pass
    clocks.await_play_outs()


class Clocks:
    """A timeout is acted on at once, unless it leaves the built-in bots alone in the game.

    They may then need thousands of moves. That is long work of the player who left, and gets a
    thread for each such player. Nothing is saved until the game is over.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._retry_at: dict[str, float] = {}
        self._play_outs: dict[str, dict[str, datetime]] = {}
        """By player, the games that wait to be played out, and when their timeout was noticed."""
        self._threads: dict[str, Thread] = {}
        self._lock = Lock()

    def sweep(self) -> bool:
        """Act at some tables of each group of players. Return whether to sweep again at once."""
        service, noticed, skipped = self._service, self._service.now(), self._skipped()
        due = service.store.games.due(noticed, _MOST_DUE + len(skipped))
        due = [table for table in due if table.id not in skipped]
        chosen, lateness = _fair_part(due), []
        for start in range(0, len(chosen), _TABLES_PER_SWEEP):
            lateness += self._run_out(chosen[start : start + _TABLES_PER_SWEEP], noticed)
        self._start_play_outs()
        service.on_sweep(lateness)
        # A table whose row is locked stays due, and must not keep the sweeps spinning.
        return len(chosen) < len(due) and bool(lateness or self._skipped() - skipped)

    def await_play_outs(self) -> None:
        for thread in list(self._threads.values()):
            thread.join()

    def _skipped(self) -> set[str]:
        with self._lock:
            self._retry_at = {id: at for id, at in self._retry_at.items() if at > time.monotonic()}
            return set(self._retry_at).union(*self._play_outs.values())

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
                decided = decide(service, table, partial(timeouts.run_out, noticed, play_out=False))
            except OnlyBotsLeft:
                with self._lock:
                    self._play_outs.setdefault(due.on_turn or "", {})[due.id] = noticed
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

    def _start_play_outs(self) -> None:
        with self._lock:
            idle = [player for player in self._play_outs if player not in self._threads]
            new = {
                player: Thread(target=self._play_out, args=[player], daemon=True)
                for player in idle[: _MOST_PLAY_OUTS - len(self._threads)]
            }
            self._threads |= new
        for thread in new.values():
            thread.start()

    def _play_out(self, player_id: str) -> None:
        service, games = self._service, self._play_outs[player_id]
        while True:
            with self._lock:
                if not games or service.stopping.is_set():
                    del self._play_outs[player_id], self._threads[player_id]
                    return
                # Other workers have the same games. In one order, all would play every one.
                id, noticed = random.choice(list(games.items()))
            try:
                with service.shares.working_for(player_id):
                    change_table(service, id, partial(timeouts.run_out, noticed, play_out=True))
            except Exception:
                self._leave_for_now(id)  # Damage has been reported, and so will an outage be.
            with self._lock:
                del games[id]


def _fair_part(due: list[Due]) -> list[Due]:
    """Take equally many tables from each group of players, and at least one."""
    groups = defaultdict(list)
    for table in due:
        groups[table.people].append(table)
    in_turns = filter(None, chain.from_iterable(zip_longest(*groups.values())))
    return list(islice(in_turns, max(_TABLES_PER_SWEEP, len(groups))))
