"""Acts for the seats that run out of time, and cancels the games that nobody joins."""

import logging
import time
from datetime import timedelta

from neu_sdk import Action, bots
from neu_sdk.for_service import ask
from neu_service.model import Change, Table, now
from neu_service.model.tables import TIMEOUTS_TO_RESIGN
from neu_service.usecases import gameplay
from neu_service.usecases.saving import save
from neu_service.usecases.service import Service

log = logging.getLogger("neu")

_EXCUSED_AFTER = timedelta(seconds=10)
_SWEEP_SECONDS = 0.2
_TIDY_SECONDS = 600


def keep_time(service: Service) -> None:
    """Sweep until the service stops. Every instance does; only one change to a table is saved."""
    tidy_at, known_faults = 0.0, set[str]()
    while not service.stopping.wait(_SWEEP_SECONDS):
        try:
            faults = sweep(service)
            if time.monotonic() > tidy_at:
                service.store.tidy(now())
                tidy_at = time.monotonic() + _TIDY_SECONDS
        except Exception as error:
            faults = {f"Turn timeouts are not being processed: {error}"}
        for fault in faults - known_faults:
            log.error(fault)
        known_faults = faults


def sweep(service: Service) -> set[str]:
    """Act at the tables whose time is up. Return what is wrong with those that it had to leave."""
    changes, faults = [], set()
    for id in service.store.games.due(now()):
        try:
            changes.append(_run_out(service.table(id)))
        except Exception as error:
            faults.add(f"Cannot time out game {id}. {type(error).__name__}: {error}")
    save(service, [change for change in changes if not change.is_empty])
    return faults


def _run_out(table: Table) -> Change:
    change = Change(table)
    if table.deadline and table.deadline <= change.at:  # Or else someone has just moved.
        if table.status == "waiting":
            gameplay.cancel(change, "expired")
        else:
            _time_out(change, late_by=change.at - table.deadline)
    return change


def _time_out(change: Change, late_by: timedelta) -> None:
    table, game = change.table, gameplay.game_of(change.table)
    seat, round = game.turn, game.round
    assert seat is not None
    # A timeout that is noticed this late was the server's fault: it was down.
    if late_by <= _EXCUSED_AFTER:
        table.timeouts[seat] += 1
    if table.timeouts[seat] >= TIMEOUTS_TO_RESIGN:
        gameplay.act(change, Action(seat, "resign", auto=True))
        return
    if game.may_draw == seat:
        gameplay.act(change, Action(seat, "draw", auto=True))
    if game.turn == seat and game.round == round:
        move = ask(bots.careful, game.view(seat), table.id)
        gameplay.act(change, Action(seat, "play", move, auto=True))
