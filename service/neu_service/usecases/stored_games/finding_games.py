"""Finds stored games. The routes, the commands and `Archive` all come through here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, islice

from neu_sdk import InvalidValue
from neu_sdk.engine.rules import MAX_SEATS
from neu_sdk.text.words import printable, quoted
from neu_service.model import Cursor, Page, Player, Status, Table
from neu_service.store.databases.database import Row
from neu_service.store.games.search import GameSearch, Search
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.service import Service


@dataclass(frozen=True, kw_only=True)
class Filter:
    """A game has to fit all that is given. The fields are named as the routes' parameters."""

    status: Status | None = None
    player: Sequence[str] = ()
    since: datetime | None = None
    until: datetime | None = None
    rated: bool | None = None
    tournament: str | None = None
    id: Sequence[str] = ()


def list_games(
    service: Service, caller: Player | None, filter: Filter, limit: int, cursor: Cursor | None
) -> Page[Table]:
    return page(service, search_of(service, caller, filter), limit, cursor, newest_first=True)


def search_of(service: Service, caller: Player | None, filter: Filter) -> Search:
    """A private game is found by those who have a part in it, and by whoever has its id."""
    search = _search(service, filter)
    if filter.id or (caller and _is_in_tournament(service, caller, filter.tournament)):
        return search
    return replace(search, with_private=False, caller_id=caller and caller.id)


def operators_search(service: Service, filter: Filter) -> Search:
    """It finds private games too. A name or a tournament that does not exist is a mistake."""
    if len(filter.player) > MAX_SEATS:
        raise InvalidValue(f"A game has {MAX_SEATS} players at most, not {len(filter.player):,}.")
    for name in filter.player:
        players_named(service, name)
    if filter.tournament and not service.store.tournaments.get(printable(filter.tournament)):
        raise InvalidValue(f"There is no tournament with the id {quoted(filter.tournament)}.")
    return _search(service, filter)


def players_named(service: Service, name: str) -> list[Player]:
    """Return the player of that name, then the built-in bot of that name."""
    if players := isinstance(name, str) and service.store.players.named(_storable(name)):
        return players
    raise InvalidValue(f"There is no player called {quoted(name)}.")


def page(
    service: Service, search: Search, limit: int, cursor: Cursor | None, *, newest_first: bool
) -> Page[Table]:
    after = cursor[0] if cursor else None
    found = batches(service, search, limit + 1, after, newest_first=newest_first)
    tables = list(islice(chain.from_iterable(found), limit + 1))
    return Page.of(tables, limit, lambda table: (table.number,))


def batches(
    service: Service, search: Search, size: int, after: int | None = None, *, newest_first: bool
) -> Iterator[list[Table]]:
    """Yield the games past number `after`, `size` at a time or fewer."""
    found = rows_found(service, search, size, after, newest_first=newest_first)
    return map(service.store.damage.readable, found)


def rows_found(
    service: Service, search: Search, size: int, after: int | None, *, newest_first: bool
) -> Iterator[Sequence[Row]]:
    finder = GameSearch(service.store.database, search, newest_first=newest_first)
    return paced(finder.steps(after, size))


def _search(service: Service, filter: Filter) -> Search:
    named = (service.store.players.named(_storable(name)) for name in filter.player)
    return Search(
        status=filter.status,
        players=[[player.id for player in players] for players in named],
        since=filter.since,
        until=filter.until,
        rated=filter.rated,
        tournament_id=filter.tournament,
        ids=filter.id,
        with_private=True,
    )


def _storable(name: str) -> str:
    """A database refuses a NUL or a lone surrogate, which no name has."""
    return name.encode(errors="backslashreplace").decode().replace("\0", r"\0")


def _is_in_tournament(service: Service, player: Player, id: str | None) -> bool:
    tournament = service.store.tournaments.get(id) if id else None
    return bool(tournament and any(player.id == entrant.id for entrant in tournament.entrants))
