"""Players and their tokens."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from neu_sdk.client.connection import PAGE_SIZE, Connection
from neu_sdk.client.encoding import new_key
from neu_sdk.client.errors import NameTaken, Unauthenticated, Unavailable, Unreachable


@dataclass(frozen=True, slots=True)
class Player:
    """A registered player, or a built-in bot."""

    id: str
    name: str
    bot: bool
    rating: float
    games_played: int
    games_won: int
    matches_played: int
    uncertainty: float = field(default=100.0, kw_only=True)
    """The standard deviation of its estimated strength. It falls with each match."""


@dataclass(frozen=True, slots=True)
class BuiltInBot(Player):
    """A bot that the server plays."""

    description: str


@dataclass(frozen=True, slots=True)
class Credentials:
    id: str
    name: str
    token: str = field(repr=False)


class PlayerRoutes(Connection):
    @classmethod
    def register(
        cls,
        url: str | None,
        name: str,
        *,
        registration_key: str | None = None,
        idempotency_key: str | None = None,
        timeout: float = 30,
        patience: float = 90,
    ) -> Self:
        """Register a player, and return its client. Keep `client.token`: it is given once."""
        client = cls(url, timeout=timeout, patience=patience)
        client.token = None
        body = {"name": name, "registration_key": registration_key}
        client.token = client._new_token("POST /v1/players", body, idempotency_key)
        return client

    def me(self) -> Player:
        """Return your own player."""
        return self._ask(Player, "GET /v1/me")

    def replace_token(self, *, idempotency_key: str | None = None) -> str:
        """Get a new token, which this client then uses. The old one stops working."""
        self.token = self._new_token("POST /v1/me/token", {}, idempotency_key)
        return self.token

    def player(self, id: str) -> Player:
        """Return the player with that id."""
        return self._ask(Player, "GET /v1/players/{id}", id)

    def leaderboard(self) -> Iterator[Player]:
        """Yield the players who have finished a match, best first."""
        return self._list(Player, "GET /v1/leaderboard", limit=PAGE_SIZE)

    def bots(self) -> Iterator[BuiltInBot]:
        """Yield the server's built-in bots."""
        return self._list(BuiltInBot, "GET /v1/bots")

    def _new_token(self, route: str, body: dict[str, str | None], key: str | None) -> str:
        try:
            return self._ask(Credentials, route, body=body, key=new_key(key)).token
        except (NameTaken, Unauthenticated) as refusal:
            if isinstance(refusal.__cause__, Unreachable | Unavailable):
                # A server of release 1.0 does not recognise the repeat.
                refusal.detail += " An earlier try got no answer, and may have been carried out."
            raise
