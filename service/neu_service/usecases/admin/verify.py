"""Checks what is stored against the logs, which are the truth, and repairs it from them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from neu_sdk import NeuError
from neu_sdk.text.words import listing
from neu_service.model import Change, Table
from neu_service.refusals import Damaged, TooNew, Unavailable, cause_of
from neu_service.store.admin.unfinished_commands import RESTORE, Command
from neu_service.store.admin.verify import StoredGame
from neu_service.usecases.admin import moderation, rerate
from neu_service.usecases.games import history, play
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import standings

Repair = Literal["rebuilt", "set_aside", "finished"]


class Fault(NamedTuple):
    kind: Literal["command", "game", "tournament"]
    id: str
    detail: str
    repair: Repair | None = None
    """What was done about it."""


@dataclass
class Report:
    games: int = 0
    steps: int = 0
    faults: list[Fault] = field(default_factory=list)


class _Diagnosis(NamedTuple):
    detail: str
    repair: Repair | None
    table: Table | None = None
    """As it should be stored."""


def verify(service: Service, *, repair: bool = False) -> Report:
    """It is safe beside a running server. Tournaments come last, as they count the games."""
    report = Report()
    for command in service.store.unfinished.all():
        if command != RESTORE:
            if repair:
                _finish(service, command)
            said = "It is still running, or was stopped before its end."
            report.faults.append(
                Fault("command", str(command), said, "finished" if repair else None)
            )
    for stored in service.store.inspection.all_games():
        report.games += 1
        report.steps += len(stored.log_rows)
        if found := _diagnose(stored, service.now()):
            fault = Fault("game", stored.id, found.detail)
            report.faults.append(_repaired(service, fault) if repair and found.table else fault)
    for id in service.store.tournaments.all_ids():
        try:
            if detail := standings.verify(service, id, repair=repair):
                is_mended = repair and not standings.verify(service, id)
                report.faults.append(
                    Fault("tournament", id, detail, "rebuilt" if is_mended else None)
                )
        except Unavailable:
            raise
        except Exception as error:
            report.faults.append(Fault("tournament", id, f"It cannot be read: {cause_of(error)}"))
    return report


def _finish(service: Service, command: Command) -> None:
    if command.name == "rerate":
        rerate.rerate(service)
        return
    finish = {"rename": moderation.spread_name, "ban": moderation.ban, "remove": moderation.remove}
    player = service.store.players.with_ids([command.player_id])[command.player_id]
    finish[command.name](service, player)


def _diagnose(stored: StoredGame, now: datetime) -> _Diagnosis | None:
    details = [f"The row of its player {p.id} is missing." for p in stored.missing_players()]
    try:
        stored.table()
    except TooNew as too_new:
        return _Diagnosis(too_new.reason, None)
    except Damaged as damaged:
        details.append(damaged.reason)
    table = stored.salvaged(now)
    is_set_aside = (table.status, table.end_reason) == ("cancelled", "damaged")
    try:
        if not is_set_aside:
            _rebuild(table, stored, now)
    except Damaged as damaged:
        return _Diagnosis(" ".join([*details, damaged.reason]), "set_aside", table)
    differences = [
        name for name in stored.differences(table) if not (is_set_aside and name == "snapshot")
    ]
    if differences and not details:
        details.append(f"What is stored does not follow from the log: {listing(differences)}.")
    return _Diagnosis(" ".join(details), "rebuilt", table) if details else None


def _rebuild(table: Table, stored: StoredGame, now: datetime) -> None:
    """Give a table the game, status and clock that follow from its log. Raises `Damaged`."""
    log = stored.log()
    if len(log) < stored.snapshot_step:
        reason = f"Its log ends at step {len(log)}, and its snapshot at {stored.snapshot_step}."
        raise Damaged(table.id, reason)
    if not all(table.seats):
        if log or table.finished_at:
            raise Damaged(table.id, "It has been played, but has free seats.")
    else:
        try:
            play.deal(table)
        except NeuError as error:
            raise Damaged(table.id, f"It cannot be dealt: {error}") from None
        table.game = history.replayed(table, log)
    if table.status != "cancelled" or table.finished_at:
        table.status = "finished" if table.ranking else "playing" if table.game else "waiting"
    on_turn = table.on_turn
    if on_turn and (on_turn.bot or table.finished_at):
        raise Damaged(table.id, f"Its log ends too early, at step {len(log)}.")
    _mend_times(table, log[-1].at if log else now, now)


def _mend_times(table: Table, last_move_at: datetime, now: datetime) -> None:
    if table.is_over:
        table.turn_since = table.deadline = None
        if table.status == "finished":
            table.finished_at = table.finished_at or last_move_at
    elif table.status == "waiting":
        table.deadline = table.deadline or now
    else:
        table.turn_since = table.turn_since or now
        table.deadline = (table.deadline or now) if table.turn_seconds else None


def _repaired(service: Service, fault: Fault) -> Fault:
    """Read the game again, since it may have been played meanwhile, and repair it."""
    inspection = service.store.inspection

    def attempt() -> Fault:
        found = _diagnose(stored := inspection.game(fault.id), service.now())
        if not (found and found.table):
            return fault._replace(repair=None if found else "rebuilt")
        change = _change_to(service, found.table, stored, found.repair)
        with service.unit_of_work() as work:
            inspection.replace(work, stored, change)
        return fault._replace(repair=found.repair)

    return service.retry(attempt)


def _change_to(service: Service, table: Table, stored: StoredGame, repair: Repair | None) -> Change:
    change = Change(table, service.now)
    table = change.table
    # What has been counted and announced must not be again.
    was_over = stored.row.finished_at or table.status == "cancelled"
    table.version = max(table.version, len(stored.log_rows) + len(table.seats)) + 1
    if repair == "set_aside":
        table.game = None
        play.cancel(change, "damaged")
    if table.is_over:
        change.read_status = table.status if was_over else "playing"
    change.restarts_clock = True  # The seat on turn may not have been able to move.
    return change
