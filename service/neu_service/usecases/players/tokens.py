"""Makes tokens, and knows who calls. Only a token's hash is stored.

So that a request whose answer was lost can be repeated, its token is derived from its
Idempotency-Key, which the server never stores. A repeat derives the same token, and gets it only
while it still is the player's.
"""

import hmac
import secrets
from hashlib import sha256

from neu_service.model import Player
from neu_service.refusals import Refusal
from neu_service.usecases.service import Service

SHORTEST_KEY = 32  # A shorter key could be guessed, so it is ignored.


def authenticate(service: Service, token: str, *, replaced_with_key: str = "") -> Player:
    """With that key, the token may also be the one that `replace` has just ended."""
    player = owner(service, token)
    if not player and replaced_with_key:
        player = owner(service, derive(replaced_with_key, token))
    if not player:
        raise Refusal(
            "unauthenticated", "This server knows no such token. It may have been replaced."
        )
    return player


def owner(service: Service, token: str) -> Player | None:
    """The token of a banned player is refused. It works again once the ban is lifted."""
    player, is_banned = service.store.players.with_token(hashed(token)) or (None, False)
    if is_banned:
        raise Refusal(
            "unauthenticated", "This player is banned. Ask whoever runs the server.", cause="banned"
        )
    return player


def replace(service: Service, player: Player, old: str | None = None, key: str = "") -> str:
    """Return a new token. Only an operator can do without the `old` one."""
    if service.store.players.banned_among([player.id]):
        raise Refusal(
            "unauthenticated", "This player is banned, and gets no token.", cause="banned"
        )
    token = derive(key, old or "")
    service.store.players.set_token(player, hashed(token), old and hashed(old))
    authenticate(service, token)  # Another replacement may have come first.
    return token


def derive(key: str, salt: str) -> str:
    """Return the token that follows from a key, or a random one if the key is too short."""
    if len(key) < SHORTEST_KEY:
        return f"neu_{secrets.token_hex(24)}"
    return f"neu_{hmac.digest(_bytes(key), _bytes(salt), sha256)[:24].hex()}"


def hashed(secret: str) -> str:
    # A token has too many random bits to guess, so a fast hash is as safe as a slow one.
    return sha256(_bytes(secret)).hexdigest()


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
