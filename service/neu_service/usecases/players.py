"""Registering, tokens, and looking players up. Only a token's hash is stored."""

import hmac
import secrets
from hashlib import sha256
from itertools import chain, islice

from neu_sdk.answers import Opponent, RatedMatch
from neu_sdk.bots import BUILT_IN
from neu_sdk.text.words import folded, quoted
from neu_service.model import MAX_NAME_LENGTH, Cursor, Page, Player, Profile, new_id
from neu_service.refusals import Refusal, invalid
from neu_service.store.players import NamePart
from neu_service.usecases.fair_share import paced
from neu_service.usecases.service import Service

SHORTEST_KEY = 32  # A shorter key could be guessed, so it is ignored.


def register(
    service: Service, name: str, registration_key: str, address: str, idempotency_key: str = ""
) -> tuple[Player, str]:
    """Return the new player, and its token. A repeat with the same key returns the same."""
    if not folded(name):
        raise invalid({"name": ["Give a name that can be seen."]}, "bad_text", most=MAX_NAME_LENGTH)
    service.limits.count_registration(address)
    given, wanted = registration_key.strip(), service.settings.registration_key
    if wanted and not secrets.compare_digest(hashed(given), hashed(wanted)):
        raise Refusal(
            "forbidden",
            "This server needs the right registration_key. Ask whoever runs it.",
            "registration_key",
        )
    players = service.store.players
    player, salt = Player(new_id(service.random, 8), name), secrets.token_hex(16)
    token = derive_token(idempotency_key, salt)
    if not players.named(name) and players.add(player, hashed(token), salt):
        return player, token
    # The name is taken, but perhaps by this very request, whose first answer was lost.
    for player in players.named(name):
        if kept_salt := players.salt(player):
            token = derive_token(idempotency_key, kept_salt)
            if owner_of(service, token):
                return player, token
    raise Refusal("name_taken", f"The name {quoted(name)} is taken. Choose another.")


def profile(service: Service, id: str) -> Profile:
    if found := service.store.players.profiles([id]).get(id):
        return found
    raise Refusal("not_found", "There is no player with that id.", "no_such_player")


def leaderboard(service: Service, limit: int, cursor: Cursor | None) -> Page[Profile]:
    return service.store.players.by_rating(limit, cursor)


def rank(service: Service, id: str) -> int | None:
    return service.store.players.rank(profile(service, id))


def built_in_bots(service: Service, limit: int, cursor: Cursor | None) -> Page[Profile]:
    ids = [Player.built_in(name).id for name in BUILT_IN]
    found = service.store.players.profiles(ids)
    rest = [found[id] for id in ids[cursor[0] if cursor else 0 :]]
    return Page.of(rest, limit, lambda bot: (ids.index(bot.id) + 1,))


def search(service: Service, limit: int, cursor: Cursor | None, name: str = "") -> Page[Profile]:
    """Return the players whose name contains `name`. The cursor is a folded name and an id.

    Those that start with it come first, from an index, and so an exact name is the very first.
    """
    found = paced(service.store.players.matching(NamePart(name), limit + 1, cursor))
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
    return service.store.ratings.history(id, limit, cursor, newest_first=newest_first)


def opponents(
    service: Service,
    caller: Player | None,
    id: str,
    limit: int,
    cursor: Cursor | None,
    name: str | None = None,
    search: str = "",
) -> Page[Opponent]:
    profile(service, id)
    among = [player.id for player in service.store.players.named(name)] if name else None
    return service.store.ratings.opponents(
        id,
        limit,
        cursor,
        caller_id=caller and caller.id,
        among=among,
        part=NamePart(search) if search else None,
    )


def authenticate(service: Service, token: str, *, replaced_with_key: str = "") -> Player:
    """With that key, the token may also be the one that `replace_token` has just ended."""
    player = owner_of(service, token)
    if not player and replaced_with_key:
        player = owner_of(service, derive_token(replaced_with_key, token))
    if not player:
        raise Refusal(
            "unauthenticated", "This server knows no such token. It may have been replaced."
        )
    return player


def owner_of(service: Service, token: str) -> Player | None:
    """The token of a banned player is refused. It works again once the ban is lifted."""
    player, is_banned = service.store.players.with_token(hashed(token)) or (None, False)
    if is_banned:
        raise Refusal(
            "unauthenticated", "This player is banned. Ask whoever runs the server.", "banned"
        )
    return player


def replace_token(service: Service, player: Player, old: str | None = None, key: str = "") -> str:
    """Return a new token. Only an operator can do without the `old` one."""
    if service.store.players.banned_among([player.id]):
        raise Refusal("unauthenticated", "This player is banned, and gets no token.", "banned")
    token = derive_token(key, old or "")
    service.store.players.set_token(player, hashed(token), old and hashed(old))
    authenticate(service, token)  # Another replacement may have come first.
    return token


def derive_token(key: str, salt: str) -> str:
    """Return the token that follows from an Idempotency-Key, or a random one if that is too short.

    So a request whose answer was lost can be repeated, though neither key nor token is stored. A
    repeat derives the same token, and gets it only while it still is the player's.
    """
    if len(key) < SHORTEST_KEY:
        return f"neu_{secrets.token_hex(24)}"
    return f"neu_{hmac.digest(_bytes(key), _bytes(salt), sha256)[:24].hex()}"


def hashed(secret: str) -> str:
    # A token has too many random bits to guess, so a fast hash is as safe as a slow one.
    return sha256(_bytes(secret)).hexdigest()


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
