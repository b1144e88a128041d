"""Finds stored games and their records. The routes, the commands and `Archive` all come here.

Each record is replayed first. A damaged one is reported and left out.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, islice
from typing import TypeVar

from neu_sdk import Game, InvalidValue, NeuError, Record
from neu_sdk.answers import GameOrder, Status
from neu_sdk.engine.rules import MAX_SEATS
from neu_sdk.text.words import printable, quoted
from neu_service.model import Cursor, Page, Player, Table
from neu_service.refusals import Damaged, invalid
from neu_service.store import move_logs
from neu_service.store.databases.database import Row
from neu_service.store.rows import read_table
from neu_service.store.search import GameSearch, Search, last_finished
from neu_service.usecases.fair_share import paced
from neu_service.usecases.games import history, play
from neu_service.usecases.service import Service

Result = TypeVar("Result")
Replay = Callable[[Record, list[datetime], Game], Result]
"""Takes a record, its actions' times and its game as dealt. It must play every action in that game,
since the game's end is then compared with the stored snapshot."""

MAX_STEPS_PER_PAGE = 30_000
_GAMES_PER_READ = 400
_STEPS_PER_READ = 6_000


@dataclass(frozen=True, kw_only=True)
class Filter:
    """A game has to fit all that is given. The fields are named as the routes' parameters."""

    status: Status | None = None
    player: Sequence[str] = ()
    since: datetime | None = None
    until: datetime | None = None
    rated: bool | None = None
    tournament: str | None = None
    id: Sequence[str] = ()


def list_games(
    service: Service,
    caller: Player | None,
    filter: Filter,
    order: GameOrder,
    limit: int,
    cursor: Cursor | None,
) -> Page[Table]:
    """The cursor is a game's number, after its `finished_at` in that order."""

    def key(table: Table) -> Cursor:
        return (table.number,) if order == "created" else (table.finished_at, table.number)

    if cursor and len(cursor) != (1 if order == "created" else 2):
        raise invalid({"cursor": ["This is the `next` of another `order`. Leave it out to start."]})
    search, store = search_of(service, caller, filter), service.store
    if order == "created":
        found = batches(
            service, search, limit + 1, cursor[0] if cursor else None, newest_first=True
        )
    elif filter.status in (None, "finished"):
        rows = paced(last_finished(store.database, search, cursor, limit + 1))
        found = map(store.damage.readable, rows)
    else:
        raise invalid(
            {"order": [f"Only finished games have this order, not {filter.status} ones."]}
        )
    return Page.of([*islice(chain.from_iterable(found), limit + 1)], limit, key)


def search_of(service: Service, caller: Player | None, filter: Filter) -> Search:
    """A private game is found by those who have a part in it, and by its or its tournament's id."""
    search = _search(service, filter)
    if filter.id or filter.tournament:
        return search
    return replace(search, with_private=False, caller_id=caller and caller.id)


def operators_search(service: Service, filter: Filter) -> Search:
    """It finds private games too. A name or a tournament that does not exist is a mistake."""
    if len(filter.player) > MAX_SEATS:
        raise InvalidValue(f"A game has {MAX_SEATS} players at most, not {len(filter.player):,}.")
    for name in filter.player:
        players_named(service, name)
    if filter.tournament and not service.store.tournaments.get(printable(filter.tournament)):
        raise InvalidValue(f"There is no tournament with the id {quoted(filter.tournament)}.")
    return _search(service, filter)


def players_named(service: Service, name: str) -> list[Player]:
    """Return the player of that name, then the built-in bot of that name."""
    if players := isinstance(name, str) and service.store.players.named(_storable(name)):
        return players
    raise InvalidValue(f"There is no player called {quoted(name)}.")


def batches(
    service: Service, search: Search, size: int, after: int | None = None, *, newest_first: bool
) -> Iterator[list[Table]]:
    """Yield the games past number `after`, `size` at a time or fewer."""
    found = rows_found(service, search, size, after, newest_first=newest_first)
    return map(service.store.damage.readable, found)


def rows_found(
    service: Service, search: Search, size: int, after: int | None, *, newest_first: bool
) -> Iterator[Sequence[Row]]:
    finder = GameSearch(service.store.database, search, newest_first=newest_first)
    return paced(finder.steps(after, size))


def _search(service: Service, filter: Filter) -> Search:
    named = (service.store.players.named(_storable(name)) for name in filter.player)
    return Search(
        status=filter.status,
        players=[[player.id for player in players] for players in named],
        since=filter.since,
        until=filter.until,
        rated=filter.rated,
        tournament_id=filter.tournament,
        ids=filter.id,
        with_private=True,
    )


def _storable(name: str) -> str:
    """A database refuses a NUL or a lone surrogate, which no name has."""
    return name.encode(errors="backslashreplace").decode().replace("\0", r"\0")


def list_records(
    service: Service, caller: Player | None, filter: Filter, limit: int, cursor: Cursor | None
) -> Page[Record]:
    """A page of very long games ends early, and damage shortens one too."""
    search = search_of(service, caller, filter)
    found = _finished(service, search, limit + 1, cursor[0] if cursor else None)
    rows = list(islice(chain.from_iterable(found), limit + 1))
    taken = next(_in_groups(rows[:limit], MAX_STEPS_PER_PAGE), [])
    after = (taken[-1].number,) if len(taken) < len(rows) else None
    return Page([*_records_of(service, taken)], after)


def all_records(service: Service, search: Search) -> Iterator[Record]:
    """Yield them oldest first, in constant memory."""
    return _records_of(service, chain.from_iterable(_finished(service, search, _GAMES_PER_READ)))


def all_replayed(service: Service, search: Search, replay: Replay[Result]) -> Iterator[Result]:
    """As `all_records`, but yield what `replay` makes of each. No game is replayed twice."""
    rows = chain.from_iterable(_finished(service, search, _GAMES_PER_READ))
    return _replayed(service, rows, replay, with_times=True)


def _finished(
    service: Service, search: Search, size: int, after: int | None = None
) -> Iterator[Sequence[Row]]:
    search = replace(search, status="finished")
    return rows_found(service, search, size, after, newest_first=False)


def _records_of(service: Service, rows: Iterable[Row]) -> Iterator[Record]:
    return _replayed(service, rows, _play_through, with_times=False)


def _play_through(record: Record, _: list[datetime], game: Game) -> Record:
    for action in record.actions:
        if action.seat == game.turn and (move := action.move):
            game.play(move)  # It saves making a log entry.
        else:
            game.apply(action)
    return record


def _replayed(
    service: Service, rows: Iterable[Row], replay: Replay[Result], *, with_times: bool
) -> Iterator[Result]:
    for group in paced(_in_groups(rows, _STEPS_PER_READ)):
        for row, actions, times in paced(
            service.store.logs.unchecked(group, with_times=with_times)
        ):
            try:
                game = play.deal(table := read_table(row))
                result = replay(history.record_with(table, actions), times, game)
            except NeuError:
                pass
            else:
                if move_logs.fits_snapshot(game, row):
                    yield result
                    continue
            yield from _replayed_alone(service, row, replay)


def _replayed_alone(service: Service, row: Row, replay: Replay[Result]) -> Iterator[Result]:
    """This slower way finds what is wrong with a game, and reports it."""
    for table in service.store.damage.readable([row]):
        try:
            history.checked(service, table, log := history.log_of(service, table))
        except Damaged:
            return
        yield replay(history.record_of(table, log), [at for _, at in log], play.deal(table))


def _in_groups(rows: Iterable[Row], most_steps: int) -> Iterator[list[Row]]:
    group: list[Row] = []
    steps = 0
    for row in rows:
        group.append(row)
        if (steps := steps + move_logs.about_how_many_steps(row)) >= most_steps:
            yield group
            group, steps = [], 0
    if group:
        yield group
