"""A hand of cards. There are only 1,330, so what follows from one is worked out once."""

from collections.abc import Callable
from functools import cache

from neu_sdk.engine.cards import DOUBLE, SHOT, Card, Cards, in_order, without_card
from neu_sdk.engine.memo import Memo
from neu_sdk.engine.moves import Move

_move = cache(Move)


class Hand:
    """Get one from `HANDS`. It never changes: `hand.plus[card]` is another hand."""

    __slots__ = ("cards", "has_shot", "minus", "plus", "size", "usual_moves")

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self.size = len(cards)
        self.has_shot = SHOT in cards
        self.plus: Memo[Card, Hand] = Memo(lambda card: HANDS[(*cards, card)])
        rest = {card: HANDS[without_card(cards, card)] for card in cards}
        self.minus: tuple[Hand, ...] = tuple([rest.get(card, self) for card in Card])
        """By a card's `order`, the hand that playing it leaves."""
        self.usual_moves = moves_in(self, 1, ())
        """All of its moves, unless it has a SHOT to aim or a DOUBLE to answer."""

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
