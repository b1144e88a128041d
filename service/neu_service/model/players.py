"""Players, and what their games have shown of them."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple


class Player(NamedTuple):
    """Who someone is. `Profile` adds the results, which most requests do without."""

    id: str
    name: str
    bot: bool = False

    @classmethod
    def built_in(cls, name: str) -> "Player":
        return cls(f"bot-{name}", name, bot=True)


class Skill(NamedTuple):
    """What matches have shown of a player's strength: its estimate, and how unsure that is."""

    mu: float = 1200.0
    sigma: float = 100.0

    @property
    def rating(self) -> float:
        """A strength that the player very probably has."""
        return self.mu - 2 * self.sigma


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    bot: bool
    rating: float
    games_played: int
    games_won: int
    matches_played: int
    uncertainty: float


class Account(NamedTuple):
    """A player, as the operator sees it."""

    id: str
    name: str
    created_at: datetime
    banned_at: datetime | None
    rating: float
    games_played: int
    matches_played: int


@dataclass(slots=True)
class Results:
    """All that the end of a game changes of one player."""

    games_played: int
    games_won: int
    matches_played: int
    skill: Skill


class RatedSeat(NamedTuple):
    """A seat of a finished match, as its rating needs it."""

    player_id: str
    played: bool
    """Whether it played a card itself, rather than only resigning or running out of time."""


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

    @property
    def score(self) -> float:
        """At two seats, it is the player's win rate."""
        return self.outlasted / self.games
