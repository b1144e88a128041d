"""Reads and lists tournaments, with their players' names and their standings."""

from typing import NamedTuple

from neu_sdk.for_service import Placing, standings_csv
from neu_service.model import Cursor, Page, Player, Status
from neu_service.model.tournaments import Entrant, Tournament
from neu_service.usecases.games import long_polls
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments.stages import no_such_tournament


class Standing(NamedTuple):
    placing: Placing
    entrant: Entrant


class Report(NamedTuple):
    """A tournament as people see it."""

    tournament: Tournament
    creator: Player
    invited: list[Player]
    standings: list[Standing]
    cross: dict[str, dict[str, float]]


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
    placings = scores.standings(names, tournament.withdrawn)
    return Report(
        tournament,
        players[tournament.creator_id],
        [players[id] for id in tournament.invited],
        [Standing(placing, tournament.entrants[placing.entrant]) for placing in placings],
        scores.cross(names, tournament.withdrawn),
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


def _distinct_names(players: list[Player]) -> list[str]:
    """A player who registered before a built-in bot was added can have that bot's name."""
    taken = {player.name for player in players if not player.bot}
    return [f"{p.name} (built-in)" if p.bot and p.name in taken else p.name for p in players]
