"""What a seat can do, and what is remembered of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from neu_sdk.engine.cards import Card
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted, whole_number

ActionKind = Literal["play", "draw", "resign"]


class _MoveFields(NamedTuple):
    card: Card
    target: int | None
    draw: bool


class Move(_MoveFields):
    """A card to play, the seat that a SHOT names, and whether to draw afterwards.

    The card may be spelled as people type it: `Move(7)`, `Move("pass")`.
    """

    __slots__ = ()

    def __new__(cls, card: Card | str | int, target: int | None = None, draw: bool = True) -> Self:
        seat = whole_number(target)
        if seat is None and target is not None:
            raise InvalidValue(f"A target is a seat's number, not {quoted(target)}.")
        if not isinstance(draw, bool):
            raise InvalidValue(f"draw is true or false, not {quoted(draw)}.")
        return super().__new__(cls, Card.parse(card), seat, draw)

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        # `_replace` comes through here, and would otherwise skip the checks above.
        return cls(*iterable)

    def __str__(self) -> str:
        return self.card.value if self.target is None else f"{self.card} at seat {self.target}"


class Play(NamedTuple):
    """A card that was played."""

    seat: int
    """Who played it."""
    card: Card
    """The card."""
    target: int | None = None
    """The seat that a SHOT names; null for any other card."""


class LostRound(NamedTuple):
    """How a round ended."""

    loser: int
    """The seat that lost a life."""
    total: int
    """Past 101, unless the loser had no legal card."""
    plays: tuple[Play, ...]
    """That round's cards, in order."""


@dataclass(frozen=True, slots=True)
class Action:
    """One step of a game. Only a "play" has a `move`; `auto` marks the turn clock's actions."""

    seat: int
    action: ActionKind
    move: Move | None = None
    auto: bool = False
    note: str | None = field(default=None, compare=False)
    """What the bot said of it, with `view.note`."""


@dataclass(frozen=True, slots=True)
class LogEntry:
    """An action and what came of it. Everything in it is public."""

    step: int
    """The table's `step` after this action."""
    round: int
    """The round in which it was taken."""
    seat: int
    """Who acted."""
    action: ActionKind
    """`draw` takes the card that a move with `draw: false` left."""
    card: Card | None
    """Null unless a card was played."""
    target: int | None
    """The seat that a SHOT names; null for any other card."""
    draw: bool | None
    """As it was asked for. Null unless a card was played."""
    total: int
    """The total that the action left in its own round."""
    loser: int | None
    """The seat that lost the round by it."""
    auto: bool
    """Whether the turn clock acted for the seat."""

    def as_action(self) -> Action:
        """Return the action alone, as a record holds it."""
        return _action(self.seat, self.action, self.card, self.target, self.draw, self.auto)


@lru_cache(maxsize=4_096, typed=True)
def _action(
    seat: int,
    kind: ActionKind,
    card: Card | None,
    target: int | None,
    draw: bool | None,
    auto: bool,
) -> Action:
    """Only a few hundred exist, and to make one takes longer than to play it."""
    return Action(seat, kind, None if card is None else Move(card, target, bool(draw)), auto)
