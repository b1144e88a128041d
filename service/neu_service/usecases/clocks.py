"""Acts for the seats that run out of time, and cancels the games that nobody joins."""

import logging
import time
from datetime import timedelta

from neu_sdk import Action, bots
from neu_sdk.engine.play import ask
from neu_service.model import Change, now
from neu_service.refusals import Unavailable
from neu_service.usecases import progress
from neu_service.usecases.service import Service

log = logging.getLogger("neu")

TIMEOUTS_TO_RESIGN = 3
_EXCUSED_AFTER = timedelta(seconds=10)
_SWEEP_SECONDS = 0.2
_TIDY_SECONDS = 600


def keep_time(service: Service) -> None:
    """Sweep until the service stops. Every instance does; only one change to a table is saved."""
    tidy_at = 0.0
    while not service.stopping.wait(_SWEEP_SECONDS):
        try:
            sweep(service)
            if time.monotonic() > tidy_at:
                service.store.tidy(now())
                tidy_at = time.monotonic() + _TIDY_SECONDS
        except Unavailable:
            pass  # The listener has said so, and the next sweep tries again.
        except Exception:
            log.exception("The clocks could not be swept.")
            service.stopping.wait(5)


def sweep(service: Service) -> None:
    changes = [Change(table) for table in service.store.tables.due(now())]
    for change in changes:
        if change.table.status == "waiting":
            progress.cancel(change)
        else:
            _time_out(change)
    service.store.changes.save(changes)


def _time_out(change: Change) -> None:
    table, game = change.table, progress.game_of(change.table)
    seat, round = game.turn, game.round
    assert seat is not None and table.deadline  # noqa: PT018
    # A timeout that is noticed this late was the server's fault: it was down.
    if change.at - table.deadline <= _EXCUSED_AFTER:
        table.timeouts[seat] += 1
    if table.timeouts[seat] >= TIMEOUTS_TO_RESIGN:
        progress.act(change, Action(seat, "resign", auto=True))
        return
    if game.may_draw == seat:
        progress.act(change, Action(seat, "draw", auto=True))
    if game.turn == seat and game.round == round:
        move = ask(bots.careful, game.view(seat), table.id)
        progress.act(change, Action(seat, "play", move, auto=True))
