"""Counts requests by the minute, for limits that hold across instances."""

from neu_service.store.databases.database import Database
from neu_service.store.schema import rate_counts


class RateCounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._count = (
            database.insert(rate_counts)
            .on_conflict_do_update(
                index_elements=list(rate_counts.primary_key),
                set_={"count": rate_counts.c.count + 1},
            )
            .returning(rate_counts.c.count)
        )

    def add_one(self, key: str, minute: int) -> int:
        """Return how many there have been in that minute, this one included."""
        with self._database.write(durable=False) as connection:
            row = {"key": key, "minute": minute, "count": 1}
            return int(connection.execute(self._count, row).scalar_one())
