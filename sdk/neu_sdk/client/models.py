"""What a server answers. The HTTP API's contract describes every field."""

from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Literal, NamedTuple

from neu_sdk.engine.cards import Card
from neu_sdk.engine.moves import LogEntry, LostRound, Move, Play
from neu_sdk.engine.rules import Rules
from neu_sdk.engine.shuffle import bot_key
from neu_sdk.engine.view import View
from neu_sdk.errors import InvalidValue

Status = Literal["waiting", "playing", "finished", "cancelled"]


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


class Seat(NamedTuple):
    """A seat, as everyone sees it. A free one has no player and no name."""

    seat: int
    player_id: str | None
    name: str | None
    bot: bool
    lives: int
    cards: int


@dataclass(frozen=True)
class You:
    """What only your own seat knows."""

    seat: int
    hand: tuple[Card, ...]
    totals: tuple[int, ...]
    """The total that each card of the hand would leave."""
    legal: tuple[Move, ...]


@dataclass(frozen=True)
class Table:
    """A game on a server, as you may see it."""

    id: str
    status: Status
    version: int
    step: int
    rules: Rules
    rated: bool
    private: bool
    turn_seconds: int | None
    deadline: datetime | None
    creator_id: str | None
    created_at: datetime
    finished_at: datetime | None
    seed_hash: str
    seed: str | None
    seats: tuple[Seat, ...]
    round: int
    total: int
    direction: int
    turn: int | None
    cards_owed: int
    may_draw: int | None
    pile: int
    discards: tuple[Card, ...]
    plays: tuple[Play, ...]
    out: tuple[int, ...]
    you: You | None
    """None for a spectator."""
    last_round: LostRound | None
    winner: int | None
    ranking: tuple[int, ...] | None

    def __repr__(self) -> str:
        names = [seat.name for seat in self.seats]
        return f"<Table {self.id} of {names}: {self.status} at step {self.step}>"

    @property
    def is_over(self) -> bool:
        """Whether the game is finished or cancelled."""
        return self.status in ("finished", "cancelled")

    @property
    def is_my_turn(self) -> bool:
        return self.you is not None and self.turn == self.you.seat

    @property
    def is_seed_as_promised(self) -> bool:
        """Whether the seed is revealed, and is the one whose hash was public from the start."""
        return self.seed is not None and sha256(self.seed.encode()).hexdigest() == self.seed_hash

    def view(self) -> View:
        """Return what your seat knows: the same `View` that a bot gets offline."""
        if self.you is None:
            raise InvalidValue(f"You have no seat in game {self.id}, and so no view.")
        return View(
            rules=self.rules,
            step=self.step,
            round=self.round,
            total=self.total,
            direction=self.direction,
            turn=self.turn,
            cards_owed=self.cards_owed,
            may_draw=self.may_draw,
            lives=tuple([seat.lives for seat in self.seats]),
            out=self.out,
            hand_sizes=tuple([seat.cards for seat in self.seats]),
            pile=self.pile,
            discards=self.discards,
            plays=self.plays,
            last_round=self.last_round,
            seat=self.you.seat,
            hand=self.you.hand,
            legal=self.you.legal,
            _rng_key=self.seed and bot_key(self.seed, self.you.seat),
        )


@dataclass(frozen=True, repr=False)
class Replay(Table):
    """A table as it was at one step."""

    hands: tuple[tuple[Card, ...], ...] | None = None
    """Every seat's cards, once the game is finished."""


@dataclass(frozen=True, slots=True)
class TimedLogEntry(LogEntry):
    """An entry of a server's move log."""

    at: datetime


@dataclass(frozen=True, slots=True)
class MoveResult:
    """What one of many moves would have been answered on its own."""

    game: str
    status: int
    code: str | None
    detail: str | None


@dataclass(frozen=True, slots=True)
class Turns:
    """The tables at which it is your turn, longest waiting first."""

    items: tuple[Table, ...]
    unfinished: int
    unfinished_ids: tuple[str, ...]
    results: tuple[MoveResult, ...] = ()
    """What came of the moves that were sent, in their order."""


@dataclass(frozen=True, slots=True)
class Health:
    status: str
    version: str


@dataclass(frozen=True, slots=True)
class Page:
    items: tuple[object, ...]
    next: str | None
