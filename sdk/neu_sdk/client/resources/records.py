"""The records of many games."""

from collections.abc import Iterator, Sequence

from neu_sdk.client.connection import PAGE_SIZE, Connection
from neu_sdk.client.filters import filter_queries
from neu_sdk.game import Record
from neu_sdk.text.dates import When


class RecordRoutes(Connection):
    def records(
        self,
        *,
        players: Sequence[str] = (),
        since: When | None = None,
        until: When | None = None,
        rated: bool | None = None,
        tournament: str | None = None,
        ids: Sequence[str] | None = None,
    ) -> Iterator[Record]:
        """Yield the records of the finished games that fit every filter, oldest first.

        `players` are names. `since` and `until` bound the time of a game's end.
        """
        return (
            Record.from_dict(item)
            for query in filter_queries(players, since, until, rated, tournament, ids)
            for item in self._items("GET /v1/records", **query | {"limit": PAGE_SIZE})
        )
