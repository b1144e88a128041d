"""A first bot: a function from what a seat knows to one of its moves.

neu arena examples/first_bot.py:greedy careful
"""

from neu_sdk import Move, View, bots, play


def greedy(view: View) -> Move:
    """Pushes the total as high as it safely can."""
    return max(view.safe or view.legal, key=view.total_after)


if __name__ == "__main__":
    record = play([greedy, bots.random], seed="demo")
    print(f"{record.players[record.winner or 0]} wins after {len(record.actions)} steps.")
