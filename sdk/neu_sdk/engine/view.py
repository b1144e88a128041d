"""A game at one step, frozen: as one seat knows it, or with every hand shown."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from neu_sdk.engine import rules
from neu_sdk.engine.cards import Card, Cards, deck_without
from neu_sdk.engine.moves import LogEntry, LostRound, Move, Play
from neu_sdk.engine.rules import Rules

if TYPE_CHECKING:
    from neu_sdk.engine.game import Game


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
class View(_Public):
    """What one seat knows. It holds nothing that leads to another seat's cards."""

    seat: int
    hand: Cards
    legal: tuple[Move, ...]
    """Empty off turn. A SHOT stands here once for each seat that it can name."""
    _rng_key: str | None = field(default=None, compare=False, repr=False)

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

    def sample(self, rng: Random | None = None) -> "Game":
        """Return a game that fits this view, with the unseen cards dealt at random.

        It depends on nothing but the view and `rng`, which is `self.rng` by default.
        """
        from neu_sdk.engine.resume import sample  # It needs Game, which imports this module.

        return sample(self, rng or self.rng)


@dataclass(frozen=True)
class Frame(_Public):
    """One step of a replay, with every hand."""

    hands: tuple[Cards, ...]
    entry: LogEntry | None
    """The action that led here; None at the deal."""
    ranking: tuple[int, ...] | None
