"""One transaction: tables, and whatever else has to be saved with them or not at all."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import orjson
import sqlalchemy as sa
from sqlalchemy import Connection, Executable, bindparam, select

from neu_service.model import Change, Clock, Event, NewLeases, Player, Receipt, Table
from neu_service.store import rows
from neu_service.store.databases.database import Database
from neu_service.store.schema import (
    games,
    invitations,
    leases,
    moves,
    outbox,
    players,
    receipts,
    seats,
)
from neu_service.store.wakeups import News

_NUMBERS = select(games.c.id, games.c.number).where(games.c.id.in_(bindparam("ids")))
# The lock makes a rename wait until the new seats are saved, so that it finds them.
_PLAYERS = (
    select(players.c.id, players.c.name, players.c.bot)
    .where(players.c.id.in_(bindparam("ids")))
    .with_for_update(read=True, key_share=True)
)
_CLEAR_SEATS = seats.delete().where(seats.c.game_number == bindparam("game_number"))
_END_LEASE = leases.delete().where(
    leases.c.id == bindparam("id"), leases.c.player_id == bindparam("player_id")
)


class Overtaken(Exception):
    """Someone else got there first. It rolls the transaction back, so that it can be retried."""


class UnitOfWork:
    """Use cases call its methods, and hand it to the store's. Only the store uses `connection`."""

    def __init__(self, database: Database, connection: Connection, now: Clock) -> None:
        self._database, self._now = database, now
        self.connection = connection
        self.changes: list[Change] = []
        """Those that are saved if the transaction commits."""
        self.notable: list[Change] = []
        """Those of them that are more than actions in a game that goes on."""
        self.columns: dict[Change, dict[str, Any]] = {}
        """What each change to a stored table has tried to write."""
        self.news: News = {}

    def save(self, changes: Sequence[Change]) -> bool:
        """Save new tables, and those that nobody else has changed. Return whether that was all."""
        # Of two changes to one table, only the first can be saved.
        first = {change.table.id: change for change in reversed(changes)}
        cached, plays, notable, now = list[Change](), list[Change](), list[Change](), self._now()
        for change in changes:
            if first[change.table.id] is change:
                change.stamp(now)
                kind = cached if change.from_cache else plays if change.is_only_play else notable
                kind.append(change)
        saved = self._update(cached, rows.play_columns) + self._update(plays, rows.play_columns)
        if notable:
            saved += self._save_notable(notable)
        self.add(moves, [row for change in saved for row in rows.log_rows(change)])
        self.news.update({change.table.id: change.table for change in saved})
        self.changes += saved
        return len(saved) == len(changes)

    def save_all(self, changes: Sequence[Change]) -> None:
        """As `save`, but raises `Overtaken` if someone else has changed one of the tables."""
        if not self.save(changes):
            raise Overtaken

    def keep_receipt(self, receipt: Receipt | None, made_id: str) -> None:
        """Raises `Overtaken` if the same request has just been carried out."""
        if receipt:
            row = receipt._asdict() | {"game_id": made_id, "created_at": self._now()}
            if not self.connection.execute(self._database.insert_if_absent(receipts), row).rowcount:
                raise Overtaken

    def invite(
        self, type: Literal["game", "tournament"], id: str, before: list[str], after: list[str]
    ) -> None:
        """Change the players, by their ids, whose answer a game or a tournament waits for."""
        if gone := set(before) - set(after):
            answered = invitations.c.id == id, invitations.c.player_id.in_(gone)
            self.connection.execute(invitations.delete().where(*answered))
        if new := set(after) - set(before):
            self.connection.execute(
                self._database.insert_if_absent(invitations),
                [
                    {"id": id, "player_id": player, "type": type, "at": self._now()}
                    for player in new
                ],
            )

    def keep_leases(self, new: NewLeases) -> None:
        """They replace those that are stored."""
        self.write(_END_LEASE, [{"id": id, "player_id": player} for id, player in sorted(new)])
        self.add(leases, [lease._asdict() for lease in new.values() if lease])

    def record(self, events: Sequence[Event]) -> None:
        self.add(outbox, [{"event": orjson.dumps(event).decode()} for event in events])

    def wake(self, topics: Iterable[str]) -> None:
        """Wake the requests that wait for these topics, in every process, after the commit."""
        for topic in topics:
            self.news.setdefault(topic, None)

    def lock(self, name: str) -> None:
        """Make other transactions that lock `name` wait until this one ends."""
        self._database.take_lock(self.connection, name)

    def add(self, table: sa.Table, values: Sequence[dict[str, Any]]) -> None:
        if values:
            self._database.insert_rows(self.connection, table, values)

    def write(self, prebuilt: Executable, values: Sequence[dict[str, Any]]) -> None:
        if values:
            self._database.write_prebuilt(self.connection, prebuilt, values)

    def _save_notable(self, changes: list[Change]) -> list[Change]:
        self._refresh_names(changes)
        stored = [change for change in changes if not change.is_new]
        updated = set(self._update(stored, rows.all_columns))
        saved = [change for change in changes if change.is_new or change in updated]
        self._insert([change for change in saved if change.is_new])
        self._write_seats([change for change in saved if change.changes_seats])
        for change in saved:
            before, after = change.read_invited, change.table.invited
            self.invite("game", change.table.id, [p.id for p in before], [p.id for p in after])
        self.keep_leases({key: lease for change in saved for key, lease in change.leases.items()})
        self.notable += saved
        return saved

    def _refresh_names(self, changes: Sequence[Change]) -> None:
        """A table repeats its players' names, and a request may have read one before a rename."""
        tables = [change.table for change in changes if change.seats_someone]
        if ids := list({p.id for table in tables for p in (*table.seats, *table.kept) if p}):
            fresh = {
                row.id: Player(*row) for row in self.connection.execute(_PLAYERS, {"ids": ids})
            }
            for table in tables:
                table.seats = tuple([p and fresh.get(p.id, p) for p in table.seats])
                table.kept = tuple([p and fresh.get(p.id, p) for p in table.kept])

    def _insert(self, changes: list[Change]) -> None:
        if changes:
            self.add(games, [rows.all_columns(change.table) for change in changes])
            ids = [change.table.id for change in changes]
            numbers = dict(self.connection.execute(_NUMBERS, {"ids": ids}).all())
            for change in changes:
                change.table.number = numbers[change.table.id]

    def _update(
        self, changes: list[Change], columns_of: Callable[[Table], dict[str, Any]]
    ) -> list[Change]:
        """Return those whose tables nobody else has changed."""
        if not changes:
            return []
        values = []
        for change in changes:
            table, columns = change.table, columns_of(change.table)
            read = {"read_version": change.read_version}
            if change.from_cache:
                read = rows.position_in(table.row)
            values.append({**columns, **read, "row_number": table.number})
            self.columns[change] = columns
        numbers = self._database.update_unchanged(self.connection, games, values)
        return [change for change in changes if change.table.number in numbers]

    def _write_seats(self, changes: list[Change]) -> None:
        stored = [{"game_number": change.table.number} for change in changes if not change.is_new]
        self.write(_CLEAR_SEATS, stored)
        self.add(seats, [row for change in changes for row in rows.seat_rows(change.table)])
