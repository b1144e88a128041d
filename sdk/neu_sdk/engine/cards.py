"""The 58 cards, and hands of them."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Self

from neu_sdk.errors import InvalidValue
from neu_sdk.words import quoted, whole_number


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
        text = ""
        if (number := whole_number(typed)) is not None:
            text = str(number)
        elif isinstance(typed, str):
            text = unicodedata.normalize("NFKC", typed).strip().upper()
        if card := BY_SPELLING.get(text) or _JAPANESE.get(text):
            return card
        raise InvalidValue(
            f"{quoted(typed)} is not a card. "
            "The cards are 1 to 10, 50, -1, -10, 101, PASS, TURN, SHOT and DOUBLE."
        )


Cards = tuple[Card, ...]

_RUNS = tuple((card,) * card.copies for card in Card)
DECK: Cards = tuple(chain.from_iterable(_RUNS))
BY_SPELLING = {card.value: card for card in Card}
_JAPANESE = {"パス": Card.PASS, "ターン": Card.TURN, "ショット": Card.SHOT, "ダブル": Card.DOUBLE}

# A module's name is found several times faster than an enum's member.
HUNDRED_ONE, TURN, SHOT, DOUBLE = Card.HUNDRED_ONE, Card.TURN, Card.SHOT, Card.DOUBLE

_order = attrgetter("order")


def in_order(cards: Iterable[Card]) -> Cards:
    """Put cards in canonical order."""
    return tuple(sorted(cards, key=_order))


def deck_without(seen: Cards) -> Cards:
    """Return the rest of the deck, in canonical order."""
    runs = list(_RUNS)
    for card in seen:
        runs[card.order] = runs[card.order][1:]
    return tuple(chain.from_iterable(runs))


# There are only 1,330 hands, so what follows from a hand is worked out once.


@cache
def hand_of(cards: Cards) -> Cards:
    return in_order(cards)


@cache
def with_card(hand: Cards, card: Card) -> Cards:
    return in_order((*hand, card))


@cache
def without_card(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
