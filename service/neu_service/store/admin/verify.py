"""Reads every game's rows as they are, however damaged, for `verify` and its repairs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import mode
from typing import Any, TypeVar

import orjson
from sqlalchemy import Connection, Select, select

from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD
from neu_service.model import Change, Clock, Logged, Player, Table
from neu_service.store import rows
from neu_service.store.databases.database import Database, Row
from neu_service.store.players import new_player_row
from neu_service.store.schema import games, moves, players, seats
from neu_service.store.unit_of_work import UnitOfWork

T = TypeVar("T")

_GAMES_PER_READ = 100


@dataclass(frozen=True)
class StoredGame:
    """A game's rows, and its players', all read at one moment."""

    row: Row
    seat_rows: list[Row]
    log_rows: list[Row]
    players: dict[str, Player]

    @property
    def id(self) -> str:
        return str(self.row.id)

    @property
    def snapshot_step(self) -> int:
        """The snapshot's step, or 0 if the game cannot have reached that."""
        step = _or_else(lambda: orjson.loads(self.row.snapshot)["step"], 0)
        return step if type(step) is int and step < _whole(self.row.version) else 0

    def table(self) -> Table:
        return rows.read_table(self.row)

    def log(self) -> list[Logged]:
        return rows.read_log(self.id, self.log_rows, 0, len(self.log_rows))

    def missing_players(self) -> list[Player]:
        """Return a stand-in for each player of this game whose row was deleted."""
        ids = dict.fromkeys(filter(None, [*self._seated_ids(), self.row.creator_id]))
        return [_stand_in(id) for id in ids if id not in self.players]

    def salvaged(self, now: datetime) -> Table:
        """Return the table without its game. What cannot be read gets a harmless value."""
        row = self.row
        seated = [id and (self.players.get(id) or _stand_in(id)) for id in self._seated_ids()]
        size = len(seated)

        def by_seat(column: str, otherwise: Any) -> Any:
            found = _or_else(lambda: rows.read_json(row, column), ())
            return found if len(found) == size else otherwise

        # This is no damage: an older instance does not clear `seats_since` when a game starts.
        left_over = _or_else(lambda: rows.read_json(row, "seats_since"), ())
        plain = rows.plain_fields(row)
        plain.update(
            version=_whole(row.version),
            seed=str(row.seed),
            turn_seconds=_whole(row.turn_seconds) or None,
            created_at=_time(row.created_at) or now,
            finished_at=row.finished_at and (_time(row.finished_at) or now),
            turn_since=_time(row.turn_since),
            deadline=_time(row.deadline),
        )
        return Table(
            **plain,
            rules=_or_else(lambda: rows.read_rules(row), STANDARD),
            seats=tuple(player or None for player in seated),
            kept=by_seat("kept", ()),
            away=_or_else(lambda: rows.read_json(row, "away"), ()),
            seats_since=by_seat("seats_since", ()) if row.status == "waiting" else left_over,
            ratings=by_seat("ratings", ()),
            timeouts=[_whole(count) for count in by_seat("timeouts", [0] * size)],
        )

    def differences(self, table: Table) -> list[str]:
        """Name what is not stored as `table` would be."""
        expected = rows.all_columns(table)
        found = [name for name, value in expected.items() if getattr(self.row, name) != value]
        if [row._asdict() for row in self.seat_rows] != rows.seat_rows(table):
            found.append("seats")
        return found

    def _seated_ids(self) -> list[str | None]:
        """`seats` is the truth, and the `seating` fills in for its rows that were deleted."""
        taken = {row.seat: row.player_id for row in self.seat_rows}
        cached = dict(enumerate(_seating_ids(self.row)))
        sizes = [
            _or_else(lambda: len(rows.read_json(self.row, "timeouts")), 0),
            len(cached),
            max(map(_whole, taken), default=0) + 1,
        ]
        size = mode([size for size in sizes if MIN_SEATS <= size <= MAX_SEATS] or [MIN_SEATS])
        return [taken.get(seat) or cached.get(seat) for seat in range(size)]


class Inspection:
    def __init__(self, database: Database, now: Clock) -> None:
        self._database, self._now = database, now

    def all_games(self) -> Iterator[StoredGame]:
        """Yield the games oldest first. No transaction stays open while the caller works."""
        query, last = rows.SELECT_TABLES.order_by(games.c.number).limit(_GAMES_PER_READ), 0
        while found := self._read(query.where(games.c.number > last)):
            yield from found
            last = found[-1].row.number

    def game(self, id: str) -> StoredGame:
        return self._read(rows.SELECT_TABLES.where(games.c.id == id))[0]

    def replace(self, work: UnitOfWork, stored: StoredGame, change: Change) -> None:
        """Write all of a game's rows but its log. Raises `Overtaken` if it has changed."""
        for player in stored.missing_players():
            add = self._database.insert_if_absent(players)
            work.connection.execute(add, new_player_row(player, None, self._now()))
        change.read_version, change.read_seats = stored.row.version, ()
        work.save_all([change])
        if change.table.end_reason == "damaged":  # It may be all that is left of the position.
            kept = games.update().where(games.c.id == stored.id)
            work.connection.execute(kept.values(snapshot=stored.row.snapshot))

    def _read(self, query: Select[Any]) -> list[StoredGame]:
        with self._database.read_transaction() as connection:
            found = connection.execute(query).all()
            numbers = [row.number for row in found]
            seated = _by_game(
                connection,
                select(seats).where(seats.c.game_number.in_(numbers)).order_by(*seats.primary_key),
            )
            logs = _by_game(connection, rows.SELECT_LOG.where(moves.c.game_number.in_(numbers)))
            ids = {seat.player_id for row in found for seat in seated[row.number]}
            ids |= {id for row in found for id in (row.creator_id, *_seating_ids(row)) if id}
            known = select(players.c.id, players.c.name, players.c.bot).where(players.c.id.in_(ids))
            by_id = {row.id: Player(*row) for row in connection.execute(known)}
        return [StoredGame(row, seated[row.number], logs[row.number], by_id) for row in found]


def _by_game(connection: Connection, query: Select[Any]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in connection.execute(query).all():
        found[row[0]].append(row)
    return found


def _seating_ids(row: Row) -> list[str | None]:
    seating: Sequence[Player | None] = _or_else(lambda: rows.read_json(row, "seating"), ())
    return [str(player.id) if player else None for player in seating]


def _stand_in(id: str) -> Player:
    name = id.removeprefix("bot-")
    return Player.built_in(name) if name != id else Player(id, f"deleted-{id}")


def _or_else(read: Callable[[], T], otherwise: T) -> T:
    try:
        return read()
    except Exception:
        return otherwise


def _whole(value: object) -> int:
    return value if type(value) is int else 0


def _time(value: object) -> datetime | None:
    return value if isinstance(value, datetime) else None
