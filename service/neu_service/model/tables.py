"""A table: a game, its seats and its settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from operator import attrgetter
from typing import Literal, NamedTuple

from neu_sdk import Game, LogEntry, Rules
from neu_service.model.players import Player

Status = Literal["waiting", "playing", "finished", "cancelled"]
UNFINISHED: tuple[Status, ...] = ("waiting", "playing")
TIMEOUTS_TO_RESIGN = 3

Kind = Literal["custom", "match", "tournament"]
"""Who seats the players: they themselves, the matchmaking, or a tournament."""

EndReason = Literal[
    # A finished game: how its last loser went out.
    "no_lives",
    "resigned",
    "timeouts",
    # A cancelled game.
    "cancelled_by_creator",
    "expired",
    "abandoned",
    "tournament_cancelled",
    "banned",
    "damaged",
    "restored",
]


class RatingChange(NamedTuple):
    before: float
    after: float


@dataclass(slots=True, kw_only=True)
class Table:
    """A stored game, with its secrets. A field is saved in the column of the same name."""

    id: str
    number: int = 0
    """Its place among all games, oldest first. The store sets it."""
    status: Status = "waiting"
    version: int = 1
    creator_id: str | None = None
    created_at: datetime
    finished_at: datetime | None = None
    end_reason: EndReason | None = None
    private: bool
    rated: bool = False
    tournament_id: str | None = None
    rematch_id: str | None = None
    rules: Rules
    seed: str = field(repr=False)
    seed_given: bool = False
    first_seat: int | None
    turn_seconds: int | None
    seats: tuple[Player | None, ...]
    kept: tuple[Player | None, ...] = ()
    """By seat, the invited player for whom it is kept. Empty if no seat is kept."""
    timeouts: list[int]
    """How many times in a row each seat has run out of time."""
    ratings: tuple[RatingChange, ...] = ()
    """By seat, once a match is finished."""
    turn_since: datetime | None = None
    deadline: datetime | None = None
    """When the turn's time is up, or a waiting game is cancelled."""
    game: Game | None = None

    def copy(self) -> "Table":
        """Return the same table, to change without changing this one."""
        twin = Table(**dict(zip(_FIELDS, _values_of(self), strict=True)))
        twin.timeouts, twin.game = self.timeouts.copy(), self.game and self.game.copy()
        return twin

    def seat_of(self, player: Player | None) -> int | None:
        """It goes by the id, since a player can be renamed."""
        return _place_of(player, self.seats)

    def seat_kept_for(self, player: Player) -> int | None:
        return _place_of(player, self.kept)

    def is_turn_of(self, player: Player | None) -> bool:
        return bool(player and (on_turn := self.on_turn) and on_turn.id == player.id)

    @property
    def kind(self) -> Kind:
        return "match" if self.rated else "tournament" if self.tournament_id else "custom"

    @property
    def players(self) -> list[Player]:
        return [player for player in self.seats if player]

    @property
    def invited(self) -> list[Player]:
        """The players who can still take a seat that is kept for them."""
        return [player for player in self.kept if player] if self.status == "waiting" else []

    @property
    def on_turn(self) -> Player | None:
        if self.status != "playing" or self.game is None or self.game.turn is None:
            return None
        return self.seats[self.game.turn]

    @property
    def ranking(self) -> tuple[int, ...]:
        """The seats, the winner first. Empty unless the game is finished."""
        return (self.game and self.game.ranking) or ()

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def match_key(self) -> str | None:
        """What a player has to ask for to be seated here, while this is a waiting match."""
        if self.kind != "match" or self.status != "waiting":
            return None
        return match_key(len(self.seats), [player.name for player in self.players if player.bot])


_FIELDS = [field.name for field in fields(Table)]
_values_of = attrgetter(*_FIELDS)


def _place_of(player: Player | None, by_seat: Sequence[Player | None]) -> int | None:
    for seat, other in enumerate(by_seat):
        if player and other and other.id == player.id:
            return seat
    return None


def match_key(seats: int, bots: Sequence[str]) -> str:
    return " ".join([str(seats), *sorted(bots)])


class Logged(NamedTuple):
    entry: LogEntry
    at: datetime
