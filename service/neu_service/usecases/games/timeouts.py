"""What happens at a table when its deadline passes."""

from datetime import datetime, timedelta

from neu_sdk import Action, bots
from neu_sdk.running.asking import ask
from neu_service.model import Change
from neu_service.model.tables import TIMEOUTS_TO_RESIGN
from neu_service.usecases.games import gameplay

_EXCUSED_AFTER = timedelta(seconds=10)


def run_out(noticed: datetime, change: Change, *, play_out: bool) -> None:
    """Act for the seat on turn, or cancel a game that nobody joined. `play_out` is as in `act`."""
    table = change.table
    if not table.deadline or table.deadline > noticed:
        return  # Someone has just moved.
    if table.status == "waiting":
        gameplay.cancel(change, "expired")
        return
    game = gameplay.game_of(table)
    seat, round = game.turn, game.round
    assert seat is not None
    # A timeout that is noticed this late was the server's fault: it was down.
    if noticed - table.deadline <= _EXCUSED_AFTER:
        table.timeouts[seat] += 1
    if table.timeouts[seat] >= TIMEOUTS_TO_RESIGN:
        gameplay.act(change, Action(seat, "resign", auto=True), play_out=play_out)
        return
    if game.may_draw == seat:
        gameplay.act(change, Action(seat, "draw", auto=True), play_out=play_out)
    if game.turn == seat and game.round == round:
        move = ask(bots.careful, game.view(seat), table.id)
        gameplay.act(change, Action(seat, "play", move, auto=True), play_out=play_out)
