"""Saves changes to tables: each whole or not at all, and on disk before anyone is told."""

from typing import Any

from sqlalchemy import Connection, Executable, bindparam, select

from neu_service.model import Change, Rate, Receipt
from neu_service.store import rows
from neu_service.store.batching import Batcher
from neu_service.store.databases.database import Database
from neu_service.store.games import OPEN_MATCH
from neu_service.store.players import record_results
from neu_service.store.schema import games, moves, receipts, seats
from neu_service.store.wakeups import Wakeups

_ADD_GAME = games.insert().returning(games.c.number)
_ADD_SEATS, _ADD_MOVES = seats.insert(), moves.insert()
# A row that someone else has locked is passed over, as if it had changed. To wait for it would
# hold up every other game in the same commit.
_UNCHANGED = games.alias()
_UPDATE = games.update().where(
    games.c.number
    == select(_UNCHANGED.c.number)
    .where(
        _UNCHANGED.c.number == bindparam("game_number"),
        _UNCHANGED.c.version == bindparam("read_version"),
    )
    .with_for_update(key_share=True, skip_locked=True)
    .scalar_subquery()
)
_CLEAR_SEATS = seats.delete().where(seats.c.game_number == bindparam("game_number"))


class _Overtaken(Exception):
    """Rolls back a transaction whose work someone else has made wrong."""


class Commits:
    """A change that comes too late is not saved; its `is_saved` stays false."""

    def __init__(self, database: Database, wakeups: Wakeups, rate: Rate) -> None:
        self._database = database
        self._wakeups = wakeups
        self._rate = rate
        self._batcher = Batcher(self._save_together)

    def save(self, changes: list[Change]) -> None:
        """Save changes in one commit, which those of other requests may share."""
        if changes:
            self._batcher.submit(changes)

    def save_seating(self, change: Change, receipt: Receipt | None) -> None:
        """Save a new table, or a seat at a match, together with the request's receipt."""
        table = change.table
        try:
            with self._database.write() as connection:
                if receipt:
                    self._keep_receipt(connection, change, receipt)
                if not table.number:
                    self._insert(connection, change)
                elif not self._update(connection, change):
                    raise _Overtaken
                self._complete(connection, [change])
        except _Overtaken:
            return
        self._committed([change])

    def _save_together(self, changes: list[Change]) -> None:
        with self._database.write() as connection:
            saved = [change for change in changes if self._update(connection, change)]
            self._complete(connection, saved)
        self._committed(saved)

    def _keep_receipt(self, connection: Connection, change: Change, receipt: Receipt) -> None:
        row = receipt._asdict() | {"game_id": change.table.id, "created_at": change.at}
        if not connection.execute(self._database.insert_if_absent(receipts), row).rowcount:
            raise _Overtaken

    def _insert(self, connection: Connection, change: Change) -> None:
        table = change.table
        if key := table.match_key:
            # Of two who ask for a match at once, the second finds the first one's table here.
            self._database.take_lock(connection, f"match {key}")
            asker = {"key": key, "player_id": table.players[0].id}
            if connection.execute(OPEN_MATCH, asker).first():
                raise _Overtaken
        row = rows.fixed_columns(table) | rows.seating_columns(table) | rows.play_columns(table)
        table.number = connection.execute(_ADD_GAME, row).scalar_one()
        self._write(connection, _ADD_SEATS, rows.seat_rows(table))

    def _update(self, connection: Connection, change: Change) -> bool:
        table = change.table
        row = rows.play_columns(table)
        row["game_number"], row["read_version"] = table.number, change.read_version
        if change.is_only_play:
            return self._write(connection, _UPDATE, [row]) == 1
        if not self._write(connection, _UPDATE, [row | rows.seating_columns(table)]):
            return False
        self._write(connection, _CLEAR_SEATS, [{"game_number": table.number}])
        self._write(connection, _ADD_SEATS, rows.seat_rows(table))
        return True

    def _complete(self, connection: Connection, changes: list[Change]) -> None:
        self._write(
            connection, _ADD_MOVES, [row for each in changes for row in rows.log_rows(each)]
        )
        if finished := [change.table for change in changes if change.table.status == "finished"]:
            record_results(connection, finished, self._rate)
        self._wakeups.announce(connection, changes)

    def _write(
        self, connection: Connection, prebuilt: Executable, values: list[dict[str, Any]]
    ) -> int:
        return self._database.write_prebuilt(connection, prebuilt, values) if values else 0

    def _committed(self, changes: list[Change]) -> None:
        for change in changes:
            change.is_saved = True
        self._wakeups.deliver(changes)
