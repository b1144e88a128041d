"""What has happened on a server."""

from functools import lru_cache
from typing import Any, get_args

from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.paging import CursorField, Paging, Waiting, spell_cursor
from neu_service.api.shapes.players import EXAMPLE_PLAYER_ID, MAX_NAME_LENGTH
from neu_service.api.shapes.tables import EXAMPLE_GAME_ID
from neu_service.model import EventType

_TYPES = get_args(EventType)
_spell_id = lru_cache(maxsize=2_048)(spell_cursor)  # Every follower gets the same few.
_EXAMPLE_CURSOR = spell_cursor((1, 907_060_870))


def _large_number(value: Any) -> int:
    if type(value) is not int or not 0 <= value < 2**62:
        raise ValueError
    return value


class _EventCursor(CursorField):
    def __init__(self) -> None:
        super().__init__(_large_number, _large_number)
        self.metadata["description"] = (  # type: ignore[index]
            "An answer's `next`, an event's `id`, or `now`. By default, the oldest event that is "
            "kept comes first."
        )

    def read(self, value: object) -> Any:
        text = str(value).strip()
        return "now" if text.lower() == "now" else super().read(text)


class EventsQuery(Waiting, Paging):
    cursor = _EventCursor()
    player = form.Text(
        "Only what this name plays in, has created or is invited to.", MAX_NAME_LENGTH
    )
    type = form.Many(form.Choice("", _TYPES), "Only events of these types.", 20, "types")


class Event(Shape, parts="event position names"):
    """Something that has happened. It tells of no card."""

    id = answer.text(
        "Send it as `cursor` to go on after this event.",
        of=lambda position: _spell_id(position),
        example=_EXAMPLE_CURSOR,
    )
    type = answer.open_choice("What happened.", _TYPES, example="game_finished")
    at = answer.time("When it happened. It may be a moment before the event ahead of it.")
    game_id = answer.identifier(
        "Null if it is about a whole tournament.", null=True, example=EXAMPLE_GAME_ID
    )
    tournament_id = answer.identifier("Also given for a tournament's games.", null=True)
    players = answer.many(
        answer.text(),
        "The names, as they are today, of a game's players by seat, of a tournament's entrants, "
        "or of those who are invited.",
        of=lambda names: names,
        example=["ada", "careful"],
    )
    player_ids = answer.many(
        answer.identifier(), "Their ids.", example=[EXAMPLE_PLAYER_ID, "bot-careful"]
    )
    creator_id = answer.identifier(
        "Who created the game or the tournament.", null=True, example=EXAMPLE_PLAYER_ID
    )
    private = answer.flag("If true, only those whom it concerns are told.")
    ranking = answer.many(
        answer.counter(),
        "Of what is finished: places in `players`, the winner first.",
        null=True,
        example=[1, 0],
    )
    reason = answer.text(
        "Why it ended or was cancelled, as in a table's `end_reason`.",
        null=True,
        example="resigned",
    )


class EventPage(Shape):
    """A page of events."""

    items = answer.many(Event, "At most `limit`, oldest first. Fewer means that there are no more.")
    next = answer.text(
        "The `cursor` for what comes after. It is never null.",
        of=lambda feed: spell_cursor(feed.next),
        example=_EXAMPLE_CURSOR,
    )
