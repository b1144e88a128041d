"""The quick review: what `expert` thinks of each option, as a chance of losing the round."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import starmap

from neu_sdk.bots.learned.expert import trained_network
from neu_sdk.bots.learned.features import describe_in_parts
from neu_sdk.engine.moves import Move
from neu_sdk.game import Record, View
from neu_sdk.reviews.marks import Mark, Review, mark_of, review_with

_NOISE = 0.08
"""Below this cost, the deep review too often disagrees."""

_CHANCES = {
    2: (0.03, 0.209, 0.452, 0.631, 0.803, 0.99),
    3: (0.0, 0.235, 0.441, 0.634, 0.854, 0.924),
    4: (0.002, 0.232, 0.433, 0.651, 0.803, 0.958),
    5: (0.009, 0.227, 0.422, 0.599, 0.841, 0.98),
    6: (0.014, 0.209, 0.437, 0.543, 0.818, 0.99),
    7: (0.008, 0.205, 0.417, 0.581, 0.643, 0.99),
}
"""By the seats that are in: how often the round was lost at a risk of 0, 0.2, … 1.

`training/calibrate_review.py` prints this table. New weights for `expert` need a new one.
"""


def quick_review(record: Record) -> Review:
    """Review a game by `expert`'s judgement, in a hundredth of the time that `review` takes.

    It uses no chance. Raises `RecordError` if the record holds no legal game.
    """
    record.verify()
    return review_with(record, quick_marks(record))


def quick_marks(record: Record) -> Iterator[Mark]:
    """Yield the marks one by one, so that a server can do other work between them."""
    for view, played in record.decisions():
        safe, chances = view.safe, _CHANCES[len(view.lives) - len(view.out)]
        losses = dict.fromkeys(view.legal, 1.0)
        losses.update(zip(safe, (_between(chances, r) for r in risks(view, safe)), strict=True))
        yield mark_of(record, view, played, losses, _NOISE)


def risks(view: View, moves: Iterable[Move]) -> list[float]:
    """Return the network's own idea, from 0 to 1, of losing the round after some safe moves."""
    # Its value is a chance of surviving only where it does not matter which other seat loses.
    level = replace(view, lives=tuple(min(left, 1) for left in view.lives))
    values = starmap(trained_network().value, describe_in_parts(level, moves))
    return [min(max(1 - value, 0), 1) for value in values]


def _between(points: Sequence[float], share: float) -> float:
    """Read a value off the straight lines that join evenly spaced points."""
    position = share * (len(points) - 1)
    below = min(int(position), len(points) - 2)
    return points[below] + (position - below) * (points[below + 1] - points[below])
