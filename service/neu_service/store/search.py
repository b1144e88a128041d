"""Finds the games that fit a search, in the order in which they were created.

Each condition has an index that gives candidates in that order. A step takes a few candidates from
the index that has the fewest at that place, and tests them against all the conditions. So no
statement is slow, and a search costs no more than its narrowest condition.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import product
from typing import get_args

from sqlalchemy import ColumnElement, Executable, bindparam, func, or_, select

from neu_sdk.answers import Status
from neu_service.store.databases.database import Database, Row
from neu_service.store.indexes import Index, Range, first_numbers
from neu_service.store.rows import SELECT_TABLES
from neu_service.store.schema import FINISHED, games, seats

_GAME, _SEAT = games.c, seats.c
_PAST_ALL = 2**31 - 1
_MOST_CANDIDATES = 900  # SQLite before 3.32 takes 999 values in a statement.
_MOST_LISTED = 5_000

# Each status has its own statements. PostgreSQL would prepare a shared one for the usual status,
# and then read every game to look for a rare one. None stands for any status.
_HAS = {None: "", **{status: f"status = '{status}'" for status in get_args(Status)}}
_GAMES = {status: Index(number=_GAME.number, where=has) for status, has in _HAS.items()}
_GAMES_BY_PLAYER = {
    status: Index(_SEAT.player_id, number=_SEAT.game_number, where=has)
    for status, has in _HAS.items()
}
_BY_TOURNAMENT = Index(_GAME.tournament_id, number=_GAME.number)
# These hold only finished games, so that a move does not have to update them.
_FINISHED_BY_KIND = Index(_GAME.private, _GAME.rated, number=_GAME.number, where=FINISHED)
_FINISHED_BY_CREATOR = Index(_GAME.creator_id, number=_GAME.number, where=FINISHED)

Candidates = Callable[[int, int, int], list[int]]
"""Returns the first numbers of games above one number and below another, up to a limit."""


@dataclass(frozen=True, kw_only=True)
class Search:
    status: Status | None = None
    players: Sequence[Sequence[str]] = ()
    """A game needs one id from each of these, since a player and a bot can share a name."""
    since: datetime | None = None
    until: datetime | None = None
    rated: bool | None = None
    tournament_id: str | None = None
    ids: Sequence[str] = ()
    with_private: bool = False
    caller_id: str | None = None
    """Its own private games are found too."""


class GameSearch:
    def __init__(self, database: Database, search: Search, *, newest_first: bool) -> None:
        self._database, self._search, self._descending = database, search, newest_first
        self._dates = [
            *([_GAME.finished_at >= search.since] if search.since else []),
            *([_GAME.finished_at <= search.until] if search.until else []),
        ]

    def steps(self, after: int | None, size: int) -> Iterator[Sequence[Row]]:
        """Yield the rows that each step finds past game number `after`: `size` at most, or none.

        No transaction stays open between two steps.
        """
        size = window = min(size, _MOST_CANDIDATES)
        query = (
            SELECT_TABLES.where(_GAME.number.in_(bindparam("numbers")), *self._conditions())
            .order_by(_GAME.number.desc() if self._descending else _GAME.number)
            .limit(size)
        )
        above, below = (0, after or _PAST_ALL) if self._descending else (after or 0, _PAST_ALL)
        unused = self._indexes()
        indexes = [next(unused)]  # It is usually enough.
        while True:
            numbers = self._fewest([index(above, below, window) for index in indexes], window)
            found = self._database.read(query, {"numbers": numbers}) if numbers else []
            yield found
            if len(found) == size:
                last = found[-1].number
            elif len(numbers) == window:
                last, window = numbers[-1], min(4 * window, _MOST_CANDIDATES)
                indexes += unused
            else:
                return
            above, below = (above, last) if self._descending else (last, below)

    def _fewest(self, lists: list[list[int]], window: int) -> list[int]:
        """Choose a list that is complete, or else the one that reaches furthest."""
        if len(shortest := min(lists, key=len)) < window:
            return shortest
        return (min if self._descending else max)(lists, key=lambda numbers: numbers[-1])

    def _conditions(self) -> Iterator[ColumnElement[bool]]:
        search = self._search
        yield from self._dates
        yield from map(_seats_any, search.players)
        for column, value in [
            (_GAME.status, search.status),
            (_GAME.rated, search.rated),
            (_GAME.tournament_id, search.tournament_id),
        ]:
            if value is not None:
                yield column == value
        if not search.with_private:
            caller = search.caller_id
            own = [_GAME.creator_id == caller, _seats_any([caller])] if caller else []
            yield or_(~_GAME.private, *own)

    def _indexes(self) -> Iterator[Candidates]:
        """Yield one for each condition, the most promising first."""
        search, status = self._search, self._search.status
        if search.ids:
            yield self._listed(select(_GAME.number).where(_GAME.id.in_(search.ids)))
            return
        for ids in search.players:
            yield self._any_of(_GAMES_BY_PLAYER[status].at(id) for id in ids)
        if search.tournament_id:
            yield self._any_of([_BY_TOURNAMENT.at(search.tournament_id)])
        if search.rated is None:
            yield self._any_of([_GAMES[status].at()])
        if search.rated is not None or not search.with_private:
            yield self._any_of(self._by_kind())
        if self._dates:
            yield self._by_date()

    def _by_kind(self) -> Iterator[Range]:
        search = self._search
        for status in [search.status] if search.status else get_args(Status):
            if status != "finished":
                yield _GAMES[status].at()
                continue
            private = [False, True] if search.with_private else [False]
            rated = [False, True] if search.rated is None else [search.rated]
            yield from (_FINISHED_BY_KIND.at(*kind) for kind in product(private, rated))
            # A match is never private.
            if search.caller_id and not search.with_private and not search.rated:
                yield _GAMES_BY_PLAYER["finished"].at(search.caller_id)
                yield _FINISHED_BY_CREATOR.at(search.caller_id)

    def _by_date(self) -> Candidates:
        """Games do not end in the order of their numbers, so this index is read whole, once."""
        numbers = select(_GAME.number).where(*self._dates)
        if not self._database.read(numbers.offset(_MOST_LISTED).limit(1)):
            return self._listed(numbers)
        # With a plain column, a planner might look for each end by walking the games in order.
        number = _GAME.number + 0
        ends = select(func.min(number), func.max(number)).where(*self._dates)
        [(first, last)], every = self._database.read(ends), self._any_of([_GAMES[None].at()])
        return lambda above, below, most: every(max(above, first - 1), min(below, last + 1), most)

    def _any_of(self, ranges: Iterable[Range]) -> Candidates:
        return partial(first_numbers, self._database, list(ranges), descending=self._descending)

    def _listed(self, query: Executable) -> Candidates:
        numbers = sorted((n for (n,) in self._database.read(query)), reverse=self._descending)
        return lambda above, below, most: [n for n in numbers if above < n < below][:most]


def _seats_any(ids: Sequence[str]) -> ColumnElement[bool]:
    # As a value, not as a join, so that only the candidates' own seats are read.
    seated = _SEAT.game_number == _GAME.number, _SEAT.player_id.in_(ids)
    return select(_SEAT.seat).where(*seated).limit(1).scalar_subquery().is_not(None)
