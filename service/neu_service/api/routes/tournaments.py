"""Tournaments: creating, entering, starting and following them."""

from flask import Response

from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.tournaments import (
    NewTournament,
    Tournament,
    TournamentPage,
    TournamentQuery,
    TournamentsQuery,
)
from neu_service.model import Page, tournaments
from neu_service.usecases.tournaments import entry, finding, organising
from neu_service.usecases.tournaments.finding import Report

routes = Resource("Tournaments", "Round-robins for a class, for friends, or for a challenge.")


@routes.route(
    "POST /v1/tournaments",
    token="needed",
    body=NewTournament,
    example={"name": "Class of spring", "games": 100, "bots": ["careful"]},
    takes_idempotency_key=True,
    answer=Tournament,
    status=201,
    refusals="too_many",
)
def create_tournament(call: Call) -> Report:
    """Create a tournament

    Its games are ordinary unrated games with a `tournament_id`, and entrants find them at
    `GET /v1/turns`. A tournament may have 256 entrants and 100,000 games, and a player may have
    10 that are not over. One that nobody starts is cancelled after 30 days.
    """
    new = organising.NewTournament(**call.body)
    return finding.report(call.service, organising.create(call.service, call.me, new, call.receipt))


@routes.route("GET /v1/tournaments", query=TournamentsQuery, answer=TournamentPage)
def list_tournaments(call: Call) -> Page[tournaments.Tournament]:
    """List tournaments

    Newest first. Private ones are left out, but for those that you created, have entered or are
    invited to.
    """
    return finding.newest(call.service, call.caller, **call.query)


@routes.route(
    "GET /v1/tournaments/{id}", query=TournamentQuery, answer=Tournament, refusals="too_many"
)
def get_tournament(call: Call, id: str) -> Report:
    """Read a tournament, or wait for it

    With `wait`, the answer is held until it is over; with `after_version` as well, until the
    version is past that. A game is in the standings a moment after it ends.
    """
    return finding.report(call.service, id, **call.query)


@routes.route("GET /v1/tournaments/{id}/standings.csv", answer="text/csv", refusals="too_many")
def get_standings_csv(call: Call, id: str) -> Response:
    """Download the standings

    For a spreadsheet: UTF-8 with a byte order mark, and no name is read as a formula.
    """
    headers = {
        "Content-Disposition": f'attachment; filename="standings-{id}.csv"',
        "Cache-Control": "no-store",
    }
    return Response(finding.csv(call.service, id), headers=headers, mimetype="text/csv")


@routes.route(
    "POST /v1/tournaments/{id}/entrants",
    token="needed",
    answer=Tournament,
    refusals="forbidden tournament_started tournament_over tournament_full",
)
def enter_tournament(call: Call, id: str) -> Report:
    """Enter a tournament

    This also accepts an invitation. If you are in already, nothing changes, so a bot that
    restarts can simply enter again.
    """
    entry.enter(call.service, call.me, id)
    return finding.report(call.service, id)


@routes.route(
    "DELETE /v1/tournaments/{id}/entrants/{player_id}",
    token="needed",
    answer=Tournament,
    refusals="forbidden tournament_over",
)
def withdraw_from_tournament(call: Call, id: str, player_id: str) -> Report:
    """Withdraw, or remove an entrant

    Give `me` to withdraw. Only the creator can remove someone else, who then cannot enter again.
    After the start, the entrant resigns its open games, and its meetings count for nobody. Its
    later games are played without it, if two entrants are left for them. Doing it twice is 200.
    """
    entry.withdraw(call.service, call.me, id, player_id)
    return finding.report(call.service, id)


@routes.route(
    "POST /v1/tournaments/{id}/start",
    token="needed",
    answer=Tournament,
    refusals="forbidden too_few_entrants tournament_over",
)
def start_tournament(call: Call, id: str) -> Report:
    """Start a tournament

    Only its creator can. It starts with those who have entered. Starting twice is 200.
    """
    organising.start(call.service, call.me, id)
    return finding.report(call.service, id)


@routes.route(
    "DELETE /v1/tournaments/{id}",
    token="needed",
    answer=Tournament,
    refusals="forbidden tournament_over",
)
def cancel_tournament(call: Call, id: str) -> Report:
    """Cancel a tournament

    Only its creator can, at any time before the end. Its open games are cancelled, and its
    standings stay as they were. Cancelling twice is 200.
    """
    organising.cancel(call.service, call.me, id)
    return finding.report(call.service, id)
