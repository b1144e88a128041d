"""The 58 cards."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import chain
from operator import attrgetter, mul
from typing import Self

from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import plain, quoted, whole_number


class Card(StrEnum):
    """A card, equal to its spelling in the API. The members stand in canonical order."""

    copies: int
    """How many of it the deck holds."""
    is_number: bool
    """False for PASS, TURN, SHOT and DOUBLE."""
    points: int
    """The number on its face; 0 for a special card."""
    order: int
    """Its place in the canonical order, from 0."""

    ONE = "1", 3
    TWO = "2", 3
    THREE = "3", 3
    FOUR = "4", 3
    FIVE = "5", 3
    SIX = "6", 3
    SEVEN = "7", 3
    EIGHT = "8", 3
    NINE = "9", 3
    TEN = "10", 6
    FIFTY = "50", 2
    MINUS_ONE = "-1", 2
    MINUS_TEN = "-10", 4
    HUNDRED_ONE = "101", 5
    PASS = "PASS", 4
    TURN = "TURN", 4
    SHOT = "SHOT", 2
    DOUBLE = "DOUBLE", 2

    def __new__(cls, spelling: str, copies: int = 0) -> Self:
        card = str.__new__(cls, spelling)
        card._value_ = spelling
        card.copies = copies
        card.is_number = not spelling.isalpha()
        card.points = int(spelling) if card.is_number else 0
        card.order = len(cls.__members__)
        return card

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def parse(cls, typed: object) -> "Card":
        """Read a card as people type it: 7, "+7", " Pass ", "パス". Raises `InvalidValue`."""
        if isinstance(typed, str) and typed in BY_SPELLING:
            return BY_SPELLING[typed]
        card = None
        if (number := whole_number(typed)) is not None:
            card = _BY_NUMBER.get(number)
        elif isinstance(typed, str):
            text = plain(typed).upper()
            card = BY_SPELLING.get(text) or _JAPANESE.get(text)
        if card:
            return card
        raise InvalidValue(
            f"{quoted(typed)} is not a card. "
            "The cards are 1 to 10, 50, -1, -10, 101, PASS, TURN, SHOT and DOUBLE."
        )


Cards = tuple[Card, ...]

DECK: Cards = tuple(card for card in Card for _ in range(card.copies))
_SINGLES, _COPIES = [(card,) for card in Card], [card.copies for card in Card]
BY_SPELLING = {card.value: card for card in Card}
_BY_NUMBER = {card.points: card for card in Card if card.is_number}
_JAPANESE = {"パス": Card.PASS, "ターン": Card.TURN, "ショット": Card.SHOT, "ダブル": Card.DOUBLE}

# A module's name is found several times faster than an enum's member.
HUNDRED_ONE, TURN, SHOT, DOUBLE = Card.HUNDRED_ONE, Card.TURN, Card.SHOT, Card.DOUBLE

_order = attrgetter("order")


def in_order(cards: Iterable[Card]) -> Cards:
    """Put cards in canonical order."""
    return tuple(sorted(cards, key=_order))


def deck_without(seen: Cards) -> Cards:
    """Return the rest of the deck, in canonical order."""
    left = _COPIES.copy()
    for card in seen:
        left[card.order] -= 1
    return tuple(chain.from_iterable(map(mul, _SINGLES, left)))


def without_card(hand: Cards, card: Card) -> Cards:
    """Return a hand less one copy of a card that it holds."""
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
