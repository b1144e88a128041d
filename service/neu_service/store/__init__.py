"""All the SQL, and all that differs between databases."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import Connection, bindparam, select

from neu_service.model import Clock
from neu_service.store.admin.moderation import Moderation
from neu_service.store.admin.rerate import Rerating
from neu_service.store.admin.unfinished_commands import UnfinishedCommands
from neu_service.store.admin.verify import Inspection
from neu_service.store.damage import Damage
from neu_service.store.databases.database import Database
from neu_service.store.events import Events
from neu_service.store.games import Games, TableCache
from neu_service.store.heartbeat import Heartbeat
from neu_service.store.invitations import Invitations
from neu_service.store.leases import Leases
from neu_service.store.move_logs import Logs
from neu_service.store.players import Players
from neu_service.store.ratings import Ratings
from neu_service.store.schema import players, rate_counts, receipts
from neu_service.store.tournaments import Tournaments
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.store.wakeups import Wakeups

_RECEIPTS_KEPT = timedelta(days=2)
_COUNT = select(rate_counts.c.count).where(
    rate_counts.c.minute == bindparam("minute"), rate_counts.c.key == bindparam("key")
)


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
        self.leases = Leases(database)
        self.heartbeat = Heartbeat(database)
        self.moderation = Moderation(database)
        self.rerating = Rerating(database)
        self.unfinished = UnfinishedCommands(database)
        self.ratings = Ratings(database)
        self.tournaments = Tournaments(database, self.damage)
        self.events = Events(database)
        self.wakeups = Wakeups(database)
        insert = database.insert(rate_counts)
        self._add_to_count = insert.on_conflict_do_update(
            index_elements=list(rate_counts.primary_key),
            set_={"count": rate_counts.c.count + insert.excluded["count"]},
        )

    @contextmanager
    def unit_of_work(self) -> Iterator[UnitOfWork]:
        """Begin a transaction. Those who wait for its changes are woken after the commit."""
        with self.database.write() as connection:
            yield (work := UnitOfWork(self.database, connection, self._now))
            self.wakeups.announce(connection, work.news)
        for change in work.changes:
            change.is_saved = True
            if columns := work.columns.get(change):
                self.cache.update(change.table, columns)
        self.wakeups.deliver(work.news)

    def count_request(self, key: str, minute: int) -> int:
        """Return how many all instances have had in that minute, this one included."""
        with self.database.write(durable=False) as connection:
            return self._count(connection, key, minute, 1)

    def count_with(self, work: UnitOfWork, key: str, last_minute: int, more: int) -> int:
        """Add to a count that is kept until that minute, if the work is saved. Return the sum."""
        return self._count(work.connection, key, last_minute, more)

    def _count(self, connection: Connection, key: str, minute: int, more: int) -> int:
        row = {"key": key, "minute": minute, "count": more}
        self.database.write_prebuilt(connection, self._add_to_count, [row])
        # SQLite has RETURNING only from 3.35 on.
        return int(connection.execute(_COUNT, row).scalar_one())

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
