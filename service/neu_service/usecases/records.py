"""The records of many games. Each is replayed first; a damaged one is reported and left out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from neu_sdk import Action, Game, NeuError, Record
from neu_sdk.for_service import snapshot
from neu_service.model import Cursor, Logged, Page, Player, Table
from neu_service.refusals import Damaged
from neu_service.store import bulk_logs
from neu_service.store.game_search import Search
from neu_service.usecases import finding_games, gameplay, history
from neu_service.usecases.fair_shares import paced
from neu_service.usecases.finding_games import Filter
from neu_service.usecases.service import Service

MAX_STEPS_PER_PAGE = 30_000
_GAMES_PER_READ = 200
_STEPS_PER_READ = 4_000


def list_records(
    service: Service, caller: Player | None, filter: Filter, limit: int, cursor: Cursor | None
) -> Page[Record]:
    """A page of very long games ends early."""
    search = replace(finding_games.search_of(service, caller, filter), status="finished")
    page = finding_games.page(service, search, limit, cursor, newest_first=False)
    tables = next(_in_groups(page.items, MAX_STEPS_PER_PAGE), [])
    after = page.next if len(tables) == len(page.items) else (tables[-1].number,)
    return Page([*_records_of(service, tables)], after)


def all_records(service: Service, search: Search) -> Iterator[Record]:
    """Yield them oldest first, in constant memory."""
    for tables in _finished(service, search):
        yield from _records_of(service, tables)


def all_logs(service: Service, search: Search) -> Iterator[tuple[Record, list[Logged]]]:
    """As `all_records`, with each game's log."""
    database = service.store.database
    for tables in _finished(service, search):
        for group in _in_groups(tables, _STEPS_PER_READ):
            numbers = [table.number for table in group]
            found, times = bulk_logs.actions(database, numbers), bulk_logs.times(database, numbers)
            for table in group:
                actions, game, log = found.get(table.number, ()), gameplay.deal(table), []
                with suppress(NeuError):
                    log = list(map(Logged, map(game.apply, actions), times[table.number]))
                if len(log) == len(actions) and _is_stored(game, table):
                    yield history.record_with(table, actions), log
                else:
                    yield from _read_alone(service, table)


def _finished(service: Service, search: Search) -> Iterator[list[Table]]:
    search = replace(search, status="finished")
    return finding_games.batches(service, search, _GAMES_PER_READ, newest_first=False)


def _records_of(service: Service, tables: list[Table]) -> Iterator[Record]:
    for group in paced(_in_groups(tables, _STEPS_PER_READ)):
        found = bulk_logs.actions(service.store.database, [table.number for table in group])
        for table in paced(group):
            if _lead_to(table, actions := found.get(table.number, ())):
                yield history.record_with(table, actions)
            else:
                yield from (record for record, _ in _read_alone(service, table))


def _read_alone(service: Service, table: Table) -> list[tuple[Record, list[Logged]]]:
    """This slower way finds what is wrong with a game, and reports it."""
    try:
        history.checked(service, table, log := history.log_of(service, table))
    except Damaged:
        return []
    return [(history.record_of(table, log), log)]


def _lead_to(table: Table, actions: tuple[Action, ...]) -> bool:
    """Whether these actions are legal, and end in the position that is stored."""
    try:
        game = gameplay.deal(table)
        for action in actions:
            if action.move and action.seat == game.turn:
                game.play(action.move)  # It saves making a log entry.
            else:
                game.apply(action)
    except NeuError:
        return False
    return _is_stored(game, table)


def _is_stored(game: Game, table: Table) -> bool:
    return snapshot(game) == snapshot(gameplay.game_of(table))


def _in_groups(tables: Iterable[Table], most_steps: int) -> Iterator[list[Table]]:
    group: list[Table] = []
    steps = 0
    for table in tables:
        group.append(table)
        if (steps := steps + _steps(table)) >= most_steps:
            yield group
            group, steps = [], 0
    if group:
        yield group


def _steps(table: Table) -> int:
    return gameplay.game_of(table).step
