"""What only a game's creator can do. Asking twice for the same thing is no error."""

from itertools import zip_longest

from neu_sdk.engine.rules import MIN_SEATS
from neu_sdk.text.words import counted, folded
from neu_service.model import Change, Player, Table
from neu_service.refusals import Refusal, invalid
from neu_service.usecases.games import gameplay
from neu_service.usecases.games.lobby import check_waiting
from neu_service.usecases.games.saving import change_table
from neu_service.usecases.service import Service


def start(service: Service, player: Player, id: str, fill: str | None = None) -> Table:
    """Give the free seats, kept ones too, to the built-in bot `fill`, or else remove them."""

    def decide(change: Change) -> None:
        table = change.table
        _check_creator(table, player, "start it")
        if table.game and table.status != "cancelled":
            return
        check_waiting(table)
        service.shares.check(player.id)
        if fill:
            table.seats = tuple(seated or Player.built_in(fill) for seated in table.seats)
        else:
            _remove_free_seats(table)
        table.kept = ()
        table.version += 1
        gameplay.start_if_full(change)

    return change_table(service, id, decide)


def free_seat(
    service: Service, player: Player, id: str, seat: int, name: str | None = None
) -> Table:
    """Send away whoever has the seat, or is invited to it; with `name`, only that player."""

    def decide(change: Change) -> None:
        table = change.table
        _check_creator(table, player, "free a seat")
        check_waiting(table)
        holders = [seated or kept for seated, kept in zip_longest(table.seats, table.kept)]
        if seat >= len(holders):
            raise Refusal("not_found", f"The seats are 0 to {len(holders) - 1}.")
        if (holder := holders[seat]) and (name is None or folded(name) == folded(holder.name)):
            gameplay.seat(change, seat, None)

    return change_table(service, id, decide)


def set_clock(service: Service, player: Player, id: str, turn_seconds: int) -> Table:
    """The seat on turn gets its full time from now."""

    def decide(change: Change) -> None:
        table = change.table
        _check_creator(table, player, "give it a clock")
        if table.turn_seconds == turn_seconds:
            return
        if table.is_over:
            raise gameplay.game_over(table)
        if table.turn_seconds:
            has = counted(table.turn_seconds, "second")
            raise invalid({"turn_seconds": [f"The game has a clock of {has}, which stays."]})
        table.turn_seconds = turn_seconds
        table.version += 1
        if table.status == "playing":
            change.restarts_clock = True

    return change_table(service, id, decide)


def cancel(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        _check_creator(change.table, player, "cancel it. Others can leave")
        if change.table.status != "cancelled":
            check_waiting(change.table)
            gameplay.cancel(change, "cancelled_by_creator")

    return change_table(service, id, decide)


def _check_creator(table: Table, player: Player, what: str) -> None:
    if table.kind != "custom":
        raise Refusal("forbidden", f"The server runs the games of a {table.kind}.")
    if table.creator_id != player.id:
        raise Refusal("forbidden", f"Only a game's creator can {what}.")


def _remove_free_seats(table: Table) -> None:
    taken = [seat for seat, seated in enumerate(table.seats) if seated]
    if len(taken) < MIN_SEATS:
        raise Refusal(
            "game_not_started",
            f"A game needs {MIN_SEATS} players, and this one has {len(taken)}. "
            "Wait for more, or give a built-in bot as `fill`.",
        )
    table.first_seat = taken.index(table.first_seat) if table.first_seat in taken else None
    table.seats = tuple(table.players)
    table.timeouts = [0] * len(taken)
