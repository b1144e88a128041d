"""What a page needs to study a game: a run of its tables, and its review."""

from neu_sdk.reviews.marks import Review
from neu_sdk.reviews.quick import quick_marks
from neu_service.model import Cursor, Page, Table
from neu_service.refusals import Damaged
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.games import gameplay
from neu_service.usecases.service import Service
from neu_service.usecases.stored_games import history


def frames(
    service: Service, id: str, limit: int, cursor: Cursor | None, after_step: int = -1
) -> Page[tuple[Table, Table]]:
    """Return the tables after each step past `after_step`, each with the table as it is now."""
    table = service.table(id)
    first, end = max([after_step, *(cursor or ())]) + 1, gameplay.game_so_far(table).step
    if first > end:
        return Page([], None)
    last = min(first + limit - 1, end)
    log = history.log_of(service, table, last)
    game = history.checked(service, table, log[:first])
    found = [history.as_it_was(table, game.copy())]
    try:
        for entry, _ in paced(log[first:]):
            history.apply_logged(table, game, entry)
            found.append(history.as_it_was(table, game.copy()))
    except Damaged as damaged:
        raise service.store.damage.report(damaged) from None
    return Page([(then, table) for then in found], (last,) if last < end else None)


def review(service: Service, id: str) -> Review:
    record = history.finished_record(service, id)
    return Review(record.players, "", tuple(paced(quick_marks(record))), quick=True)
