"""All the SQL, and all that differs between databases."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import select

from neu_service.model import Clock
from neu_service.store.admin.inspection import Inspection
from neu_service.store.admin.moderation import Moderation
from neu_service.store.admin.rerating import Rerating
from neu_service.store.admin.unfinished import UnfinishedCommands
from neu_service.store.commits.unit_of_work import UnitOfWork
from neu_service.store.commits.wakeups import Wakeups
from neu_service.store.damage import Damage
from neu_service.store.databases.database import Database
from neu_service.store.events import Events
from neu_service.store.games.cache import TableCache
from neu_service.store.games.logs import Logs
from neu_service.store.games.tables import Games
from neu_service.store.invitations import Invitations
from neu_service.store.players.accounts import Players
from neu_service.store.players.results import GameResults
from neu_service.store.rate_counts import RateCounts
from neu_service.store.schema import players, rate_counts, receipts
from neu_service.store.tournaments import Tournaments

_RECEIPTS_KEPT = timedelta(days=2)


class Store:
    def __init__(self, database: Database, now: Clock) -> None:
        self._now = now
        self.database = database
        self.damage = Damage()
        self.players = Players(database, now)
        self.cache = TableCache()
        self.games = Games(database, self.cache, self.damage)
        self.inspection = Inspection(database, now)
        self.logs = Logs(database, self.damage)
        self.invitations = Invitations(database)
        self.moderation = Moderation(database)
        self.rerating = Rerating(database)
        self.unfinished = UnfinishedCommands(database)
        self.results = GameResults(database)
        self.tournaments = Tournaments(database, self.damage)
        self.events = Events(database)
        self.wakeups = Wakeups(database)
        self.rate_counts = RateCounts(database)

    @contextmanager
    def unit_of_work(self) -> Iterator[UnitOfWork]:
        """Begin a transaction. Those who wait for its changes are woken after the commit."""
        with self.database.write() as connection:
            yield (work := UnitOfWork(self.database, connection, self._now))
            self.wakeups.announce(connection, work.news)
        for change in work.changes:
            change.is_saved = True
        for row, table in work.updated:
            self.cache.keep(row, table)
        self.wakeups.deliver(work.news)

    def ping(self) -> None:
        self.database.read(select(players.c.id).limit(1))

    def tidy(self) -> None:
        """Forget the receipts and the counts that no request can need any more."""
        now = self._now()
        with self.database.write() as connection:
            connection.execute(
                receipts.delete().where(receipts.c.created_at < now - _RECEIPTS_KEPT)
            )
            last_minute = int(now.timestamp()) // 60 - 1
            connection.execute(rate_counts.delete().where(rate_counts.c.minute < last_minute))
