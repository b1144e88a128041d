"""Moves tournaments on, a step at a time: counts the games that are over, and opens the next.

The end of a game never touches its tournament's row, so moves do not queue for it. Each step is one
commit that is saved only if the tournament is unchanged. So an instance can be killed at any
moment, and another carries on.
"""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, partial

from neu_sdk import Action
from neu_service.model import Change, Entrant, Player, Progress, Table, Tournament
from neu_service.refusals import Damaged, Refusal, Unavailable
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases import outages
from neu_service.usecases.background import Jobs
from neu_service.usecases.fair_share import paced
from neu_service.usecases.games import lobby, play
from neu_service.usecases.games.play import Decide, change_tables
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import standings, transitions
from neu_service.usecases.tournaments.next_games import NextGames

_SWEEP_SECONDS = 0.5
_STEPS_AT_ONCE = 6  # Fewer than a worker has connections by default.
_LONGEST_WAIT_FOR_STEPS = 0.05
_PAUSE_PER_SECOND_OF_WORK = 10
_LONGEST_PAUSE = 0.2

_GAMES_PER_STEP = 200
_RESIGNATIONS_PER_STEP = 20  # Built-in bots may have to play each of these games out.
_SECONDS_PER_STEP = 0.05

_TIME_TO_ARRIVE = timedelta(seconds=10)
"""A person reads the last result, and goes to the next table, before any clock of it runs."""


def keep_advancing(service: Service) -> None:
    """Every instance looks for tournaments that have work, and at once when a game ends there."""
    steps = Jobs(service.background, _STEPS_AT_ONCE)

    def sweep_and_pause() -> None:
        started, earlier = time.monotonic(), steps.ids()
        _add_steps(service, steps, outages.clock_time(service))
        steps.wait(_LONGEST_WAIT_FOR_STEPS, but=earlier)  # One long step must not slow every sweep.
        # Games that end during the pause share the next step, and its commit.
        pause = _PAUSE_PER_SECOND_OF_WORK * (time.monotonic() - started)
        service.stopping.wait(min(pause, _LONGEST_PAUSE))

    failure = "Tournaments are not being advanced"
    service.background.repeat(sweep_and_pause, _SWEEP_SECONDS, failure, service.tournaments_due)


def sweep(service: Service) -> dict[str, str]:
    """Take one step in each tournament that has work. Return the failures, once all are done."""
    _add_steps(service, steps := Jobs(service.background, _STEPS_AT_ONCE), service.now())
    steps.wait()
    return service.background.failures


def _add_steps(service: Service, steps: Jobs, noticed: datetime | None) -> None:
    """A step is its creator's job, so that its built-in bots delay only its own tournaments."""

    def step(creator_id: str, id: str) -> None:
        failure = f"Tournament {id} is not being advanced"
        with service.background.caught(failure), service.shares.working_for(creator_id):
            advance(service, id, noticed)

    for creator_id, id in service.store.tournaments.due(service.now()):
        steps.add(creator_id, id, partial(step, creator_id, id))


def advance(service: Service, id: str, noticed: datetime | None) -> None:
    """Take one step, and ask for another sweep if there is more to do.

    A wait for absent entrants ends only if it was over at the time `noticed`.
    """
    with suppress(Overtaken):
        if not ((tournament := _step(service, id, noticed)) and _has_work(service, tournament)):
            return
    service.tournaments_due.set()


def advance_now(service: Service, tournament: Tournament) -> None:
    """Take the first step that a request has made due, so that its answer shows the effect."""
    if _is_due(service, tournament):
        with suppress(Overtaken, Unavailable):  # The request is saved, and a sweep does the rest.
            _step(service, tournament.id, None)
        service.tournaments_due.set()


def _is_due(service: Service, tournament: Tournament) -> bool:
    return tournament.due_at is not None and tournament.due_at <= service.now()


def _has_work(service: Service, tournament: Tournament) -> bool:
    """The end of a wait is left to the next sweep, which knows whether there was an outage."""
    return _is_due(service, tournament) and tournament.due_at != tournament.waits_until


def _step(service: Service, id: str, noticed: datetime | None) -> Tournament | None:
    """Return the tournament, unless there is nothing to be done for it now."""
    if not (found := service.store.tournaments.with_progress(id)):
        return None
    tournament, progress = found
    if _has_to_pause(service, tournament):
        return None
    return _advanced(service, tournament, progress, noticed)


def _has_to_pause(service: Service, tournament: Tournament) -> bool:
    """Built-in bots alone would play without a break, so they stop at the creator's share."""
    only_bots_play = tournament.status == "playing" and tournament.has_only_bots
    return only_bots_play and service.shares.is_far_ahead(tournament.creator_id)


def _advanced(
    service: Service, before: Tournament, progress: Progress, noticed: datetime | None
) -> Tournament:
    store = service.store.tournaments
    tournament, changes = before.copy(), list[Change]()
    if tournament.status == "waiting":
        if not _is_due(service, tournament):
            return tournament
        _start_or_give_up(tournament, service.now())
        transitions.excuse_absent(service, tournament, None)
    has_more = tournament.status == "cancelled" and _cancel_games(service, tournament)
    _resign_seats(service, tournament)
    outcomes = store.uncounted(tournament.id, _GAMES_PER_STEP)
    standings.count(tournament, progress, outcomes)
    tournament.due_at = None
    if tournament.status == "playing":
        changes = _open_games(service, tournament, progress)
        if tournament.games_finished < tournament.games_opened:
            tournament.waiting_since = None
        else:
            _wait_or_finish(tournament, service.now(), noticed)
    if len(outcomes) == _GAMES_PER_STEP or has_more or _next_to_resign(tournament):
        tournament.due_at = service.now()
    if outcomes or tournament != before:
        with service.unit_of_work() as work:
            transitions.save(service, work, before, tournament, progress)
            store.mark_counted(work, [outcome.game_number for outcome in outcomes])
            work.save(changes)
    return tournament


def _start_or_give_up(tournament: Tournament, at: datetime) -> None:
    if not tournament.starts_at:
        transitions.cancel(tournament, "expired", at)
    elif len(tournament.entrants) < tournament.seats:
        transitions.cancel(tournament, "too_few_entrants", at)
    else:
        transitions.start(tournament, at)


def _wait_or_finish(tournament: Tournament, at: datetime, noticed: datetime | None) -> None:
    """No game is in play, and none can open. Any that are left need someone who is away."""
    tournament.waiting_since = tournament.waiting_since or at
    if not (awaited := tournament.awaited(tournament.waiting_since)):
        transitions.finish(tournament, at)
        return
    tournament.due_at = tournament.waits_until
    if late := [entrant for until, entrant in awaited if noticed and until <= noticed]:
        # One at a time, since another may lack only its games against this one.
        max(late, key=lambda each: (each.unopened, -each.parallel_since)).withdraw("absent", at)
        tournament.due_at = at


def _next_to_resign(tournament: Tournament) -> Entrant | None:
    if tournament.status == "cancelled":
        return None
    return next((entrant for entrant in tournament.entrants if entrant.must_resign), None)


def _cancel_games(service: Service, tournament: Tournament) -> bool:
    """Return whether some are left. A damaged game does not count: it waits for its repair."""
    ids = service.store.tournaments.open_games(tournament.id)
    outcomes = change_tables(service, dict.fromkeys(ids[:_GAMES_PER_STEP], _cancel_game))
    readable = [outcome for outcome in outcomes.values() if not isinstance(outcome, Damaged)]
    is_cut_short = bool(readable) and len(ids) > _GAMES_PER_STEP
    return is_cut_short or any(isinstance(outcome, Refusal) for outcome in readable)


def _resign_seats(service: Service, tournament: Tournament) -> None:
    """Resign some games of an entrant that has withdrawn."""
    store = service.store.tournaments
    if entrant := _next_to_resign(tournament):
        player = Player(entrant.id, "")
        tables = service.store.games.get(store.open_games(tournament.id, entrant.id))
        ids = [id for id, table in tables.items() if _is_still_in(table, player)]
        change_tables(service, dict.fromkeys(ids[:_RESIGNATIONS_PER_STEP], _resigning(player)))
        entrant.must_resign = bool(ids)  # The next step makes sure that none is left.


def _is_still_in(table: Table, player: Player) -> bool:
    return play.seat_of(table, player) not in play.game_of(table).out


def _cancel_game(change: Change) -> None:
    if not change.table.is_over:
        play.cancel(change, "tournament_cancelled")


def _resigning(player: Player) -> Decide:
    return lambda change: play.apply(change, Action(play.seat_of(change.table, player), "resign"))


def _open_games(service: Service, tournament: Tournament, progress: Progress) -> list[Change]:
    entrants, next_games = tournament.entrants, NextGames(tournament, progress.meetings)
    players = cache(lambda: service.store.players.with_ids([entrant.id for entrant in entrants]))
    changes, until = [], time.monotonic() + _SECONDS_PER_STEP
    for seated in paced(next_games):
        changes.append(_set_up(service, tournament, [players()[entrants[n].id] for n in seated]))
        if any(entrants[n].in_person for n in seated):
            whole_turn = timedelta(seconds=tournament.turn_seconds)
            changes[-1].table.deadline = service.now() + _TIME_TO_ARRIVE + whole_turn
        if len(changes) == _GAMES_PER_STEP or time.monotonic() > until:
            tournament.due_at = service.now()
            break
    next_games.count_unopened()
    tournament.games_opened += len(changes)
    return changes


def _set_up(service: Service, tournament: Tournament, players: list[Player]) -> Change:
    """Each game has a secret seed of its own, since a remote bot could remember a deal."""
    settings = lobby.NewGame(
        rules=tournament.rules,
        turn_seconds=tournament.turn_seconds,
        first_seat=0,
        private=tournament.private,
    )
    return lobby.set_up(
        service,
        settings,
        lobby.Seating(tuple(players), kept=()),
        creator_id=tournament.creator_id,
        tournament_id=tournament.id,
    )
