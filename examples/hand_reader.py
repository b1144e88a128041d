"""A bot with a memory: it learns each opponent's habits, and guesses from them what it holds.

neu arena examples/hand_reader.py careful
"""

from math import comb

from neu_sdk import Card, Move, View, bots, play

# The cards that are safe at 101, and what each is worth keeping.
SAVERS = {"PASS": 1.0, "SHOT": 1.0, "TURN": 1.0, "101": 1.0, "DOUBLE": 1.0, "-1": 0.8, "-10": 0.7}
SHARE = sum(card.copies for card in Card if card in SAVERS) / sum(card.copies for card in Card)
CALM = 91  # Up to this total, any card from 1 to 10 can be played.


class Opponent:
    """What one seat's cards have told us."""

    def __init__(self) -> None:
        self.calm_plays, self.wasted = 3, 0.5
        self.new_hand()

    def new_hand(self) -> None:
        self.chances = [comb(3, k) * SHARE**k * (1 - SHARE) ** (3 - k) for k in range(4)]
        """How likely it is to hold 0, 1, 2 and 3 savers."""

    def saw(self, card: Card, total: int) -> None:
        """Update the chances by Bayes' rule, for the card played and the card drawn."""
        is_saver = card in SAVERS
        if total <= CALM:
            self.calm_plays += 1
            self.wasted += is_saver
        habit = min(self.wasted / self.calm_plays / SHARE, 1) if total <= CALM else 1.4
        after = [0.0] * 4
        for held in range(is_saver, 3 + is_saver):
            spends = 1 if held == 3 else habit * held / 3
            chance = self.chances[held] * (spends if is_saver else 1 - spends)
            after[held - is_saver] += chance * (1 - SHARE)
            after[held - is_saver + 1] += chance * SHARE
        self.chances = [chance / sum(after) for chance in after]


class HandReader:
    """Each seat of each game gets its own instance, so `self` can remember that game."""

    def __init__(self, boldness: float = 2.5) -> None:
        self.boldness = boldness
        self.opponents = [Opponent() for _ in range(7)]
        self.round = self.seen = self.total = 0

    def __call__(self, view: View) -> Move:
        self.watch(view)
        numbers = [card for card in view.unseen if card not in SAVERS]
        no_saver = self.opponents[view.next_seat].chances[0]
        view.note(f"{view.players[view.next_seat]} has no saver: {no_saver:.0%} likely")

        def merit(move: Move) -> float:
            too_big = sum(view.total_after(move) + card.points > 101 for card in numbers)
            stuck = no_saver * comb(too_big, 3) / max(comb(len(numbers), 3), 1)
            if view.cards_owed == 2 and move.card.is_number:  # This seat has to play again.
                stuck = -stuck
            return self.boldness * stuck - SAVERS.get(move.card, 0.2 / max(move.card.points, 1))

        return max(view.safe or view.legal, key=merit)

    def watch(self, view: View) -> None:
        """Take in the cards that have fallen since our last turn."""
        if view.round != self.round:
            self.round, self.seen, self.total = view.round, 0, 0
            for opponent in self.opponents:
                opponent.new_hand()
        for seat, card, _ in view.plays[self.seen :]:
            self.opponents[seat].saw(card, self.total)
            self.total = 101 if card == "101" else self.total + card.points
        self.seen, self.total = len(view.plays), view.total


if __name__ == "__main__":
    record = play([HandReader, bots.careful], seed="demo")
    print(f"{record.players[record.winner or 0]} wins after {len(record.actions)} steps.")
