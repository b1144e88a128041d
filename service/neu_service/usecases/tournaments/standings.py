"""A tournament's standings: reading them, counting games into them, and recounting them."""

from collections.abc import Iterable
from contextlib import nullcontext
from functools import lru_cache
from math import inf
from typing import NamedTuple

from neu_sdk.answers import Status
from neu_sdk.round_robin.schedule import Meetings, most_weight
from neu_sdk.round_robin.scores import CrossTable, Placing, Scores
from neu_sdk.round_robin.standings import standings_csv
from neu_service.model import (
    UNFINISHED,
    Cursor,
    Entrant,
    Outcome,
    Page,
    Player,
    Progress,
    Tournament,
)
from neu_service.refusals import DamagedTournament, StayedLocked
from neu_service.store.tournaments import StoredScores, Tournaments
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.fair_share import own_slice, paced
from neu_service.usecases.games import leases, long_polling
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import transitions

_MOST_ENTRANTS_IN_ONE_SLICE = 32  # The work grows with the square of their number.

_OUTCOMES_PER_READ = 2_000


class Line(NamedTuple):
    placing: Placing
    entrant: Entrant
    is_away: bool


class Report(NamedTuple):
    """A tournament as people see it."""

    tournament: Tournament
    creator: Player
    invited: list[Player]
    standings: list[Line]
    cross: CrossTable


def report(
    service: Service,
    id: str,
    reader: Player | None = None,
    *,
    wait: float = 0,
    after_version: int | None = None,
) -> Report:
    """Wait for a version past that given, or for the end."""
    if wait:
        _wait(service, id, wait, after_version)
    if not (found := service.store.tournaments.with_scores(id)):
        raise transitions.no_such_tournament()
    tournament, scores = found
    ids = [entrant.id for entrant in tournament.entrants]
    players = service.store.players.with_ids([tournament.creator_id, *tournament.invited, *ids])
    names = _distinct_names([players[id] for id in ids])
    most = most_weight(tournament.seats, tournament.games)
    # All who watch ask at the same moment. The first works it out, and the rest find it cached.
    with service.one_at_a_time.acquire(f"standings {id}"):
        placings, cross = _standings(
            service.store.tournaments, scores, tuple(names), frozenset(tournament.withdrawn), most
        )
    entrants = tournament.entrants
    away = {entrant.id for entrant in entrants if entrant.is_away and not tournament.is_over}
    if tournament.status == "waiting":  # Its creator should see who has gone before starting it.
        away |= leases.absent(service, tournament, None) - {reader and reader.id}
    return Report(
        tournament,
        players[tournament.creator_id],
        [players[id] for id in tournament.invited],
        [Line(p, entrants[p.entrant], ids[p.entrant] in away) for p in placings],
        cross,
    )


def _wait(service: Service, id: str, seconds: float, after_version: int | None) -> None:
    def is_ready(*_: object) -> bool:
        if not (found := service.store.tournaments.version(id)):
            raise transitions.no_such_tournament()
        version, status = found
        return status not in UNFINISHED or (after_version is not None and version > after_version)

    topic = transitions.end_topic(id) if after_version is None else id
    with service.store.wakeups.watch(topic) as watch:
        long_polling.hold(service, watch, seconds, is_ready(), bool, is_ready)


def csv(service: Service, id: str) -> str:
    lines = report(service, id).standings
    entrants = [line.entrant for line in lines]
    more: dict[str, list[object]] = {
        "timeouts": [entrant.timeouts for entrant in entrants],
        "withdrawn": [bool(entrant.left) for entrant in entrants],
        "player_id": [entrant.id for entrant in entrants],
        "away": [line.is_away for line in lines],
        "left": [entrant.left for entrant in entrants],
        "late_moves": [entrant.late_moves for entrant in entrants],
        "resigned": [entrant.resigned for entrant in entrants],
    }
    return standings_csv([line.placing for line in lines], more)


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
        status=status, players=players, caller=caller, limit=limit, cursor=cursor, paced=paced
    )


@lru_cache(maxsize=16)
def _standings(
    store: Tournaments,
    stored: StoredScores,
    names: tuple[str, ...],
    withdrawn: frozenset[int],
    most: int,
) -> tuple[list[Placing], CrossTable]:
    """The cache's key is all that they follow from, so they are never out of date."""
    long_work = own_slice if len(names) > _MOST_ENTRANTS_IN_ONE_SLICE else nullcontext
    with long_work():
        scores = store.read_scores(stored)
    with long_work():
        placings = scores.standings(names, withdrawn, most=most)
    with long_work():
        return placings, scores.cross(names, withdrawn)


def _distinct_names(players: list[Player]) -> list[str]:
    """A player who registered before a built-in bot was added can have that bot's name."""
    taken = {player.name for player in players if not player.bot}
    return [f"{p.name} (built-in)" if p.bot and p.name in taken else p.name for p in players]


def count(tournament: Tournament, progress: Progress, outcomes: Iterable[Outcome]) -> None:
    """A game that was cancelled counts for nothing, so the tournament lacks it again."""
    places = {entrant.id: place for place, entrant in enumerate(tournament.entrants)}
    progress.meetings.make_room(len(places))
    for outcome in outcomes:
        seated = tuple(places[id] for id in outcome.seated)
        for place in seated:
            tournament.entrants[place].playing -= 1
        if not outcome.ranking:
            tournament.games_opened -= 1
            progress.meetings.add(seated, -1)
            continue
        tournament.games_finished += 1
        progress.scores.add([places[id] for id in outcome.ranking])
        for id, kind, at in outcome.lapses:
            entrant = tournament.entrants[places[id]]
            entrant.late_moves += kind == "late_move"
            entrant.resigned += kind == "resigned" and at.timestamp() < (entrant.left_at or inf)
            entrant.timeouts += kind == "lost_on_time"
            if kind == "lost_on_time" and at.timestamp() > entrant.parallel_since:
                entrant.parallel, entrant.parallel_since = 0, at.timestamp()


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
        stored, progress = store.with_progress(id) or (None, None)
    except DamagedTournament:
        stored, progress = store.get(id), None
    if not stored:
        return None
    rebuilt, counts = _recount(service, stored)
    if store.get(id) != stored:
        raise Overtaken
    if progress and rebuilt == stored and counts.scores == progress.scores:
        progress.meetings.make_room(len(stored.entrants))
        if stored.is_over or counts.meetings == progress.meetings:
            return None
    if repair:
        rebuilt.due_at = service.now() if rebuilt.started_at else rebuilt.due_at
        with service.unit_of_work() as work:
            transitions.save(service, work, stored, rebuilt, counts)
    return "Its standings are not those of its games."


def _recount(service: Service, stored: Tournament) -> tuple[Tournament, Progress]:
    """Return the counts that follow from the stored games. Nothing is saved."""
    rebuilt, progress = stored.copy(), Progress(Scores(stored.seats), Meetings())
    places = {entrant.id: place for place, entrant in enumerate(stored.entrants)}
    progress.meetings.make_room(len(places))
    rebuilt.games_opened = rebuilt.games_finished = 0
    for entrant in rebuilt.entrants:
        entrant.playing = entrant.timeouts = entrant.late_moves = entrant.resigned = 0

    def open_game(seated: list[str]) -> None:
        rebuilt.games_opened += 1
        progress.meetings.add(tuple(places[id] for id in seated))
        for id in seated:
            rebuilt.entrants[places[id]].playing += 1

    after = 0
    while outcomes := service.store.tournaments.counted(stored.id, after, _OUTCOMES_PER_READ):
        for outcome in outcomes:
            open_game(outcome.seated)
        count(rebuilt, progress, outcomes)
        after = outcomes[-1].game_number
    for seated in service.store.tournaments.not_counted(stored.id):
        open_game(seated)
    for entrant, as_stored in zip(rebuilt.entrants, stored.entrants, strict=True):
        # The entrant chooses these two, so they do not follow from its games.
        entrant.parallel, entrant.parallel_since = as_stored.parallel, as_stored.parallel_since
    return rebuilt, progress
