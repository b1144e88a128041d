"""The two bots that look no further than their own hand."""

from neu_sdk.engine.cards import SHOT, Card
from neu_sdk.engine.memo import Memo
from neu_sdk.engine.moves import Move
from neu_sdk.game import View

_SPEND_FIRST = "50 10 9 8 7 6 5 4 3 2 1 -10 -1 DOUBLE 101 TURN SHOT PASS"
RANK = {Card(card): rank for rank, card in enumerate(_SPEND_FIRST.split())}
FIRST_TO_SPEND: Memo[tuple[Move, ...], Move] = Memo(
    lambda moves: min(moves, key=lambda move: RANK[move.card])
)


def random(view: View) -> Move:
    """Plays any card that does not lose at once."""
    return view.rng.choice(view.safe or view.legal)


def careful(view: View) -> Move:
    """Spends its big numbers first, and saves the cards that are safe at 101."""
    move = FIRST_TO_SPEND[tuple(view.safe or view.legal)]
    return Move(SHOT, view.next_seat) if move.card is SHOT else move
