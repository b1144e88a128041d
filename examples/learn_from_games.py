"""Learns a player's habits from stored games, and plays by them.

neu arena expert careful --games 1000 --save games.jsonl    # or: neu-server export > games.jsonl
python examples/learn_from_games.py games.jsonl expert
"""

import argparse
from collections import Counter
from collections.abc import Iterable

from neu_sdk import Card, Move, NeuError, Record, View, bots
from neu_sdk.lab import arena


class Mimic:
    """Counts which card a player chose over which, and picks the card that wins those contests."""

    def __init__(self, records: Iterable[Record], player: str) -> None:
        self.chosen_over: Counter[tuple[object, Card, Card]] = Counter()
        for record in records:
            for view, move in record.decisions():
                if record.players[view.seat] == player:
                    for other in view.safe:
                        self.chosen_over[situation(view), move.card, other.card] += 1

    def __call__(self, view: View) -> Move:
        now, moves = situation(view), view.safe or view.legal

        def worst_contest(move: Move) -> float:
            rivals = {other.card for other in moves} - {move.card}
            return min((self.share(now, move.card, rival) for rival in rivals), default=1)

        return max(moves, key=worst_contest)

    def share(self, now: object, card: Card, rival: Card) -> float:
        won, lost = self.chosen_over[now, card, rival], self.chosen_over[now, rival, card]
        return (won + 1) / (won + lost + 2)


def situation(view: View) -> object:
    """Return the little of a view that the habits depend on. A better bot would notice more."""
    good_cards = sum(card.points <= 0 or card == "101" for card in view.hand)
    return view.total > 91, view.cards_owed, good_cards


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a player's habits from stored games.")
    parser.add_argument("games", help="a file of records")
    parser.add_argument("player", help="the name of the player to learn from")
    arguments = parser.parse_args()
    try:
        mimic = Mimic(Record.load_all(arguments.games), arguments.player)
    except NeuError as error:
        parser.exit(1, f"{error}\n")
    if not mimic.chosen_over:
        parser.exit(1, f"Nobody called {arguments.player!r} plays in those games.\n")
    print(arena([mimic, bots.careful], max_games=4000, seed="mimic"))


if __name__ == "__main__":
    main()
