"""Before the first card: creating a game or a match, its seats, its guests, and rematches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from math import ceil
from typing import NamedTuple, NoReturn

from neu_sdk import Rules
from neu_sdk.answers import Cause, SeatKind, SeatReason
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD
from neu_sdk.text.words import counted, folded, listing, quoted, timestamp
from neu_service.model import Change, Player, Receipt, Table, match_key, new_id
from neu_service.refusals import Refusal, invalid
from neu_service.usecases.games import leases, play
from neu_service.usecases.games.play import change_table
from neu_service.usecases.service import Service

MATCH_TURN_SECONDS = 30
# These limit a clock that a player other than the creator sets.
_MIN_CLOCK_SECONDS, _MAX_CLOCK_SECONDS_ON_TURN = 60, 600


@dataclass(frozen=True, kw_only=True)
class NewGame:
    seats: int | None = None
    bots: Sequence[str] = ()
    invite: Sequence[str] = ()
    seat_order: Sequence[SeatKind] = ()
    join: bool = True
    rules: Rules = STANDARD
    turn_seconds: int | None = None
    seed: str | None = None
    first_seat: int | None = None
    private: bool = False
    lease_seconds: int | None = None


class Seating(NamedTuple):
    """By seat: who sits there, and for whom it is kept."""

    seats: tuple[Player | None, ...]
    kept: tuple[Player | None, ...]


def create_game(service: Service, player: Player, new: NewGame, receipt: Receipt | None) -> Table:
    invited = _invited(service, player, new)
    seating = _seating(player, new, invited)

    def open_table() -> Table:
        change = set_up(service, new, seating, creator_id=player.id)
        if new.join:
            leases.take_with_seat(service, change, player, new.lease_seconds)
        with service.unit_of_work() as work:
            work.keep_receipt(receipt, change.table.id)
            service.limits.check_invitations(work, player, invited)
            work.save([change])
        return change.table

    return _once(service, player, receipt, open_table)


def _invited(service: Service, creator: Player, new: NewGame) -> list[Player]:
    """A player counts once, unless `seat_order` gives a seat to each name."""
    seated, twice = {creator.id: creator} if new.join else {}, []
    for name, guest in zip(new.invite, guests_named(service, new.invite), strict=True):
        if guest.id in seated:
            twice.append(name)
        seated[guest.id] = guest
    if twice and new.seat_order:
        _refuse_guests(twice, "A player can have only one seat:", "seated_twice")
    return [guest for guest in seated.values() if not (new.join and guest.id == creator.id)]


def find_match(
    service: Service,
    player: Player,
    size: int | None,
    bots: Sequence[str],
    receipt: Receipt | None,
    lease_seconds: int | None = None,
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
                leases.unseat_absent(service, change := Change(table, service.now), work)
                play.seat(change, change.table.seats.index(None), player)
            else:
                change = set_up(service, new, seating, rated=True)
            leases.take_with_seat(service, change, player, lease_seconds)
            work.keep_receipt(receipt, change.table.id)
            work.save_all([change])
        return change.table

    return _once(service, player, receipt, sit_down)


def _seating(player: Player, new: NewGame, invited: Sequence[Player] = ()) -> Seating:
    """By default the creator sits first, then those who are invited, and the bots sit last."""
    first = [player] if new.join else []
    last = [Player.built_in(name) for name in new.bots]
    taken = len(first) + len(invited) + len(last)
    size = new.seats or len(new.seat_order) or min(max(taken, MIN_SEATS), MAX_SEATS)
    if taken > size:
        groups = {"invited player": invited, "bot": last}
        who = ["You"] * len(first) + [counted(len(g), noun) for noun, g in groups.items() if g]
        field = "seats" if new.seats else "invite" if invited else "bots"
        raise invalid({field: [f"{listing(who)} do not fit in {size} seats."]})
    if new.first_seat is not None and new.first_seat >= size:
        raise invalid({"first_seat": [f"The seats are 0 to {size - 1}."]})
    waiting: dict[SeatKind, list[Player | None]] = {
        "you": [*first],
        "invited": [*invited],
        "free": [None] * (size - taken),
        "bot": [*last],
    }
    usual = [kind for kind, players in waiting.items() for _ in players]
    if sorted(order := new.seat_order or usual) != sorted(usual) or size < MIN_SEATS:
        wanted = f"Give {MIN_SEATS} or more seats that fit the other fields: {', '.join(usual)}."
        raise invalid({"seat_order": [wanted]})
    places = [(kind == "invited", waiting[kind].pop(0)) for kind in order]
    return Seating(
        seats=tuple(None if is_kept else player for is_kept, player in places),
        kept=tuple(player if is_kept else None for is_kept, player in places),
    )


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
        id=new_id(service.random, 16),
        creator_id=creator_id,
        created_at=created_at,
        deadline=created_at + timedelta(seconds=service.settings.waiting_game_seconds),
        private=new.private,
        rated=rated,
        tournament_id=tournament_id,
        rules=new.rules,
        seed=new.seed or service.random.randbytes(32).hex(),
        seed_given=new.seed is not None,
        first_seat=new.first_seat,
        turn_seconds=new.turn_seconds,
        seats=seating.seats,
        kept=seating.kept if any(seating.kept) else (),
        timeouts=[0] * len(seating.seats),
    )
    play.start_if_full(change := Change(table, service.now))
    return change


def _once(
    service: Service, player: Player, receipt: Receipt | None, attempt: Callable[[], Table]
) -> Table:
    """Carry out a request that opens a game, unless it has been carried out before."""
    count = cache(lambda: service.limits.count_new_game(player))  # A retry is not counted again.

    def unless_made() -> Table:
        if earlier := service.made_before(receipt):
            return service.table(earlier)
        count()
        return attempt()

    return service.retry(unless_made)


def join(
    service: Service,
    player: Player,
    id: str,
    lease_seconds: int | None = None,
    *,
    only_if_away: bool = False,
) -> Table:
    def decide(change: Change) -> None:
        table = change.table
        if only_if_away and not table.is_away(player.id):
            return
        if table.seat_of(player) is not None and table.status != "cancelled":
            return
        _check_waiting(table)
        if table.kind == "match":
            raise Refusal("forbidden", "A match is joined through POST /v1/matches.")
        leases.unseat_absent(service, change)
        play.seat(change, _seat_for(table, player), player)
        leases.take_with_seat(service, change, player, lease_seconds)

    service.limits.count_joining(player)
    return change_table(service, id, decide)


def leave(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        table = change.table
        seat = _seat_for(table, player) if table.is_away(player.id) else play.seat_of(table, player)
        _check_waiting(table)
        give_up_seat(change, seat, "left")

    return change_table(service, id, decide)


def give_up_seat(change: Change, seat: int, reason: SeatReason) -> None:
    play.unseat(change, seat, reason)
    cancel_if_abandoned(change)


def cancel_if_abandoned(change: Change) -> None:
    if change.table.kind == "match" and all(other.bot for other in change.table.players):
        play.cancel(change, "abandoned")


def _check_waiting(table: Table) -> None:
    if table.is_over:
        raise play.game_over(table)
    if table.status == "playing":
        raise Refusal("game_started", "The game has started. Those who are in it can resign.")


def _seat_for(table: Table, player: Player) -> int:
    if (seat := table.seat_kept_for(player)) is not None:
        return seat
    for seat in range(len(table.seats)):
        if not table.holder_of(seat):
            return seat
    raise Refusal("forbidden", "Every free seat is kept for an invited player.", "seats_kept")


def start(service: Service, player: Player, id: str, fill: str | None = None) -> Table:
    """Give the free seats, kept ones too, to the built-in bot `fill`, or else remove them."""

    def decide(change: Change) -> None:
        table = change.table
        _check_creator_or_seated(table, player, "start it")
        if table.game and table.status != "cancelled":
            return
        _check_waiting(table)
        _check_stuck(change, player, "start it")
        leases.unseat_absent(service, change, but=player)
        if table.is_away(player.id):
            play.seat(change, _seat_for(table, player), player)
        if table.game:
            return
        for guest in filter(None, table.kept):
            change.tell("missed", guest)
        if fill:
            change.tell("filled", Player.built_in(fill))
            table.seats = tuple(seated or Player.built_in(fill) for seated in table.seats)
        else:
            _remove_free_seats(table)
        table.version += 1
        play.start_if_full(change)

    return change_table(service, id, decide)


def free_seat(
    service: Service, player: Player, id: str, seat: int, name: str | None = None
) -> Table:
    """Send away whoever has the seat, or is invited to it; with `name`, only that player."""

    def decide(change: Change) -> None:
        table = change.table
        _check_creator(table, player, "free a seat")
        _check_waiting(table)
        if seat >= len(table.seats):
            raise Refusal("not_found", f"The seats are 0 to {len(table.seats) - 1}.")
        holder = table.holder_of(seat)
        if holder and (name is None or folded(name) == folded(holder.name)):
            play.unseat(change, seat, "removed")

    return change_table(service, id, decide)


def set_clock(service: Service, player: Player, id: str, turn_seconds: int) -> Table:
    """The seat on turn gets its full time from now."""

    def decide(change: Change) -> None:
        table = change.table
        _check_creator_or_seated(table, player, "give it a clock")
        if table.turn_seconds == turn_seconds:
            return
        if table.is_over:
            raise play.game_over(table)
        if table.turn_seconds:
            has = counted(table.turn_seconds, "second")
            raise invalid(
                {"turn_seconds": [f"The game has a clock of {has}, which stays."]},
                "has_clock",
                seconds=table.turn_seconds,
            )
        _check_stuck(change, player, "give it a clock")
        if player.id != table.creator_id:
            _check_clock_limits(table, player, turn_seconds)
        table.turn_seconds, change.sets_clock = turn_seconds, True
        table.version += 1
        if table.status == "playing":
            change.restarts_clock = True

    return change_table(service, id, decide)


def _check_clock_limits(table: Table, player: Player, seconds: int) -> None:
    if seconds < _MIN_CLOCK_SECONDS:
        raise Refusal(
            "forbidden",
            "Only a game's creator can set a clock of under a minute.",
            "clock_too_short",
            seconds=_MIN_CLOCK_SECONDS,
        )
    if seconds > _MAX_CLOCK_SECONDS_ON_TURN and table.is_turn_of(player):
        raise Refusal(
            "forbidden",
            "The table waits for you, so your clock may be ten minutes at most.",
            "clock_too_long",
            seconds=_MAX_CLOCK_SECONDS_ON_TURN,
        )


def cancel(service: Service, player: Player, id: str) -> Table:
    def decide(change: Change) -> None:
        _check_creator(change.table, player, "cancel it. Others can leave")
        if change.table.status != "cancelled":
            _check_waiting(change.table)
            play.cancel(change, "cancelled_by_creator")

    return change_table(service, id, decide)


def _check_creator(table: Table, player: Player, what: str) -> None:
    if table.kind != "custom":
        raise Refusal("forbidden", f"The server runs the games of a {table.kind}.")
    if table.creator_id != player.id:
        raise Refusal("forbidden", f"Only a game's creator can {what}.", "creator_only")


def _check_creator_or_seated(table: Table, player: Player, what: str) -> None:
    if table.kind != "custom" or table.seat_of(player) is None:
        _check_creator(table, player, f"{what}, or a player who has a seat")


def _check_stuck(change: Change, player: Player, what: str) -> None:
    """Only the creator need not wait until the table is stuck."""
    table = change.table
    if player.id == table.creator_id:
        return
    if not (stuck_at := table.stuck_at(play.seat_of(table, player))):
        raise Refusal("forbidden", f"You are out of the game, and cannot {what}.", "out_of_game")
    if (wait := ceil((stuck_at - change.at).total_seconds())) > 0:
        at = (stuck_at + timedelta(microseconds=999_999)).replace(microsecond=0)
        raise Refusal(
            "forbidden",
            f"For now only the game's creator can {what}. If the table does not change, "
            f"you can from {timestamp(at)}, which is in {counted(wait, 'second')}.",
            "not_stuck_yet",
            at=at,
        )


def _remove_free_seats(table: Table) -> None:
    taken = [seat for seat, seated in enumerate(table.seats) if seated]
    if len(taken) < MIN_SEATS:
        raise Refusal(
            "game_not_started",
            f"A game needs {MIN_SEATS} players, and this one has {len(taken)}. "
            "Wait for more, or give a built-in bot as `fill`.",
            "too_few_players",
            least=MIN_SEATS,
        )
    table.first_seat = taken.index(table.first_seat) if table.first_seat in taken else None
    table.seats = tuple(table.players)
    table.timeouts = [0] * len(taken)


def rematch(service: Service, player: Player, id: str, lease_seconds: int | None = None) -> Table:
    """A rematch that was cancelled is replaced by a new one."""

    def attempt() -> Table:
        old = service.table(id)
        play.seat_of(old, player)
        if old.kind == "tournament":
            raise Refusal("forbidden", "A tournament's game has no rematch. Create a game instead.")
        if old.status != "finished":
            raise Refusal(
                "game_not_finished", f"The game is {old.status}. Only a finished one has a rematch."
            )
        if old.rematch_id and service.table(old.rematch_id).status != "cancelled":
            return join(service, player, old.rematch_id, lease_seconds)
        return _open_rematch(service, player, old, lease_seconds)

    return service.retry(attempt)


def _open_rematch(service: Service, player: Player, old: Table, lease_seconds: int | None) -> Table:
    """It is never rated, since its players choose each other, and its deals are new."""
    service.limits.count_new_game(player)
    not_asked = {player.id} | service.store.players.banned_among([p.id for p in old.players])
    seating = Seating(
        seats=tuple(p if p.bot or p.id == player.id else None for p in old.players),
        kept=tuple(None if p.bot or p.id in not_asked else p for p in old.players),
    )
    settings = NewGame(
        rules=old.rules,
        turn_seconds=old.turn_seconds,
        first_seat=old.first_seat,
        private=old.private,
    )
    opened = set_up(service, settings, seating, creator_id=player.id)
    leases.take_with_seat(service, opened, player, lease_seconds)
    linked = Change(old, service.now)
    linked.table.rematch_id = opened.table.id
    linked.table.version += 1
    with service.unit_of_work() as work:
        work.save_all([linked])
        service.limits.check_invitations(work, player, opened.table.invited)
        work.save([opened])
    return opened.table


def guests_named(service: Service, names: Sequence[str]) -> list[Player]:
    """Return the player of each name, or refuse the request's `invite`."""
    found = service.store.players.with_names(names) if names else {}
    if unknown := [name for name in dict.fromkeys(names) if name not in found]:
        _refuse_guests(unknown, "Nobody has registered as", "unknown_players")
    if bots := [name for name, guest in found.items() if guest.bot]:
        _refuse_guests(bots, "Give built-in bots in `bots`, not here:", "built_in_bots")
    ids = service.store.players.banned_among([p.id for p in found.values()]) if found else ()
    if banned := [name for name, guest in found.items() if guest.id in ids]:
        _refuse_guests(banned, "A banned player cannot be invited:", "banned_players")
    return [found[name] for name in names]


def _refuse_guests(names: list[str], reason: str, cause: Cause) -> NoReturn:
    raise invalid({"invite": [f"{reason} {listing(map(quoted, names))}."]}, cause, names=names)
