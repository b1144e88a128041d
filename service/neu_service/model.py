"""What the service keeps: players, and the tables at which they sit."""

import secrets
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from neu_sdk import Game, LogEntry, Rules

Status = Literal["waiting", "playing", "finished", "cancelled"]
UNFINISHED: tuple[Status, ...] = ("waiting", "playing")

Item = TypeVar("Item")
Cursor = tuple[Any, ...]
"""The sort key of a page's last item."""


def now() -> datetime:
    return datetime.now(UTC)


def new_id(length: int) -> str:
    """Return a random id. It starts with a letter, so that no spreadsheet takes it for a number."""
    rest = (secrets.choice(string.ascii_letters + string.digits) for _ in range(length - 1))
    return secrets.choice(string.ascii_letters) + "".join(rest)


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


Rate = Callable[[list[Skill]], list[Skill]]
"""Gives the skills after a match from those before it, both with the winner first."""


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    bot: bool
    rating: float
    games_played: int
    games_won: int
    matches_played: int


@dataclass(slots=True, kw_only=True)
class Table:
    """A stored game, with its secrets. It is read for one request and then forgotten."""

    id: str
    number: int = 0
    """Its place among all games, oldest first. The store sets it."""
    status: Status = "waiting"
    version: int = 1
    creator_id: str | None
    created_at: datetime
    finished_at: datetime | None = None
    private: bool
    rated: bool
    rules: Rules
    seed: str = field(repr=False)
    seed_given: bool
    first_seat: int | None
    turn_seconds: int | None
    seats: tuple[Player | None, ...]
    timeouts: list[int]
    """How many times in a row each seat has run out of time."""
    turn_since: datetime | None = None
    deadline: datetime | None = None
    """When the turn's time is up, or a waiting game is cancelled."""
    game: Game | None = None

    def seat_of(self, player: Player | None) -> int | None:
        return self.seats.index(player) if player and player in self.seats else None

    @property
    def players(self) -> list[Player]:
        return [player for player in self.seats if player]

    @property
    def on_turn(self) -> Player | None:
        return None if self.game is None or self.game.turn is None else self.seats[self.game.turn]

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def match_key(self) -> str | None:
        """What a player has to ask for to be seated here, while this is a waiting match."""
        if not self.rated or self.status != "waiting":
            return None
        return match_key(len(self.seats), [player.name for player in self.players if player.bot])


def match_key(seats: int, bots: Sequence[str]) -> str:
    return " ".join([str(seats), *sorted(bots)])


class Receipt(NamedTuple):
    """An Idempotency-Key, and a digest of the request that it came with."""

    player_id: str
    key: str
    digest: str


class Change:
    """What is being done to a table. It is saved only if nobody else has changed the table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.read_version = table.version
        self.read_status = table.status
        self.read_seats = table.seats
        self.at = now()
        self.log: list[LogEntry] = []
        self.is_saved = False

    @property
    def is_empty(self) -> bool:
        return self.table.version == self.read_version

    @property
    def is_only_play(self) -> bool:
        """Whether the seats and the status are as they were."""
        return self.table.status == self.read_status and self.table.seats == self.read_seats


class Logged(NamedTuple):
    entry: LogEntry
    at: datetime


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next: Cursor | None

    @classmethod
    def of(cls, found: list[Item], limit: int, key: Callable[[Item], Cursor]) -> "Page[Item]":
        """Make a page from up to `limit` + 1 items; the one too many shows that more follow."""
        return cls(found[:limit], key(found[limit - 1]) if len(found) > limit else None)
