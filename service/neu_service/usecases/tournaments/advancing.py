"""Moves tournaments on: counts the games that are over, and opens the next ones.

The end of a game never touches its tournament's row, so moves do not queue for it. Every instance
looks for work in the background, and each step is one commit that is saved only if the tournament
is unchanged. So an instance can be killed at any moment, and another carries on.
"""

import logging
import secrets
import time
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime
from functools import lru_cache
from itertools import chain

from neu_sdk import Action
from neu_sdk.for_service import Schedule
from neu_service.model import Change, Player, Table, new_id, now
from neu_service.model.tournaments import Progress, Tournament
from neu_service.refusals import Refusal, Unavailable
from neu_service.store.commits.unit_of_work import Overtaken
from neu_service.store.tournaments import Tournaments
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.games import gameplay
from neu_service.usecases.games.saving import Decide, change_tables
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import counting, stages
from neu_service.usecases.tournaments.pairing import Fixtures, Pairing

log = logging.getLogger("neu")

_GAMES_PER_STEP = 200
_RESIGNATIONS_PER_STEP = 20  # Built-in bots may have to play each of these games out.
_SECONDS_PER_STEP = 0.05
_SWEEP_SECONDS = 0.5
_PAUSE_PER_SECOND_OF_WORK = 10
_LONGEST_PAUSE = 0.2


def keep_advancing(service: Service) -> None:
    """Sweep until the service stops, and at once when a tournament's game ends here."""
    known_faults = set[str]()
    while not service.stopping.is_set():
        service.tournaments_due.wait(_SWEEP_SECONDS)
        service.tournaments_due.clear()
        started = time.monotonic()
        try:
            faults = sweep(service)
        except Exception as error:
            faults = {f"Tournaments are not being advanced: {error}"}
        for fault in faults - known_faults:
            log.error(fault)
        known_faults = faults
        # Games that end during the pause share the next step, and its commit.
        pause = _PAUSE_PER_SECOND_OF_WORK * (time.monotonic() - started)
        service.stopping.wait(min(pause, _LONGEST_PAUSE))


def sweep(service: Service) -> set[str]:
    """Take one step in each tournament that has work. Return what is wrong with any that fail."""
    faults = set()
    for id in service.store.tournaments.due(now()):
        try:
            if (tournament := _step(service, id)) and _is_due(tournament):
                service.tournaments_due.set()
        except Overtaken:
            service.tournaments_due.set()
        except Exception as error:
            faults.add(f"Cannot advance tournament {id}. {type(error).__name__}: {error}")
    return faults


def advance_now(service: Service, tournament: Tournament) -> None:
    """Take the first step that a request has made due, so that its answer shows the effect."""
    if _is_due(tournament):
        with suppress(Overtaken, Unavailable):  # The request is saved, and a sweep does the rest.
            _step(service, tournament.id)
        service.tournaments_due.set()


def _is_due(tournament: Tournament) -> bool:
    return tournament.due_at is not None and tournament.due_at <= now()


def _step(service: Service, id: str) -> Tournament | None:
    """Return the tournament, unless there is nothing to be done for it now."""
    if not (found := service.store.tournaments.with_progress(id)):
        return None
    tournament, progress = found
    if _has_to_pause(service, tournament):
        return None
    with service.shares.working_for(tournament.creator_id):
        return _advanced(service, tournament, progress)


def _has_to_pause(service: Service, tournament: Tournament) -> bool:
    """Built-in bots alone would play without a break, so they stop at the creator's share."""
    if tournament.status != "playing":
        return False
    if any(not entrant.bot and not entrant.withdrawn for entrant in tournament.entrants):
        return False
    try:
        service.shares.check(tournament.creator_id)
    except Refusal:
        return True
    return False


def _advanced(service: Service, before: Tournament, progress: Progress) -> Tournament:
    store = service.store.tournaments
    tournament, changes = deepcopy(before), list[Change]()
    if tournament.status == "waiting":
        if not _is_due(tournament):
            return tournament
        _start_or_give_up(tournament)
    _close_games(service, tournament)
    outcomes = store.uncounted(tournament.id, _GAMES_PER_STEP)
    counting.count(tournament, progress.scores, outcomes)
    tournament.due_at = None
    if tournament.status == "playing":
        changes = _open_games(service, tournament, progress)
        if tournament.games_finished == tournament.games_total:
            stages.finish(tournament, now())
    if len(outcomes) == _GAMES_PER_STEP or _has_games_to_close(tournament):
        tournament.due_at = now()
    if tournament != before:
        with service.unit_of_work() as work:
            stages.save(service, work, before, tournament, progress)
            store.mark_counted(work, outcomes)
            work.save(changes)
    return tournament


def _start_or_give_up(tournament: Tournament) -> None:
    if not tournament.starts_at:
        stages.cancel(tournament, "expired")
    elif len(tournament.entrants) < tournament.seats:
        stages.cancel(tournament, "too_few_entrants")
    else:
        stages.start(tournament)


def _has_games_to_close(tournament: Tournament) -> bool:
    if tournament.status == "cancelled":
        return tournament.games_opened > tournament.games_finished
    return any(entrant.must_resign for entrant in tournament.entrants)


def _close_games(service: Service, tournament: Tournament) -> None:
    """Cancel the games of a cancelled tournament, and resign the seats of those who withdrew."""
    store = service.store.tournaments
    if tournament.status == "cancelled":
        ids = store.open_games(tournament.id)[:_GAMES_PER_STEP]
        change_tables(service, dict.fromkeys(ids, _cancel_game))
    elif entrant := next((each for each in tournament.entrants if each.must_resign), None):
        player = Player(entrant.id, "")
        tables = service.store.games.get(store.open_games(tournament.id, entrant.id))
        ids = [id for id, table in tables.items() if _is_still_in(table, player)]
        change_tables(service, dict.fromkeys(ids[:_RESIGNATIONS_PER_STEP], _resigning(player)))
        entrant.must_resign = bool(ids)  # The next step makes sure that none is left.


def _is_still_in(table: Table, player: Player) -> bool:
    return gameplay.seat_of(table, player) not in gameplay.game_of(table).out


def _cancel_game(change: Change) -> None:
    if not change.table.is_over:
        gameplay.cancel(change, "tournament_cancelled")


def _resigning(player: Player) -> Decide:
    return lambda change: gameplay.act(
        change, Action(gameplay.seat_of(change.table, player), "resign")
    )


def _open_games(service: Service, tournament: Tournament, progress: Progress) -> list[Change]:
    store, size = service.store.tournaments, len(tournament.entrants)
    if is_first_step := not tournament.schedule_id:
        schedule = Schedule(size, tournament.seats, tournament.games)
        tournament.schedule_id = store.keep_schedule([*chain.from_iterable(paced(schedule))])
    fixtures = _fixtures(store, tournament.schedule_id, size, tournament.seats)
    unopened = fixtures.all_games if is_first_step else progress.unopened
    pairing = Pairing(fixtures, tournament.entrants, unopened, tournament.parallel, time.time())
    players = service.store.players.with_ids([entrant.id for entrant in tournament.entrants])
    changes, until = [], time.monotonic() + _SECONDS_PER_STEP
    for seated in paced(pairing.games()):
        changes.append(_open(tournament, [players[tournament.entrants[n].id] for n in seated]))
        if len(changes) == _GAMES_PER_STEP or time.monotonic() > until:
            tournament.due_at = now()
            break
    else:
        at = pairing.look_again_at
        tournament.due_at = datetime.fromtimestamp(at, UTC) if at else None
    pairing.count_unopened()
    progress.unopened = pairing.unopened
    tournament.games_unopened = pairing.unopened.bit_count()
    tournament.games_opened += len(changes)
    return changes


@lru_cache(maxsize=16)
def _fixtures(store: Tournaments, schedule_id: str, entrants: int, seats: int) -> Fixtures:
    """A schedule's id is a digest of it, so what is cached under that id is never out of date."""
    return Fixtures.of(store.schedule(schedule_id), entrants, seats)


def _open(tournament: Tournament, players: list[Player]) -> Change:
    """Each game has a secret seed of its own, since a remote bot could remember a deal."""
    table = Table(
        id=new_id(16),
        created_at=now(),
        creator_id=tournament.creator_id,
        private=tournament.private,
        tournament_id=tournament.id,
        rules=tournament.rules,
        seed=secrets.token_hex(32),
        first_seat=0,
        turn_seconds=tournament.turn_seconds,
        seats=tuple(players),
        timeouts=[0] * len(players),
    )
    gameplay.start_if_full(change := Change(table))
    return change
