"""Players and their tokens."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from neu_sdk.client.connection import PAGE_SIZE, Connection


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
        timeout: float = 30,
        patience: float = 90,
    ) -> Self:
        """Register a player, and return its client. Keep `client.token`: it is given once."""
        client = cls(url, timeout=timeout, patience=patience)
        client.token = None
        body = {"name": name, "registration_key": registration_key}
        client.token = client._ask(
            Credentials, "POST /v1/players", body=body, repeatable=False
        ).token
        return client

    def me(self) -> Player:
        """Return your own player."""
        return self._ask(Player, "GET /v1/me")

    def replace_token(self) -> str:
        """Get a new token, which this client then uses. The old one stops working."""
        self.token = self._ask(Credentials, "POST /v1/me/token", repeatable=False).token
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
