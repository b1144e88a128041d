"""Changes stored tables: read, decide, and save if the table is unchanged; or else retry."""

import time
from collections.abc import Callable, Iterator, Mapping

from neu_sdk import IllegalMove
from neu_service.model import Change, Receipt, Table
from neu_service.refusals import Refusal, Unavailable, invalid
from neu_service.usecases.fair_shares import paced
from neu_service.usecases.service import Service, no_such_game

Decide = Callable[[Change], None]
"""Changes a table in memory, leaves it alone, or refuses. It may be called more than once."""


def change_table(service: Service, id: str, decide: Decide) -> Table:
    outcome = change_tables(service, {id: decide})[id]
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def change_tables(service: Service, decisions: Mapping[str, Decide]) -> dict[str, Table | Refusal]:
    """Change many tables in one commit. One that someone else changed first is decided again."""
    outcomes: dict[str, Table | Refusal] = {}
    pending = list(decisions)
    for _ in tries(service):
        tables, changes = service.store.games.get(pending), []
        for id in paced(pending):
            try:
                if id not in tables:
                    raise no_such_game()
                decisions[id](change := Change(tables[id]))
            except IllegalMove as illegal:
                outcomes[id] = Refusal(illegal.code, illegal.detail)
            except Refusal as refusal:
                outcomes[id] = refusal
            else:
                outcomes[id] = change.table
                if not change.is_empty:
                    changes.append(change)
        save(service, changes)
        pending = [change.table.id for change in changes if not change.is_saved]
        if not pending:
            return outcomes
    return outcomes | dict.fromkeys(pending, stayed_locked())


def save(service: Service, changes: list[Change]) -> None:
    """Save changes in one commit, which those of other requests may share.

    A change that comes too late is not saved, and its `is_saved` stays false.
    """
    if changes:
        service.commits.submit(changes)


def made_before(service: Service, receipt: Receipt | None) -> str | None:
    """Return the id of what this request made when it was sent before, if it was."""
    if not receipt or not (found := service.store.games.receipt(receipt.player_id, receipt.key)):
        return None
    digest, id = found
    if digest != receipt.digest:
        raise invalid(
            {"Idempotency-Key": ["You used this key for another request. Make a new one."]}
        )
    return id


def tries(service: Service) -> Iterator[None]:
    """Yield at once, and then after growing pauses, for as long as a lock may be waited for."""
    yield
    give_up, pause = time.monotonic() + service.settings.database_timeout_seconds, 0.001
    while time.monotonic() < give_up:
        time.sleep(pause)
        yield
        pause = min(2 * pause, 0.1)


def stayed_locked() -> Unavailable:
    return Unavailable("A game's row stayed locked.")
