"""The house rules, and the rules that need no more than a hand and a total."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from neu_sdk.engine.cards import DOUBLE, HUNDRED_ONE, SHOT, Card, Cards
from neu_sdk.engine.moves import Move
from neu_sdk.errors import IllegalMove, InvalidValue
from neu_sdk.text.words import integer, listing, quoted

LIMIT = 101
HAND_SIZE = 3
MIN_SEATS, MAX_SEATS = 2, 7
MAX_LIVES = 9
_MOST_POINTS = max(card.points for card in Card if card is not HUNDRED_ONE)


@dataclass(frozen=True, slots=True)
class Rules:
    """The points on which a game may differ from the standard one."""

    lives: int = field(
        default=3, metadata={"about": "each seat's lives at the start", "bounds": (1, MAX_LIVES)}
    )
    allow_bust: bool = field(
        default=True,
        metadata={"about": "a card that would pass 101 is not legal", "flag": "--no-bust"},
    )
    floor_at_zero: bool = field(default=False, metadata={"about": "the total never goes below 0"})
    redeal: bool = field(
        default=True, metadata={"about": "the cards stay where they are between rounds"}
    )

    def __post_init__(self) -> None:
        for name, _, _, bounds, _ in HOUSE_RULES:
            value = getattr(self, name)
            if not bounds and not isinstance(value, bool):
                raise InvalidValue(f"{name} is true or false, not {quoted(value)}.")
            if bounds:
                if (number := integer(value)) is None or not bounds[0] <= number <= bounds[1]:
                    least, most = bounds
                    raise InvalidValue(f"{name} is {least} to {most}, not {quoted(value)}.")
                object.__setattr__(self, name, number)


class HouseRule(NamedTuple):
    """A field of `Rules` with its metadata. Flags, requests and answers are made from these."""

    name: str
    default: Any
    about: str
    """What a number counts, or what happens when a switch is not at its default."""
    bounds: tuple[int, int] | None = None
    """A number's least and most. A switch has none."""
    flag: str | None = None
    """Its flag on a command line, if that does not follow from its name."""


HOUSE_RULES = tuple(HouseRule(rule.name, rule.default, **rule.metadata) for rule in fields(Rules))
STANDARD = Rules()


def rules_json(rules: Rules) -> dict[str, Any]:
    return {rule.name: getattr(rules, rule.name) for rule in HOUSE_RULES}


def total_after(rules: Rules, total: int, card: Card) -> int:
    if card is HUNDRED_ONE:
        return LIMIT
    total += card.points
    return 0 if total < 0 and rules.floor_at_zero else total


def seat_after(lives: tuple[int, ...], seat: int, direction: int) -> int:
    """Return the next seat that is still in."""
    while not lives[seat := (seat + direction) % len(lives)]:
        pass
    return seat


def safe_moves(moves: tuple[Move, ...], total: int) -> tuple[Move, ...]:
    if (room := LIMIT - total) >= _MOST_POINTS:
        return moves
    return tuple([move for move in moves if move.card.points <= room or move.card is HUNDRED_ONE])


def admit(move: Move, legal: tuple[Move, ...], hand: Cards, total: int) -> Move:
    """Return `move` with a SHOT's only possible target filled in, or say why it is illegal."""
    if not isinstance(move, Move):
        raise InvalidValue(f'Play a Move, such as Move("7"), not {quoted(move)}.')
    card = move.card
    if card not in hand:
        raise IllegalMove("card_not_in_hand", f"You hold {listing(hand)}, not {card}.")
    if card is not SHOT and move.target is not None:
        raise IllegalMove("bad_target", f"Only SHOT names a seat. Play {card} without a target.")
    choices = [choice.target for choice in legal if choice.card is card]
    if not choices and card is DOUBLE:
        raise IllegalMove("double_on_double", "A DOUBLE cannot answer a DOUBLE. Play another card.")
    if not choices:
        raise IllegalMove(
            "over_limit",
            f"{card} would make {total + card.points}, and this game allows no card past {LIMIT}.",
        )
    if move.target is None and len(choices) == 1:
        return Move(card, choices[0], move.draw)
    if move.target not in choices:
        raise IllegalMove(
            "bad_target", f"SHOT names another seat that is still in: {listing(choices, 'or')}."
        )
    return move
