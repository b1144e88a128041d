"""A game at one step, frozen: as one seat knows it, or with every hand shown."""

from copy import copy, deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Self

from neu_sdk.engine import rules
from neu_sdk.engine.cards import Card, Cards, deck_without
from neu_sdk.engine.moves import LogEntry, LostRound, Move, Play
from neu_sdk.engine.rules import Rules

MAX_NOTE_LENGTH = 2000


@dataclass(frozen=True)
class _Public:
    """What everyone at the table can see."""

    rules: Rules
    step: int
    round: int
    total: int
    direction: int
    """1 for rising seat numbers, -1 for falling ones."""
    turn: int | None
    cards_owed: int
    """2 for the first card after a DOUBLE, else 1."""
    may_draw: int | None
    """The seat that has not drawn, and still can."""
    lives: tuple[int, ...]
    out: tuple[int, ...]
    """The seats that are out, first out first."""
    hand_sizes: tuple[int, ...]
    pile: int
    discards: Cards
    plays: tuple[Play, ...]
    """This round's cards, in order."""
    last_round: LostRound | None


@dataclass(frozen=True)
class Knowledge(_Public):
    """What one seat knows. `View` adds the way to a game that fits it."""

    seat: int
    hand: Cards
    legal: tuple[Move, ...]
    """Empty off turn. A SHOT stands here once for each seat that it can name."""
    _rng_key: str | None = field(default=None, compare=False, repr=False)
    game_id: str = field(default="", compare=False, repr=False)
    """Which game this is. Offline it is random, and so tells nothing of the seed."""
    players: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The names by seat."""
    seconds_left: float | None = field(default=None, compare=False, repr=False)
    """The time for this move, counted from when the bot is asked. None if there is no limit."""

    @property
    def safe(self) -> tuple[Move, ...]:
        """The legal moves that keep the total at 101 or less."""
        return rules.safe_moves(self.legal, self.total)

    def total_after(self, move: Move | Card) -> int:
        """Return the total that a move, or a card, would leave."""
        card = move if isinstance(move, Card) else move.card
        return rules.total_after(self.rules, self.total, card)

    @property
    def next_seat(self) -> int:
        """The first seat after this one that is still in, in the current direction."""
        return rules.seat_after(self.lives, self.seat, self.direction)

    @property
    def unseen(self) -> Cards:
        """The cards in the pile and in the other hands, together, in canonical order."""
        return deck_without(self.hand + self.discards)

    @cached_property
    def rng(self) -> Random:
        """Random numbers for a bot. They repeat for one seed, seat and step."""
        return Random(self._rng_key and f"{self._rng_key}:{self.step}")

    def note(self, text: object) -> None:
        """Keep the bot's reasoning with its move, in a saved record. No server is ever sent it.

        Each call adds a line. What goes past 2,000 characters is cut off.
        """
        earlier = self.__dict__.get("_note")
        note = str(text) if earlier is None else f"{earlier}\n{text}"
        self.__dict__["_note"] = shortened(note)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Its fields never change, so the copy shares them."""
        twin = memo[id(self)] = copy(self)
        for name in vars(self).keys() - _FIELDS:  # Such as `rng`.
            vars(twin)[name] = deepcopy(vars(self)[name], memo)
        return twin


_FIELDS = frozenset(Knowledge.__dataclass_fields__)


@dataclass(frozen=True)
class Frame(_Public):
    """One step of a replay, with every hand."""

    hands: tuple[Cards, ...]
    entry: LogEntry | None
    """The action that led here; None at the deal."""
    ranking: tuple[int, ...] | None
    note: str | None = field(default=None, compare=False)
    """What the bot said of that action."""


def shortened(note: str) -> str:
    return note if len(note) <= MAX_NOTE_LENGTH else note[: MAX_NOTE_LENGTH - 1] + "…"
