"""Whom a player may invite, to a game or to a tournament."""

from collections.abc import Sequence

from neu_sdk.text.words import listing, quoted
from neu_service.model import Player
from neu_service.refusals import Refusal, invalid
from neu_service.store.commits.unit_of_work import UnitOfWork
from neu_service.usecases.service import Service


def named(service: Service, names: Sequence[str]) -> list[Player]:
    """Return the players of these names, each once, or refuse the request's `invite`."""
    found = {name: service.store.players.named(name) for name in names}
    if unknown := [quoted(name) for name, players in found.items() if not players]:
        raise invalid({"invite": [f"Nobody has registered as {listing(unknown)}."]})
    guests = list(dict.fromkeys(players[0] for players in found.values()))
    if bots := [quoted(guest.name) for guest in guests if guest.bot]:
        raise invalid({"invite": [f"Give built-in bots in `bots`, not here: {listing(bots)}."]})
    ids = service.store.players.banned_among([guest.id for guest in guests]) if guests else ()
    if banned := [quoted(guest.name) for guest in guests if guest.id in ids]:
        raise invalid({"invite": [f"A banned player cannot be invited: {listing(banned)}."]})
    return guests


def check_room(
    service: Service, work: UnitOfWork, creator: Player, guests: Sequence[Player]
) -> None:
    """Keep one player from filling another's list of invitations with games."""
    if not guests:
        return
    most = service.settings.max_invitations
    work.lock(f"invitations from {creator.id}")
    unanswered = service.store.invitations.count_from(work, creator, guests)
    if full := [quoted(guest.name) for guest in guests if unanswered.get(guest.id, 0) >= most]:
        raise Refusal(
            "too_many",
            f"You have invited {listing(full)} to {most:,} games that still wait for an answer. "
            "Cancel one, or wait for an answer.",
            retry_after=300,
        )
