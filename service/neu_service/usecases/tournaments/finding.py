"""Reads and lists tournaments, with their players' names and their standings."""

from contextlib import nullcontext
from functools import lru_cache
from typing import NamedTuple

from neu_sdk.round_robin.scores import Placing
from neu_sdk.round_robin.standings import standings_csv
from neu_service.model import Cursor, Page, Player, Status
from neu_service.model.tournaments import Entrant, Tournament
from neu_service.store.tournaments import StoredScores, Tournaments
from neu_service.usecases.fairness.shares import own_slice
from neu_service.usecases.games import long_polls
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments.stages import no_such_tournament

CrossTable = dict[str, dict[str, float]]
_MOST_ENTRANTS_IN_ONE_SLICE = 32  # The work grows with the square of their number.


class Standing(NamedTuple):
    placing: Placing
    entrant: Entrant


class Report(NamedTuple):
    """A tournament as people see it."""

    tournament: Tournament
    creator: Player
    invited: list[Player]
    standings: list[Standing]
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
            long_polls.hold(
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
        [Standing(placing, tournament.entrants[placing.entrant]) for placing in placings],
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
