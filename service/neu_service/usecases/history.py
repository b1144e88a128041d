"""What follows from a game's log: its replay, its record, and whether it is stored right."""

from dataclasses import replace

from neu_sdk import Game, NeuError, Record
from neu_sdk.for_service import listing
from neu_service.model import Cursor, Logged, Page, Table
from neu_service.refusals import Refusal, invalid
from neu_service.store.archive import StoredGame
from neu_service.usecases import gameplay
from neu_service.usecases.fair_shares import paced
from neu_service.usecases.service import Service


def log_page(
    service: Service, id: str, after_step: int, limit: int, cursor: Cursor | None
) -> Page[Logged]:
    after = max(after_step, *cursor or [0])
    found = service.store.games.log(service.table(id), after=after, until=after + limit + 1)
    return Page.of(found, limit, lambda logged: (logged.entry.step,))


def table_at(service: Service, table: Table, step: int | None) -> Table:
    """Return the table as it was after `step` actions; by default, after all of them."""
    last = gameplay.game_of(table).step
    step = last if step is None else step
    if step > last:
        raise invalid({"step": [f"This game has steps 0 to {last}."]})
    game = replayed(table, service.store.games.log(table, until=step))
    table = replace(table, game=game, version=table.version - (last - step), deadline=None)
    if step < last:
        table.status, table.finished_at, table.end_reason = "playing", None, None
        table.timeouts, table.ratings = [0] * len(table.seats), ()
    return table


def replayed(table: Table, log: list[Logged]) -> Game:
    game = gameplay.deal(table)
    for entry, _ in paced(log):
        game.apply(entry.as_action())
    return game


def finished_record(service: Service, id: str) -> Record:
    table = service.table(id)
    if table.status != "finished":
        raise Refusal(
            "game_not_finished", f"The game is {table.status}. Only a finished one has a record."
        )
    return record_of(table, service.store.games.log(table))


def record_of(table: Table, log: list[Logged]) -> Record:
    return Record(
        seed=table.seed,
        players=tuple(player.name for player in table.players),
        actions=tuple([entry.as_action() for entry, _ in log]),
        rules=table.rules,
        first_seat=table.first_seat,
        ranking=gameplay.game_of(table).ranking,
        id=table.id,
        finished_at=table.finished_at,
    )


def fault_in(stored: StoredGame) -> str | None:
    """Replay a game's log, and say how what is stored differs from the result."""
    try:
        table, log = stored.table(), stored.log()
    except (ValueError, LookupError, TypeError, AttributeError, NeuError) as error:
        return f"Its rows cannot be read: {type(error).__name__}: {error}"
    game = None
    if all(table.seats):
        game = gameplay.deal(table)
        for entry, _ in log:
            try:
                if game.apply(entry.as_action()) != entry:
                    return f"The log's step {entry.step} is not what the steps before lead to."
            except NeuError as error:
                return f"The log's step {entry.step} is not legal: {error}"
        if table.status != "cancelled":
            table.status = "finished" if game.ranking else "playing"
    elif log:
        return "It has a log, but free seats."
    elif table.status != "cancelled":
        table.status = "waiting"
    if differences := stored.differences(replace(table, game=game)):
        return f"What is stored does not follow from the log: {listing(differences)}."
    return None
