"""The arena: which bot is stronger, and how sure that is."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from time import monotonic

from neu_sdk.engine.play import Bot
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD, Rules
from neu_sdk.engine.shuffle import check_seed
from neu_sdk.errors import InvalidValue
from neu_sdk.lab.contests.deals import Contest
from neu_sdk.lab.contests.entrants import enter
from neu_sdk.lab.contests.results import ArenaResult
from neu_sdk.lab.contests.tally import Tally
from neu_sdk.lab.contests.workers import outcomes
from neu_sdk.text.words import quoted

_FIRST_LOOK = 20
_PROGRESS_SECONDS = 0.25


def arena(
    bots: Sequence[Bot | str],
    *,
    games: int | None = None,
    max_games: int = 20_000,
    error_rate: float = 0.05,
    seed: str | int | None = None,
    rules: Rules = STANDARD,
    workers: int | None = None,
    executor: Executor | None = None,
    save: str | os.PathLike[str] | None = None,
    progress: Callable[[ArenaResult], object] | None = None,
    only: int | None = None,
) -> ArenaResult:
    """Let 2 to 7 bots play the same deals from every seat, and say which is the strongest.

    A bot is a function, a built-in's name, "file.py:function" or "module:function". Play goes on
    until one bot is surely the strongest or `max_games` are played, unless `games` fixes the
    number; either is rounded up to whole deals. A wrong winner is named in at most `error_rate`
    of all runs. One `seed` gives one result, however the work is spread.

    The games run in `workers` processes, by default one a core, or on an `executor` that has that
    many. `save` is a file for their records, and `progress` is called with the result so far a few
    times a second. `only` plays nothing but that game of the run, counted from 1, in this process.
    """
    _check(bots, error_rate, games=games, max_games=max_games, workers=workers, only=only)
    if only is not None and seed is None:
        raise InvalidValue("To play only one game of a run, give that run's seed too.")
    seed = os.urandom(4).hex() if seed is None else check_seed(seed)
    contest = Contest(enter(bots), seed, rules, keep_records=save is not None)
    sequential = games is None and only is None
    tally = Tally(contest, error_rate, sequential)
    with ExitStack() as stack:
        file = None if save is None else stack.enter_context(open(save, "wb"))
        if only is None:
            deals = -(-(games or max_games) // len(bots))
            played = outcomes(contest, deals, workers, executor)
        else:
            played = (outcome for outcome in contest.play([range(only - 1, only)]))
        next_look, next_progress = _FIRST_LOOK, 0.0
        for count, outcome in enumerate(stack.enter_context(closing(played)), 1):
            tally.add(outcome)
            if file:
                file.writelines(f"{r}\n".encode(errors="backslashreplace") for r in outcome.records)
            if progress and monotonic() >= next_progress:
                progress(tally.result())
                next_progress = monotonic() + _PROGRESS_SECONDS
            if sequential and count == next_look:
                if tally.winner():
                    break
                next_look += next_look // 20
    return tally.result()


def _check(bots: Sequence[Bot | str], error_rate: float, **counts: int | None) -> None:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise InvalidValue(f"The arena takes a list of bots, not {quoted(bots)}.")
    if not MIN_SEATS <= len(bots) <= MAX_SEATS:
        raise InvalidValue(f"The arena takes {MIN_SEATS} to {MAX_SEATS} bots, not {len(bots)}.")
    if not isinstance(error_rate, float) or not 1e-9 <= error_rate <= 0.5:
        raise InvalidValue(f"The error rate is from 1e-9 to 0.5, not {quoted(error_rate)}.")
    for name, count in counts.items():
        if count is not None and (type(count) is not int or count < 1):
            raise InvalidValue(f"{name} is a whole number of 1 or more, not {quoted(count)}.")
