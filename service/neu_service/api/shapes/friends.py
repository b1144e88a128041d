"""Invitations, and what a game's creator can ask for."""

from neu_sdk.bots import BUILT_IN
from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import Form
from neu_service.api.fields.paging import CursorField, Page, Paging, cursor_id, cursor_time
from neu_service.api.shapes.players import EXAMPLE_PLAYER_ID, MAX_NAME_LENGTH
from neu_service.api.shapes.tables import EXAMPLE_GAME_ID, MAX_TURN_SECONDS, Table


class Start(Form):
    """How to start a game that still has free seats."""

    fill = form.Choice("A built-in bot for each free seat. By default they go.", tuple(BUILT_IN))


class NewClock(Form):
    """A clock for a game that has none."""

    turn_seconds = form.Whole("The time for one card.", 1, MAX_TURN_SECONDS, required=True)


class FreeSeatQuery(Form):
    name = form.Text(
        "Free the seat only if this player has it, or is invited to it. With it, the request is "
        "safe to repeat.",
        MAX_NAME_LENGTH,
    )


class InvitationsQuery(Paging):
    cursor = CursorField(cursor_time, cursor_id)


class Invitation(Shape, path="/v1/invitations/{id}"):
    """A game or a tournament that waits for your answer."""

    id = answer.identifier("The id of the game or the tournament.", example=EXAMPLE_GAME_ID)
    type = answer.open_choice("What you are asked to.", ["game", "tournament"])
    at = answer.time("When you were asked.")
    creator_id = answer.identifier("Who asks.", of="creator.id", example=EXAMPLE_PLAYER_ID)
    creator_name = answer.text("That player's name.", of="creator.name", example="ada")
    name = answer.text("The tournament's name; null for a game.", null=True)
    game = answer.one(Table, "The game's table; null for a tournament.", null=True)


class InvitationPage(Page):
    """A page of invitations."""

    items = answer.many(
        Invitation,
        "At most `limit`, newest first.",
        example=[{"type": "tournament", "name": "Friday night"}],
    )


class Declined(Shape):
    """You have no invitation to this any more."""

    id = answer.identifier("As it was given.", of=lambda id: id, example=EXAMPLE_GAME_ID)
