"""All the SQL, and all that differs between databases."""

from datetime import datetime, timedelta

from sqlalchemy import select

from neu_service.model import Rate
from neu_service.store.commits import Commits
from neu_service.store.databases.database import Database
from neu_service.store.games import Games
from neu_service.store.players import Players
from neu_service.store.rate_counts import RateCounts
from neu_service.store.schema import players, rate_counts, receipts
from neu_service.store.wakeups import Wakeups

_RECEIPTS_KEPT = timedelta(days=2)


class Store:
    def __init__(self, database: Database, rate: Rate) -> None:
        self.database = database
        self.players = Players(database)
        self.games = Games(database)
        self.wakeups = Wakeups(database)
        self.commits = Commits(database, self.wakeups, rate)
        self.rate_counts = RateCounts(database)

    def ping(self) -> None:
        self.database.read(select(players.c.id).limit(1))

    def tidy(self, now: datetime) -> None:
        """Forget the receipts and the counts that no request can need any more."""
        with self.database.write() as connection:
            connection.execute(
                receipts.delete().where(receipts.c.created_at < now - _RECEIPTS_KEPT)
            )
            last_minute = int(now.timestamp()) // 60 - 1
            connection.execute(rate_counts.delete().where(rate_counts.c.minute < last_minute))
