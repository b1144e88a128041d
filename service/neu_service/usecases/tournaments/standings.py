"""A tournament's standings: reading them, counting games into them, and recounting them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from neu_sdk.answers import Status
from neu_sdk.round_robin.scores import Placing, Scores
from neu_sdk.round_robin.standings import standings_csv
from neu_service.model import Cursor, Entrant, Outcome, Page, Player, Progress, Tournament
from neu_service.refusals import DamagedTournament, StayedLocked
from neu_service.store.tournaments import StoredScores, Tournaments
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.fair_share import own_slice
from neu_service.usecases.games import long_polling
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import transitions
from neu_service.usecases.tournaments.next_games import note_pace
from neu_service.usecases.tournaments.transitions import no_such_tournament

CrossTable = dict[str, dict[str, float]]
_MOST_ENTRANTS_IN_ONE_SLICE = 32  # The work grows with the square of their number.

LOSSES_ON_TIME_TO_WITHDRAW = 3
_OUTCOMES_PER_READ = 2_000


class Line(NamedTuple):
    placing: Placing
    entrant: Entrant


class Report(NamedTuple):
    """A tournament as people see it."""

    tournament: Tournament
    creator: Player
    invited: list[Player]
    standings: list[Line]
    cross: CrossTable


def read(service: Service, id: str) -> Tournament:
    if tournament := service.store.tournaments.get(id):
        return tournament
    raise no_such_tournament()


def report(
    service: Service, id: str, *, wait: float = 0, after_version: int | None = None
) -> Report:
    """Wait for a version past that given, or for the end."""

    def is_ready(tournament: Tournament) -> bool:
        return tournament.is_over or (
            after_version is not None and tournament.version > after_version
        )

    if wait:
        with service.store.wakeups.watch(id) as watch:
            long_polling.hold(
                service, watch, wait, read(service, id), is_ready, lambda *_: read(service, id)
            )
    if not (found := service.store.tournaments.with_scores(id)):
        raise no_such_tournament()
    tournament, scores = found
    ids = [entrant.id for entrant in tournament.entrants]
    players = service.store.players.with_ids([tournament.creator_id, *tournament.invited, *ids])
    names = _distinct_names([players[id] for id in ids])
    # All who watch ask at the same moment. The first works it out, and the rest find it cached.
    with service.one_at_a_time.acquire(f"standings {id}"):
        placings, cross = _standings(
            service.store.tournaments, scores, tuple(names), frozenset(tournament.withdrawn)
        )
    return Report(
        tournament,
        players[tournament.creator_id],
        [players[id] for id in tournament.invited],
        [Line(placing, tournament.entrants[placing.entrant]) for placing in placings],
        cross,
    )


def csv(service: Service, id: str) -> str:
    standings = report(service, id).standings
    more: dict[str, list[object]] = {
        "timeouts": [entrant.timeouts for _, entrant in standings],
        "withdrawn": [entrant.withdrawn for _, entrant in standings],
        "player_id": [entrant.id for _, entrant in standings],
    }
    return standings_csv([placing for placing, _ in standings], more)


def newest(
    service: Service,
    caller: Player | None,
    *,
    limit: int,
    cursor: Cursor | None = None,
    status: Status | None = None,
    player: str | None = None,
) -> Page[Tournament]:
    players = None if player is None else service.store.players.named(player)
    return service.store.tournaments.newest(
        status=status, players=players, caller=caller, limit=limit, cursor=cursor
    )


@lru_cache(maxsize=16)
def _standings(
    store: Tournaments, stored: StoredScores, names: tuple[str, ...], withdrawn: frozenset[int]
) -> tuple[list[Placing], CrossTable]:
    """The cache's key is all that they follow from, so they are never out of date."""
    long_work = own_slice if len(names) > _MOST_ENTRANTS_IN_ONE_SLICE else nullcontext
    with long_work():
        scores = store.read_scores(stored)
    with long_work():
        placings = scores.standings(names, withdrawn)
    with long_work():
        return placings, scores.cross(names, withdrawn)


def _distinct_names(players: list[Player]) -> list[str]:
    """A player who registered before a built-in bot was added can have that bot's name."""
    taken = {player.name for player in players if not player.bot}
    return [f"{p.name} (built-in)" if p.bot and p.name in taken else p.name for p in players]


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
        return service.retry(lambda: _verify_once(service, id, repair))
    except DamagedTournament as damaged:
        return damaged.reason
    except StayedLocked:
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
            transitions.save(service, work, stored, rebuilt, Progress(scores, progress.unopened))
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
