"""The feed of what happens: each event once, in one order, from any instance."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import repeat, zip_longest
from typing import Literal, NamedTuple, get_args

from neu_sdk.answers import EventSeat, EventType
from neu_sdk.text.words import counted, quoted
from neu_service.model import Cursor, Event, Player
from neu_service.refusals import Refusal, Unavailable
from neu_service.store.events import EVENTS_PER_COMMIT, Position
from neu_service.usecases.fair_share import paced
from neu_service.usecases.games.long_polling import hold
from neu_service.usecases.service import Service

_PUBLISH_SECONDS = 0.2
_FORGET_SECONDS = 600


class NamedEvent(NamedTuple):
    event: Event
    position: Position
    names: tuple[str, ...]
    seats: tuple[EventSeat, ...]


class Feed(NamedTuple):
    items: list[NamedEvent]
    next: Position


def read(
    service: Service,
    caller: Player | None,
    *,
    limit: int,
    cursor: Cursor | Literal["now"] | None = None,
    wait: float = 0,
    player: str | None = None,
    type: Sequence[EventType] = (),
) -> Feed:
    """Return the events after `cursor`, or wait for one."""
    store, types = service.store.events, set(type or get_args(EventType))
    players = service.store.players.named(player) if player else []
    if player and not players:
        raise Refusal("not_found", f"There is no player called {quoted(player)}.", "no_such_player")
    # Those who wait leave this to `keep_publishing`, so that they do not keep waking each other.
    if cursor == "now" or not wait:
        with suppress(Unavailable):
            publish(service)

    def read_after(position: Position | None) -> Feed:
        start = reached = position or store.start()
        end = store.end()
        found: list[tuple[Position, Event]] = []
        for _ in paced(repeat(None)):
            if reached.number >= end.number or len(found) == limit:
                break
            more, reached = store.between(
                reached, end, limit - len(found), types=types, caller=caller, players=players
            )
            found += more
        # Checked last, since old events can be deleted while they are being read.
        if start != end and not store.has(start):
            if position is None:
                return read_after(None)
            raise _expired(service)
        return Feed(_with_names(service, found), reached)

    def refresh(feed: Feed, _: object) -> Feed:
        return read_after(feed.next)

    with service.store.wakeups.watch(_topic(players[0].id if len(players) == 1 else "")) as watch:
        start = store.end() if cursor == "now" else Position(*cursor) if cursor else None
        return hold(service, watch, wait, read_after(start), lambda feed: bool(feed.items), refresh)


def publish(service: Service) -> None:
    """Put the events that are committed in order, and wake their followers."""
    if not service.store.events.any_unnumbered():
        return
    # One request at a time waits for the database's lock, so the rest keep their connections.
    if not service.publishing.acquire(timeout=service.settings.database_timeout_seconds):
        raise Unavailable("The events stayed locked.")
    try:
        while service.store.events.any_unnumbered():
            with service.store.unit_of_work() as work:
                events = service.store.events.number(work)
                if events:
                    work.wake(map(_topic, {""}.union(*(event.concerns for event in events))))
            if len(events) < EVENTS_PER_COMMIT:
                break
            time.sleep(0)
    finally:
        service.publishing.release()


def forget_old(service: Service) -> bool:
    """Delete some events that are past their time. Return whether there may be more."""
    oldest = service.now() - timedelta(min(service.settings.event_days, 100_000))
    with service.store.unit_of_work() as work:
        return service.store.events.forget(work, oldest) == EVENTS_PER_COMMIT


def keep_publishing(service: Service) -> None:
    """With a pause between two commits, a busy server's followers get a few large answers."""
    background = service.background
    background.repeat(lambda: publish(service), _PUBLISH_SECONDS, "Events are not being published")
    background.repeat(
        lambda: _PUBLISH_SECONDS if forget_old(service) else None,
        _FORGET_SECONDS,
        "Old events are not being deleted",
    )


def _topic(player_id: str) -> str:
    """With no id, it is the topic of all events."""
    return f"events:{player_id}"


def _with_names(service: Service, found: list[tuple[Position, Event]]) -> list[NamedEvent]:
    ids = {id for _, e in found for id in (*e.player_ids, *e.seat_ids, *e.kept_ids) if id}
    names = {id: player.name for id, player in service.store.players.with_ids([*ids]).items()}

    def seats(event: Event) -> Iterator[EventSeat]:
        for id, guest in zip_longest(event.seat_ids, event.kept_ids):
            yield EventSeat(id, id and names[id], guest and names[guest])

    return [
        NamedEvent(event, position, tuple([names[id] for id in event.player_ids]), (*seats(event),))
        for position, event in found
    ]


def _expired(service: Service) -> Refusal:
    kept = counted(service.settings.event_days, "day")
    return Refusal(
        "cursor_expired",
        f"This cursor is too old, or from another database: events are kept for {kept}. "
        "Start again with cursor=now, and read the games afresh.",
    )
