"""What a tournament's creator does: create it, start it and cancel it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from neu_sdk import Rules
from neu_sdk.engine.rules import STANDARD
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.text.words import counted
from neu_service.model import Player, Receipt, new_id
from neu_service.model.tournaments import Entrant, Tournament
from neu_service.refusals import Refusal, invalid
from neu_service.settings import Settings
from neu_service.store.commits.unit_of_work import Overtaken
from neu_service.usecases import limits
from neu_service.usecases.games.guests import named
from neu_service.usecases.games.saving import made_before
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import advancing, stages

WAITS_FOR = timedelta(days=30)
"""A tournament with no `starts_at` is cancelled if nobody starts it in this time."""
_LATEST_START = timedelta(days=366)
_CLOCKS_DIFFER_BY = timedelta(minutes=1)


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
    join: bool = True
    invite: Sequence[str] = ()
    starts_at: datetime | None = None


def create(service: Service, creator: Player, new: NewTournament, receipt: Receipt | None) -> str:
    """Return the id of the new tournament."""
    if earlier := made_before(service, receipt):
        return earlier
    tournament = _planned(service, creator, new)
    limits.count_new_game(service, creator)
    most = service.settings.max_open_tournaments
    try:
        with service.unit_of_work() as work:
            work.lock(f"tournaments of {creator.id}")
            work.keep_receipt(receipt, tournament.id)
            if service.store.tournaments.count_unfinished(work, creator) >= most:
                raise Refusal(
                    "too_many",
                    f"You have as many open tournaments as a player may: {most:,}. "
                    "Cancel one, or wait until one is finished.",
                    retry_after=300,
                )
            stages.save(service, work, None, tournament)
    except Overtaken:  # The same request was carried out a moment ago.
        return create(service, creator, new, receipt)
    advancing.advance_now(service, tournament)
    return tournament.id


def start(service: Service, player: Player, id: str) -> None:
    def decide(tournament: Tournament) -> None:
        _check_creator(tournament, player, "start")
        if tournament.status == "cancelled":
            raise stages.tournament_over(tournament)
        if tournament.status == "waiting":
            if len(tournament.entrants) < tournament.seats:
                raise Refusal("too_few_entrants", _too_few(len(tournament.entrants), tournament))
            stages.start(tournament, service.now())

    advancing.advance_now(service, stages.change(service, id, decide))


def cancel(service: Service, player: Player, id: str) -> None:
    def decide(tournament: Tournament) -> None:
        _check_creator(tournament, player, "cancel")
        if tournament.status == "finished":
            raise stages.tournament_over(tournament)
        if tournament.status != "cancelled":
            stages.cancel(tournament, "cancelled_by_creator", service.now())

    advancing.advance_now(service, stages.change(service, id, decide))


def too_large(entrants: int, tournament: Tournament, settings: Settings) -> str | None:
    """Say which limit the tournament would pass with this many entrants, if any."""
    length = Schedule(max(entrants, tournament.seats), tournament.seats, tournament.games).length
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
    if new.starts_at and not -_CLOCKS_DIFFER_BY <= new.starts_at - at <= _LATEST_START:
        wanted = f"It is now {at:%Y-%m-%d %H:%M} UTC. Give a time within the next year."
        raise invalid({"starts_at": [wanted]})
    if len(set(new.bots)) < len(new.bots):
        raise invalid({"bots": ["A tournament takes each built-in bot only once."]})
    entrants = [Entrant(creator.id)] if new.join else []
    entrants += [Entrant(Player.built_in(name).id, bot=True) for name in new.bots]
    guests = [guest.id for guest in named(service, new.invite)] if new.invite else None
    tournament = Tournament(
        id=new_id(16),
        name=new.name or default_name(at),
        creator_id=creator.id,
        created_at=at,
        starts_at=new.starts_at,
        due_at=new.starts_at or at + WAITS_FOR,
        private=new.private,
        rules=new.rules,
        games=new.games,
        seats=new.seats,
        turn_seconds=new.turn_seconds,
        parallel=new.parallel,
        entrants=entrants,
        guests=guests,
        invited=[id for id in guests or () if not (new.join and id == creator.id)],
    )
    expected = len(entrants) + len(tournament.invited)
    if reason := too_large(expected, tournament, service.settings):
        field = "invite" if expected > service.settings.max_entrants else "games"
        raise invalid({field: [reason]})
    if guests and expected < new.seats:
        raise invalid({"invite": [_too_few(expected, tournament)]})
    stages.start_if_all_have_answered(tournament, at)
    return tournament


def default_name(created_at: datetime) -> str:
    return f"Tournament of {created_at:%Y-%m-%d}"


def _check_creator(tournament: Tournament, player: Player, verb: str) -> None:
    if tournament.creator_id != player.id:
        raise Refusal("forbidden", f"Only a tournament's creator can {verb} it.")
