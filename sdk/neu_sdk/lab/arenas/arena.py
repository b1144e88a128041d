"""The arena: which bot is stronger, and how sure that is."""

import os
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from hashlib import sha256
from time import monotonic

from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD, Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.entrants import Bots, enter, with_names
from neu_sdk.lab.arenas.results import ArenaResult
from neu_sdk.lab.arenas.tally import Tally
from neu_sdk.lab.contests.contest import Contest
from neu_sdk.lab.contests.options import check_count, check_error_rate, seed_of_run, terms_of
from neu_sdk.lab.contests.referee import GamePlan
from neu_sdk.records.writer import RecordWriter, claim_output

_FIRST_CHECK = 20  # Deals. After that, a verdict is looked for each time they grow by 5%.
_PROGRESS_SECONDS = 0.25


def arena(
    bots: Bots,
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
    move_seconds: float | None = None,
    isolate: bool = False,
    logs: str | os.PathLike[str] | None = None,
) -> ArenaResult:
    """Let 2 to 7 bots play the same deals from every seat, and say which is the strongest.

    `bots` is a list, or a dict by name. A bot is a function, a class, an external bot, or its name
    as a command line takes it. Play goes on until one bot is surely the strongest or `max_games`
    are played, unless `games` fixes the number; either is rounded up to whole deals. A wrong winner
    is named in at most `error_rate` of all runs. One `seed` gives one result, however the work is
    spread. A bot that takes longer than `move_seconds` for a move forfeits that game.

    Each bot runs in a process of its own. `workers` of them think at once, by default one a core,
    or the games go to an `executor` that has that many. `save` is a file for their records, `logs`
    a folder for what the bots print, and `progress` is called with the result so far a few times a
    second. `only` plays nothing but that game of the run, counted from 1. With that or one worker,
    a function or a class stays in this process, unless there is a time limit or `isolate` is set.
    """
    if not MIN_SEATS <= len(with_names(bots)) <= MAX_SEATS:
        raise InvalidValue(f"The arena takes {MIN_SEATS} to {MAX_SEATS} bots, not {len(bots)}.")
    check_error_rate(error_rate)
    games, max_games = check_count("games", games), check_count("max_games", max_games) or 0
    workers, only = check_count("workers", workers), check_count("only", only)
    seed = seed_of_run(seed, only)
    terms = terms_of(rules, move_seconds, only, saves=save is not None)
    sequential = games is None and only is None
    deals = -(-(games or max_games) // len(bots))
    numbers = range(deals * len(bots)) if only is None else range(only - 1, only)
    if only is not None:
        workers, executor = 1, None
    plans = (_plan(seed, len(bots), number) for number in numbers)
    contest = Contest(
        enter(bots), seed, terms, workers=workers, executor=executor, isolate=isolate, logs=logs
    )
    with contest, ExitStack() as stack:
        if problems := [why for _, why in contest.load()]:  # Before any file of games is touched.
            raise InvalidValue(problems[0])
        tally = Tally(contest, error_rate, sequential, games_a_deal=min(len(bots), len(numbers)))
        file = None
        if save is not None:
            claimed = stack.enter_context(claim_output(save))
            file = stack.enter_context(closing(RecordWriter(claimed, append=False)))
        next_check, next_progress = _FIRST_CHECK, 0.0
        try:
            for outcome in stack.enter_context(closing(contest.play(plans))):
                if file and outcome.record:
                    file.add(outcome.record)
                if not tally.add(outcome):
                    continue
                if progress and monotonic() >= next_progress:
                    progress(tally.result())
                    next_progress = monotonic() + _PROGRESS_SECONDS
                if sequential and tally.deals == next_check:
                    if tally.winner():
                        break
                    next_check += next_check // 20
        except KeyboardInterrupt:
            if progress and tally.deals:
                progress(tally.result())
            raise
    return tally.result()


def _plan(seed: str, seats: int, number: int) -> GamePlan:
    """A deal is played once with every bot in every seat."""
    deal, rotation = divmod(number, seats)
    digest = sha256(f"{seed}:{deal}".encode()).digest()
    # Rotating alone would leave every bot the same neighbours, and they matter.
    order = sorted(range(seats), key=lambda entrant: digest[8 + 3 * entrant :])
    return GamePlan(number, digest[:8].hex(), (*order[rotation:], *order[:rotation]))
