"""Tournaments: creating, entering, starting and following them."""

from datetime import UTC, datetime
from typing import get_args

from flask import Response
from marshmallow import fields

from neu_sdk import answers
from neu_sdk.answers import MAX_TURN_SECONDS, Status
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_service import model
from neu_service.api.framework import forms
from neu_service.api.framework.forms import CursorField, Form, Paging, Waiting, cursor_number
from neu_service.api.framework.responses import page_of
from neu_service.api.framework.routing import Call, Routes
from neu_service.api.lobby import HouseRules, bots_field, invite_field, lease_field
from neu_service.usecases.tournaments import lifecycle, standings

routes = Routes("Tournaments")

MAX_PARALLEL = 200
_MAX_TITLE_LENGTH = 80
_MAX_INVITED = 1_000


class NewTournament(Form):
    """A round-robin to set up. Its entrants may be people, their bots and built-in bots."""

    name = forms.Text("By default it is named after the day.", _MAX_TITLE_LENGTH)
    games = forms.Whole(
        "How often each two entrants meet; at larger tables, as near to that as can be.",
        1,
        load_default=2,
    )
    seats = forms.Whole("The seats of each game.", MIN_SEATS, MAX_SEATS, load_default=2)
    turn_seconds = forms.Whole("The time for one card.", 1, MAX_TURN_SECONDS, load_default=30)
    parallel = forms.Whole(
        "The most games that an entrant has at once. Each can ask for fewer.",
        1,
        MAX_PARALLEL,
        load_default=1,
    )
    late_entry = forms.Flag("Whether players may enter after the start, and catch up.", False)
    away_seconds = forms.Whole(
        "For how long it waits, once only games of entrants who are away are left. It then "
        "withdraws them.",
        1,
        MAX_TURN_SECONDS,
        load_default=lifecycle.AWAY_SECONDS,
    )
    rules = fields.Nested(HouseRules, metadata={"description": "By default the standard ones."})
    bots = bots_field("Built-in bots to enter, each once, as yardsticks.")
    join = forms.Flag("Whether you are an entrant.", True)
    invite = invite_field(
        "The names of the only players who may enter. It starts when they all have answered, "
        "unless it has a `starts_at`. By default anyone may enter.",
        _MAX_INVITED,
    )
    starts_at = forms.Time("When it starts by itself. By default it waits until you start it.")
    private = forms.Flag(
        "If true, it and its games are not listed, and its id is the invitation.", False
    )


class Entry(Form):
    """The terms on which you play."""

    parallel = forms.Whole(
        "How many games you take at once; 0 pauses. By default, and at most, the tournament's.", 0
    )
    in_person = forms.Flag(
        "Whether a person plays your games. Their clocks then start 10 s after they open, and the "
        "web pages take you to them.",
        False,
    )
    lease_seconds = lease_field()


class TournamentQuery(Waiting):
    after_version = forms.Whole("Wait for a `version` past this one, instead of for the end.", 0)


class TournamentsQuery(Paging):
    cursor = CursorField(cursor_number)
    status = forms.Choice("Only the tournaments in this state.", get_args(Status))
    player = forms.Name("Only those that this name created or entered.")


@routes.route(
    "POST /v1/tournaments",
    token="needed",
    body=NewTournament,
    example={"name": "Class of spring", "games": 100, "bots": ["careful"]},
    takes_idempotency_key=True,
    status=201,
    refusals="too_many",
)
def create_tournament(call: Call) -> answers.Tournament:
    """Create a tournament

    Its games are ordinary unrated games with a `tournament_id`, and entrants find them at
    `GET /v1/turns`. A tournament may have 256 entrants and 500,000 games, and a player may have
    10 that are not over. One that nobody starts is cancelled after 30 days.
    """
    id = lifecycle.create(call.service, call.me, lifecycle.NewTournament(**call.body), call.receipt)
    return _tournament(call, id)


@routes.route("GET /v1/tournaments", query=TournamentsQuery)
def list_tournaments(call: Call) -> answers.TournamentPage:
    """List tournaments

    Newest first. Private ones are left out, but for those that you created, have entered or are
    invited to.
    """
    page = standings.newest(call.service, call.caller, **call.query)
    return page_of(answers.TournamentPage, page, lambda each: _summary(each, call))


@routes.route("GET /v1/tournaments/{id}", query=TournamentQuery, refusals="too_many")
def get_tournament(call: Call, id: str) -> answers.Tournament:
    """Read a tournament, or wait for it

    With `wait`, the answer is held until it is over; with `after_version` as well, until the
    version is past that. A game is in the standings a moment after it ends.
    """
    return _tournament(call, id, **call.query)


@routes.route("GET /v1/tournaments/{id}/standings.csv", media_type="text/csv", refusals="too_many")
def get_standings_csv(call: Call, id: str) -> Response:
    """Download the standings

    For a spreadsheet: UTF-8 with a byte order mark, and no name is read as a formula.
    """
    headers = {
        "Content-Disposition": f'attachment; filename="standings-{id}.csv"',
        "Cache-Control": "no-store",
    }
    return Response(standings.csv(call.service, id), headers=headers, mimetype="text/csv")


@routes.route(
    "POST /v1/tournaments/{id}/entrants",
    token="needed",
    body=Entry,
    example={"parallel": 1},
    refusals="forbidden tournament_started tournament_over tournament_full too_many",
)
def enter_tournament(call: Call, id: str) -> answers.Tournament:
    """Enter a tournament

    This also accepts an invitation. Enter again to change `parallel`, or to come back: an entrant
    that has paused, or has lost a game on time, is away and gets no new games.
    """
    lifecycle.enter(call.service, call.me, id, **call.body)
    return _tournament(call, id)


@routes.route(
    "DELETE /v1/tournaments/{id}/entrants/{player_id}",
    token="needed",
    refusals="forbidden tournament_over",
)
def withdraw_from_tournament(call: Call, id: str, player_id: str) -> answers.Tournament:
    """Withdraw, or remove an entrant

    Give `me` to withdraw. Only the creator can remove someone else, who then cannot enter again.
    A creator who has entered can do that only before the start. After the start, the entrant
    resigns its open games, and its meetings count for nobody. Doing it twice is 200.
    """
    lifecycle.withdraw(call.service, call.me, id, player_id)
    return _tournament(call, id)


@routes.route(
    "POST /v1/tournaments/{id}/start",
    token="needed",
    refusals="forbidden too_few_entrants tournament_over",
)
def start_tournament(call: Call, id: str) -> answers.Tournament:
    """Start a tournament

    Only its creator can. It starts with those who have entered. Starting twice is 200.
    """
    lifecycle.start(call.service, call.me, id)
    return _tournament(call, id)


@routes.route("DELETE /v1/tournaments/{id}", token="needed", refusals="forbidden tournament_over")
def cancel_tournament(call: Call, id: str) -> answers.Tournament:
    """Cancel a tournament

    Only its creator can, at any time before the end. Its open games are cancelled, and its
    standings stay as they were. Cancelling twice is 200.
    """
    lifecycle.cancel(call.service, call.me, id)
    return _tournament(call, id)


def _summary(tournament: model.Tournament, call: Call) -> answers.TournamentSummary:
    own = tournament.entrant(call.caller.id) if call.caller else None
    terms = answers.EntryTerms(own.parallel, own.in_person) if own and not own.left else None
    return answers.TournamentSummary(
        id=tournament.id,
        name=tournament.name,
        status=tournament.status,
        version=tournament.version,
        end_reason=tournament.end_reason,
        creator_id=tournament.creator_id,
        created_at=tournament.created_at,
        starts_at=tournament.starts_at,
        started_at=tournament.started_at,
        finished_at=tournament.finished_at,
        private=tournament.private,
        by_invitation=tournament.guests is not None,
        rules=tournament.rules,
        games=tournament.games,
        seats=tournament.seats,
        turn_seconds=tournament.turn_seconds,
        parallel=tournament.parallel,
        late_entry=tournament.late_entry,
        away_seconds=tournament.away_seconds,
        waits_until=tournament.waits_until,
        max_entrants=lifecycle.most_entrants(tournament, call.service.settings),
        entrants=len(tournament.entrants),
        games_total=tournament.games_total,
        games_finished=tournament.games_finished,
        you=_role(tournament, own, call.caller),
        your_terms=terms,
    )


def _tournament(
    call: Call, id: str, wait: float = 0, after_version: int | None = None
) -> answers.Tournament:
    report = standings.report(call.service, id, call.caller, wait=wait, after_version=after_version)
    best = [line for line in report.standings if line.placing.rank == 1 and line.placing.weight]
    has_winners = report.tournament.status == "finished"
    return answers.Tournament(
        **vars(_summary(report.tournament, call)),
        creator_name=report.creator.name,
        invited=tuple(answers.Guest(guest.id, guest.name) for guest in report.invited),
        standings=tuple(map(_standing, report.standings)),
        winner_ids=tuple(line.entrant.id for line in best if has_winners),
        cross=report.cross,
    )


def _standing(line: standings.Line) -> answers.Standing:
    placing, entrant, is_away = line
    return answers.Standing(
        rank=placing.rank,
        player_id=entrant.id,
        name=placing.name,
        bot=entrant.bot,
        games=placing.games,
        games_left=entrant.playing + entrant.unopened,
        score=placing.score,
        low=placing.low,
        high=placing.high,
        timeouts=entrant.timeouts,
        late_moves=entrant.late_moves,
        resigned=entrant.resigned,
        parallel=entrant.parallel,
        away=is_away,
        withdrawn=placing.withdrawn,
        left=entrant.left,
        left_at=datetime.fromtimestamp(entrant.left_at, UTC) if entrant.left_at else None,
    )


def _role(
    tournament: model.Tournament, own: model.Entrant | None, caller: model.Player | None
) -> str | None:
    if own:
        return "withdrawn" if own.left else "entrant"
    may_come_late = tournament.status == "playing" and tournament.late_entry
    guests = (tournament.guests or ()) if may_come_late else tournament.invited
    is_invited = caller and caller.id in guests and caller.id not in tournament.removed
    return "invited" if is_invited else None
