"""The deep review: what each option of each decision risked, as far as that seat could know."""

from collections import Counter
from collections.abc import Callable
from operator import sub
from random import Random

from neu_sdk.confidence import fixed_bound, mean
from neu_sdk.engine.moves import Move
from neu_sdk.engine.shuffle import check_seed
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Record, View
from neu_sdk.reviews.marks import Review, mark_of, review_with
from neu_sdk.reviews.rollouts import Rollouts
from neu_sdk.text.words import integer, quoted

_SAMPLES = 200
_SAMPLES_A_GAME = 12_000
_SECOND_LOOK = 5
_DOUBT, _FALSE_FLAGS = 0.25, 0.002
"""How often noise alone may earn a move a second look, and then a flag."""


def review(
    record: Record,
    *,
    seed: str | int = 0,
    samples: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Estimate each option's chance of losing the round, and flag the moves that were worse.

    Each decision is tried in `samples` deals that fit what its seat knew: by default 200, or fewer
    in a long game. `progress` is called with the decisions done and their number. One seed gives
    one review. Raises `RecordError` if the record holds no legal game.
    """
    seed = check_seed(seed)
    if samples is not None and (integer(samples) or 0) < 1:
        raise InvalidValue(f"samples is a whole number of 1 or more, not {quoted(samples)}.")
    record.verify()
    decisions = list(record.decisions())
    samples = samples or max(40, min(_SAMPLES, _SAMPLES_A_GAME // max(len(decisions), 1)))
    rollouts, marks = Rollouts(), []
    for view, played in decisions:
        rng = Random(f"{seed}:{view.step}")
        marks.append(mark_of(record, view, played, *judge(view, played, rollouts, rng, samples)))
        if progress:
            progress(len(marks), len(decisions))
    return review_with(record, marks, seed, quick=False)


def judge(
    view: View, played: Move, rollouts: Rollouts, rng: Random, samples: int = _SAMPLES
) -> tuple[dict[Move, float], float]:
    """Return each legal move's chance of losing the round, and the noise in the move's cost."""
    choice = view.legal.index(Move(played.card, played.target))
    losses = rollouts.losses(view, rng, samples)
    cost, noise = _cost(losses, choice, _DOUBT)
    if cost > noise:
        # Fresh deals: the luck that raised the doubt must not also confirm it.
        losses = rollouts.losses(view, rng, _SECOND_LOOK * samples)
    _, noise = _cost(losses, choice, _FALSE_FLAGS)
    return {
        move: sum(lost) / len(lost) for move, lost in zip(view.legal, losses, strict=True)
    }, noise


def _cost(losses: list[list[bool]], choice: int, error: float) -> tuple[float, float]:
    """Compare the choice with the best other option, deal by deal. Returns the cost and noise."""
    others = losses[:choice] + losses[choice + 1 :]
    if not others:
        return 0.0, 0.0
    differences: Counter[float] = Counter(map(sub, losses[choice], min(others, key=sum)))
    cost = mean(differences)
    return max(cost, 0.0), cost - fixed_bound(differences, -1, 1, error / len(others))
