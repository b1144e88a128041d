"""Reads through all stored games, a few at a time, in constant memory."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Select, exists, select

from neu_service.model import Logged, Player, Table
from neu_service.store import rows
from neu_service.store.databases.database import Database, Row
from neu_service.store.schema import games, moves, seats

_GAMES_PER_READ = 100


@dataclass(frozen=True)
class StoredGame:
    """A game's rows as they are, which may be damaged. They were read at one moment."""

    row: Row
    seat_rows: list[Row]
    log_rows: list[Row]

    @property
    def id(self) -> str:
        return str(self.row.id)

    def table(self) -> Table:
        return rows.read_table(self.row)

    def log(self) -> list[Logged]:
        return [rows.read_logged(row) for row in self.log_rows]


def finished_games(
    database: Database,
    *,
    players: list[Player] | None = None,
    since: datetime | None = None,
    before: datetime | None = None,
) -> Iterator[StoredGame]:
    query = rows.SELECT_TABLES.where(games.c.status == "finished")
    if players is not None:
        ids = [player.id for player in players]
        query = query.where(
            exists().where(seats.c.game_number == games.c.number, seats.c.player_id.in_(ids))
        )
    if since:
        query = query.where(games.c.finished_at >= since)
    if before:
        query = query.where(games.c.finished_at < before)
    return _walk(database, query)


def _walk(database: Database, query: Select[*tuple[Row, ...]]) -> Iterator[StoredGame]:
    """Yield the games oldest first. No transaction stays open while the caller works."""
    query, last = query.order_by(games.c.number).limit(_GAMES_PER_READ), 0
    while True:
        with database.read_transaction() as connection:
            found = connection.execute(query.where(games.c.number > last)).all()
            if not found:
                return
            numbers = [row.number for row in found]
            seated = _by_game(
                connection,
                select(seats).where(seats.c.game_number.in_(numbers)).order_by(*seats.primary_key),
            )
            logs = _by_game(connection, rows.SELECT_LOG.where(moves.c.game_number.in_(numbers)))
        for row in found:
            yield StoredGame(row, seated[row.number], logs[row.number])
        last = numbers[-1]


def _by_game(connection: Connection, query: Select[*tuple[Row, ...]]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in connection.execute(query).all():
        found[row[0]].append(row)
    return found
