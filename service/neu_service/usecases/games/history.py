"""What follows from a game's log, and is checked against it: its replay, record and review."""

from dataclasses import replace

from neu_sdk import Action, Game, LogEntry, NeuError, Record
from neu_sdk.positions import snapshot
from neu_sdk.reviews.marks import Review, review_with
from neu_sdk.reviews.quick import quick_marks
from neu_service.model import Logged, Page, Table
from neu_service.refusals import Damaged, Refusal, invalid
from neu_service.usecases.fair_share import paced
from neu_service.usecases.games import play
from neu_service.usecases.service import Service

_ENTRIES_PER_READ = 250


def log_page(service: Service, table: Table, after_step: int, limit: int) -> Page[Logged]:
    found = service.store.logs.read(table, after=after_step, until=after_step + limit + 1)
    return Page.of(found, limit, lambda logged: (logged.entry.step,))


def table_at(service: Service, table: Table, step: int | None) -> Table:
    """Return the table as it was after `step` actions; by default, after all of them."""
    last = play.game_so_far(table).step
    step = last if step is None else step
    if step > last:
        raise invalid({"step": [f"This game has steps 0 to {last}."]})
    return as_it_was(table, checked(service, table, log_of(service, table, step)))


def as_it_was(table: Table, game: Game) -> Table:
    """Return the table at the time when its game stood as `game` does."""
    last, step = play.game_so_far(table).step, game.step
    table = replace(table, game=game, version=table.version - (last - step), deadline=None)
    if step < last:
        table.status, table.finished_at, table.end_reason = "playing", None, None
        table.timeouts, table.ratings = [0] * len(table.seats), ()
    return table


def log_of(service: Service, table: Table, until: int | None = None) -> list[Logged]:
    """Read a log from its start, a part at a time. Raises `Damaged` if it has a gap."""
    last = table.game.step if table.game else 0
    until = last if until is None else until
    log = []
    for after in paced(range(0, until, _ENTRIES_PER_READ)):
        end = min(after + _ENTRIES_PER_READ, until)
        log += service.store.logs.read(table, after=after, until=end)
    return log


def checked(service: Service, table: Table, log: list[Logged]) -> Game:
    """Replay a log. If it does not lead to the table as stored, report and raise `Damaged`."""
    try:
        game = replayed(table, log)
        if table.game and game.step == table.game.step and snapshot(game) != snapshot(table.game):
            raise Damaged(table.id, "Its snapshot does not follow from its log.")
    except Damaged as damaged:
        raise service.store.damage.report(damaged) from None
    return game


def replayed(table: Table, log: list[Logged]) -> Game:
    """Return the game after these entries. Raises `Damaged` if one is not what it should be."""
    game = play.deal(table)
    for entry, _ in paced(log):
        apply_logged(table, game, entry)
    return game


def apply_logged(table: Table, game: Game, entry: LogEntry) -> None:
    try:
        follows = game.apply(entry.as_action()) == entry
    except NeuError as error:
        raise Damaged(table.id, f"The log's step {entry.step} is not legal: {error}") from None
    if not follows:
        reason = f"The log's step {entry.step} is not what the steps before lead to."
        raise Damaged(table.id, reason)


def finished_record(service: Service, id: str) -> Record:
    table = service.table(id)
    if table.status != "finished":
        raise Refusal(
            "game_not_finished", f"The game is {table.status}. Only a finished one has a record."
        )
    checked(service, table, log := log_of(service, table))
    return record_of(table, log)


def record_of(table: Table, log: list[Logged]) -> Record:
    return record_with(table, tuple([entry.as_action() for entry, _ in log]))


def record_with(table: Table, actions: tuple[Action, ...]) -> Record:
    return Record(
        seed=table.seed,
        players=tuple(player.name for player in table.players),
        actions=actions,
        rules=table.rules,
        first_seat=table.first_seat,
        ranking=play.game_so_far(table).ranking,
        id=table.id,
        finished_at=table.finished_at,
        rated=table.rated,
        player_ids=tuple(player.id for player in table.players),
        tournament_id=table.tournament_id,
    )


def frames(service: Service, table: Table, after_step: int, limit: int) -> Page[Table]:
    """Return the table as it was after each step past `after_step`. The deal is step 0."""
    first, end = after_step + 1, play.game_so_far(table).step
    if first > end:
        return Page([], None)
    last = min(first + limit - 1, end)
    log = log_of(service, table, last)
    game = checked(service, table, log[:first])
    found = [as_it_was(table, game.copy())]
    try:
        for entry, _ in paced(log[first:]):
            apply_logged(table, game, entry)
            found.append(as_it_was(table, game.copy()))
    except Damaged as damaged:
        raise service.store.damage.report(damaged) from None
    return Page(found, (last,) if last < end else None)


def review(service: Service, id: str) -> Review:
    record = finished_record(service, id)
    return review_with(record, paced(quick_marks(record)))
