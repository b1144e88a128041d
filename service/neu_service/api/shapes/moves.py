"""Moves as they are sent, and as the log and the record remember them."""

from typing import get_args

from neu_sdk.engine.moves import ActionKind
from neu_sdk.records.json_format import FORMAT, VERSION
from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import Form
from neu_service.api.fields.paging import (
    CursorField,
    Page,
    Paging,
    cursor_number,
)
from neu_service.api.shapes.players import EXAMPLE_PLAYER_ID
from neu_service.api.shapes.rules import Rules
from neu_service.api.shapes.tables import EXAMPLE_GAME_ID, EXAMPLE_SEED, Replay, Table, target_field

STEP = "The table's `step` at which you chose this. With it, the request is safe to repeat."


class NewDraw(Form):
    """The draw that you left out of your move."""

    step = form.Whole(STEP, 0)


class NewMove(NewDraw):
    """A card to play. An item of `you.legal` is one."""

    is_sent_often = True

    card = form.CardField("One of `you.hand`.", required=True)
    target = form.Whole("The seat that SHOT names; optional if there is only one.", 0)
    draw = form.Flag("If false, you can still draw until the next card is played.", True)


class LogQuery(Paging):
    cursor = CursorField(cursor_number)
    after_step = form.Whole("Only the entries past this step.", 0, load_default=0)


class ReplayQuery(Form):
    step = form.Whole("How many actions to replay, from 0 for the deal up to the default, all.", 0)


class FramesQuery(Paging):
    cursor = CursorField(cursor_number)
    after_step = form.Whole("Only the tables past this step. By default the deal comes first.", 0)


class FramePage(Page):
    """A page of a game's tables, step by step."""

    items = answer.many(Replay, "At most `limit`, oldest first.")


_ACTION = answer.choice(
    "`draw` takes the card that a move with `draw: false` left.", get_args(ActionKind)
)


class LogEntry(Shape, parts="entry at"):
    """An action, and what came of it."""

    step = answer.counter("The table's `step` after this action.", 1)
    round = answer.counter("The round in which it was taken.", 1)
    seat = answer.seat("Who acted.")
    action = _ACTION
    card = answer.card("Null unless a card was played.", null=True, example="10")
    target = target_field()
    draw = answer.flag(
        "As it was asked for. Null unless a card was played.", null=True, example=True
    )
    total = answer.whole("The total that the action left in its own round.", example=10)
    loser = answer.seat("The seat that lost the round by it.", null=True)
    auto = answer.flag("Whether the turn clock acted for the seat.")
    at = answer.time("When it was saved.")


class LogPage(Page):
    """A page of a move log."""

    items = answer.many(LogEntry, "At most `limit`, oldest first.")


class Action(Shape):
    """One step of a record. Only a `play` has `card`, `target` and `draw`."""

    seat = answer.seat("Who acted.")
    action = _ACTION
    card = answer.card("The card played.", required=False)
    target = target_field(required=False)
    draw = answer.flag("Whether the seat asked to draw with it.", required=False)
    auto = answer.flag("True if the turn clock acted for the seat.", required=False)


# This only describes a record. The SDK owns the format, so `to_dict()` renders it.
class Record(Shape, path=Table.path):
    """A finished game: all else follows from its seed and its actions."""

    format = answer.choice("Marks a file as a record.", [FORMAT])
    version = answer.whole("Of the format, which fixes the rules and the shuffle.", enum=[VERSION])
    seed = answer.text("Every deal follows from it.", example=EXAMPLE_SEED)
    first_seat = answer.seat("Null if the seed decided.", null=True, example=0)
    rules = answer.one(Rules, "Those that it was played by.")
    players = answer.many(answer.text(), "The names, by seat.", example=["ada", "careful"])
    actions = answer.many(
        Action,
        "Oldest first.",
        example=[
            {"seat": 0, "card": "10", "target": None, "draw": True},
            {"seat": 1, "card": "9", "target": None, "draw": True},
            {"seat": 0, "action": "resign"},
        ],
    )
    ranking = answer.many(answer.seat(), "The winner first.", example=[1, 0])
    id = answer.identifier("The game's id.", example=EXAMPLE_GAME_ID)
    finished_at = answer.time("When it ended.")
    rated = answer.flag("Whether it was a match.")
    player_ids = answer.many(
        answer.identifier(), "The ids of `players`.", example=[EXAMPLE_PLAYER_ID, "bot-careful"]
    )
    tournament_id = answer.identifier("Left out unless it was a tournament's.", required=False)


class RecordPage(Page):
    """A page of records."""

    items = answer.many(Record, "At most `limit`, oldest first. A page of long games has fewer.")
