"""The league: it plays the games that its bots still lack, each with a deal of its own."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from time import monotonic

from neu_sdk.engine.rules import STANDARD, Rules, rules_json
from neu_sdk.errors import InvalidValue
from neu_sdk.lab.contests.bot_stats import repeat_command
from neu_sdk.lab.contests.contest import Contest, deal
from neu_sdk.lab.contests.options import check_count, check_error_rate, seed_of_run, terms_of
from neu_sdk.lab.contests.referee import GamePlan
from neu_sdk.lab.leagues.lineup import BotsOrFolder, LeftOut, Lineup, line_up
from neu_sdk.lab.leagues.results import LeagueProgress, LeagueResult
from neu_sdk.lab.leagues.saving import Run, RunWriter
from neu_sdk.lab.leagues.scorer import Scorer
from neu_sdk.lab.leagues.season import Season, saved_plan
from neu_sdk.records.writer import claim_output
from neu_sdk.round_robin.schedule import Schedule, length
from neu_sdk.terminal.flags import USUAL_LIMIT
from neu_sdk.text.words import counted

MAX_GAMES = 10_000_000
_PROGRESS_SECONDS = 0.25
_SHARE_FOR_ESTIMATE = 0.02  # The first games wait for each other, and say little of the pace.
_RECORDED_MEETINGS = 10  # Without a file, the page's replays are from each pair's first games.


def league(
    bots: BotsOrFolder,
    *,
    against: BotsOrFolder | None = None,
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
    """Rank up to 64 bots. Each two meet in `games` games, at tables of `seats`.

    `bots` is a list, a dict by name, or a folder with a file or a subfolder for each bot. With
    `against`, each of them meets only those. A bot that does not load is left out. One that keeps
    hanging or crashing forfeits its other games. Each that is a file, a folder or a program is
    confined, unless `trust` is set.

    With `resume`, the games in the file `save` count as long as their bots have not changed, and
    only the missing ones are played. `progress` is called a few times a second. The other
    arguments are as for `arena`.
    """
    games, seats = check_count("games", games) or 0, check_count("seats", seats) or 0
    workers, only = check_count("workers", workers), check_count("only", only)
    check_error_rate(error_rate)
    length(seats, seats, games)  # Refuses a wrong table before the bots take time to load.
    if resume and save is None:
        raise InvalidValue("To resume a league, name the file that it was saved in.")
    resumed = os.fspath(save) if resume and save else None
    saves = save is not None and not (resumed and only)
    terms = terms_of(rules, move_seconds, only, saves=saves)
    if only is not None:
        workers, executor = 1, None
    with ExitStack() as stack:
        file = stack.enter_context(claim_output(save)) if saves and save is not None else None
        new_seed = seed_of_run(seed, None if resumed else only)
        private = [path for path in (save, logs) if path]
        lineup = stack.enter_context(
            line_up(bots, against=against, seats=seats, trust=trust, private=private)
        )
        ranked, yardsticks = len(lineup.entrants) - len(lineup.against), len(lineup.against)
        pairs = ranked * yardsticks or ranked * (ranked - 1) // 2
        contest = Contest(
            lineup.entrants,
            new_seed,
            terms if saves else replace(terms, records=only or _RECORDED_MEETINGS * pairs),
            workers=workers,
            executor=executor,
            isolate=isolate,
            logs=logs,
        )
        left_out = lineup.left_out_with(stack.enter_context(contest).load())
        run = _run(contest, lineup, left_out, seats, games)

        def command(game: int, timed_out: bool) -> str:
            """A file has the game's table and deal, whichever bots come later."""
            options = {"games": games, "seats": seats, "trust": trust}
            words = "league", contest, lineup.arguments, options, game, timed_out
            saved = resumed if only or not file or file.is_stream else os.fspath(file.name)
            return repeat_command(*words, against=lineup.against_arguments, file=saved)

        scorer = Scorer(run, contest.retire, command)
        schedule = Schedule(len(run.bots), seats, games, scorer.field.against)
        season = Season(run, scorer, schedule, error_rate)
        if (missing := schedule.missing) > MAX_GAMES:
            raise InvalidValue(f"A league has up to {MAX_GAMES:,} games, not {missing:,}.")
        if resumed and file and file.has_contents:
            season.resume(resumed, seed_is_given=seed is not None)
        contest.seed, writer = season.run.seed, None
        planned = plans(schedule, contest.seed, season.next_game, season.run.after)
        if only and resumed:
            contest.seed, plan = saved_plan(resumed, run, only - 1)
            planned = iter([plan])
        elif only:
            planned = iter([_nth(planned, only)])
        if file and (only or schedule.missing):
            writer = RunWriter(file, season.run, is_begun=season.is_begun, append=resume)
            stack.callback(writer.close)
        reporter = _Reporter(progress, left_out, 1 if only else schedule.missing, scorer)
        stack.callback(reporter.report)
        start, new_games, due = monotonic(), 0, only - 1 if only else season.next_game
        for outcome in stack.enter_context(closing(contest.play(planned, season.ahead.values()))):
            if season.ahead.get(outcome.number) is not outcome:
                new_games += 1
                if writer:
                    writer.add(outcome)
            if outcome.number == due:  # At Ctrl-C, later games come out of turn.
                due += 1
                scorer.add(outcome)
                reporter.report_if_due()
            else:
                reporter.out_of_turn += 1
        seconds, reporter.total = monotonic() - start, scorer.games
    return scorer.result(contest.seed, error_rate, left_out, season.memory(), new_games, seconds)


def plans(schedule: Schedule, seed: str, start: int = 0, after: int = 0) -> Iterator[GamePlan]:
    """A run comes `after` the games of earlier ones, and has other deals even with their seed."""
    for number, seated in enumerate(schedule, start):
        yield GamePlan(number, deal(seed, f"game:{after}:{number}"), seated, 0)


def _nth(planned: Iterator[GamePlan], only: int) -> GamePlan:
    [last] = deque(islice(planned, only), maxlen=1)
    if last.number + 1 < only:
        raise InvalidValue(f"This league has games 1 to {last.number + 1:,}, not {only:,}.")
    return last


def _run(
    contest: Contest, lineup: Lineup, left_out: tuple[LeftOut, ...], seats: int, games: int
) -> Run:
    """Refuses a league that lacks a yardstick, or has too few bots."""
    bots = [(entrant.name, entrant.version) for entrant in contest.entrants]
    for bot in left_out:
        if bot.name in lineup.against:
            raise InvalidValue(f"The bots cannot play against {bot.name}. {bot.reason}")
    needed, found = 1 if lineup.against else seats, len(bots) - len(lineup.against)
    if found < needed:
        besides = " besides those that it plays against" if lineup.against else ""
        reasons = "".join(f" {bot.name} was left out. {bot.reason}" for bot in left_out[:3])
        raise InvalidValue(
            f"This league needs at least {counted(needed, 'bot')}{besides}, "
            f"and has {counted(found, 'bot')}.{reasons}"
        )
    return Run(
        seed=contest.seed,
        after=0,
        bots=bots,
        against=[name for name, _ in bots if name in lineup.against],
        games=games,
        seats=seats,
        rules=rules_json(contest.terms.rules),
        move_seconds=contest.terms.move_seconds,
    )


class _Reporter:
    """Reports progress. The time left is estimated from the pace since the last retirement."""

    def __init__(
        self,
        progress: Callable[[LeagueProgress], object] | None,
        left_out: tuple[LeftOut, ...],
        missing: int,
        scorer: Scorer,
    ) -> None:
        self._progress, self._left_out, self._scorer = progress, left_out, scorer
        self.total, self.out_of_turn = scorer.games + missing, 0
        self._pace_from = len(scorer.retired), scorer.games, monotonic()
        self.report()

    def report_if_due(self) -> None:
        if len(self._scorer.retired) != self._pace_from[0]:
            self._pace_from = len(self._scorer.retired), self._scorer.games, monotonic()
        if monotonic() >= self._next:
            self.report()

    def report(self) -> None:
        games, (_, before, since) = self._scorer.games + self.out_of_turn, self._pace_from
        total, left = max(self.total, games), None
        if games - before > _SHARE_FOR_ESTIMATE * (total - before):
            left = (monotonic() - since) / (games - before) * (total - games)
        if self._progress:
            self._progress(LeagueProgress(games, total, left, self._left_out))
        self._next = monotonic() + _PROGRESS_SECONDS
