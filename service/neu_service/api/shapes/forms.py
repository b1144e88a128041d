"""What requests may hold: bodies first, then queries."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, post_load, validate, validates

from neu_sdk import Rules
from neu_sdk.for_service import MAX_LIVES, MAX_SEATS, MIN_SEATS, STANDARD
from neu_service.api.shapes.fields import (
    CardField,
    Choice,
    CursorField,
    Flag,
    Form,
    Seconds,
    Seed,
    Text,
    Whole,
    bots_field,
    cursor_id,
    cursor_number,
    cursor_rating,
    cursor_time,
)
from neu_service.model import Status

MAX_NAME_LENGTH = 32
MAX_TURN_SECONDS = 604_800
MAX_MOVES_PER_REQUEST = 200


class Nothing(Form):
    pass


class Registration(Form):
    """A new player."""

    name = Text("Printable, and unique whatever its case or width.", MAX_NAME_LENGTH, required=True)
    registration_key = fields.String(
        load_default="", metadata={"description": "Needed if the server's operator has set one."}
    )


class HouseRules(Form):
    """The points on which a game may differ from the standard one."""

    lives = Whole("Each seat's lives at the start.", 1, MAX_LIVES, load_default=STANDARD.lives)
    allow_bust = Flag("If false, a card that would pass 101 is not legal.", STANDARD.allow_bust)
    floor_at_zero = Flag("If true, the total never goes below 0.", STANDARD.floor_at_zero)
    redeal = Flag("If false, a new round keeps the cards where they are.", STANDARD.redeal)

    @post_load
    def _as_rules(self, data: dict[str, Any], **_: Any) -> Rules:
        return Rules(**data)


class NewMatch(Form):
    """The kind of match to sit down at. It seats each bot only once."""

    seats = Whole("By default you and the bots, at least 2.", MIN_SEATS, MAX_SEATS)
    bots = bots_field("Built-in bots, which take the last seats. The server plays them.")


class NewGame(NewMatch):
    """A game to open. You and the bots have to fit in its seats."""

    join = Flag("Whether you take seat 0.", True)
    rules = fields.Nested(HouseRules, metadata={"description": "By default the standard ones."})
    turn_seconds = Whole(
        "The time for one card; by default there is no clock. When it runs out, the server plays "
        "as `careful` would. The third time in a row, it resigns the seat.",
        1,
        MAX_TURN_SECONDS,
    )
    seed = Seed("Fixes the deals, for practice and tests. It is public from the start.")
    first_seat = Whole("Who starts, below `seats`; by default the seed decides.", 0, MAX_SEATS - 1)
    private = Flag("If true the game is not listed, and its id is the invitation.", False)


_STEP = "The table's `step` at which you chose this. With it, the request is safe to repeat."


class NewDraw(Form):
    """The draw that you left out of your move."""

    step = Whole(_STEP, 0)


class NewMove(NewDraw):
    """A card to play. An item of `you.legal` is one."""

    card = CardField("One of `you.hand`.", required=True)
    target = Whole("The seat that SHOT names; optional if there is only one.", 0)
    draw = Flag("If false, you can still draw until the next card is played.", True)


class TurnMove(NewMove):
    """A move in one of your games."""

    game = Text("The game's id.", 64, required=True)
    step = Whole(_STEP, 0, required=True)


class TurnMoves(Form):
    """Moves in many games."""

    moves = fields.List(
        fields.Nested(TurnMove),
        required=True,
        validate=validate.Length(max=MAX_MOVES_PER_REQUEST, error="Send {max} moves at most."),
        metadata={"description": "One a game."},
    )

    @validates("moves")
    def _one_a_game(self, moves: list[dict[str, Any]], **_: Any) -> None:
        games = [move["game"] for move in moves if "game" in move]
        if len(set(games)) < len(games):
            raise ValidationError("Send one move a game at most.")


class _Waiting(Form):
    wait = Seconds("How long to hold the answer, in seconds. More than 60 is cut to that.")


class _Paging(Form):
    limit = Whole(
        "The most items to answer. More than 200 is cut to that.", 1, None, load_default=50
    )


class TableQuery(_Waiting):
    after_version = Whole("Wait for a `version` past this one, instead of for your turn.", 0)


class GamesQuery(_Paging):
    cursor = CursorField(cursor_number)
    status = Choice("Only the games in this state.", get_args(Status))
    player = Text("Only the games at which this name has a seat.", MAX_NAME_LENGTH)


class LogQuery(_Paging):
    cursor = CursorField(cursor_number)
    after_step = Whole("Only the entries past this step.", 0, load_default=0)


class ReplayQuery(Form):
    step = Whole("How many actions to replay, from 0 for the deal up to the default, all.", 0)


class LeaderboardQuery(_Paging):
    cursor = CursorField(cursor_rating, cursor_id)


class BotsQuery(_Paging):
    cursor = CursorField(cursor_number)


class TurnsQuery(_Waiting, _Paging):
    cursor = CursorField(cursor_time, cursor_number)
    unfinished = Whole("A wait also ends once you have fewer unfinished games than this.", 0)
