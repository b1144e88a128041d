"""Adds the outcomes of games to a tournament's standings, and counts them again as a check."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy

from neu_sdk.round_robin.scores import Scores
from neu_service.model.tournaments import Outcome, Progress, Tournament
from neu_service.refusals import DamagedTournament
from neu_service.store.commits.unit_of_work import Overtaken
from neu_service.usecases.games.saving import tries
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import stages
from neu_service.usecases.tournaments.pairing import note_pace

LOSSES_ON_TIME_TO_WITHDRAW = 3
_OUTCOMES_PER_READ = 2_000


def count(tournament: Tournament, scores: Scores, outcomes: Iterable[Outcome]) -> None:
    """A game that was cancelled counts for nothing, and is not played again."""
    places = {entrant.id: place for place, entrant in enumerate(tournament.entrants)}
    for outcome in outcomes:
        ranking = [places[id] for id in outcome.player_ids]
        seated = [tournament.entrants[place] for place in ranking]
        for entrant in seated:
            entrant.playing -= 1
        if not outcome.finished:
            tournament.games_opened -= 1
            continue
        tournament.games_finished += 1
        scores.add(ranking)
        note_pace(seated, outcome.seconds)
        for entrant in seated:
            lost_on_time = entrant.id in outcome.lost_on_time
            entrant.timeouts += lost_on_time
            entrant.timeouts_in_a_row = entrant.timeouts_in_a_row + 1 if lost_on_time else 0
            is_absent = entrant.timeouts_in_a_row >= LOSSES_ON_TIME_TO_WITHDRAW
            if is_absent and tournament.status == "playing":
                entrant.withdraw()


def verify(service: Service, id: str, *, repair: bool = False) -> str | None:
    """Count a tournament again from its games. Return what differs, having mended it if asked."""
    try:
        for _ in tries(service):
            with suppress(Overtaken):
                return _verify_once(service, id, repair)
    except DamagedTournament as damaged:
        return damaged.reason
    return "It kept changing while it was checked. Check it again when it is over."


def _verify_once(service: Service, id: str, repair: bool) -> str | None:
    store = service.store.tournaments
    try:
        found, has_scores = store.with_progress(id), True
    except DamagedTournament:
        found, has_scores = store.with_progress(id, scores=False), False
    if not found:
        return None
    stored, progress = found
    rebuilt, scores = _recount(service, stored)
    if store.get(id) != stored:
        raise Overtaken
    if has_scores and rebuilt == stored and scores == progress.scores:
        return None
    if repair:
        rebuilt.due_at = service.now() if rebuilt.started_at else rebuilt.due_at
        with service.unit_of_work() as work:
            stages.save(service, work, stored, rebuilt, Progress(scores, progress.unopened))
    return "Its standings are not those of its games."


def _recount(service: Service, stored: Tournament) -> tuple[Tournament, Scores]:
    rebuilt, scores = deepcopy(stored), Scores(stored.seats)
    places = {entrant.id: place for place, entrant in enumerate(stored.entrants)}
    timeouts, finished = Counter[str](), 0
    for outcome in _counted(service, stored.id):
        if outcome.finished:
            finished += 1
            scores.add([places[id] for id in outcome.player_ids])
            timeouts.update(outcome.lost_on_time)
    not_counted = service.store.tournaments.seats_not_counted(stored.id)
    playing = Counter(player_id for _, player_id in not_counted)
    rebuilt.games_finished = finished
    rebuilt.games_opened = finished + len({game_id for game_id, _ in not_counted})
    for entrant in rebuilt.entrants:
        entrant.playing, entrant.timeouts = playing[entrant.id], timeouts[entrant.id]
    return rebuilt, scores


def _counted(service: Service, id: str) -> Iterator[Outcome]:
    after = 0
    while outcomes := service.store.tournaments.counted(id, after, _OUTCOMES_PER_READ):
        yield from outcomes
        after = outcomes[-1].game_number
