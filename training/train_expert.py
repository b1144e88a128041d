"""Learns the weights of `bots.expert` from a seed.

Many games run side by side on the real engine. A network values the position that each safe move
would leave, and learns by temporal differences what that position was worth at the round's end.
"""

import os

# More threads would be no faster here, and would add floats in another order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import sys
from collections.abc import Generator
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from neu_sdk import Bot, Game, Rules, bots
from neu_sdk.bots.learned.expert import WEIGHTS
from neu_sdk.bots.learned.features import ONE, describe, stakes
from neu_sdk.bots.learned.network import WEIGHT_BITS
from neu_sdk.files import claim

DECISIONS = 12_000_000
HIDDEN = (128, 32)
TABLES = 256
SEATS = {2: 52, 3: 12, 4: 28, 5: 4, 6: 2, 7: 2}
EXPLORATION = 0.06
TRACE = 0.5
"""The lambda of TD(lambda): the weight of the real outcome, against the next estimate."""
MEMORY = 1_500_000
BATCH = 1024
LEARNING_RATE = 1e-3

Floats = NDArray[np.float32]
Lesson = tuple[bytes, float]
"""A position, and what it turned out to be worth."""
Table = Generator[list[bytes], list[float], None]
"""Yields the positions that a learner can choose between, and is sent their values."""


def table(rng: Random, lessons: list[Lesson]) -> Table:
    """Play game after game, and add what each round teaches to `lessons`."""
    while True:
        game, players = new_game(rng)
        learners = [seat for seat, bot in enumerate(players) if bot is None]
        while game.turn is not None and any(game.lives[seat] for seat in learners):
            yield from play_round(game, players, rng, lessons)


def new_game(rng: Random) -> tuple[Game, list[Bot | None]]:
    """Seat the learner, who is None, against `careful` alone or a mix of bots."""
    (seats,) = rng.choices(list(SEATS), list(SEATS.values()))
    company: list[Bot | None] = [bots.careful]
    if rng.random() < 0.3:
        company = [None, None, bots.random, bots.random, bots.careful]
    rules = Rules()
    if rng.random() < 0.05:
        rules = Rules(rng.randint(1, 5), *(rng.random() < 0.5 for _ in range(3)))
    game = Game(seats, seed=f"training:{rng.getrandbits(64)}", rules=rules)
    return game, [None, *rng.choices(company, k=seats - 1)]


def play_round(game: Game, players: list[Bot | None], rng: Random, lessons: list[Lesson]) -> Table:
    lives = game.lives
    choices: dict[int, list[tuple[bytes, float, bool]]] = {}
    while (seat := game.turn) is not None and game.lives == lives:
        view = game.view(seat)
        if bot := players[seat]:
            game.play(bot(view))
        elif safe := view.safe:
            positions = describe(view, safe)
            values = yield positions
            best = values.index(max(values))
            chosen = rng.randrange(len(safe)) if rng.random() < EXPLORATION else best
            choices.setdefault(seat, []).append((positions[chosen], values[best], chosen == best))
            game.play(safe[chosen])
        else:
            game.play(view.legal[0])
    loser = next(seat for seat, left in enumerate(lives) if game.lives[seat] < left)
    for seat, made in choices.items():
        worth = stakes(lives, seat)[loser]
        for position, expected, was_best in reversed(made):
            lessons.append((position, worth))
            worth = expected + TRACE * (worth - expected) if was_best else expected


class Learner:
    """The network in floats, with Adam's running averages."""

    def __init__(self, sample: NDArray[np.uint8], rng: np.random.Generator) -> None:
        self.centre: Floats = sample.mean(axis=0, dtype=np.float32)
        self.parameters: list[Floats] = []
        for inputs, outputs in pairwise((sample.shape[1], *HIDDEN, 1)):
            weights = rng.standard_normal((inputs, outputs), np.float32) * inputs**-0.5
            self.parameters += [weights, np.zeros(outputs, np.float32)]
        self.means = [np.zeros_like(each) for each in self.parameters]
        self.squares = [np.zeros_like(each) for each in self.parameters]

    def signals(self, positions: NDArray[np.uint8]) -> list[Floats]:
        """Return the inputs of each layer, and last the values."""
        signals = [(positions.astype(np.float32) - self.centre) * np.float32(1 / ONE)]
        for layer in range(0, len(self.parameters), 2):
            if layer:
                np.maximum(signals[-1], 0, out=signals[-1])
            signals.append(signals[-1] @ self.parameters[layer] + self.parameters[layer + 1])
        return signals

    def learn(self, positions: NDArray[np.uint8], worths: Floats, rate: float) -> None:
        """Take one step of gradient descent on the squared error."""
        *inputs, values = self.signals(positions)
        error = (values - worths[:, None]) / len(worths)
        gradients: list[Floats] = []
        for layer in reversed(range(len(inputs))):
            gradients[:0] = [inputs[layer].T @ error, error.sum(axis=0)]
            if layer:
                error = error @ self.parameters[2 * layer].T * (inputs[layer] > 0)
        for parameter, gradient, mean, square in zip(
            self.parameters, gradients, self.means, self.squares, strict=True
        ):
            gradient += 1e-6 * parameter
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-7)
            # The weights of a dead unit decay into subnormal floats, which are very slow.
            parameter[np.abs(parameter) < 1e-9] = 1e-9

    def to_bytes(self) -> bytes:
        """Return the file that `Network` reads."""
        parameters = self.parameters.copy()
        parameters[1] = parameters[1] - (self.centre / np.float32(ONE)) @ parameters[0]
        numbers: list[int] = []
        for weights, biases in zip(parameters[::2], parameters[1::2], strict=True):
            rows = np.rint(np.vstack([weights, biases]) * 2**WEIGHT_BITS)
            numbers += [*weights.shape, *rows.astype(int).ravel().tolist()]
        return np.array(numbers, "<i2").tobytes()


def matrix(positions: list[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(positions), np.uint8).reshape(len(positions), -1)


def train(seed: int, decisions: int) -> Learner:
    """Take turns: one decision at every table, then one step of learning."""
    rng, lessons = np.random.default_rng(seed), list[Lesson]()
    tables = [table(Random(f"{seed}:{number}"), lessons) for number in range(TABLES)]
    offers = [next(each) for each in tables]
    learner = Learner(typical_positions(seed), rng)
    positions = np.zeros((MEMORY, len(learner.centre)), np.uint8)
    worths, learned = np.zeros(MEMORY, np.float32), 0
    turns = decisions // TABLES
    for turn in range(turns):
        offered = matrix([position for offer in offers for position in offer])
        values, start = learner.signals(offered)[-1].ravel().tolist(), 0
        for number, offer in enumerate(offers):
            offers[number] = tables[number].send(values[start : start + len(offer)])
            start += len(offer)
        if lessons:
            places = np.arange(learned, learned + len(lessons)) % MEMORY
            positions[places] = matrix([position for position, _ in lessons])
            worths[places] = [worth for _, worth in lessons]
            learned += len(lessons)
            lessons.clear()
        if learned >= BATCH:
            batch = rng.integers(min(learned, MEMORY), size=BATCH)
            learner.learn(positions[batch], worths[batch], LEARNING_RATE * (1 - turn / turns))
        if turn % 2000 == 0:
            print(f"{turn / turns:.0%} of {decisions:,} decisions", file=sys.stderr)
    return learner


def typical_positions(seed: int) -> NDArray[np.uint8]:
    """Return positions from random play, on which to centre the inputs."""
    rng = Random(seed)
    games = table(rng, [])
    positions = offer = next(games)
    while len(positions) < 20_000:
        offer = games.send([rng.random() for _ in offer])
        positions += offer
    return matrix(positions)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--decisions", type=int, default=DECISIONS, help="how many to learn from")
    parser.add_argument("--out", type=Path, default=Path(WEIGHTS), help="by default the bot's own")
    arguments = parser.parse_args(argv)
    if arguments.seed < 0 or arguments.decisions < TABLES:
        parser.error(f"give a seed of 0 or more, and at least {TABLES} decisions")
    if not arguments.out.parent.is_dir():
        parser.error(f"there is no folder {arguments.out.parent}")
    with claim(arguments.out) as file, file.draft() as draft:
        draft.write_bytes(train(arguments.seed, arguments.decisions).to_bytes())
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()
