"""A game as a server shows it. Most routes answer with one."""

from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal

from neu_sdk.client.decoding import LaterRules
from neu_sdk.client.errors import NeedsUpgrade
from neu_sdk.engine.cards import Card
from neu_sdk.engine.moves import LostRound, Move, Play
from neu_sdk.engine.rules import Rules
from neu_sdk.engine.shuffle import bot_key
from neu_sdk.errors import InvalidValue
from neu_sdk.game import View
from neu_sdk.text.words import quoted

Status = Literal["waiting", "playing", "finished", "cancelled"]


def has_ended(status: Status, subject: str) -> bool:
    """Whether `status` is final. An unknown one raises: a guess could mean an endless wait."""
    if status in ("waiting", "playing"):
        return False
    if status in ("finished", "cancelled"):
        return True
    raise NeedsUpgrade(f"{subject} has the status {quoted(status)}")


def check_known(rules: Rules, subject: str) -> None:
    """Refuse house rules of a later release, which a bot would misjudge."""
    if isinstance(rules, LaterRules):
        raise NeedsUpgrade(f"{subject} has the house rules {rules.unknown}")


@dataclass(frozen=True)
class Seat:
    """A seat, as everyone sees it. A free one has no player and no name."""

    seat: int
    player_id: str | None
    name: str | None
    bot: bool
    lives: int
    cards: int
    timeouts: int = 0
    """How many times in a row it has run out of time."""
    kept_for: str | None = None
    """The name of the invited player for whom this free seat is kept."""
    rating_before: float | None = None
    rating_after: float | None = None
    """Both are None unless this is a finished match."""

    _repeats = True  # The same seats come in table after table, so decoding caches them.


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
    end_reason: str | None = None
    """How the last loser went out, such as "timeouts", or why the game was cancelled."""
    tournament_id: str | None = None
    rematch_id: str | None = None

    def __repr__(self) -> str:
        names = [seat.name for seat in self.seats]
        return f"<Table {self.id} of {names}: {self.status} at step {self.step}>"

    @property
    def is_over(self) -> bool:
        """Whether the game is finished or cancelled. A status of a later release is an error."""
        return has_ended(self.status, f"Game {self.id}")

    @property
    def is_my_turn(self) -> bool:
        return self.you is not None and self.turn == self.you.seat

    @property
    def is_seed_as_promised(self) -> bool:
        """Whether the seed is revealed, and is the one whose hash was public from the start."""
        return self.seed is not None and sha256(self.seed.encode()).hexdigest() == self.seed_hash

    def view(self, *, seconds_left: float | None = None) -> View:
        """Return what your seat knows: the same `View` that a bot gets offline.

        `seconds_left` is by default the time until the deadline, by this computer's clock.
        A game with a house rule of a later release has no view.
        """
        check_known(self.rules, f"Game {self.id}")
        if seconds_left is None and self.deadline and self.turn_seconds:
            left = (self.deadline - datetime.now(UTC)).total_seconds()
            seconds_left = min(max(left, 0), self.turn_seconds)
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
            game_id=self.id,
            players=tuple([seat.name or "" for seat in self.seats]),
            seconds_left=seconds_left,
        )
