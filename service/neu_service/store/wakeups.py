"""Wakes the requests that wait for a game or a player, whichever process made the change."""

import logging
import secrets
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import Event, Lock

from sqlalchemy import Connection

from neu_service.model import Table
from neu_service.store.databases.database import Database

log = logging.getLogger("neu")

News = dict[str, Table | None]
"""The topics that a commit concerns. A game's topic comes with its new table."""

_TOPICS_PER_NOTICE = 400  # PostgreSQL takes less than 8,000 bytes.


class Wakeups:
    """A topic is an id, such as a game's or a player's."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._origin = secrets.token_hex(6)
        self._watches: dict[str, set[Watch]] = {}
        self._lock = Lock()

    @contextmanager
    def watch(self, topic: str) -> Iterator["Watch"]:
        """Start to watch before reading, and no change can fall between the two."""
        with self._lock:
            company = self._watches.setdefault(topic, set())
            company.add(watch := Watch(company))
        try:
            yield watch
        finally:
            with self._lock:
                self._watches[topic].remove(watch)
                if not self._watches[topic]:
                    del self._watches[topic]

    def announce(self, connection: Connection, news: News) -> None:
        """Tell other processes, if the transaction commits."""
        topics = list(news)
        for start in range(0, len(topics), _TOPICS_PER_NOTICE):
            payload = " ".join([self._origin, *topics[start : start + _TOPICS_PER_NOTICE]])
            self._database.notify(connection, payload)

    def deliver(self, news: News) -> None:
        """Tell this process, after the commit. A game's waiters get the table, and read nothing."""
        for topic, table in news.items():
            self._wake(topic, table)

    def wake_all(self) -> None:
        for topic in list(self._watches):
            self._wake(topic)

    def listen(self, stop: Event) -> None:
        """Pass on what other processes announce, through any outage, until `stop` is set."""
        was_heard = True
        while not stop.is_set():
            try:
                for payload in self._database.listen(stop):
                    was_heard = True
                    self._hear(payload)
            except Exception as error:
                if was_heard:
                    log.warning(
                        "Lost the notifications of other instances. Retrying. %s",
                        error,
                    )
                was_heard = False
                stop.wait(0.25)

    def _hear(self, payload: str | None) -> None:
        if payload is None:
            self.wake_all()  # Anything may have happened while nobody listened.
        elif not payload.startswith(self._origin):
            for topic in payload.split()[1:]:
                self._wake(topic)

    def _wake(self, topic: str, table: Table | None = None) -> None:
        for watch in list(self._watches.get(topic, ())):
            watch.wake(table)


class Watch:
    """One request's interest in a topic."""

    def __init__(self, company: Sized = ()) -> None:
        self.company = company
        """All who watch the topic in this process."""
        self._news: SimpleQueue[Table | None] = SimpleQueue()
        self.is_cancelled = False

    def cancel(self) -> None:
        self.is_cancelled = True
        self.wake(None)

    def wake(self, table: Table | None) -> None:
        self._news.put(table)

    def sleep(self, seconds: float) -> Table | None:
        """Sleep until there is news. Return the newest table, or None if it has to be read."""
        try:
            news = self._news.get(timeout=seconds)
        except Empty:
            return None
        while not self._news.empty():
            later = self._news.get()
            news = news and later and (later if later.version > news.version else news)
        return news
