"""Holds each player to the limit of unfinished games, in the commit that would pass it."""

from neu_service.model import Change
from neu_service.refusals import Refusal
from neu_service.store import Store
from neu_service.store.commits.unit_of_work import UnitOfWork


def check_limit(store: Store, work: UnitOfWork, most: int) -> None:
    """Count under a lock for each player, so that requests at the same moment count each other."""
    for id in sorted({id for change in work.notable for id in _with_one_more(change)}):
        work.lock(f"open games {id}")
        if store.games.count_open(work, id) > most:
            raise Refusal(
                "too_many",
                f"You have as many unfinished games as a player may: {most:,}. "
                "Finish, leave or cancel one.",
                retry_after=300,
            )


def _with_one_more(change: Change) -> set[str]:
    """A tournament's games do not count: its `parallel` limits them."""
    table = change.table
    if not change.changes_seats or table.is_over or table.kind == "tournament":
        return set()
    seated = {player.id for player in table.players if not player.bot}
    creator = {table.creator_id} if table.creator_id else set()
    if change.is_new:
        return seated | creator
    return seated - creator - {player.id for player in change.read_seats if player}
