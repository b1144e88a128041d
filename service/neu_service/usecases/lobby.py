"""What happens before a game starts: creating, finding, joining, leaving and cancelling."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from neu_sdk import Rules
from neu_sdk.for_service import MAX_SEATS, MIN_SEATS, STANDARD, counted
from neu_service.model import (
    Change,
    Cursor,
    Page,
    Player,
    Receipt,
    Status,
    Table,
    match_key,
    new_id,
    now,
)
from neu_service.refusals import Refusal, invalid
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases import gameplay, limits
from neu_service.usecases.saving import change_table, made_before, stayed_locked, tries
from neu_service.usecases.service import Service

MATCH_TURN_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class NewGame:
    seats: int | None = None
    bots: Sequence[str] = ()
    join: bool = True
    rules: Rules = STANDARD
    turn_seconds: int | None = None
    seed: str | None = None
    first_seat: int | None = None
    private: bool = False


def create_game(service: Service, player: Player, new: NewGame, receipt: Receipt | None) -> Table:
    seating = _seating(player, new)

    def open_table() -> Table:
        change = _open(service, new, seating, creator_id=player.id)
        with service.unit_of_work() as work:
            work.keep_receipt(receipt, change.table.id)
            work.save([change])
        return change.table

    return _once(service, player, receipt, open_table, takes_a_seat=new.join)


def find_match(
    service: Service, player: Player, size: int | None, bots: Sequence[str], receipt: Receipt | None
) -> Table:
    """Sit down at the oldest waiting match of this kind, or open one."""
    if len(set(bots)) < len(bots):
        raise invalid({"bots": ["A match seats each bot only once."]})
    new = NewGame(seats=size, bots=sorted(bots), turn_seconds=MATCH_TURN_SECONDS)
    seating = _seating(player, new)
    key = match_key(len(seating), bots)

    def sit_down() -> Table:
        with service.unit_of_work() as work:
            # Those who ask at once queue here, rather than race for the same seat.
            work.lock(f"match {key}")
            if table := service.store.games.open_match(work, key, player):
                gameplay.seat(change := Change(table), table.seats.index(None), player)
            else:
                change = _open(service, new, seating, rated=True)
            work.keep_receipt(receipt, change.table.id)
            work.save_all([change])
        return change.table

    return _once(service, player, receipt, sit_down, takes_a_seat=True)


def list_games(
    service: Service,
    caller: Player | None,
    *,
    limit: int,
    cursor: Cursor | None = None,
    status: Status | None = None,
    player: str | None = None,
) -> Page[Table]:
    return service.store.games.newest(
        status=status,
        players=None if player is None else service.store.players.named(player),
        limit=limit,
        cursor=cursor,
        caller=caller,
    )


def join(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        table = change.table
        if table.seat_of(player) is not None and table.status != "cancelled":
            return
        _check_waiting(table)
        if table.kind == "match":
            raise Refusal("forbidden", "A match is joined through POST /v1/matches.")
        limits.check_room_for_a_game(service, player)
        gameplay.seat(change, table.seats.index(None), player)

    return change_table(service, id, decide)


def leave(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        table = change.table
        seat = gameplay.seat_of(table, player)
        _check_waiting(table)
        gameplay.seat(change, seat, None)
        if table.kind == "match" and all(other.bot for other in table.players):
            gameplay.cancel(change, "abandoned")

    return change_table(service, id, decide)


def cancel(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        if change.table.creator_id != player.id:
            raise Refusal("forbidden", "Only a game's creator can cancel it. Others can leave.")
        if change.table.status != "cancelled":
            _check_waiting(change.table)
            gameplay.cancel(change, "cancelled_by_creator")

    return change_table(service, id, decide)


def _check_waiting(table: Table) -> None:
    if table.is_over:
        raise gameplay.game_over(table)
    if table.status == "playing":
        raise Refusal("game_started", "The game has started. Those who are in it can resign.")


def _seating(player: Player, new: NewGame) -> tuple[Player | None, ...]:
    first = [player] if new.join else []
    last = [Player.built_in(name) for name in new.bots]
    taken = len(first) + len(last)
    size = new.seats or min(max(taken, MIN_SEATS), MAX_SEATS)
    if taken > size:
        who = f"You and {counted(len(last), 'bot')}" if first else counted(len(last), "bot")
        raise invalid({"seats" if new.seats else "bots": [f"{who} do not fit in {size} seats."]})
    if new.first_seat is not None and new.first_seat >= size:
        raise invalid({"first_seat": [f"The seats are 0 to {size - 1}."]})
    return (*first, *[None] * (size - taken), *last)


def _open(
    service: Service,
    new: NewGame,
    seating: tuple[Player | None, ...],
    *,
    creator_id: str | None = None,
    rated: bool = False,
) -> Change:
    """Set up a table, and start it if every seat is taken."""
    created_at = now()
    table = Table(
        id=new_id(16),
        creator_id=creator_id,
        created_at=created_at,
        deadline=created_at + timedelta(seconds=service.settings.waiting_game_seconds),
        private=new.private,
        rated=rated,
        rules=new.rules,
        seed=new.seed or secrets.token_hex(32),
        seed_given=new.seed is not None,
        first_seat=new.first_seat,
        turn_seconds=new.turn_seconds,
        seats=seating,
        timeouts=[0] * len(seating),
    )
    gameplay.start_if_full(change := Change(table))
    return change


def _once(
    service: Service,
    player: Player,
    receipt: Receipt | None,
    attempt: Callable[[], Table],
    *,
    takes_a_seat: bool,
) -> Table:
    """Carry out a request that opens a game, unless it has been carried out before."""
    if earlier := made_before(service, receipt):
        return service.table(earlier)
    if takes_a_seat:
        limits.check_room_for_a_game(service, player)
    limits.count_new_game(service, player)
    for _ in tries(service):
        with suppress(Overtaken):
            return attempt()
        if earlier := made_before(service, receipt):
            return service.table(earlier)
    raise stayed_locked()
