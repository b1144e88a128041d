"""The arena on two workers against one, and the time that `expert` and a review take.

Run it with `python -m benchmarks.arena`, on a machine with two idle cores.
"""

from functools import partial
from time import perf_counter

from benchmarks.report import Series, compare, figure, heading, interleave
from neu_sdk import bots, play
from neu_sdk.lab import arena, review

GAMES = 10_000
RUNS = 5


def main() -> None:
    heading("The arena")
    _games_a_second(1)  # The engine's tables fill as they are used.
    one, two = interleave(partial(_games_a_second, 1), partial(_games_a_second, 2), runs=RUNS)
    compare(
        f"{GAMES:,} games of careful against random, the start of the workers included",
        Series("2 workers", two, "games/s"),
        Series("1 worker", one, "games/s"),
        at_least=1.8,
    )
    moves = [_expert_move(seed) for seed in range(RUNS)]
    figure("A move by expert", Series("mean, at a table of four", moves, "ms"), at_most=5)
    reviews = [_review_seconds(seed) for seed in range(RUNS)]
    figure("A review", Series("a game of careful against random", reviews, "s"), at_most=10)


def _games_a_second(workers: int) -> float:
    start = perf_counter()
    arena([bots.careful, bots.random], games=GAMES, seed="benchmark", workers=workers)
    return GAMES / (perf_counter() - start)


def _expert_move(seed: int) -> float:
    result = arena([bots.expert, *[bots.careful] * 3], games=40, seed=seed, workers=1)
    return next(each.ms_per_move for each in result.standings if each.name == "expert")


def _review_seconds(seed: int) -> float:
    record, start = play([bots.careful, bots.random], seed=seed), perf_counter()
    review(record)
    return perf_counter() - start


if __name__ == "__main__":
    main()
