"""Keeps the tables of games in play, so that their rows need not be parsed again.

A cached table is used only if the database has just given the very row that it stands for. So no
answer depends on the cache, whatever another instance, a restore or an operator has written.
"""

from collections import OrderedDict
from threading import Lock

from neu_service.model import Table
from neu_service.store.databases.database import Row
from neu_service.store.rows import field_of, read_table

MAX_TABLES = 2_000


class TableCache:
    """Its tables are shared. Whoever changes one has to take a copy."""

    def __init__(self) -> None:
        self._by_id: OrderedDict[str, tuple[Row, Table]] = OrderedDict()
        self._lock = Lock()

    def read(self, row: Row) -> Table:
        """As `read_table`."""
        known = self._by_id.get(field_of(row, "id"))
        if known and known[0] == row:
            return known[1]
        self.keep(row, table := read_table(row))
        return table

    def keep(self, row: Row, table: Table) -> None:
        """Note that `row` stands for `table`, which nobody may change from now on."""
        with self._lock:
            self._by_id.pop(table.id, None)
            if table.status == "playing":
                self._by_id[table.id] = row, table
                if len(self._by_id) > MAX_TABLES:
                    self._by_id.popitem(last=False)
