"""Takes a tournament from one status to the next, and saves it with all that follows from that."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime

from neu_sdk.answers import CancelReason, SeatReason
from neu_sdk.round_robin import schedule
from neu_service.model import Event, NewLeases, Progress, SeatChange, Tournament
from neu_service.refusals import Refusal
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.games import leases
from neu_service.usecases.service import Service

Decide = Callable[[Tournament], SeatChange | None]
"""Changes a tournament in memory, or refuses. It returns who has entered or left, if anyone."""


def change(service: Service, id: str, decide: Decide, lease: NewLeases | None = None) -> Tournament:
    """Change a tournament under its lock, so a class that enters at once queues and never races."""
    with service.unit_of_work() as work:
        if not (before := service.store.tournaments.lock(work, id)):
            raise no_such_tournament()
        decided = decide(tournament := before.copy())
        if before.status == "waiting":
            work.keep_leases(lease or {})
            excuse_absent(service, tournament, work)
        elif before.is_cut_off and not tournament.is_cut_off:
            # The first who comes back must not use up the others' time.
            tournament.waiting_since = None
        if tournament != before:
            save(service, work, before, tournament, decided=decided)
    return tournament


def save(
    service: Service,
    work: UnitOfWork,
    before: Tournament | None,
    tournament: Tournament,
    progress: Progress | None = None,
    decided: SeatChange | None = None,
) -> None:
    """`before` is None for a new one. Raises `Overtaken` if it is no longer what is stored."""
    store = service.store.tournaments
    if before:
        store.save(work, tournament, progress)
    else:
        store.add(work, tournament)
        before = replace(tournament, status="waiting", entrants=[], invited=[])
    store.change_entrants(work, tournament, set(_ids(before)), set(_ids(tournament)))
    work.invite("tournament", tournament.id, before.invited, tournament.invited)
    work.record([*_events(before, tournament, progress, decided, service.now())])
    work.wake([tournament.id])
    if tournament.is_over:
        work.wake([end_topic(tournament.id)])


def end_topic(id: str) -> str:
    """Every entrant's bot waits for the end, and is not to be woken by each game."""
    return f"end:{id}"


def start_if_all_have_answered(tournament: Tournament, at: datetime) -> None:
    """One with a `starts_at` waits for that time. One that cannot fill a table is cancelled."""
    if tournament.guests is None:
        return
    if len(tournament.entrants) + len(tournament.invited) < tournament.seats:
        cancel(tournament, "too_few_entrants", at)
    elif not tournament.invited and not tournament.starts_at:
        start(tournament, at)


def start(tournament: Tournament, at: datetime) -> None:
    """Its first games are left to the scheduler."""
    entrants = len(tournament.entrants)
    length = schedule.length(entrants, tournament.seats, tournament.games)
    tournament.status, tournament.invited, tournament.games_unopened = "playing", [], length
    tournament.started_at = tournament.due_at = at


def excuse_absent(service: Service, tournament: Tournament, work: UnitOfWork | None) -> None:
    """Call it for one that was waiting. If it has started, those whose lease lapsed are away."""
    if tournament.status == "playing":
        absent = leases.absent(service, tournament, work)
        for entrant in tournament.entrants:
            if entrant.id in absent:
                entrant.parallel = 0


def cancel(tournament: Tournament, reason: CancelReason, at: datetime) -> None:
    """Its open games are left to the scheduler."""
    tournament.status, tournament.end_reason, tournament.invited = "cancelled", reason, []
    _open_no_more(tournament)
    tournament.due_at = at if tournament.games_opened > tournament.games_finished else None


def finish(tournament: Tournament, at: datetime) -> None:
    tournament.status, tournament.finished_at, tournament.due_at = "finished", at, None
    _open_no_more(tournament)


def _open_no_more(tournament: Tournament) -> None:
    tournament.games_unopened, tournament.waiting_since = 0, None
    for entrant in tournament.entrants:
        entrant.unopened = 0


def no_such_tournament() -> Refusal:
    return Refusal("not_found", "There is no tournament with that id.", "no_such_tournament")


def tournament_over(tournament: Tournament) -> Refusal:
    return Refusal("tournament_over", f"The tournament is {tournament.status}.")


def _ids(tournament: Tournament) -> tuple[str, ...]:
    return tuple(entrant.id for entrant in tournament.entrants)


def _seat_changes(
    before: Tournament, after: Tournament, decided: SeatChange | None
) -> dict[str, SeatReason]:
    """By the player's id. A request that has decided an entry or a withdrawal knows its reason."""
    reasons: dict[str, SeatReason] = {}
    if after.started_at:
        reasons |= dict.fromkeys(before.invited, "missed")
    earlier = {entrant.id: entrant for entrant in before.entrants}
    for entrant in after.entrants:
        if not (was := earlier.get(entrant.id)):
            continue
        if entrant.left != was.left:
            reasons[entrant.id] = "absent"
        elif entrant.is_away != was.is_away:
            reasons[entrant.id] = "away" if entrant.is_away else "returned"
    if decided:
        reasons[decided.player_id] = decided.reason
    return reasons


def _events(
    before: Tournament,
    after: Tournament,
    progress: Progress | None,
    decided: SeatChange | None,
    at: datetime,
) -> Iterator[Event]:
    started = Event(  # The other events are copies of it.
        type="tournament_started",
        at=at,
        tournament_id=after.id,
        player_ids=_ids(after),
        creator_id=after.creator_id,
        private=after.private,
    )
    if invited := tuple(id for id in after.invited if id not in before.invited):
        yield replace(started, type="invited", player_ids=invited, private=True)
    for id, reason in _seat_changes(before, after, decided).items():
        # Not filed under every entrant: a class that enters would wake each other at each entry.
        yield replace(started, type="seat_changed", player_ids=(id,), reason=reason)
    if after.started_at and before.status == "waiting":
        yield started
    if after.is_over and not before.is_over:
        ranking = None
        if progress and after.status == "finished":
            most = schedule.most_weight(after.seats, after.games)
            placed = progress.scores.standings(started.player_ids, after.withdrawn, most=most)
            if placed[0].score is not None:
                ranking = tuple(placing.entrant for placing in placed)
        yield replace(
            started,
            type="tournament_finished",
            also_told=tuple(before.invited),
            ranking=ranking,
            reason=after.end_reason,
        )
