"""The league: every bot meets every other, and each game has a deal of its own."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from time import monotonic

from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.lab.contests.bot_stats import repeat_command
from neu_sdk.lab.contests.contest import Contest, deal
from neu_sdk.lab.contests.options import check_count, check_error_rate, seed_of_run, terms_of
from neu_sdk.lab.contests.referee import GamePlan
from neu_sdk.lab.leagues.lineup import BotsOrFolder, line_up
from neu_sdk.lab.leagues.results import LeagueProgress, LeagueResult, LeftOut
from neu_sdk.lab.leagues.saving import SavedGames, saved_seed
from neu_sdk.lab.leagues.scorer import Scorer
from neu_sdk.records.writer import claim_output
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.terminal.flags import USUAL_LIMIT
from neu_sdk.text.words import counted

MAX_GAMES = 10_000_000
_PROGRESS_SECONDS = 0.25


def league(
    bots: BotsOrFolder,
    *,
    games: int = 100,
    seats: int = 2,
    move_seconds: float | None = USUAL_LIMIT,
    error_rate: float = 0.05,
    seed: str | int | None = None,
    rules: Rules = STANDARD,
    workers: int | None = None,
    executor: Executor | None = None,
    isolate: bool = False,
    save: str | os.PathLike[str] | None = None,
    resume: bool = False,
    progress: Callable[[LeagueProgress], object] | None = None,
    only: int | None = None,
    trust: bool = False,
    logs: str | os.PathLike[str] | None = None,
) -> LeagueResult:
    """Rank 2 to 64 bots. Each two meet in `games` games, at tables of `seats`.

    `bots` is a list, a dict by name, or a folder with a file or a subfolder for each bot. A bot
    that does not load is left out. One that keeps hanging or crashing forfeits its other games.
    Each that is a file, a folder or a program is confined, unless `trust` is set.

    With `resume`, a league goes on from the games in the file `save`, and ends as if it had never
    stopped. `progress` is called a few times a second. The other arguments are as for `arena`.
    """
    games, seats = check_count("games", games) or 0, check_count("seats", seats) or 0
    workers, only = check_count("workers", workers), check_count("only", only)
    check_error_rate(error_rate)
    terms = terms_of(rules, move_seconds, only, saves=save is not None)
    Schedule(seats, seats, games)  # Refuses a wrong table before the bots take time to load.
    if resume and save is None:
        raise InvalidValue("To resume a league, name the file that it was saved in.")
    if resume and only is not None:
        raise InvalidValue("A single game cannot be resumed.")
    with ExitStack() as stack:
        file = None if save is None else stack.enter_context(claim_output(save))
        earlier_seed = saved_seed(file) if file and resume else None
        seed = seed_of_run(earlier_seed if seed is None else seed, only)
        private = [path for path in (save, logs) if path]
        lineup = stack.enter_context(line_up(bots, trust=trust, private=private))
        if only is not None:
            workers, executor = 1, None
        contest = Contest(
            lineup.entrants,
            seed,
            terms,
            workers=workers,
            executor=executor,
            isolate=isolate,
            logs=logs,
        )
        left_out = lineup.left_out_with(stack.enter_context(contest).load())
        schedule = _schedule(len(contest.entrants), left_out, seats, games, only)
        options = {"games": games, "seats": seats, "trust": trust}
        command = partial(repeat_command, "league", contest, lineup.arguments, options)
        scorer, start, saved = Scorer(contest, schedule, command), monotonic(), None
        if file:
            saved = stack.enter_context(closing(SavedGames(file, contest, schedule)))
            if earlier_seed is not None:
                start -= saved.resume(scorer.add)
            saved.start(append=resume)
        first = scorer.games if only is None else only - 1
        reporter = _Reporter(progress, left_out, 1 if only else schedule.length, scorer)
        stack.callback(reporter.report)
        played = contest.play(
            plans(schedule, seed, first, only), saved.ahead.values() if saved else ()
        )
        for outcome in stack.enter_context(closing(played)):
            if saved and outcome.record:
                saved.add(outcome, monotonic() - start)
            if only or outcome.number == scorer.games:  # At Ctrl-C, later games come out of turn.
                scorer.add(outcome)
                reporter.report_if_due()
            else:
                reporter.out_of_turn += 1
        seconds = monotonic() - start
    return scorer.result(error_rate, left_out, seconds)


def plans(
    schedule: Schedule, seed: str, start: int = 0, end: int | None = None
) -> Iterator[GamePlan]:
    for number, seated in enumerate(islice(schedule, start, end), start):
        yield GamePlan(number, deal(seed, f"game:{number}"), seated, 0)


def _schedule(
    bots: int, left_out: tuple[LeftOut, ...], seats: int, games: int, only: int | None
) -> Schedule:
    if bots < seats:
        found = counted(bots, "bot")
        reasons = "".join(f" {bot.name} was left out. {bot.reason}" for bot in left_out[:3])
        raise InvalidValue(f"This league needs at least {seats} bots, and has {found}.{reasons}")
    schedule = Schedule(bots, seats, games)
    if schedule.length > MAX_GAMES:
        raise InvalidValue(f"A league has up to {MAX_GAMES:,} games, not {schedule.length:,}.")
    if only is not None and only > schedule.length:
        raise InvalidValue(f"This league has games 1 to {schedule.length:,}, not {only:,}.")
    return schedule


class _Reporter:
    """Reports progress. The time left is estimated from the pace since the last retirement."""

    def __init__(
        self,
        progress: Callable[[LeagueProgress], object] | None,
        left_out: tuple[LeftOut, ...],
        total: int,
        scorer: Scorer,
    ) -> None:
        self._progress, self._left_out, self._total = progress, left_out, total
        self._scorer, self.out_of_turn = scorer, 0
        self._pace_from = scorer.retired, scorer.games, monotonic()
        self.report()

    def report_if_due(self) -> None:
        if self._scorer.retired != self._pace_from[0]:
            self._pace_from = self._scorer.retired, self._scorer.games, monotonic()
        if monotonic() >= self._next:
            self.report()

    def report(self) -> None:
        games, (_, before, since) = self._scorer.games + self.out_of_turn, self._pace_from
        left = None
        if games > before:
            left = (monotonic() - since) / (games - before) * (self._total - games)
        if self._progress:
            self._progress(LeagueProgress(games, self._total, left, self._left_out))
        self._next = monotonic() + _PROGRESS_SECONDS
