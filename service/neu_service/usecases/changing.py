"""The one way in which a stored table changes: read, decide, and save if it is still the same."""

from collections.abc import Callable, Mapping

from neu_sdk import IllegalMove
from neu_service.model import Change, Table
from neu_service.refusals import Refusal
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
    while pending:
        tables, changes = service.store.tables.get(pending), []
        for id in pending:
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
        service.store.changes.save(changes)
        pending = [change.table.id for change in changes if not change.is_saved]
    return outcomes
