"""Fits the table that turns `expert`'s judgement into the quick review's chances.

Games are played at every size of table. For each number of seats that are in, a line with evenly
spaced corners is fitted to whether the round was lost after each move, by least squares.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random

import numpy as np

from neu_sdk import Game, Rules, bots
from neu_sdk.reviews.quick import risks

CORNERS = np.linspace(0, 1, 6)
PRIOR = 30
"""The network's own estimate counts as this many moves, which helps where data is scarce."""
COMPANY = {bots.careful: 12, bots.expert: 7, bots.random: 1}


def moves(seats: int, seed: int) -> Iterator[tuple[float, bool]]:
    """Yield the risk of each safe move that was played, and whether its seat lost that round.

    Only a game's first round is used, so that all the seats are in.
    """
    rng = Random(f"{seed}:{seats}")
    for number in count():
        players = rng.choices(list(COMPANY), list(COMPANY.values()), k=seats)
        game = Game(seats, seed=f"calibration:{seed}:{number}", rules=Rules(lives=1))
        made = []
        while not game.out and (seat := game.turn) is not None:
            view = game.view(seat)
            move = players[seat](view)
            if move in view.safe:
                made.append((risks(view, [move])[0], seat))
            game.play(move)
        yield from ((risk, seat in game.out) for risk, seat in made)


def fit(seats: int, seed: int, decisions: int) -> list[float]:
    """Return the chance at each corner. It rises, and a safe move is never a sure loss."""
    risk, lost = np.array(list(islice(moves(seats, seed), decisions))).T
    shares = np.maximum(0, 1 - abs(risk[:, None] - CORNERS) / CORNERS[1])
    chances = np.linalg.solve(
        shares.T @ shares + PRIOR * np.eye(len(CORNERS)), shares.T @ lost + PRIOR * CORNERS
    )
    return [round(float(each), 3) for each in np.maximum.accumulate(chances.clip(0, 0.99))]


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--decisions", type=int, default=40_000, help="for each size of table")
    arguments = parser.parse_args(argv)
    for seats in range(2, 8):
        print(f"    {seats}: {tuple(fit(seats, arguments.seed, max(arguments.decisions, 1)))},")


if __name__ == "__main__":
    main()
