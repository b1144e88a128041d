"""A player's moves, draws and resigning, each safe to send twice."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from neu_sdk import Action, Move
from neu_sdk.engine.moves import ActionKind
from neu_service.model import Change, Player, Table
from neu_service.refusals import Refusal
from neu_service.usecases.games import gameplay
from neu_service.usecases.games.saving import change_table, change_tables
from neu_service.usecases.service import Service


class Intent(NamedTuple):
    """An action before its seat is known, and the step at which it was chosen."""

    action: ActionKind
    move: Move | None = None
    step: int | None = None


def act(service: Service, player: Player, id: str, intent: Intent) -> Table:
    return change_table(service, id, partial(_decide, service, player, intent))


def act_in_many(
    service: Service, player: Player, intents: Mapping[str, Intent]
) -> dict[str, Table | Refusal]:
    return change_tables(
        service, {id: partial(_decide, service, player, intent) for id, intent in intents.items()}
    )


def _decide(service: Service, player: Player, intent: Intent, change: Change) -> None:
    table = change.table
    action = Action(gameplay.seat_of(table, player), intent.action, intent.move)
    game = gameplay.game_of(table)
    if intent.step is not None and intent.step != game.step:
        if not _was_taken(service, table, action, intent.step):
            raise Refusal(
                "stale_step",
                f"The game is at step {game.step}, not {intent.step}. Read the table again.",
            )
    elif not (action.action == "resign" and _has_resigned(service, table, action.seat)):
        gameplay.act(change, action)


def _was_taken(service: Service, table: Table, action: Action, step: int) -> bool:
    """Whether the log has `action` at `step`. It takes no replay, however long the game is."""
    for entry, _ in service.store.logs.read(table, after=step, until=step + 1):
        taken = entry.as_action()
        if taken.move and taken.move.target is not None and taken != action:
            unnamed = replace(taken, move=taken.move._replace(target=None))
            return action == unnamed and _had_one_target(service, table, step)
        return taken == action
    return False


def _had_one_target(service: Service, table: Table, step: int) -> bool:
    """Whether only two seats were in at `step`, so that a SHOT did not have to name one."""
    out, others = gameplay.game_of(table).out, len(table.seats) - 2
    if len(out) < others:
        return False
    return not others or service.store.logs.exit_of(table, out[others - 1])[0] <= step


def _has_resigned(service: Service, table: Table, seat: int) -> bool:
    return seat in gameplay.game_of(table).out and service.store.logs.exit_of(table, seat)[1]
