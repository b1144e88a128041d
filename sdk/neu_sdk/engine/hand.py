"""A hand of cards. There are only 1,330, so what follows from one is worked out once."""

from collections.abc import Callable
from functools import cache

from neu_sdk.engine.cards import DOUBLE, SHOT, Card, Cards, in_order, without_card
from neu_sdk.engine.memo import Memo
from neu_sdk.engine.moves import Move

_move = cache(Move)


class Hand:
    """Get one from `HANDS`. It never changes: `hand.plus[card]` is another hand."""

    __slots__ = ("cards", "has_shot", "minus", "moves", "plus", "size")

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self.size = len(cards)
        self.has_shot = SHOT in cards
        self.plus: Memo[Card, Hand] = Memo(lambda card: HANDS[(*cards, card)])
        self.minus: dict[Card, Hand] = {card: HANDS[without_card(cards, card)] for card in cards}
        self.moves = ((), moves_in(self, 1, ()), moves_in(self, 2, ()))
        """By the cards owed, the moves of a hand without a SHOT, which need no targets."""

    def __reduce__(self) -> tuple[Callable[[Cards], "Hand"], tuple[Cards]]:
        return _hand_of, (self.cards,)


@cache
def moves_in(hand: Hand, cards_owed: int, targets: tuple[int, ...]) -> tuple[Move, ...]:
    """Return a move for each card that may be played, and for a SHOT one for each target."""
    return tuple(
        _move(card, target)
        for card in dict.fromkeys(hand.cards)
        if not (card is DOUBLE and cards_owed == 2)
        for target in (targets if card is SHOT else [None])
    )


def _hand_of(cards: Cards) -> Hand:
    return _IN_ORDER[in_order(cards)]


_IN_ORDER = Memo(Hand)
HANDS = Memo(_hand_of)
"""The hand that holds these cards, given in any order."""
EMPTY = HANDS[()]
