"""Keeps the damage to a game's rows in that game, and tells the operator of it."""

import logging
import time
from collections.abc import Callable, Iterable
from threading import Lock

from neu_service.model import Table
from neu_service.refusals import Damaged
from neu_service.store.databases.database import Row
from neu_service.store.rows import read_table

log = logging.getLogger("neu")

_LOG_AGAIN_SECONDS = 600


class Damage:
    """The games that this process has lately failed to read or to save."""

    def __init__(self) -> None:
        self.on_found: Callable[[], None] = lambda: None
        self.reports = 0
        self._logged: dict[str, float] = {}
        self._lock = Lock()

    def readable(
        self, rows: Iterable[Row], read: Callable[[Row], Table] = read_table
    ) -> list[Table]:
        """Read rows of `games`. Those that are damaged are reported and left out."""
        tables = []
        for row in rows:
            try:
                tables.append(read(row))
            except Damaged as damaged:
                self.report(damaged)
        return tables

    def report(self, damaged: Damaged) -> Damaged:
        """Count it and log it, unless that was done lately. Return it, to be raised."""
        now = time.monotonic()
        with self._lock:
            self.reports += 1
            while (oldest := next(iter(self._logged), None)) and (
                now - self._logged[oldest] > _LOG_AGAIN_SECONDS
            ):
                del self._logged[oldest]
            if damaged.game_id in self._logged:
                return damaged
            self._logged[damaged.game_id] = now
        log.error("%s", damaged)
        self.on_found()
        return damaged
