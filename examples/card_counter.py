"""A bot that counts cards: it knows how likely the next seat is to have no answer.

neu arena examples/card_counter.py:counter careful
"""

from math import comb

from neu_sdk import Card, Move, View, bots, play

# Cards that are safe at 101 are worth keeping. Of the rest, the small ones are.
WORTH = {"PASS": 1.0, "SHOT": 1.0, "TURN": 1.0, "101": 1.0, "DOUBLE": 1.0, "-1": 0.8, "-10": 0.7}


def counter(view: View) -> Move:
    """Spends a good card when the cards not yet seen say that it will hurt."""
    unseen = view.unseen

    def merit(move: Move) -> float:
        worth = WORTH.get(move.card, 0.2 / max(move.card.points, 1))
        if view.cards_owed == 2 and move.card.is_number:  # This seat has to play again.
            return -worth - 2 * stuck(unseen, view.total_after(move))
        return 2 * stuck(unseen, view.total_after(move)) - worth

    return max(view.safe or view.legal, key=merit)


def stuck(unseen: tuple[Card, ...], total: int) -> float:
    """Return the chance that three of the unseen cards would all take a total past 101."""
    too_big = sum(card != "101" and total + card.points > 101 for card in unseen)
    return comb(too_big, 3) / max(comb(len(unseen), 3), 1)


if __name__ == "__main__":
    record = play([counter, bots.careful], seed="demo")
    print(f"{record.players[record.winner or 0]} wins after {len(record.actions)} steps.")
