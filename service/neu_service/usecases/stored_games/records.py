"""The records of many games. Each is replayed first; a damaged one is reported and left out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from neu_sdk import Action, Game, LogEntry, Record
from neu_service.model import Cursor, Logged, Page, Player, Table
from neu_service.refusals import Damaged
from neu_service.store.databases.database import Row
from neu_service.store.games import bulk_logs
from neu_service.store.games.search import Search
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.games import gameplay
from neu_service.usecases.service import Service
from neu_service.usecases.stored_games import finding_games, history
from neu_service.usecases.stored_games.finding_games import Filter

MAX_STEPS_PER_PAGE = 30_000
_GAMES_PER_READ = 400
_STEPS_PER_READ = 6_000


def list_records(
    service: Service, caller: Player | None, filter: Filter, limit: int, cursor: Cursor | None
) -> Page[Record]:
    """A page of very long games ends early, and damage shortens one too."""
    search = finding_games.search_of(service, caller, filter)
    found = _finished(service, search, limit + 1, cursor[0] if cursor else None)
    rows = list(islice(chain.from_iterable(found), limit + 1))
    taken = next(_in_groups(rows[:limit], MAX_STEPS_PER_PAGE), [])
    after = (taken[-1].number,) if len(taken) < len(rows) else None
    return Page([*_records_of(service, taken)], after)


def all_records(service: Service, search: Search) -> Iterator[Record]:
    """Yield them oldest first, in constant memory."""
    return _records_of(service, chain.from_iterable(_finished(service, search, _GAMES_PER_READ)))


def all_logs(service: Service, search: Search) -> Iterator[tuple[Record, list[Logged]]]:
    """As `all_records`, with each game's log."""
    rows = chain.from_iterable(_finished(service, search, _GAMES_PER_READ))
    for group in _in_groups(rows, _STEPS_PER_READ):
        times = bulk_logs.times(service.store.database, group)
        for row, actions in bulk_logs.with_actions(service.store.database, group):
            entries: list[LogEntry] = []
            table = _proven(row, partial(_replay_and_log, actions, entries))
            if table and len(times[table.number]) == len(entries):
                log = list(map(Logged, entries, times[table.number]))
                yield history.record_with(table, actions), log
            else:
                yield from _read_alone(service, row)


def _finished(
    service: Service, search: Search, size: int, after: int | None = None
) -> Iterator[Sequence[Row]]:
    search = replace(search, status="finished")
    return finding_games.rows_found(service, search, size, after, newest_first=False)


def _records_of(service: Service, rows: Iterable[Row]) -> Iterator[Record]:
    for group in paced(_in_groups(rows, _STEPS_PER_READ)):
        for row, actions in paced(bulk_logs.with_actions(service.store.database, group)):
            if table := _proven(row, partial(_replay, actions)):
                yield history.record_with(table, actions)
            else:
                yield from (record for record, _ in _read_alone(service, row))


def _proven(row: Row, replay: Callable[[Table], Game]) -> Table | None:
    try:
        return bulk_logs.replayed_table(row, replay)
    except Damaged:
        return None


def _replay(actions: tuple[Action, ...], table: Table) -> Game:
    game = gameplay.deal(table)
    for action in actions:
        if action.seat == game.turn and (move := action.move):
            game.play(move)  # It saves making a log entry.
        else:
            game.apply(action)
    return game


def _replay_and_log(actions: tuple[Action, ...], entries: list[LogEntry], table: Table) -> Game:
    game = gameplay.deal(table)
    entries += map(game.apply, actions)
    return game


def _read_alone(service: Service, row: Row) -> Iterator[tuple[Record, list[Logged]]]:
    """This slower way finds what is wrong with a game, and reports it."""
    for table in service.store.damage.readable([row]):
        try:
            history.checked(service, table, log := history.log_of(service, table))
        except Damaged:
            return
        yield history.record_of(table, log), log


def _in_groups(rows: Iterable[Row], most_steps: int) -> Iterator[list[Row]]:
    group: list[Row] = []
    steps = 0
    for row in rows:
        group.append(row)
        if (steps := steps + bulk_logs.about_how_many_steps(row)) >= most_steps:
            yield group
            group, steps = [], 0
    if group:
        yield group
