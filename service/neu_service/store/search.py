"""Finds the games that fit a search, in the order in which they were created, or ended.

Each condition has an index that gives candidates by number. A step takes a few candidates from
the index that has the fewest at that place, and tests them against all the conditions. So no
statement is slow, and a search costs no more than its narrowest condition.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from heapq import nlargest
from typing import Any, get_args

from sqlalchemy import (
    ColumnElement,
    Executable,
    Select,
    and_,
    bindparam,
    case,
    func,
    or_,
    select,
    true,
    tuple_,
)

from neu_sdk.answers import Status
from neu_service.store.databases.database import Database, Row
from neu_service.store.indexes import Index, Range, first_numbers
from neu_service.store.rows import SELECT_TABLES
from neu_service.store.schema import FINISHED, Time, games, seats

_GAME, _SEAT = games.c, seats.c
_PAST_ALL = 2**31 - 1
_MOST_CANDIDATES = 900  # They are all parameters of one statement.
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

_ENDS = select(_GAME.finished_at, _GAME.number)
_ENDS_OF_A_KIND = (
    _ENDS.where(_GAME.private == bindparam("private"), _GAME.rated == bindparam("rated"))
    .where(_GAME.finished_at >= bindparam("since"))
    .where(
        tuple_(*_ENDS.selected_columns) < tuple_(bindparam("at", type_=Time), bindparam("number"))
    )
    .order_by(_GAME.finished_at.desc(), _GAME.number.desc())
    .limit(bindparam("limit"))
)
_EARLIEST, _LATEST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)

End = tuple[datetime, int]
"""When a game was finished, and its number."""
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
    private: bool | None = None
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

    def steps(
        self, after: int | None, size: int, columns: Select[Any] = SELECT_TABLES
    ) -> Iterator[Sequence[Row]]:
        """Yield the rows that each step finds past game number `after`: `size` at most, or none.

        No transaction stays open between two steps.
        """
        size = window = min(size, _MOST_CANDIDATES)
        query = (
            self.fitting(columns)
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

    def fitting(self, columns: Select[Any]) -> Select[Any]:
        """Return the query that tests some candidates, which it takes as `numbers`."""
        # As one value, so that no planner reads a condition's whole index instead of these rows.
        fits = case((and_(true(), *self._conditions()), 1), else_=0) == 1
        return columns.where(_GAME.number.in_(bindparam("numbers")), fits)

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
            (_GAME.private, search.private),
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
            for private, rated in _kinds(search):
                if private and not search.with_private:
                    yield _GAMES_BY_PLAYER["finished"].at(search.caller_id)
                    yield _FINISHED_BY_CREATOR.at(search.caller_id)
                else:
                    yield _FINISHED_BY_KIND.at(private, rated)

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


def last_finished(
    database: Database, search: Search, before: End | None, size: int
) -> Iterator[Sequence[Row]]:
    """As `GameSearch.steps`, for the games that were finished `before` an end, the last first."""
    before = min(before or (_LATEST, 0), (search.until or _LATEST, _PAST_ALL))
    by_number = SELECT_TABLES.where(_GAME.number.in_(bindparam("numbers")))
    while True:
        ends: list[End] = []
        for private, rated in _kinds(search):
            kind = replace(search, status="finished", private=private, rated=rated)
            ends += yield from _last_of_a_kind(database, kind, before, size)
        ends = nlargest(size, ends)
        places = {number: place for place, (_, number) in enumerate(ends)}
        rows = database.read(by_number, {"numbers": [*places]}) if ends else []
        yield sorted(rows, key=lambda row: places[row.number])
        if len(ends) < size:
            return
        before = ends[-1]


def _last_of_a_kind(
    database: Database, search: Search, before: End, size: int
) -> Generator[Sequence[Row], None, list[End]]:
    """Return the last `size` ends or more, and yield no rows after each step.

    Two ways take turns until one is done. Going back in time is quick if many games fit, and
    sorting all that fit is quick if few do.
    """
    finder = GameSearch(database, search, newest_first=True)
    test, all_that_fit = finder.fitting(_ENDS), finder.steps(None, _MOST_CANDIDATES, _ENDS)
    kind = {"private": search.private, "rated": search.rated, "since": search.since or _EARLIEST}
    passed: list[End] = []
    best: list[End] = []
    (at, number), window = before, size
    if search.ids:  # They are few, and only their index tests them.
        return [end for fit in all_that_fit for end in _readable(fit) if end < before]
    while True:
        values = kind | {"at": at, "number": number, "limit": window}
        rows = database.read_prebuilt(_ENDS_OF_A_KIND, values)
        if ends := _readable(rows):
            passed += _readable(database.read(test, {"numbers": [n for _, n in ends]}))
            at, number = ends[-1]
        if len(passed) >= size or len(rows) < window:
            return passed
        yield []
        if (fit := next(all_that_fit, None)) is None:
            return best
        best = nlargest(size, [*best, *(end for end in _readable(fit) if end < before)])
        window = min(4 * window, _MOST_CANDIDATES)
        yield []


def _readable(rows: Sequence[Row]) -> list[End]:
    """A damaged time has no place in the order."""
    return [(at, number) for at, number in rows if getattr(at, "tzinfo", None)]


def _kinds(search: Search) -> Iterator[tuple[bool, bool]]:
    """Yield each `private` and `rated` that a game may have. A match is never private."""
    sees_private = search.with_private or search.caller_id
    for private, rated in [(False, False), (False, True), (True, False)]:
        fits = search.private in (None, private) and search.rated in (None, rated)
        if fits and (sees_private or not private):
            yield private, rated


def _seats_any(ids: Sequence[str]) -> ColumnElement[bool]:
    # As a value, not as a join, so that only the candidates' own seats are read.
    seated = _SEAT.game_number == _GAME.number, _SEAT.player_id.in_(ids)
    return select(_SEAT.seat).where(*seated).limit(1).scalar_subquery().is_not(None)
