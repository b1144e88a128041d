"""The feed of what happens."""

from functools import lru_cache
from typing import Any, get_args

from neu_sdk import answers
from neu_sdk.answers import EventType
from neu_service.api.framework import forms
from neu_service.api.framework.forms import CursorField, Paging, Waiting, spell_cursor
from neu_service.api.framework.routing import Call, Routes
from neu_service.usecases import events

routes = Routes("Events")

_TYPES = get_args(EventType)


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
    player = forms.Name("Only what this name plays in, has created or is invited to.")
    type = forms.Many(forms.Choice("", _TYPES), "Only events of these types.", 20, "types")


@routes.route("GET /v1/events", query=EventsQuery, refusals="not_found cursor_expired too_many")
def list_events(call: Call) -> answers.EventPage:
    """List what has happened, or wait for it

    Send each answer's `next` as `cursor`, and you get every event once, in one order, from any
    instance. With `wait`, the answer is held until there is one. Events are kept for 30 days, and
    an older cursor is refused. Of private games and invitations, you are only told your own.
    """
    feed = events.read(call.service, call.caller, **call.query)
    return answers.EventPage(tuple(map(_event, feed.items)), spell_cursor(feed.next))


@lru_cache(maxsize=2_048)  # Every follower gets the same few.
def _event(named: events.NamedEvent) -> answers.Event:
    event, position, names, seats = named
    return answers.Event(
        id=spell_cursor(position),
        type=event.type,
        at=event.at,
        game_id=event.game_id,
        tournament_id=event.tournament_id,
        players=names,
        player_ids=event.player_ids,
        creator_id=event.creator_id,
        private=event.private,
        ranking=event.ranking,
        reason=event.reason,
        seats=seats or None,
        turn_seconds=event.turn_seconds,
    )
