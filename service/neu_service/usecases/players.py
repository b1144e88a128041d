"""Registering, and knowing who calls."""

import secrets
from hashlib import sha256

from neu_sdk.bots import BUILT_IN
from neu_sdk.for_service import folded, quoted
from neu_service.model import Cursor, Page, Player, Profile, new_id
from neu_service.refusals import Refusal, invalid
from neu_service.usecases import limits
from neu_service.usecases.service import Service


def register(service: Service, name: str, key: str, address: str) -> tuple[Player, str]:
    """Return the new player, and its token."""
    if not folded(name):
        raise invalid({"name": ["Give a name that can be seen."]})
    limits.count_registration(service, address)
    wanted = service.settings.registration_key
    if wanted and not secrets.compare_digest(_hashed(key.strip()), _hashed(wanted)):
        raise Refusal(
            "forbidden", "This server needs the right registration_key. Ask whoever runs it."
        )
    player, token = Player(new_id(8), name), _new_token()
    players = service.store.players
    if players.named(name) or not players.add(player, _hashed(token)):
        raise Refusal("name_taken", f"The name {quoted(name)} is taken. Choose another.")
    return player, token


def authenticate(service: Service, token: str) -> Player:
    if player := service.store.players.with_token(_hashed(token)):
        return player
    raise Refusal("unauthenticated", "This server knows no such token. It may have been replaced.")


def replace_token(service: Service, player: Player) -> str:
    token = _new_token()
    service.store.players.set_token(player, _hashed(token))
    return token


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


def _new_token() -> str:
    return f"neu_{secrets.token_hex(24)}"


def _hashed(token: str) -> str:
    # A token is 192 random bits, so a fast hash is as safe as a slow one.
    return sha256(token.encode(errors="replace")).hexdigest()
