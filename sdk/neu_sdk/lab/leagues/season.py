"""What a league remembers: which saved games still count, and how its bots did before."""

import os
from collections import Counter, defaultdict
from itertools import chain, count

from msgspec.structs import replace

from neu_sdk.errors import InvalidValue
from neu_sdk.lab.contests.referee import GamePlan, Outcome
from neu_sdk.lab.leagues.saving import Bot, Run, cannot_resume, saved_games
from neu_sdk.lab.leagues.scorer import Field, Memory, Scorer
from neu_sdk.lab.leagues.standing import EarlierVersion
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.round_robin.scores import Scores
from neu_sdk.text.words import listing


class Season:
    """A bot is known by a number: today's by their places, and earlier versions after them."""

    def __init__(self, run: Run, scorer: Scorer, schedule: Schedule, error_rate: float) -> None:
        self.run = run
        """The one that is to be played."""
        self.is_begun = False
        """Whether it is in the file already."""
        self.next_game = 0
        self.ahead: dict[int, Outcome] = {}
        """Its games that come after a missing one, as those that were finished at a Ctrl-C do."""
        self._scorer, self._schedule, self._error_rate = scorer, schedule, error_rate
        self._numbers = defaultdict[Bot, int](count(len(run.bots)).__next__)
        self._numbers.update((bot, place) for place, bot in enumerate(run.bots))
        self._rankings = defaultdict[int, Counter[tuple[int, ...]]](Counter)
        """Of the saved games, by their highest bot, so that a run need not go through them all."""
        self._names: dict[str, None] = {}
        self._earlier: dict[Bot, EarlierVersion] = {}
        self._saved = self._counted = 0

    def resume(self, path: str | os.PathLike[str], *, seed_is_given: bool) -> None:
        """Count the saved games, and go on with the last run if its bots and settings are today's.

        Any other run has a new seed, since the bots' authors may know the earlier ones by now.
        """
        last = self._read(path)
        seed = last.seed if last and not seed_is_given else self.run.seed
        if last and last == replace(self.run, seed=seed, after=last.after):
            self.run, self.is_begun = last, True
            return
        self.next_game = max([self.next_game, self._saved, *(number + 1 for number in self.ahead)])
        self._end_run(last)
        seed = self.run.seed if self._schedule.missing else seed
        self.run = replace(self.run, seed=seed, after=self.next_game)

    def memory(self) -> Memory:
        earlier = defaultdict(list)
        for (name, _), version in self._earlier.items():
            earlier[name].append(version)
        return Memory(earlier, list(self._names), self._saved - self._counted - len(self.ahead))

    def _read(self, path: str | os.PathLike[str]) -> Run | None:
        """Count each run's games in the order of their numbers, and return the last run."""
        last, ended = None, list[Run | None]()
        for game in saved_games(path):
            self._saved += 1
            if game is None:
                continue
            if game.run is not last and game.run != last:
                if game.run in ended:  # The file was joined to a copy of itself.
                    continue
                _check_settings(path, game.run, self.run, "seats", "rules", "move_seconds")
                ended.append(last)
                self._end_run(last)
                self.next_game = game.run.after
            last, number = game.run, game.outcome.number
            if number >= self.next_game:
                seated = tuple(map(self._numbers.__getitem__, game.bots))
                self.ahead[number] = game.outcome._replace(seated=seated)
            while (due := self.ahead.pop(self.next_game, None)) and self._scorer.is_valid(due):
                self._count(due)
                self.next_game += 1
        return last

    def _count(self, game: Outcome) -> None:
        self._rankings[max(game.seated)][tuple(game.seated[seat] for seat in game.ranking)] += 1
        if self._scorer.add(game):
            self._schedule.add(game.seated)
            self._counted += 1

    def _end_run(self, run: Run | None) -> None:
        """Note how those of its bots stood that have been replaced since."""
        for _, game in sorted(self.ahead.items()):
            self._count(game)
        self.ahead.clear()
        if run is None or {*run.bots} <= {*self.run.bots}:
            return
        self._names |= dict.fromkeys(name for name, _ in run.bots if name not in run.against)
        if _yardsticks(run) != _yardsticks(self.run):  # Its scores would not compare with today's.
            return
        places = {self._numbers[bot]: place for place, bot in enumerate(run.bots)}
        field, scores = Field(run), Scores(run.seats)
        for ranking, times in chain.from_iterable(self._rankings[n].items() for n in places):
            if field.has_table(order := [places.get(bot, len(places)) for bot in ranking]):
                scores.add(order, times)
        for line in field.placings(scores, self._error_rate):
            if (bot := run.bots[line.entrant]) not in self.run.bots:
                self._earlier.pop(bot, None)  # A version that came back counts as a later one.
                figures = line.score or 0.0, line.low or 0.0, line.high or 0.0, line.games
                self._earlier[bot] = EarlierVersion(bot[1], *figures)


def saved_plan(path: str | os.PathLike[str], today: Run, number: int) -> tuple[str, GamePlan]:
    """Return its run's seed and a saved game, to be played again by its bots as they are today."""
    found = [game for game in saved_games(path) if game and game.outcome.number == number]
    if not found:
        raise InvalidValue(f"{os.fspath(path)} has no game {number + 1:,} of a league.")
    game, places = found[-1], {name: place for place, (name, _) in enumerate(today.bots)}
    _check_settings(path, game.run, today, "seats", "rules")
    if missing := [name for name, _ in game.bots if name not in places]:
        raise InvalidValue(f"Game {number + 1:,} needs {listing(missing)}, not among these bots.")
    seated = tuple(places[name] for name, _ in game.bots)
    if not Field(today).has_table(seated):
        raise InvalidValue(f"Game {number + 1:,} was not played against {listing(today.against)}.")
    return game.run.seed, GamePlan(number, game.seed, seated, 0, game.outcome.absent)


def _yardsticks(run: Run) -> set[Bot]:
    return {bot for bot in run.bots if bot[0] in run.against}


def _check_settings(path: str | os.PathLike[str], saved: Run, today: Run, *names: str) -> None:
    """Games on other terms would not compare."""
    for name in names:
        then, now = getattr(saved, name), getattr(today, name)
        if then != now and name == "rules":
            name = next(rule for rule in then | now if then.get(rule) != now.get(rule))
            then, now = then.get(name), now.get(name)
        if then != now:
            raise cannot_resume(
                path,
                f"its games have {name} = {then}, and not {now}. "
                "Give the same again, or name a new file.",
            )
