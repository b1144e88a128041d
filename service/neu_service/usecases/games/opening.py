"""Opens tables: a game as its creator wants it, or a match."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from neu_sdk import Rules
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD
from neu_sdk.text.words import counted, listing
from neu_service.model import (
    Change,
    Player,
    Receipt,
    Table,
    match_key,
    new_id,
)
from neu_service.refusals import invalid
from neu_service.store.commits.unit_of_work import Overtaken
from neu_service.usecases import limits
from neu_service.usecases.games import gameplay, guests
from neu_service.usecases.games.saving import made_before, stayed_locked, tries
from neu_service.usecases.service import Service

MATCH_TURN_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class NewGame:
    seats: int | None = None
    bots: Sequence[str] = ()
    invite: Sequence[str] = ()
    join: bool = True
    rules: Rules = STANDARD
    turn_seconds: int | None = None
    seed: str | None = None
    first_seat: int | None = None
    private: bool = False


class Seating(NamedTuple):
    """By seat: who sits there, and for whom it is kept."""

    seats: tuple[Player | None, ...]
    kept: tuple[Player | None, ...]


def create_game(service: Service, player: Player, new: NewGame, receipt: Receipt | None) -> Table:
    invited = [
        guest
        for guest in guests.named(service, new.invite)
        if not (new.join and guest.id == player.id)
    ]
    seating = _seating(player, new, invited)

    def open_table() -> Table:
        change = set_up(service, new, seating, creator_id=player.id)
        with service.unit_of_work() as work:
            work.keep_receipt(receipt, change.table.id)
            guests.check_room(service, work, player, invited)
            work.save([change])
        return change.table

    return _once(service, player, receipt, open_table)


def find_match(
    service: Service, player: Player, size: int | None, bots: Sequence[str], receipt: Receipt | None
) -> Table:
    """Sit down at the oldest waiting match of this kind, or open one."""
    if len(set(bots)) < len(bots):
        raise invalid({"bots": ["A match seats each bot only once."]})
    new = NewGame(seats=size, bots=sorted(bots), turn_seconds=MATCH_TURN_SECONDS)
    seating = _seating(player, new)
    key = match_key(len(seating.seats), bots)

    def sit_down() -> Table:
        # Those who ask at once queue, rather than race for the same seat. Only the first in each
        # worker takes a connection to wait for the lock.
        with service.one_at_a_time.acquire(f"match {key}"), service.unit_of_work() as work:
            work.lock(f"match {key}")
            if table := service.store.games.open_match(work, key, player):
                gameplay.seat(change := Change(table, service.now), table.seats.index(None), player)
            else:
                change = set_up(service, new, seating, rated=True)
            work.keep_receipt(receipt, change.table.id)
            work.save_all([change])
        return change.table

    return _once(service, player, receipt, sit_down)


def _seating(player: Player, new: NewGame, invited: Sequence[Player] = ()) -> Seating:
    """The creator sits first, then those who are invited, and the bots sit last."""
    first = [player] if new.join else []
    last = [Player.built_in(name) for name in new.bots]
    taken = len(first) + len(invited) + len(last)
    size = new.seats or min(max(taken, MIN_SEATS), MAX_SEATS)
    if taken > size:
        groups = {"invited player": invited, "bot": last}
        who = ["You"] * len(first) + [counted(len(g), noun) for noun, g in groups.items() if g]
        field = "seats" if new.seats else "invite" if invited else "bots"
        raise invalid({field: [f"{listing(who)} do not fit in {size} seats."]})
    if new.first_seat is not None and new.first_seat >= size:
        raise invalid({"first_seat": [f"The seats are 0 to {size - 1}."]})
    seats = (*first, *[None] * (size - len(first) - len(last)), *last)
    kept = (*[None] * len(first), *invited, *[None] * size)[:size]
    return Seating(seats, kept)


def set_up(
    service: Service,
    new: NewGame,
    seating: Seating,
    *,
    creator_id: str | None = None,
    rated: bool = False,
    tournament_id: str | None = None,
) -> Change:
    """Set up a table, and start it if every seat is taken."""
    created_at = service.now()
    table = Table(
        id=new_id(16),
        creator_id=creator_id,
        created_at=created_at,
        deadline=created_at + timedelta(seconds=service.settings.waiting_game_seconds),
        private=new.private,
        rated=rated,
        tournament_id=tournament_id,
        rules=new.rules,
        seed=new.seed or secrets.token_hex(32),
        seed_given=new.seed is not None,
        first_seat=new.first_seat,
        turn_seconds=new.turn_seconds,
        seats=seating.seats,
        kept=seating.kept if any(seating.kept) else (),
        timeouts=[0] * len(seating.seats),
    )
    gameplay.start_if_full(change := Change(table, service.now))
    return change


def _once(
    service: Service, player: Player, receipt: Receipt | None, attempt: Callable[[], Table]
) -> Table:
    """Carry out a request that opens a game, unless it has been carried out before."""
    if earlier := made_before(service, receipt):
        return service.table(earlier)
    limits.count_new_game(service, player)
    for _ in tries(service):
        with suppress(Overtaken):
            return attempt()
        if earlier := made_before(service, receipt):
            return service.table(earlier)
    raise stayed_locked()
