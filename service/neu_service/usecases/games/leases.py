"""A lease holds a player's place before a start, for as long as the player keeps renewing it.

No clock starts for a player whose lease has lapsed. A seat at a match is given up, and a seat at a
custom table is kept. `renewals` brings the player back to either. In a tournament the player starts
as away, and has to enter again.
"""

from datetime import timedelta

from neu_service.model import Change, Lease, NewLeases, Player, Table, Tournament
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.games import play
from neu_service.usecases.service import Service

TIME_TO_RETURN = timedelta(minutes=5)
"""It runs from when an instance notices a lapse, so an outage uses up none of it."""
_SLOW_CLOCK_SECONDS = 86_400  # With such a clock, the players need not be there at the same time.


def for_place(service: Service, player: Player, id: str, seconds: int | None) -> NewLeases:
    """With no `seconds`, the place is held without a lease."""
    lease = Lease(id, player.id, service.now() + timedelta(seconds=seconds)) if seconds else None
    return {(id, player.id): lease}


def take_with_seat(service: Service, change: Change, player: Player, seconds: int | None) -> None:
    """Hold the seat that the change gives the player by a lease."""
    table = change.table
    if table.status == "waiting" and (seconds or not change.is_new):
        change.leases |= for_place(service, player, table.id, seconds)


def absent(service: Service, at: Table | Tournament, work: UnitOfWork | None) -> set[str]:
    """Return the ids of the players who have gone, and against whom a start would run a clock."""
    if not 0 < (at.turn_seconds or 0) < _SLOW_CLOCK_SECONDS:
        return set()
    return service.store.leases.lapsed(at.id, service.now(), work)


def unseat_absent(
    service: Service, change: Change, work: UnitOfWork | None = None, *, but: Player | None = None
) -> None:
    """Call it before whatever may start the game."""
    table = change.table
    if table.status != "waiting":
        return
    gone = absent(service, table, work) - ({but.id} if but else set())
    for seat, player in enumerate(table.seats):
        if player and player.id in gone:
            play.unseat(change, seat, "away", keep=table.kind == "custom")
            until = change.at + TIME_TO_RETURN
            change.leases[table.id, player.id] = Lease(table.id, player.id, until, lapsed=True)
