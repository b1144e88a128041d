"""The quick review: its time, how true its chances are, and how the deep review sees its flags.

Run it with `python -m benchmarks.review`. No game here was used to fit the chances.
"""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from time import process_time
from typing import NamedTuple

from benchmarks.report import Series, figure, heading
from neu_sdk import Bot, Record, bots, play
from neu_sdk.lab import Mark, quick_review
from neu_sdk.reviews.deep import judge
from neu_sdk.reviews.quick import quick_marks
from neu_sdk.reviews.rollouts import Rollouts

MOVES = 50_000
FLAGS = 60
TABLES = (2, 4, 7)


class Fifth(NamedTuple):
    """The moves whose chance of losing lay in one fifth of the range."""

    moves: int
    expected: float
    happened: float


def main() -> None:
    heading("The quick review")
    times = [_milliseconds(record) for record in islice(_games([bots.careful], 2), 21)]
    figure("A game of two seats", Series("processor time", times, "ms"), at_most=50)
    for seats in TABLES:
        found = fifths(seats, MOVES)
        print(f"\nChances at {seats} seats, among careful and expert players")
        for moves, expected, happened in found:
            print(f"  {moves:>7,} moves: said {expected:.1%}, happened {happened:.1%}")
        gap = 100 * max(abs(fifth.expected - fifth.happened) for fifth in found)
        figure("The widest gap", Series(f"{seats} seats", [gap], "points"), at_most=5)
    for seats in TABLES:
        share = Series(f"of {FLAGS} at {seats} seats", [100 * agreement(seats, FLAGS)], "%")
        figure("Flagged moves that the deep review finds worse too", share, at_least=90)


def fifths(seats: int, moves: int) -> list[Fifth]:
    """Compare the chances of the moves that were played with how their rounds ended."""
    found: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
    for chance, lost in islice(_outcomes(seats), moves):
        found[min(int(5 * chance), 4)].append((chance, lost))
    return [
        Fifth(len(each), *(sum(column) / len(each) for column in zip(*each, strict=True)))
        for each in found
    ]


def agreement(seats: int, flags: int) -> float:
    """Return the share of flagged moves that the deep review puts below the quick one's choice."""
    rollouts, agreed = Rollouts(), 0
    flagged = (
        (view, mark)
        for record in _games([bots.careful, bots.random], seats)
        for (view, _), mark in zip(record.decisions(), quick_marks(record), strict=True)
        # Anyone would agree about a move that goes over for no reason.
        if mark.flagged and mark.played in view.safe
    )
    for view, mark in islice(flagged, flags):
        losses, _ = judge(view, mark.played, rollouts, Random(f"0:{view.step}"))
        agreed += losses[mark.played] > losses[mark.options[0].move]
    return agreed / flags


def _outcomes(seats: int) -> Iterator[tuple[float, bool]]:
    for record in _games([bots.careful, bots.careful, bots.expert], seats):
        losers = {entry.round: entry.loser for frame in record.replay() if (entry := frame.entry)}
        for mark in quick_marks(record):
            yield _chance(mark), losers[mark.round] == mark.seat


def _chance(mark: Mark) -> float:
    return dict(mark.options)[mark.played]


def _games(company: Sequence[Bot], seats: int) -> Iterator[Record]:
    rng = Random(seats)
    for number in count():
        yield play(rng.choices(company, k=seats), seed=f"review:{seats}:{number}")


def _milliseconds(record: Record) -> float:
    start = process_time()
    quick_review(record)
    return 1000 * (process_time() - start)


if __name__ == "__main__":
    main()
