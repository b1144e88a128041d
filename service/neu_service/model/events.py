"""Something that has happened, for those who follow a server."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

EventType = Literal[
    "game_started",
    "game_finished",
    "game_cancelled",
    "invited",
    "tournament_started",
    "tournament_finished",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """It holds no card, and no name: a name is looked up when the event is read."""

    type: EventType
    at: datetime
    game_id: str | None = None
    tournament_id: str | None = None
    player_ids: tuple[str, ...]
    """A game's players by seat, a tournament's entrants, or the players who are invited."""
    creator_id: str | None = None
    private: bool
    """If true, only `player_ids`, `also_told` and the creator are told."""
    also_told: tuple[str, ...] = ()
    ranking: tuple[int, ...] | None = None
    """Places in `player_ids`, the winner first."""
    reason: str | None = None

    @property
    def concerns(self) -> set[str]:
        """The ids of all who have a part in it."""
        return {*self.player_ids, *self.also_told, *filter(None, [self.creator_id])}
