"""What a seat can do, and what is remembered of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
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
    """A card on the table: who played it, and whom a SHOT named."""

    seat: int
    card: Card
    target: int | None = None


class LostRound(NamedTuple):
    """How a round ended."""

    loser: int
    total: int
    plays: tuple[Play, ...]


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
    round: int
    seat: int
    action: ActionKind
    card: Card | None
    target: int | None
    draw: bool | None
    total: int
    """The total that the action left in its own round."""
    loser: int | None
    """The seat that lost the round by it."""
    auto: bool

    def as_action(self) -> Action:
        """Return the action alone, as a record holds it."""
        move = None if self.card is None else Move(self.card, self.target, bool(self.draw))
        return Action(self.seat, self.action, move, self.auto)
