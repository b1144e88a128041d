"""The feed of what happens."""

from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.events import EventPage, EventsQuery
from neu_service.usecases import events

routes = Resource("Events", "Follow what happens.")


@routes.route(
    "GET /v1/events",
    query=EventsQuery,
    answer=EventPage,
    refusals="not_found cursor_expired too_many",
)
def list_events(call: Call) -> events.Feed:
    """List what has happened, or wait for it

    Send each answer's `next` as `cursor`, and you get every event once, in one order, from any
    instance. With `wait`, the answer is held until there is one. Events are kept for 30 days, and
    an older cursor is refused. Of private games and invitations, you are only told your own.
    """
    return events.read(call.service, call.caller, **call.query)
