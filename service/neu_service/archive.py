"""A server's stored games, from Python."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Self, TypedDict, Unpack, get_args

from neu_sdk import Game, InvalidValue, Record
from neu_sdk.answers import Opponent, RatedMatch, Status
from neu_sdk.records.rows import csv_rows
from neu_sdk.text.dates import When, span
from neu_sdk.text.pasted import pasted_id
from neu_sdk.text.words import listing, printable, quoted
from neu_service.model import Cursor, Item, Logged, Page, Profile, Table
from neu_service.settings import Settings
from neu_service.store.search import Search
from neu_service.usecases.admin import backup
from neu_service.usecases.games import history
from neu_service.usecases.games.search import (
    Filter,
    all_records,
    all_replayed,
    batches,
    operators_search,
    players_named,
)
from neu_service.usecases.players import all_players, opponents, ratings

_PAGE_SIZE = 1_000


class Filters(TypedDict, total=False):
    """A game has to fit all that are given."""

    players: Sequence[str] | None
    """Names, which all have a seat."""
    since: When | None
    until: When | None
    """The first and the last month, day or time of the game's end. No offset means UTC."""
    rated: bool | None
    tournament: str | None
    """Its id or its link."""


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A stored game in any state, without its cards."""

    id: str
    created_at: datetime
    status: Status
    step: int
    winner: int | None
    players: tuple[str | None, ...]
    """The names by seat; None for a free seat."""
    finished_at: datetime | None
    rated: bool
    private: bool
    tournament_id: str | None


class Archive:
    """Reads a database, with its server running or not, and never writes to it.

    `url` is a database's URL, or the path of a SQLite file; by default NEU_DATABASE_URL, or else
    neu.db. A SQLite file may be from an older release. Private games are read too. Lists are read
    as they are used, in constant memory. Whatever goes wrong raises a `NeuError`.
    """

    def __init__(self, url: str | os.PathLike[str] | None = None) -> None:
        settings = Settings.from_environment()
        if url is not None:
            settings = replace(settings, database_url=os.fspath(url))
        self._stack = ExitStack()
        self._service = self._stack.enter_context(backup.opened(settings, read_only=True))

    def __repr__(self) -> str:
        return f"<Archive of {self._service.store.database.name}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()

    @property
    def damaged(self) -> int:
        """How often a damaged game has been met. Lists leave it out, and log its id and cause."""
        return self._service.store.damage.reports

    def records(self, **filters: Unpack[Filters]) -> Iterator[Record]:
        """Yield the records of the finished games, oldest first."""
        return self._holding(all_records(self._service, self._search(None, filters)))

    def logs(self, **filters: Unpack[Filters]) -> Iterator[tuple[Record, list[Logged]]]:
        """As `records`, with each game's `log`."""
        return self._holding(all_replayed(self._service, self._search(None, filters), _with_log))

    def games(
        self, *, status: Status | None = None, **filters: Unpack[Filters]
    ) -> Iterator[GameSummary]:
        """Yield the games, finished or not, newest first."""
        search = self._search(status, filters)
        found = batches(self._service, search, 200, newest_first=True)
        return self._holding(_summary(table) for tables in found for table in tables)

    def record(self, id: str) -> Record:
        """Return a game's record, by its id or its link. It need not be finished."""
        return history.record_of(*self._table_and_log(id))

    def log(self, id: str) -> list[Logged]:
        """Return each of a game's actions with what came of it, and when it was saved."""
        return self._table_and_log(id)[1]

    def players(self) -> Iterator[Profile]:
        """Yield all players and built-in bots, in the order of their names."""
        return self._holding(_every(partial(all_players, self._service)))

    def opponents(self, name: str) -> Iterator[Opponent]:
        """Yield whom a player has met, most often first, with its score against each."""
        player = players_named(self._service, name)[0]
        return self._holding(_every(partial(opponents, self._service, player, player.id)))

    def ratings(self, name: str) -> Iterator[RatedMatch]:
        """Yield a player's rating before and after each of its matches, oldest first."""
        player = players_named(self._service, name)[0]
        return self._holding(_every(partial(ratings, self._service, player.id, newest_first=False)))

    def _csv_rows(self, **filters: Unpack[Filters]) -> Iterator[str]:
        return self._holding(all_replayed(self._service, self._search(None, filters), csv_rows))

    def _holding(self, items: Iterator[Item]) -> Iterator[Item]:
        """Keep this archive open while they are read, even if the caller has not kept it."""
        yield from items

    def _table_and_log(self, id: str) -> tuple[Table, list[Logged]]:
        table = self._service.table(printable(pasted_id(id, "games")))
        history.checked(self._service, table, log := history.log_of(self._service, table))
        return table, log

    def _search(self, status: Status | None, filters: Filters) -> Search:
        """It is called before the first item is asked for, so a mistake shows where it is made."""
        known = Filters.__annotations__
        if unknown := [name for name in filters if name not in known]:
            raise TypeError(f"There is no filter called {unknown[0]!r}, only {listing(known)}.")
        if status not in (None, *get_args(Status)):
            raise InvalidValue(
                f"status is {listing(get_args(Status), 'or')}, not {quoted(status)}."
            )
        players, rated = filters.get("players") or (), filters.get("rated")
        since, until = filters.get("since"), filters.get("until")
        tournament = filters.get("tournament")
        if rated not in (None, True, False):
            raise InvalidValue(f"rated is True or False, not {quoted(rated)}.")
        filter = Filter(
            status=status,
            player=[players] if isinstance(players, str) else list(players),
            since=None if since is None else span(since)[0],
            until=None if until is None else span(until)[1],
            rated=None if rated is None else bool(rated),
            tournament=None if tournament is None else pasted_id(tournament, "tournaments"),
        )
        return operators_search(self._service, filter)


def _every(read: Callable[[int, Cursor | None], Page[Item]]) -> Iterator[Item]:
    page = read(_PAGE_SIZE, None)
    yield from page.items
    while page.next:
        page = read(_PAGE_SIZE, page.next)
        yield from page.items


def _with_log(record: Record, times: list[datetime], game: Game) -> tuple[Record, list[Logged]]:
    return record, list(map(Logged, map(game.apply, record.actions), times))


def _summary(table: Table) -> GameSummary:
    return GameSummary(
        id=table.id,
        created_at=table.created_at,
        status=table.status,
        step=table.game.step if table.game else 0,
        winner=table.game.winner if table.game else None,
        players=tuple(player and player.name for player in table.seats),
        finished_at=table.finished_at,
        rated=table.rated,
        private=table.private,
        tournament_id=table.tournament_id,
    )
