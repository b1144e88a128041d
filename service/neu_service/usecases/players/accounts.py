"""Registering, and looking players up."""

import secrets

from neu_sdk.bots import BUILT_IN
from neu_sdk.text.words import folded, quoted
from neu_service.model import Cursor, Page, Player, Profile, new_id
from neu_service.refusals import Refusal, invalid
from neu_service.usecases import limits
from neu_service.usecases.players import tokens
from neu_service.usecases.service import Service


def register(
    service: Service, name: str, registration_key: str, address: str, idempotency_key: str = ""
) -> tuple[Player, str]:
    """Return the new player, and its token. A repeat with the same key returns the same."""
    if not folded(name):
        raise invalid({"name": ["Give a name that can be seen."]})
    limits.count_registration(service, address)
    given, wanted = registration_key.strip(), service.settings.registration_key
    if wanted and not secrets.compare_digest(tokens.hashed(given), tokens.hashed(wanted)):
        raise Refusal(
            "forbidden", "This server needs the right registration_key. Ask whoever runs it."
        )
    players = service.store.players
    player, salt = Player(new_id(8), name), secrets.token_hex(16)
    token = tokens.derive(idempotency_key, salt)
    if not players.named(name) and players.add(player, tokens.hashed(token), salt):
        return player, token
    for player in players.named(name):
        if kept_salt := players.salt(player):
            token = tokens.derive(idempotency_key, kept_salt)
            if tokens.owner(service, token):
                return player, token
    raise Refusal("name_taken", f"The name {quoted(name)} is taken. Choose another.")


def profile(service: Service, id: str) -> Profile:
    if found := service.store.players.profiles([id]).get(id):
        return found
    raise Refusal("not_found", "There is no player with that id.")


def leaderboard(service: Service, limit: int, cursor: Cursor | None) -> Page[Profile]:
    return service.store.players.by_rating(limit, cursor)


def built_in_bots(service: Service, limit: int, cursor: Cursor | None) -> Page[Profile]:
    ids = [Player.built_in(name).id for name in BUILT_IN]
    found = service.store.players.profiles(ids)
    rest = [found[id] for id in ids[cursor[0] if cursor else 0 :]]
    return Page.of(rest, limit, lambda bot: (ids.index(bot.id) + 1,))
