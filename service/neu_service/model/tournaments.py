"""A tournament: who is in it, how they stand, and which games are still to be opened."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from neu_sdk import Rules
from neu_sdk.round_robin.scores import Scores
from neu_service.model.tables import UNFINISHED, Status

CancelReason = Literal["cancelled_by_creator", "too_few_entrants", "expired", "banned"]


@dataclass(slots=True)
class Entrant:
    """It has no name: that is looked up when it is shown, since a player can be renamed."""

    id: str
    bot: bool = False
    withdrawn: bool = False
    must_resign: bool = False
    """It has withdrawn, and may still hold seats."""
    playing: int = 0
    """Its games that are open, or over but not yet counted."""
    unopened: int = 0
    timeouts: int = 0
    """The games that it lost on time."""
    timeouts_in_a_row: int = 0
    pace: float = 0.0
    """How many seconds its recent games took."""
    last_opened: float = 0.0
    """When it was last given a game, in Unix time."""

    def withdraw(self) -> None:
        if not self.withdrawn:
            self.withdrawn, self.must_resign, self.unopened = True, True, 0


@dataclass(slots=True, kw_only=True)
class Tournament:
    """A field is saved in the column of the same name."""

    id: str
    number: int = 0
    """Its place among all tournaments, oldest first. The store sets it."""
    name: str
    status: Status = "waiting"
    version: int = 1
    creator_id: str
    created_at: datetime
    starts_at: datetime | None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    end_reason: CancelReason | None = None
    private: bool
    rules: Rules
    games: int
    seats: int
    turn_seconds: int
    parallel: int
    entrants: list[Entrant]
    """Once it has started, the schedule and the scores know an entrant by its place here."""
    guests: list[str] | None
    """Who may enter besides the creator. None means anyone."""
    invited: list[str]
    """The guests who have not answered yet."""
    removed: list[str] = field(default_factory=list)
    """Those whom the creator removed. They cannot come back."""
    games_opened: int = 0
    """The games that were opened and not cancelled."""
    games_finished: int = 0
    games_unopened: int = 0
    due_at: datetime | None
    """When there is work to do, even if no game ends until then."""
    schedule_id: str | None = None

    def place_of(self, player_id: str) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.id == player_id), None)

    @property
    def games_total(self) -> int:
        return self.games_opened + self.games_unopened

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def has_only_bots(self) -> bool:
        """Whether every entrant that has not withdrawn is a built-in bot."""
        return all(entrant.bot or entrant.withdrawn for entrant in self.entrants)

    @property
    def withdrawn(self) -> set[int]:
        return {place for place, entrant in enumerate(self.entrants) if entrant.withdrawn}


@dataclass(slots=True)
class Progress:
    """The large parts of a tournament, which lists and requests to enter do without."""

    scores: Scores
    unopened: int = 0
    """A bit for each game of the schedule. The highest bit is the earliest game."""


class Outcome(NamedTuple):
    """A tournament's game that is over."""

    game_number: int
    player_ids: list[str]
    """The winner first. If the game was cancelled, the order means nothing."""
    finished: bool
    seconds: float
    lost_on_time: set[str]
