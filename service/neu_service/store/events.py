"""Gives events their order, and reads them in it.

PostgreSQL hands out numbers before the commit, so a reader could pass a row that commits later.
An event is therefore written to `outbox`, and only numbered once it is committed, under one lock.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import orjson
from sqlalchemy import bindparam, func, select

from neu_sdk.answers import EventType
from neu_service.model import Event, Player
from neu_service.store.databases.database import Database, Row
from neu_service.store.indexes import Index, first_numbers
from neu_service.store.schema import event_topics, events, outbox
from neu_service.store.unit_of_work import UnitOfWork

log = logging.getLogger("neu")

EVENTS_PER_COMMIT = 500

_NUMBER = events.c.number
_ANY_UNNUMBERED = select(outbox.c.number).limit(1)
_UNNUMBERED = select(outbox).order_by(outbox.c.number).limit(EVENTS_PER_COMMIT)
_CLEAR_OUTBOX = outbox.delete().where(outbox.c.number.in_(bindparam("numbers")))
_OLDEST = select(func.min(_NUMBER))
_NEWEST = select(events).order_by(_NUMBER.desc()).limit(1)
_ONE = select(events).where(bindparam("number") == _NUMBER)
_SOME = select(events).where(_NUMBER.in_(bindparam("numbers"))).order_by(_NUMBER)
_RUN = (
    select(events).where(_NUMBER.between(bindparam("first"), bindparam("last"))).order_by(_NUMBER)
)
_BY_TOPIC = Index(event_topics.c.topic, number=event_topics.c.number)


class Position(NamedTuple):
    """A place in the order of events: just after one of them."""

    number: int = 0
    checksum: int = 0
    """Tells this event from another that has its number after a backup was restored."""


class Events:
    def __init__(self, database: Database) -> None:
        self._database = database

    def any_unnumbered(self) -> bool:
        return bool(self._database.read_prebuilt(_ANY_UNNUMBERED, {}))

    def number(self, work: UnitOfWork) -> list[Event]:
        """Move some events from the outbox to the end of the order, and return them."""
        work.lock("events")
        if not (rows := work.connection.execute(_UNNUMBERED).all()):
            return []
        newest = work.connection.execute(_NEWEST).first()
        texts = [text for _, text in rows if _is_readable(text)]
        numbered = list(enumerate(texts, newest.number + 1 if newest else 1))
        work.add(events, [{"number": n, "event": text} for n, text in numbered])
        work.add(event_topics, _topic_rows(numbered))
        work.connection.execute(_CLEAR_OUTBOX, {"numbers": [number for number, _ in rows]})
        return [_read(text) for text in texts]

    def forget(self, work: UnitOfWork, before: datetime) -> int:
        """Delete some of the oldest events, but never the newest, which keeps the count."""
        work.lock("events")
        oldest = select(events).order_by(_NUMBER).limit(EVENTS_PER_COMMIT + 1)
        old = []
        for number, text in work.connection.execute(oldest).all()[:-1]:
            if _is_readable(text):
                if _read(text).at >= before:
                    break
                old.append((number, text))
        if old:
            key = [column == bindparam(column.name) for column in event_topics.primary_key]
            work.write(event_topics.delete().where(*key), _topic_rows(old))
            work.connection.execute(events.delete().where(old[-1][0] >= _NUMBER))
        return len(old)

    def start(self) -> Position:
        """Return the place just before the oldest event that is kept."""
        [(oldest,)] = self._database.read_prebuilt(_OLDEST, {})
        return Position(oldest - 1 if oldest else 0)

    def end(self) -> Position:
        rows = self._database.read_prebuilt(_NEWEST, {})
        return _position(*rows[0]) if rows else Position()

    def has(self, position: Position) -> bool:
        """Whether it is a place in this order, and all the events after it are still kept."""
        if rows := self._database.read_prebuilt(_ONE, {"number": position.number}):
            return _position(*rows[0]) == position
        return position.number == self.start().number

    def between(
        self,
        after: Position,
        until: Position,
        limit: int,
        *,
        types: Iterable[EventType],
        caller: Player | None,
        players: Sequence[Player],
    ) -> tuple[list[tuple[Position, Event]], Position]:
        """Return what `caller` may know of any of `players`, and how far that has been looked for.

        Without `players` it is all that `caller` may know.
        """
        ids = [player.id for player in players]
        topics = [_topic(type, id) for type in types for id in ids or [""]]
        if caller:
            topics += [_topic(type, caller.id, private=True) for type in types]
        ranges = map(_BY_TOPIC.at, topics)
        numbers = first_numbers(self._database, ranges, after.number, until.number + 1, limit)
        rows = self._rows(numbers)
        found = [each for number, text in rows if (each := _placed(number, text))]
        if ids:
            found = [each for each in found if not each[1].concerns.isdisjoint(ids)]
        return found, _position(*rows[-1]) if len(rows) == limit else until

    def _rows(self, numbers: list[int]) -> Sequence[Row]:
        if not numbers:
            return []
        if numbers[-1] - numbers[0] >= len(numbers):
            return self._database.read(_SOME, {"numbers": numbers})
        return self._database.read_prebuilt(_RUN, {"first": numbers[0], "last": numbers[-1]})


@lru_cache(maxsize=2_048)  # Every follower reads the same few.
def _placed(number: int, text: str) -> tuple[Position, Event] | None:
    return (_position(number, text), _read(text)) if _is_readable(text) else None


def _position(number: int, text: str) -> Position:
    return Position(number, crc32(text.encode()))


def _topic(type: str, player_id: str, *, private: bool = False) -> str:
    return f"{'private ' * private}{type} {player_id}"


def _topics(event: Event) -> Iterator[str]:
    """A private event is only found under the ids of those who are told of it."""
    for id in event.concerns if event.private else ("", *event.concerns):
        yield _topic(event.type, id, private=event.private)


def _topic_rows(numbered: Iterable[tuple[int, str]]) -> list[dict[str, object]]:
    return [{"topic": t, "number": n} for n, text in numbered for t in _topics(_read(text))]


@lru_cache(maxsize=2 * EVENTS_PER_COMMIT)
def _read(text: str) -> Event:
    stored = orjson.loads(text)
    known: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in stored.items()
        if name in Event.__slots__
    }
    known["at"] = datetime.fromisoformat(stored["at"])
    return Event(**known)


def _is_readable(text: str) -> bool:
    try:
        _read(text)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        log.error("Skipped a damaged event. %s: %s", type(error).__name__, error)
        return False
    return True
