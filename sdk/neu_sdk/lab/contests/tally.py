"""Adds up outcomes, and draws from them only what they show.

The games of one deal share their luck, so the deal is the unit of every statistic.
"""

import shlex
from collections import Counter
from time import perf_counter

from neu_sdk.confidence import Sample, fixed_bound, interval, sequential_bound
from neu_sdk.engine.rules import STANDARD
from neu_sdk.lab.contests.deals import Contest, Failure, Outcome
from neu_sdk.lab.contests.results import ArenaResult, Forfeit, Standing
from neu_sdk.terminal.rule_flags import flags_for

_FORFEITS_SHOWN = 3


class Tally:
    def __init__(self, contest: Contest, error_rate: float, sequential: bool) -> None:
        self._contest, self._error_rate, self._sequential = contest, error_rate, sequential
        self._bound = sequential_bound if sequential else fixed_bound
        self._start = perf_counter()
        self._names = [entrant.name for entrant in contest.entrants]
        self._seats = Counter(self._names)
        self._deals: Counter[tuple[int, ...]] = Counter()
        self._moves = dict.fromkeys(self._seats, 0)
        self._seconds = dict.fromkeys(self._seats, 0.0)
        self._slowest = dict.fromkeys(self._seats, 0.0)
        self._forfeits: Counter[str] = Counter()
        self._kinds: dict[str, dict[str, Failure]] = {name: {} for name in self._seats}

    def add(self, outcome: Outcome) -> None:
        self._deals[tuple(outcome.wins)] += 1
        for entrant, name in enumerate(self._names):
            self._moves[name] += outcome.moves[entrant]
            self._seconds[name] += outcome.seconds[entrant]
            self._slowest[name] = max(self._slowest[name], outcome.slowest[entrant])
        for failure in outcome.failures:
            name = self._names[failure.entrant]
            self._forfeits[name] += 1
            if len(self._kinds[name]) < _FORFEITS_SHOWN:
                place = failure.traceback.rstrip().rpartition("\n")[0]
                self._kinds[name].setdefault(place, failure)

    def winner(self) -> str | None:
        """Return the bot that is surely ahead of each of the others.

        To name a bot wrongly, one comparison must err: that with a bot which is as strong. Any bot
        might be the one named, so they share the error rate.
        """
        leader, *others = self._ranked()
        error = self._error_rate / len(self._seats)
        for other in others:
            least, greatest = -1 / self._seats[other], 1 / self._seats[leader]
            if self._bound(self._rates(leader, less=other), least, greatest, error) <= 0:
                return None
        return leader

    def result(self) -> ArenaResult:
        failures = [failure for kinds in self._kinds.values() for failure in kinds.values()]
        return ArenaResult(
            seed=self._contest.seed,
            games=sum(sum(wins) * count for wins, count in self._deals.items()),
            sequential=self._sequential,
            error_rate=self._error_rate,
            standings=tuple(map(self._standing, self._ranked())),
            winner=self.winner(),
            forfeits=tuple(map(self._forfeit, failures)),
            seconds=perf_counter() - self._start,
        )

    def _ranked(self) -> list[str]:
        return sorted(self._seats, key=lambda name: -self._all_wins(name) / self._seats[name])

    def _wins(self, name: str, wins: tuple[int, ...]) -> int:
        return sum(won for won, each in zip(wins, self._names, strict=True) if each == name)

    def _all_wins(self, name: str) -> int:
        return sum(self._wins(name, wins) * count for wins, count in self._deals.items())

    def _rates(self, name: str, less: str | None = None) -> Sample:
        """Return, deal by deal, a bot's win rate for each seat, or its lead over another's."""
        sample: Counter[float] = Counter()
        for wins, count in self._deals.items():
            won = self._wins(name, wins) / self._seats[name]
            if less is not None:
                won -= self._wins(less, wins) / self._seats[less]
            sample[won / sum(wins)] += count
        return sample

    def _standing(self, name: str) -> Standing:
        seats, wins = self._seats[name], self._all_wins(name)
        shares = {rate * seats: count for rate, count in self._rates(name).items()}
        low, high = interval(self._bound, shares, self._error_rate)
        return Standing(
            name=name,
            seats=seats,
            wins=wins,
            win_rate=wins / seats / sum(map(self._all_wins, self._seats)),
            low=low / seats,
            high=high / seats,
            forfeits=self._forfeits[name],
            ms_per_move=1000 * self._seconds[name] / max(self._moves[name], 1),
            slowest_ms=1000 * self._slowest[name],
        )

    def _forfeit(self, failure: Failure) -> Forfeit:
        entrant, game, step, reason, traceback = failure
        command = _command(self._contest, game + 1)
        return Forfeit(self._names[entrant], game + 1, step, reason, traceback, command)


def _command(contest: Contest, game: int) -> str:
    """Return the shell command that repeats a game, or the call if a bot has no address."""
    rules = contest.rules
    addresses = [entrant.address for entrant in contest.entrants if entrant.address]
    if len(addresses) < len(contest.entrants):
        house_rules = "" if rules == STANDARD else f", rules={rules}"
        return f"arena(bots, seed={contest.seed!r}{house_rules}, only={game})"
    words = ["neu", "arena", *addresses, f"--seed={contest.seed}", *flags_for(rules)]
    return shlex.join([*words, f"--only={game}"])
