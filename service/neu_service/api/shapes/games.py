"""What opens, finds and waits for a game. `tables` has what these requests answer."""

from marshmallow import fields

from neu_sdk.bots import BUILT_IN
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_service.api.fields import form
from neu_service.api.fields.form import Form
from neu_service.api.fields.paging import Waiting
from neu_service.api.shapes.players import MAX_NAME_LENGTH
from neu_service.api.shapes.rules import HouseRules
from neu_service.api.shapes.tables import MAX_TURN_SECONDS


def bots_field(description: str, most: int = MAX_SEATS) -> form.Many:
    wrong = {"invalid": 'Give a list of names, such as ["careful"].'}
    name = form.Choice("", tuple(BUILT_IN))
    return form.Many(name, description, most, "bots", load_default=list, error_messages=wrong)


def invite_field(description: str, most: int) -> form.Many:
    wrong = {"invalid": 'Give a list of names, such as ["ben"].'}
    name = form.Text("", MAX_NAME_LENGTH)
    return form.Many(name, description, most, "names", load_default=list, error_messages=wrong)


class NewMatch(Form):
    """The kind of match to sit down at. It seats each bot only once."""

    seats = form.Whole("By default as many as are needed, at least 2.", MIN_SEATS, MAX_SEATS)
    bots = bots_field("Built-in bots, which take the last seats. The server plays them.")


class NewGame(NewMatch):
    """A game to open. You, those you invite and the bots have to fit in its seats."""

    invite = invite_field("Players for whom the seats after yours are kept.", MAX_SEATS)
    join = form.Flag("Whether you take seat 0.", True)
    rules = fields.Nested(HouseRules, metadata={"description": "By default the standard ones."})
    turn_seconds = form.Whole(
        "The time for one card; by default there is no clock. When it runs out, the server plays "
        "as `careful` would. The third time in a row, it resigns the seat.",
        1,
        MAX_TURN_SECONDS,
    )
    seed = form.Seed("Fixes the deals, for practice and tests. It is public from the start.")
    first_seat = form.Whole(
        "Who starts, below `seats`; by default the seed decides.", 0, MAX_SEATS - 1
    )
    private = form.Flag("If true the game is not listed, and its id is the invitation.", False)


class TableQuery(Waiting):
    after_version = form.Whole("Wait for a `version` past this one, instead of for your turn.", 0)
