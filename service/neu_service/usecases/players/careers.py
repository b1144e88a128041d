"""Finding players, and how they have done: against whom, and how their ratings moved."""

from collections import defaultdict
from itertools import chain, islice

from neu_sdk.text.words import folded
from neu_service.model import Cursor, Opponent, Page, Player, Profile, RatedMatch, Skill
from neu_service.store.admin import older_schemas
from neu_service.store.players import careers, names
from neu_service.usecases.commits.ratings import rate
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.players.accounts import profile
from neu_service.usecases.service import Service


def search(service: Service, limit: int, cursor: Cursor | None, name: str = "") -> Page[Profile]:
    """Return the players whose name, or a word of it, starts with `name`."""
    found = paced(names.starting_with(service.store.database, folded(name), limit + 1, cursor))
    page = Page.of([*islice(chain.from_iterable(found), limit + 1)], limit, lambda key: key)
    profiles = service.store.players.profiles([id for _, id in page.items])
    return Page([profiles[id] for _, id in page.items], page.next)


def all_players(service: Service, limit: int, cursor: Cursor | None) -> Page[Profile]:
    """Unlike a search, it has the banned ones too."""
    return service.store.players.by_name(limit, cursor)


def ratings(
    service: Service, id: str, limit: int, cursor: Cursor | None, *, newest_first: bool = True
) -> Page[RatedMatch]:
    profile(service, id)
    database = service.store.database
    return careers.rating_history(database, id, limit, cursor, newest_first=newest_first)


def ratings_of_the_first_release(service: Service, player: Player) -> list[RatedMatch] | None:
    """That release kept no history, so all its matches are rated again. None for later ones."""
    if older_schemas.has_rating_history(database := service.store.database):
        return None
    skills: dict[str, Skill] = defaultdict(Skill)
    found = []
    for ranked in older_schemas.finished_matches(database):
        ids, before = [seat.player_id for seat in ranked], skills[player.id]
        if len(ids) > 1:
            skills.update(zip(ids, rate([skills[id] for id in ids]), strict=True))
        if player.id in ids:
            id, at, _ = ranked[0]
            after = skills[player.id]
            found.append(RatedMatch(id, at, ids.index(player.id) + 1, before.rating, after.rating))
    return found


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
