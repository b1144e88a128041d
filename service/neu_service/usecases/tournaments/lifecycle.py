"""What players do to a tournament: create, enter, leave, start and cancel it."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import comb

from neu_sdk import Rules
from neu_sdk.answers import LeftReason, SeatReason
from neu_sdk.engine.rules import STANDARD
from neu_sdk.round_robin import schedule
from neu_sdk.text.words import counted
from neu_service.model import Entrant, NewLeases, Player, Receipt, SeatChange, Tournament, new_id
from neu_service.refusals import DamagedTournament, Refusal, invalid
from neu_service.settings import Settings
from neu_service.usecases.games import leases
from neu_service.usecases.games.lobby import guests_named
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import scheduler, transitions

_EXPIRES_AFTER = timedelta(days=30)
"""A tournament with no `starts_at` is cancelled if nobody starts it in this time."""
AWAY_SECONDS = 300
_LATEST_START = timedelta(days=366)
_MOST_CLOCK_SKEW = timedelta(minutes=1)


@dataclass(frozen=True, kw_only=True)
class NewTournament:
    name: str | None = None
    rules: Rules = STANDARD
    private: bool = False
    bots: Sequence[str] = ()
    games: int = 2
    seats: int = 2
    turn_seconds: int = 30
    parallel: int = 1
    late_entry: bool = False
    away_seconds: int = AWAY_SECONDS
    join: bool = True
    invite: Sequence[str] = ()
    starts_at: datetime | None = None


def create(service: Service, creator: Player, new: NewTournament, receipt: Receipt | None) -> str:
    """Return the id of the new tournament."""

    def attempt() -> str:
        if earlier := service.made_before(receipt):
            return earlier
        tournament = _planned(service, creator, new)
        service.limits.count_new_game(creator)
        with service.unit_of_work() as work:
            work.lock(f"tournaments of {creator.id}")
            work.keep_receipt(receipt, tournament.id)
            service.limits.check_open_tournaments(work, creator)
            service.limits.count_planned_bot_games(work, comb(len(new.bots), 2) * new.games)
            transitions.save(service, work, None, tournament)
        scheduler.advance_now(service, tournament)
        return tournament.id

    return service.retry(attempt)


def start(service: Service, player: Player, id: str) -> None:
    def decide(tournament: Tournament) -> None:
        _check_creator(tournament, player, "start")
        if tournament.status == "cancelled":
            raise transitions.tournament_over(tournament)
        if tournament.status == "waiting":
            if len(tournament.entrants) < tournament.seats:
                raise Refusal(
                    "too_few_entrants",
                    _too_few(len(tournament.entrants), tournament),
                    "too_few_players",
                    least=tournament.seats,
                )
            transitions.start(tournament, service.now())

    _change(service, id, decide)


def cancel(service: Service, player: Player, id: str) -> None:
    def decide(tournament: Tournament) -> None:
        _check_creator(tournament, player, "cancel")
        if tournament.status == "finished":
            raise transitions.tournament_over(tournament)
        if tournament.status != "cancelled":
            transitions.cancel(tournament, "cancelled_by_creator", service.now())

    _change(service, id, decide)


def _change(
    service: Service, id: str, decide: transitions.Decide, lease: NewLeases | None = None
) -> None:
    scheduler.advance_now(service, transitions.change(service, id, decide, lease))


def most_entrants(tournament: Tournament, settings: Settings) -> int:
    def length(entrants: int) -> int:
        return schedule.length(entrants, tournament.seats, tournament.games)

    sizes = range(tournament.seats, settings.max_entrants + 1)
    return tournament.seats - 1 + bisect_right(sizes, settings.max_tournament_games, key=length)


def _why_too_large(entrants: int, tournament: Tournament, settings: Settings) -> str | None:
    """Say which limit the tournament would pass with this many entrants, if any."""
    length = schedule.length(max(entrants, tournament.seats), tournament.seats, tournament.games)
    plan = (
        f"{counted(max(entrants, tournament.seats), 'entrant')} who meet "
        f"{counted(tournament.games, 'time')} would play {counted(length, 'game')}."
    )
    if entrants > settings.max_entrants:
        return f"{plan} A tournament may have {settings.max_entrants:,} entrants."
    if length > settings.max_tournament_games:
        return f"{plan} A tournament may have {settings.max_tournament_games:,} games."
    return None


def _too_few(entrants: int, tournament: Tournament) -> str:
    return (
        f"{counted(entrants, 'entrant')} would play 0 games: a table has {tournament.seats} seats, "
        f"so the tournament needs at least {tournament.seats} entrants."
    )


def _planned(service: Service, creator: Player, new: NewTournament) -> Tournament:
    at = service.now()
    if new.starts_at and not -_MOST_CLOCK_SKEW <= new.starts_at - at <= _LATEST_START:
        wanted = f"It is now {at:%Y-%m-%d %H:%M} UTC. Give a time within the next year."
        raise invalid({"starts_at": [wanted]}, "bad_start", at=at)
    if len(set(new.bots)) < len(new.bots):
        raise invalid({"bots": ["A tournament takes each built-in bot only once."]})
    entrants = [Entrant(creator.id, new.parallel)] if new.join else []
    entrants += [Entrant(Player.built_in(name).id, new.parallel, bot=True) for name in new.bots]
    guests = list(dict.fromkeys(guest.id for guest in guests_named(service, new.invite))) or None
    tournament = Tournament(
        id=new_id(service.random, 16),
        name=new.name or default_name(at),
        creator_id=creator.id,
        created_at=at,
        starts_at=new.starts_at,
        due_at=new.starts_at or at + _EXPIRES_AFTER,
        private=new.private,
        rules=new.rules,
        games=new.games,
        seats=new.seats,
        turn_seconds=new.turn_seconds,
        parallel=new.parallel,
        late_entry=new.late_entry,
        away_seconds=new.away_seconds,
        entrants=entrants,
        guests=guests,
        invited=[id for id in guests or () if not (new.join and id == creator.id)],
    )
    expected = len(entrants) + len(tournament.invited)
    if reason := _why_too_large(expected, tournament, service.settings):
        if expected > (most := service.settings.max_entrants):
            raise invalid({"invite": [reason]}, "too_many_entrants", most=most)
        most = service.settings.max_tournament_games
        raise invalid({"games": [reason]}, "too_many_games", most=most)
    if guests and expected < new.seats:
        own = "" if new.join or creator.id in guests else " You are not one of them yourself."
        raise invalid(
            {"invite": [_too_few(expected, tournament) + own]}, "too_few_players", least=new.seats
        )
    transitions.start_if_all_have_answered(tournament, at)
    return tournament


def default_name(created_at: datetime) -> str:
    return f"Tournament of {created_at:%Y-%m-%d}"


def _check_creator(tournament: Tournament, player: Player, verb: str) -> None:
    if tournament.creator_id != player.id:
        raise Refusal("forbidden", f"Only a tournament's creator can {verb} it.", "creator_only")


def enter(
    service: Service,
    player: Player,
    id: str,
    parallel: int | None = None,
    lease_seconds: int | None = None,
    in_person: bool = False,
) -> None:
    """Enter, or come back. `parallel` is by default, and at most, the tournament's."""

    def decide(tournament: Tournament) -> SeatChange | None:
        entrant, at = tournament.entrant(player.id), service.now()
        if tournament.status == "cancelled" or (not entrant and tournament.is_over):
            raise transitions.tournament_over(tournament)
        if player.id in tournament.removed:
            raise Refusal(
                "forbidden", "The creator has removed you from this tournament.", "removed"
            )
        if entrant and entrant.left:
            raise Refusal(
                "forbidden",
                "You are withdrawn from this tournament, and cannot return.",
                "withdrawn",
            )
        if tournament.is_over:
            return None
        wanted = tournament.parallel if parallel is None else min(parallel, tournament.parallel)
        if tournament.status == "playing" and wanted > (entrant.parallel if entrant else -1):
            tournament.due_at = at
        if not entrant:
            _admit(service, tournament, Entrant(player.id, wanted, in_person=in_person))
            return SeatChange("taken", player.id)
        entrant.in_person = in_person
        if entrant.playing or wanted != entrant.parallel:
            entrant.parallel, entrant.parallel_since = wanted, at.timestamp()
        return None

    service.limits.count_entry(player, id)
    lease = leases.for_place(service, player, id, lease_seconds)
    _change(service, id, decide, lease)


def _admit(service: Service, tournament: Tournament, entrant: Entrant) -> None:
    guests, is_creator = tournament.guests, entrant.id == tournament.creator_id
    if guests is not None and entrant.id not in guests and not is_creator:
        raise Refusal(
            "forbidden", "Only those who are invited can enter this tournament.", "not_invited"
        )
    if tournament.status == "playing":
        if not tournament.late_entry:
            raise Refusal("tournament_started", "The tournament has started without you.")
        if is_creator and any(other.left == "removed" for other in tournament.entrants):
            raise Refusal(
                "forbidden",
                "You have removed an entrant since the start, so cannot play.",
                "creator_removed_someone",
            )
    tournament.entrants.append(entrant)
    tournament.invited = [id for id in tournament.invited if id != entrant.id]
    expected = len(tournament.entrants) + len(tournament.invited)
    if reason := _why_too_large(expected, tournament, service.settings):
        raise Refusal("tournament_full", f"There is no room for you. {reason}")
    if tournament.status == "waiting":
        transitions.start_if_all_have_answered(tournament, service.now())


def withdraw(service: Service, caller: Player, id: str, player_id: str) -> None:
    """Withdraw the caller, or let the creator remove someone else. Doing it twice is no error."""

    def decide(tournament: Tournament) -> SeatChange | None:
        if caller.id not in (player_id, tournament.creator_id):
            raise Refusal(
                "forbidden", "Only a tournament's creator can remove someone else.", "creator_only"
            )
        if not _has_a_place(tournament, player_id):
            return None
        if tournament.is_over:
            raise transitions.tournament_over(tournament)
        if player_id == caller.id:
            return _take_out(tournament, player_id, "withdrew", service.now())
        if tournament.status == "playing" and tournament.entrant(caller.id):
            raise Refusal(
                "forbidden",
                "A creator who plays cannot remove an opponent after the start.",
                "creator_plays",
            )
        tournament.removed.append(player_id)
        return _take_out(tournament, player_id, "removed", service.now())

    _change(service, id, decide)


def decline(service: Service, player: Player, id: str) -> None:
    """Turn down an invitation, if the player has one."""

    def decide(tournament: Tournament) -> SeatChange | None:
        if player.id not in tournament.invited:
            return None
        return _take_out(tournament, player.id, "withdrew", service.now())

    _change(service, id, decide)


def withdraw_everywhere(service: Service, player: Player) -> None:
    """For a ban. Its own tournaments are cancelled, unless other players are playing in them."""

    def decide(tournament: Tournament) -> SeatChange | None:
        if tournament.is_over:
            return None
        is_own, removed = tournament.creator_id == player.id, None
        if _has_a_place(tournament, player.id) and not (is_own and tournament.status == "waiting"):
            removed = _take_out(tournament, player.id, "banned", service.now())
        if is_own and (tournament.status == "waiting" or tournament.has_only_bots):
            transitions.cancel(tournament, "banned", service.now())
        return removed

    for id in service.store.tournaments.unfinished_ids(player):
        with suppress(DamagedTournament):
            _change(service, id, decide)


def _has_a_place(tournament: Tournament, player_id: str) -> bool:
    """Whether the player is invited, or has entered and is not withdrawn."""
    entrant = tournament.entrant(player_id)
    return not entrant.left if entrant else player_id in tournament.invited


def _take_out(tournament: Tournament, player_id: str, why: LeftReason, at: datetime) -> SeatChange:
    reason: SeatReason = "removed"
    if why == "withdrew":
        reason = "declined" if player_id in tournament.invited else "left"
    if tournament.status == "waiting":
        tournament.entrants = [each for each in tournament.entrants if each.id != player_id]
        tournament.invited = [id for id in tournament.invited if id != player_id]
        transitions.start_if_all_have_answered(tournament, at)
    elif entrant := tournament.entrant(player_id):
        entrant.withdraw(why, at)
        tournament.due_at = at
    return SeatChange(reason, player_id)
