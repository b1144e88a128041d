"""Taking a seat at a table, and leaving it before the start."""

from itertools import zip_longest

from neu_service.model import Change, Player, Table
from neu_service.refusals import Refusal
from neu_service.usecases.games import gameplay
from neu_service.usecases.games.saving import change_table
from neu_service.usecases.service import Service


def join(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        table = change.table
        if table.seat_of(player) is not None and table.status != "cancelled":
            return
        check_waiting(table)
        if table.kind == "match":
            raise Refusal("forbidden", "A match is joined through POST /v1/matches.")
        gameplay.seat(change, _seat_for(table, player), player)

    return change_table(service, id, decide)


def leave(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        table = change.table
        seat = gameplay.seat_of(table, player)
        check_waiting(table)
        give_up_seat(change, seat)

    return change_table(service, id, decide)


def give_up_seat(change: Change, seat: int) -> None:
    gameplay.seat(change, seat, None)
    if change.table.kind == "match" and all(other.bot for other in change.table.players):
        gameplay.cancel(change, "abandoned")


def check_waiting(table: Table) -> None:
    if table.is_over:
        raise gameplay.game_over(table)
    if table.status == "playing":
        raise Refusal("game_started", "The game has started. Those who are in it can resign.")


def _seat_for(table: Table, player: Player) -> int:
    if (seat := table.seat_kept_for(player)) is not None:
        return seat
    for seat, (seated, kept) in enumerate(zip_longest(table.seats, table.kept)):
        if not seated and not kept:
            return seat
    raise Refusal("forbidden", "Every free seat is kept for an invited player.")
