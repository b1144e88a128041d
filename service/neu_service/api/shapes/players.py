"""Players, their tokens, and the built-in bots."""

import inspect

from marshmallow import fields

from neu_sdk.bots import BUILT_IN
from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import Form
from neu_service.api.fields.paging import (
    CursorField,
    Page,
    Paging,
    cursor_id,
    cursor_number,
    cursor_rating,
)

MAX_NAME_LENGTH = 32
EXAMPLE_PLAYER_ID = "b7Kq2mXw"


class Registration(Form):
    """A new player."""

    name = form.Text(
        "Printable, and unique whatever its case or width.", MAX_NAME_LENGTH, required=True
    )
    registration_key = fields.String(
        load_default="", metadata={"description": "Needed if the server's operator has set one."}
    )


class LeaderboardQuery(Paging):
    cursor = CursorField(cursor_rating, cursor_id)


class BotsQuery(Paging):
    cursor = CursorField(cursor_number)


class Player(Shape, path="/v1/players/{id}"):
    """A registered player, or a built-in bot."""

    id = answer.identifier("It never changes.", example=EXAMPLE_PLAYER_ID)
    name = answer.text(
        "Unique among players; a built-in bot may share it. Show it as plain text.", example="ada"
    )
    bot = answer.flag("Whether this is a built-in bot.")
    rating = answer.number(
        "From matches alone. It starts at 1000.",
        of=lambda player: round(player.rating, 1),
        example=1000.0,
    )
    uncertainty = answer.number(
        "The standard deviation of the player's estimated strength. It starts at 100 and falls "
        "with each match. `rating` is the estimate less twice this.",
        of=lambda player: round(player.uncertainty, 1),
        example=100.0,
    )
    games_played = answer.counter("Finished games of any kind.")
    games_won = answer.counter("Those of `games_played` that it won.")
    matches_played = answer.counter("The finished games that were rated.")


class BuiltInBot(Player):
    """A bot that the server plays."""

    description = answer.text(
        "How it plays.",
        of=lambda bot: (inspect.getdoc(BUILT_IN[bot.name]) or "").partition("\n")[0],
        example="Plays any card that does not lose at once.",
    )


class Credentials(Shape, parts="player token", path=Player.path):
    """A player and its token."""

    id = answer.identifier("The player's id.", example=EXAMPLE_PLAYER_ID)
    name = answer.text("As it is stored: in NFC, without the spaces around it.", example="ada")
    token = answer.text(
        "Send it as `Authorization: Bearer TOKEN`. It is shown this once.",
        example="neu_" + "0123456789abcdef" * 3,
    )


class PlayerPage(Page):
    """A page of players."""

    items = answer.many(
        Player,
        "At most `limit`, best first.",
        example=[{"rating": 1018.4, "uncertainty": 95.2, "games_played": 3, "matches_played": 2}],
    )


class BuiltInBotPage(Page):
    """A page of built-in bots."""

    items = answer.many(
        BuiltInBot,
        "At most `limit`, weakest first.",
        example=[{"id": "bot-random", "name": "random", "bot": True}],
    )
