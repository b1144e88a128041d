"""Counts requests by the minute, for limits that hold across instances."""

from sqlalchemy import bindparam, select

from neu_service.store.databases.database import Database
from neu_service.store.schema import rate_counts

_COUNT = select(rate_counts.c.count).where(
    rate_counts.c.minute == bindparam("minute"), rate_counts.c.key == bindparam("key")
)


class RateCounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._add_one = database.insert(rate_counts).on_conflict_do_update(
            index_elements=list(rate_counts.primary_key),
            set_={"count": rate_counts.c.count + 1},
        )

    def add_one(self, key: str, minute: int) -> int:
        """Return how many there have been in that minute, this one included."""
        with self._database.write(durable=False) as connection:
            row = {"key": key, "minute": minute, "count": 1}
            self._database.write_prebuilt(connection, self._add_one, [row])
            # SQLite has RETURNING only from 3.35 on.
            return int(connection.execute(_COUNT, row).scalar_one())
