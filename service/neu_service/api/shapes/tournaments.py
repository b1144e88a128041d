"""What creates and finds a tournament, and what is shown of it."""

from typing import Any, get_args

from marshmallow import fields

from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import Form
from neu_service.api.fields.paging import CursorField, Page, Paging, Waiting, cursor_number
from neu_service.api.shapes.games import bots_field
from neu_service.api.shapes.players import EXAMPLE_PLAYER_ID, MAX_NAME_LENGTH
from neu_service.api.shapes.rules import HouseRules, Rules
from neu_service.api.shapes.tables import MAX_TURN_SECONDS
from neu_service.model import Player, Status, tournaments

MAX_PARALLEL = 200
_MAX_TITLE_LENGTH = 80
_MAX_INVITED = 1_000


class NewTournament(Form):
    """A round-robin to set up. Its entrants may be people, their bots and built-in bots."""

    name = form.Text("By default it is named after the day.", _MAX_TITLE_LENGTH)
    games = form.Whole(
        "How often each two entrants meet; at larger tables, as near to that as can be.",
        1,
        load_default=2,
    )
    seats = form.Whole("The seats of each game.", MIN_SEATS, MAX_SEATS, load_default=2)
    turn_seconds = form.Whole("The time for one card.", 1, MAX_TURN_SECONDS, load_default=30)
    parallel = form.Whole(
        "How many games an entrant has at once: 1 for people, more for bots.",
        1,
        MAX_PARALLEL,
        load_default=1,
    )
    rules = fields.Nested(HouseRules, metadata={"description": "By default the standard ones."})
    bots = bots_field("Built-in bots to enter, each once, as yardsticks.")
    join = form.Flag("Whether you are an entrant.", True)
    invite = form.Many(
        form.Text("", MAX_NAME_LENGTH),
        "The names of the only players who may enter. It starts when they all have answered, "
        "unless it has a `starts_at`. By default anyone may enter.",
        _MAX_INVITED,
        "names",
        load_default=list,
    )
    starts_at = form.Time("When it starts by itself. By default it waits until you start it.")
    private = form.Flag(
        "If true, it and its games are not listed, and its id is the invitation.", False
    )


class TournamentQuery(Waiting):
    after_version = form.Whole("Wait for a `version` past this one, instead of for the end.", 0)


class TournamentsQuery(Paging):
    cursor = CursorField(cursor_number)
    status = form.Choice("Only the tournaments in this state.", get_args(Status))
    player = form.Text("Only those that this name created or entered.", MAX_NAME_LENGTH)


def _role(tournament: tournaments.Tournament, caller: Player | None) -> str | None:
    if caller and (place := tournament.place_of(caller.id)) is not None:
        return "withdrawn" if tournament.entrants[place].withdrawn else "entrant"
    return "invited" if caller and caller.id in tournament.invited else None


class TournamentSummary(Shape, path="/v1/tournaments/{id}"):
    """A tournament, without its standings."""

    id = answer.identifier("It cannot be guessed.", example="Tn8wR2xq5LcK7vZd")
    name = answer.text("Show it as plain text.", example="Class of spring")
    status = answer.choice(
        "`waiting` while players can enter. The last two are final.",
        get_args(Status),
        example="playing",
    )
    version = answer.counter("Rises with every change, the standings' included.", 1, example=7)
    end_reason = answer.open_choice(
        "Why it was cancelled; otherwise null.",
        get_args(tournaments.CancelReason),
        null=True,
    )
    creator_id = answer.identifier("Who may start and cancel it.", example=EXAMPLE_PLAYER_ID)
    created_at = answer.time("When it was created.")
    starts_at = answer.time("Null if it waits for its creator or its guests.", null=True)
    started_at = answer.time("Null before the start.", null=True, example="2026-12-25T09:31:00Z")
    finished_at = answer.time("Null unless it is finished.", null=True)
    private = answer.flag("Whether it is left out of other players' lists.")
    by_invitation = answer.flag(
        "Whether only invited players may enter.", of=lambda it: it.guests is not None
    )
    rules = answer.one(Rules, "The same in every game.")
    games = answer.counter("How often each two entrants meet.", 1, example=100)
    seats = answer.counter("The seats of each game.", MIN_SEATS, maximum=MAX_SEATS)
    turn_seconds = answer.counter("The time for one card.", 1, example=30)
    parallel = answer.counter("How many games an entrant has at once.", 1)
    entrants = answer.counter(
        "How many have entered, built-in bots included.", of=lambda it: len(it.entrants), example=2
    )
    games_total = answer.counter(
        "0 before the start. It falls when an entrant withdraws.", example=100
    )
    games_finished = answer.counter("Those that the standings include.", example=40)
    you = answer.open_choice(
        "Your part in it, or null if you have none.",
        ("entrant", "invited", "withdrawn"),
        null=True,
        of=_role,
        example="entrant",
    )


def _share(description: str, **options: Any) -> answer.Field:
    return answer.number(description, minimum=0, maximum=1, **options)


class Standing(Shape, parts="placing entrant"):
    """One entrant's line."""

    rank = answer.counter("Equal scores share a rank.", 1)
    player_id = answer.identifier("The entrant.", of="entrant.id", example=EXAMPLE_PLAYER_ID)
    name = answer.text("Show it as plain text.", example="ada")
    bot = answer.flag("Whether this is a built-in bot.", of="entrant.bot")
    games = answer.counter("Its finished games.", example=40)
    games_left = answer.counter(
        "Its games that are under way or still to come.",
        of=lambda entrant: entrant.playing + entrant.unopened,
        example=60,
    )
    score = _share(
        "The share of its meetings in which it outlasted the other: with two seats, its win rate. "
        "Null until a meeting counts.",
        null=True,
        example=0.625,
    )
    low = _share("The low end of the score's 95% interval.", null=True, example=0.47)
    high = _share("The high end.", null=True, example=0.76)
    timeouts = answer.counter(
        "The games that it lost on time. Three in a row withdraw it.", of="entrant.timeouts"
    )
    withdrawn = answer.flag("If true it is listed last, and its meetings count for nobody.")


class Guest(Shape):
    """An invited player who has not answered yet."""

    player_id = answer.identifier("The player.", of="id", example=EXAMPLE_PLAYER_ID)
    name = answer.text("Show it as plain text.", example="ada")


class Tournament(TournamentSummary, parts="tournament creator invited standings cross"):
    """A tournament, and how its entrants stand."""

    creator_name = answer.text("Show it as plain text.", of="creator.name", example="ada")
    invited = answer.many(Guest, "Those whose answer it waits for.", example=[])
    standings = answer.many(
        Standing,
        "Every entrant, best first. Before the start, in the order of entry.",
        example=[
            {},
            {"rank": 2, "player_id": "bot-careful", "name": "careful", "bot": True}
            | {"score": 0.375, "low": 0.24, "high": 0.53},
        ],
    )
    cross = answer.by_name(
        answer.by_name(_share("")),
        "`cross[a][b]` is the score of the entrant named a against b, once they have met.",
        example={"ada": {"careful": 0.625}, "careful": {"ada": 0.375}},
    )


class TournamentPage(Page):
    """A page of tournaments."""

    items = answer.many(TournamentSummary, "At most `limit`, newest first.")
