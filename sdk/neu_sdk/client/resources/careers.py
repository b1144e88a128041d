"""Finding players, and how they have done."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from neu_sdk.client.connection import PAGE_SIZE, Connection
from neu_sdk.client.resources.players import Player


@dataclass(frozen=True, slots=True)
class RatedMatch:
    """What one match did to a player's rating."""

    game_id: str
    at: datetime
    place: int
    """1 for the winner."""
    rating_before: float
    rating_after: float


@dataclass(frozen=True, slots=True)
class Opponent:
    """Someone whom a player has met, and how the player has done against them."""

    id: str
    name: str
    bot: bool
    games: int
    outlasted: int
    """The games in which the player outlasted this opponent."""
    score: float


class CareerRoutes(Connection):
    def players(self, name: str | None = None) -> Iterator[Player]:
        """Yield the players whose name, or a word of it, starts with `name`; by default, all."""
        return self._list(Player, "GET /v1/players", name=name, limit=PAGE_SIZE)

    def ratings(self, id: str) -> Iterator[RatedMatch]:
        """Yield the matches of the player with that id, newest first."""
        return self._list(RatedMatch, "GET /v1/players/{id}/ratings", id, limit=PAGE_SIZE)

    def opponents(self, id: str, *, name: str | None = None) -> Iterator[Opponent]:
        """Yield the opponents of the player with that id, most often met first; or only `name`."""
        route = "GET /v1/players/{id}/opponents"
        return self._list(Opponent, route, id, name=name, limit=PAGE_SIZE)
