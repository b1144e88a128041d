"""Finding players, and how they have done: against whom, and how their ratings moved."""

from itertools import chain, islice

from neu_sdk.for_service import folded
from neu_service.model import Cursor, Opponent, Page, Player, Profile, RatedMatch
from neu_service.store import careers, names
from neu_service.usecases.fair_shares import paced
from neu_service.usecases.players import profile
from neu_service.usecases.service import Service


def search(service: Service, limit: int, cursor: Cursor | None, name: str = "") -> Page[Profile]:
    """Return the players whose name, or a word of it, starts with `name`."""
    found = paced(names.starting_with(service.store.database, folded(name), limit + 1, cursor))
    page = Page.of([*islice(chain.from_iterable(found), limit + 1)], limit, lambda key: key)
    profiles = service.store.players.profiles([id for _, id in page.items])
    return Page([profiles[id] for _, id in page.items], page.next)


def ratings(
    service: Service, id: str, limit: int, cursor: Cursor | None, *, newest_first: bool = True
) -> Page[RatedMatch]:
    profile(service, id)
    database = service.store.database
    return careers.rating_history(database, id, limit, cursor, newest_first=newest_first)


def opponents(
    service: Service,
    caller: Player | None,
    id: str,
    limit: int,
    cursor: Cursor | None,
    name: str | None = None,
) -> Page[Opponent]:
    profile(service, id)
    among = [player.id for player in service.store.players.named(name)] if name else None
    return careers.opponents(
        service.store.database, id, limit, cursor, caller_id=caller and caller.id, among=among
    )
