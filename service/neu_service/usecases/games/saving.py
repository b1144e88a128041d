"""Changes stored tables: read, decide, and save if the table is unchanged; or else retry."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from neu_sdk import IllegalMove
from neu_service.model import Change, Item, Receipt, Table
from neu_service.refusals import Damaged, Refusal, Unavailable, cause_of, invalid
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.games.gameplay import OnlyBotsLeft
from neu_service.usecases.service import Service, no_such_game

_LOG_ROWS_PER_COMMIT = 1_000  # Every other move waits for a commit.

Decide = Callable[[Change], None]
"""Changes a table in memory, leaves it alone, or refuses. It may be called more than once."""


def change_table(service: Service, id: str, decision: Decide) -> Table:
    outcome = change_tables(service, {id: decision})[id]
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def change_tables(service: Service, decisions: Mapping[str, Decide]) -> dict[str, Table | Refusal]:
    """Change many tables together. One that someone else changed first is decided again."""
    outcomes: dict[str, Table | Refusal] = {}
    pending = list(decisions)
    for _ in tries(service):
        found, changes = service.store.games.find(pending), []
        for id in paced(pending):
            table = found.get(id) or no_such_game()
            decided = table if isinstance(table, Refusal) else decide(service, table, decisions[id])
            if isinstance(decided, Refusal):
                outcomes[id] = decided
            else:
                outcomes[id] = decided.table
                changes.append(decided)
        outcomes |= (refused := save(service, changes))
        overtaken = [change for change in changes if not (change.is_saved or change.is_empty)]
        pending = [change.table.id for change in overtaken if change.table.id not in refused]
        if not pending:
            return outcomes
    return outcomes | dict.fromkeys(pending, stayed_locked())


def decide(service: Service, table: Table, decision: Decide) -> Change | Refusal:
    """Whatever goes wrong at one table is that table's refusal."""
    try:
        decision(change := Change(table, service.now))
    except IllegalMove as illegal:
        return Refusal(illegal.code, illegal.detail)
    except OnlyBotsLeft:
        raise
    except Exception as error:
        return _refusal(service, table, error, "played")
    return change


def save(service: Service, changes: list[Change]) -> dict[str, Refusal]:
    """Save changes in one commit, which other requests may share, or in several if they are long.

    A change that comes too late is not saved, and its `is_saved` stays false. Return, by the
    table's id, the refusals of those that cannot be saved at all.
    """
    commits = _in_commits(changes)
    return {
        change.table.id: _refusal(service, change.table, error, "saved")
        for commit in (paced(commits) if len(commits) > 1 else commits)
        for change, error in service.commits.submit(commit)
    }


def _in_commits(changes: list[Change]) -> list[list[Change]]:
    commits: list[list[Change]] = []
    room = 0
    for change in changes:
        if not change.is_empty:
            if room <= 0:
                commits.append([])
                room = _LOG_ROWS_PER_COMMIT
            commits[-1].append(change)
            room -= len(change.log)
    return commits


def _refusal(service: Service, table: Table, error: Exception, verb: str) -> Refusal:
    if not isinstance(error, Refusal):
        error = Damaged(table.id, f"It cannot be {verb}: {cause_of(error)}")
    return service.store.damage.report(error) if isinstance(error, Damaged) else error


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


def in_slices(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """For a command that commits each slice. It pauses, so that a server can write in between."""
    rest = iter(items)
    while some := list(islice(rest, size)):
        began = time.monotonic()
        yield some
        time.sleep(time.monotonic() - began)


def stayed_locked() -> Unavailable:
    return Unavailable("A game's row stayed locked.")
