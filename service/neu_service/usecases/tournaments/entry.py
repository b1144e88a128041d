"""Entering a tournament, and leaving it: declining, withdrawing and being removed."""

from contextlib import suppress
from datetime import datetime

from neu_service.model import Player
from neu_service.model.tournaments import Entrant, Tournament
from neu_service.refusals import DamagedTournament, Refusal
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import advancing, organising, stages


def enter(service: Service, player: Player, id: str) -> None:
    def decide(tournament: Tournament) -> None:
        place = tournament.place_of(player.id)
        if tournament.status == "cancelled" or (place is None and tournament.is_over):
            raise stages.tournament_over(tournament)
        if player.id in tournament.removed:
            raise Refusal("forbidden", "The creator has removed you from this tournament.")
        if place in tournament.withdrawn:
            raise Refusal("forbidden", "You are withdrawn from this tournament, and cannot return.")
        if place is not None:
            return
        guests = tournament.guests
        if guests is not None and player.id not in (*guests, tournament.creator_id):
            raise Refusal("forbidden", "Only those who are invited can enter this tournament.")
        if tournament.status == "playing":
            raise Refusal("tournament_started", "The tournament has started without you.")
        tournament.entrants.append(Entrant(player.id))
        tournament.invited = [id for id in tournament.invited if id != player.id]
        expected = len(tournament.entrants) + len(tournament.invited)
        if reason := organising.too_large(expected, tournament, service.settings):
            raise Refusal("tournament_full", f"There is no room for you. {reason}")
        stages.start_if_all_have_answered(tournament, service.now())

    advancing.advance_now(service, stages.change(service, id, decide))


def withdraw(service: Service, caller: Player, id: str, player_id: str) -> None:
    """Withdraw the caller, or let the creator remove someone else. Doing it twice is no error."""

    def decide(tournament: Tournament) -> None:
        if caller.id not in (player_id, tournament.creator_id):
            raise Refusal("forbidden", "Only a tournament's creator can remove someone else.")
        place = tournament.place_of(player_id)
        if place in tournament.withdrawn or (place is None and player_id not in tournament.invited):
            return
        if tournament.is_over:
            raise stages.tournament_over(tournament)
        if player_id != caller.id:
            tournament.removed.append(player_id)
        _take_out(tournament, player_id, service.now())

    advancing.advance_now(service, stages.change(service, id, decide))


def decline(service: Service, player: Player, id: str) -> None:
    """Turn down an invitation, if the player has one."""

    def decide(tournament: Tournament) -> None:
        if player.id in tournament.invited:
            _take_out(tournament, player.id, service.now())

    advancing.advance_now(service, stages.change(service, id, decide))


def withdraw_everywhere(service: Service, player: Player) -> None:
    """For a ban. Its own tournaments are cancelled, unless other players are playing in them."""

    def decide(tournament: Tournament) -> None:
        if tournament.is_over:
            return
        is_own = tournament.creator_id == player.id
        if not (is_own and tournament.status == "waiting"):
            _take_out(tournament, player.id, service.now())
        if is_own and (tournament.status == "waiting" or tournament.has_only_bots):
            stages.cancel(tournament, "banned", service.now())

    for id in service.store.tournaments.unfinished_ids(player):
        with suppress(DamagedTournament):
            advancing.advance_now(service, stages.change(service, id, decide))


def _take_out(tournament: Tournament, player_id: str, at: datetime) -> None:
    if tournament.status == "waiting":
        tournament.entrants = [each for each in tournament.entrants if each.id != player_id]
        tournament.invited = [id for id in tournament.invited if id != player_id]
        stages.start_if_all_have_answered(tournament, at)
    elif (place := tournament.place_of(player_id)) is not None:
        tournament.entrants[place].withdraw()
        tournament.due_at = at
