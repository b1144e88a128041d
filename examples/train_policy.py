"""Trains a small neural network against `careful`, with NumPy alone. It needs the rl extra.

python examples/train_policy.py policy.npz
neu arena "examples/train_policy.py:trained('policy.npz')" careful --games 10000

The method is actor-critic: make an action likelier if it turned out better than was expected.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neu_sdk import Bot, Rules
from neu_sdk.lab import rl

Array = NDArray[Any]

INPUTS = np.r_[0:50, 74:92]  # The cards, the total, and the next seat's last card. No lives.
HIDDEN, ACTIONS = 64, 23
GAMES, STEPS = 256, 8  # An update learns from this many steps of this many games.
LEARNING_RATE, LAMBDA = 0.015, 0.7


def forward(weights: list[Array], inputs: Array, mask: Array) -> tuple[Array, Array, Array]:
    """Return the hidden layer, each action's chance, and the expected reward."""
    hidden = np.maximum(inputs @ weights[0] + weights[1], 0)
    outputs = hidden @ weights[2]
    logits = np.where(mask, outputs[..., :ACTIONS], -1e9)
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return hidden, odds / odds.sum(axis=-1, keepdims=True), outputs[..., ACTIONS]


def gradients(weights: list[Array], steps: list[tuple[Array, ...]], after: Array) -> list[Array]:
    """Return the way uphill for each weight. `after` is the value after the last step."""
    inputs, masks, hidden, chances, values, actions, rewards, over = map(
        np.array, zip(*steps, strict=True)
    )
    advantages = np.zeros_like(values)
    for step in reversed(range(STEPS)):
        advantages[step] = rewards[step] + np.where(over[step], 0, after) - values[step]
        after = values[step] + LAMBDA * advantages[step]
    advantages *= masks.any(axis=-1)  # A finished game's step only deals the next one.
    chosen = actions[..., None] == np.arange(ACTIONS)
    slopes = np.dstack([chosen - chances, np.full_like(values, 0.5)]) * advantages[..., None]
    inputs, hidden, slopes = map(np.concatenate, (inputs, hidden, slopes))
    back = slopes @ weights[2].T * (hidden > 0)
    return [inputs.T @ back, back.sum(axis=0), hidden.T @ slopes]


def train(decisions: int, seed: int) -> list[Array]:
    rng = np.random.default_rng(seed)
    shapes = [(len(INPUTS), HIDDEN), (HIDDEN,), (HIDDEN, ACTIONS + 1)]
    weights = [0.1 * rng.standard_normal(shape, np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    # With one life a game is one round, so a reward soon follows the moves that earned it.
    envs = rl.vector_env(GAMES, opponents=["careful"], rules=Rules(lives=1))
    observations, info = envs.reset(seed=seed * GAMES)
    updates, results = max(decisions // (GAMES * STEPS), 1), []
    for update in range(1, updates + 1):
        steps: list[tuple[Array, ...]] = []
        for _ in range(STEPS):
            inputs, mask = observations[:, INPUTS], info["action_mask"]
            hidden, chances, values = forward(weights, inputs, mask)
            actions = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)  # A sample.
            observations, rewards, over, _, info = envs.step(actions)
            steps.append((inputs, mask, hidden, chances, values, actions, rewards, over))
            results += rewards[over].tolist()
        after = forward(weights, observations[:, INPUTS], info["action_mask"])[2]
        rate = LEARNING_RATE * (1 - update / updates)
        for n, gradient in enumerate(gradients(weights, steps, after)):  # Adam.
            means[n] += 0.1 * (gradient - means[n])
            squares[n] += 0.01 * (gradient**2 - squares[n])
            weights[n] += rate * means[n] / (np.sqrt(squares[n]) + 1e-8)
        if update % 200 == 0:
            print(
                f"{update / updates:4.0%} done: won {results.count(1) / len(results):.1%} of rounds"
            )
            results = []
    return weights


def trained(path: str) -> Bot:
    """Return the bot that plays the likeliest action of the weights in a file."""
    with np.load(path) as file:
        weights = list(file.values())

    def policy(seen: rl.Observation) -> int:
        return int(forward(weights, seen["observation"][INPUTS], seen["action_mask"])[1].argmax())

    return rl.as_bot(policy)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy against careful.")
    parser.add_argument("weights", help="the .npz file to write")
    parser.add_argument("--decisions", type=int, default=4_000_000, help="how long to train")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    np.savez(arguments.weights, *train(arguments.decisions, arguments.seed))


if __name__ == "__main__":
    main()
