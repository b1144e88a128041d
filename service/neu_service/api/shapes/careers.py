"""Finding players, and how they have done."""

from typing import Any

from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.paging import CursorField, Page, Paging, cursor_id, cursor_number
from neu_service.api.shapes.players import MAX_NAME_LENGTH, Player
from neu_service.api.shapes.tables import EXAMPLE_GAME_ID


def _cursor_text(value: Any) -> str:
    if type(value) is not str or b"\0" in value.encode():
        raise ValueError
    return value


class PlayersQuery(Paging):
    cursor = CursorField(_cursor_text, cursor_id)
    name = form.Text(
        "The start of a name, or of a word in it, in any case or width.", MAX_NAME_LENGTH
    )


class RatingsQuery(Paging):
    cursor = CursorField(cursor_number)


class OpponentsQuery(Paging):
    cursor = CursorField(cursor_number, cursor_id)
    name = form.Text("Only the opponent of this name.", MAX_NAME_LENGTH)


class FoundPlayerPage(Page):
    """A page of the players that a search has found."""

    items = answer.many(Player, "At most `limit`, in the order of the text that fits.")


class RatedMatch(Shape):
    """What one match did to a player's rating."""

    game_id = answer.identifier("The match's id.", example=EXAMPLE_GAME_ID)
    at = answer.time("When it ended.")
    place = answer.counter("1 for the winner.", 1)
    rating_before = answer.number(
        "The rating before it.", of=lambda match: round(match.rating_before, 1), example=1000.0
    )
    rating_after = answer.number(
        "The rating after it.", of=lambda match: round(match.rating_after, 1), example=1024.6
    )


class RatingPage(Page):
    """A page of a rating's history."""

    items = answer.many(RatedMatch, "At most `limit`, newest first.")


class Opponent(Shape, path=Player.path):
    """Someone whom a player has met, and how the player has done against them."""

    id = answer.identifier("The opponent's id.", example="bot-careful")
    name = answer.text("The opponent's name.", example="careful")
    bot = answer.flag("Whether it is a built-in bot.", example=True)
    games = answer.counter("The finished games that the two shared.", 1, example=4)
    outlasted = answer.counter("Those in which the player outlasted the opponent.", example=3)
    score = answer.number(
        "`outlasted` as a share of `games`. At two seats, it is the win rate.",
        minimum=0,
        maximum=1,
        example=0.75,
    )


class OpponentPage(Page):
    """A page of a player's opponents."""

    items = answer.many(Opponent, "At most `limit`, those with the most games first.")
