"""Following what happens on a server."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from neu_sdk.client.connection import LONG_WAIT, PAGE_SIZE, Connection
from neu_sdk.client.encoding import as_list


@dataclass(frozen=True, slots=True)
class Event:
    """Something that has happened. Later releases may add types."""

    id: str
    """Give it as `cursor` to go on after this event."""
    type: str
    at: datetime
    game_id: str | None
    tournament_id: str | None
    players: tuple[str, ...]
    """A game's players by seat, a tournament's entrants, or those who are invited."""
    player_ids: tuple[str, ...]
    creator_id: str | None
    private: bool
    ranking: tuple[int, ...] | None
    """For a finished game or tournament: indexes into `players`, the winner first."""
    reason: str | None


@dataclass(frozen=True, slots=True)
class _EventPage:
    items: tuple[Event, ...]
    next: str


class EventRoutes(Connection):
    def events(
        self,
        cursor: str | None = None,
        *,
        follow: bool = False,
        player: str | None = None,
        type: str | Sequence[str] = (),
    ) -> Iterator[Event]:
        """Yield what has happened after `cursor`, which is an event's id or "now", oldest first.

        With `follow` it goes on for ever, and waits out any outage. A cursor that is too old
        raises `CursorExpired`.
        """
        query = {"player": player, "type": as_list(type), "limit": PAGE_SIZE}
        # Asked at once, so that "now" is the moment of this call, and a mistake shows here.
        first = self._event_page(query | {"cursor": cursor})
        return self._events_from(first, query, follow)

    def _events_from(
        self, page: _EventPage, query: dict[str, Any], follow: bool
    ) -> Iterator[Event]:
        wait, patience = (LONG_WAIT, math.inf) if follow else (None, None)
        while page.items or follow:
            yield from page.items
            client = self._twin(patience=patience)  # A new one each time: the token may change.
            page = client._event_page(query | {"cursor": page.next, "wait": wait})

    def _event_page(self, query: dict[str, Any]) -> _EventPage:
        return self._ask(_EventPage, "GET /v1/events", query=query)
