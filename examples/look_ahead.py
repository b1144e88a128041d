"""A bot that looks ahead: it imagines the hidden cards, and tries each move in those worlds.

neu arena examples/look_ahead.py:look_ahead careful --games 200
"""

from neu_sdk import Game, Move, View, bots, play


def look_ahead(view: View, worlds: int = 40) -> Move:
    """Plays the move that loses the round in the fewest imagined games."""
    if len(view.safe) < 2:
        return bots.careful(view)
    games = [view.sample() for _ in range(worlds)]
    losses = {
        move: sum(loses(game.copy(), move, view.seat) for game in games) for move in view.safe
    }
    losses[bots.careful(view)] -= worlds // 10  # So few worlds are noisy: ask for a clear lead.
    return min(losses, key=losses.__getitem__)


def loses(game: Game, move: Move, seat: int) -> bool:
    lives = game.lives
    game.play(move)
    while game.turn is not None and game.lives == lives:
        game.play(bots.careful(game.view(game.turn)))
    return game.lives[seat] < lives[seat]


if __name__ == "__main__":
    record = play([look_ahead, bots.careful], seed="demo")
    print(f"{record.players[record.winner or 0]} wins after {len(record.actions)} steps.")
