"""A player may hold its place before a start by a lease. Nothing starts for one who lets it lapse.

Its seat at a match is given up, and its seat at a custom table is kept for it. `renewals` brings it
back to either.
"""

from datetime import timedelta

from neu_service.model import Change, Lease, Player
from neu_service.store.leases import Leases
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.games import play
from neu_service.usecases.service import Service

TIME_TO_RETURN = timedelta(minutes=5)
"""It runs from when an instance notices a lapse, so an outage uses up none of it."""
_BY_POST_SECONDS = 86_400  # With such a clock, the players need never be there at the same time.


def take(service: Service, work: UnitOfWork, player: Player, id: str, seconds: int | None) -> None:
    """Hold a place in a tournament by a lease. With no `seconds`, it is held without one."""
    work.keep_leases({(id, player.id): _lease(service, player, id, seconds)})


def take_with_seat(service: Service, change: Change, player: Player, seconds: int | None) -> None:
    """As `take`, for the seat that the change gives the player."""
    table = change.table
    if table.status == "waiting" and (seconds or not change.is_new):
        change.leases[table.id, player.id] = _lease(service, player, table.id, seconds)


def _lease(service: Service, player: Player, id: str, seconds: int | None) -> Lease | None:
    return Lease(id, player.id, service.now() + timedelta(seconds=seconds)) if seconds else None


def lapsed(service: Service, id: str, work: UnitOfWork | None = None) -> set[str]:
    """Return the ids of the players whose lease at this game or tournament has lapsed."""
    return Leases(service.store.database).lapsed(id, service.now(), work)


def unseat_absent(
    service: Service, change: Change, work: UnitOfWork | None = None, *, but: Player | None = None
) -> None:
    """Call it before whatever may start the game."""
    table = change.table
    if table.status != "waiting" or not 0 < (table.turn_seconds or 0) < _BY_POST_SECONDS:
        return
    absent = lapsed(service, table.id, work) - {but and but.id}
    for seat, player in enumerate(table.seats):
        if player and player.id in absent:
            play.unseat(change, seat, "away", keep=table.kind == "custom")
            until = change.at + TIME_TO_RETURN
            change.leases[table.id, player.id] = Lease(table.id, player.id, until, lapsed=True)
