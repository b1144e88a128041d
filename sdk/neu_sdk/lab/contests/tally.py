"""Adds up outcomes, and draws from them only what they show.

The games of one deal share their luck, so the deal is the unit of every statistic.
"""

import shlex
from collections import Counter
from time import perf_counter

from neu_sdk.confidence import Sample, fixed_bound, interval, sequential_bound
from neu_sdk.engine.rules import STANDARD
from neu_sdk.lab.contests.results import ArenaResult, Forfeit, Standing
from neu_sdk.running.games import Contest, Outcome
from neu_sdk.terminal.rule_flags import flags_for

_FORFEITS_SHOWN = 3


class Tally:
    def __init__(
        self, contest: Contest, error_rate: float, sequential: bool, games_a_deal: int
    ) -> None:
        self.deals = 0
        self._games_a_deal = games_a_deal
        self._open_deals: dict[int, list[Outcome]] = {}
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
        self._kinds: dict[str, dict[object, Forfeit]] = {name: {} for name in self._seats}

    def add(self, outcome: Outcome) -> bool:
        """Take in a game, and return whether it makes a deal whole. Only whole deals count."""
        deal = outcome.number // len(self._names)
        games = self._open_deals.setdefault(deal, [])
        games.append(outcome)
        if len(games) < self._games_a_deal:
            return False
        wins = [0] * len(self._names)
        for game in self._open_deals.pop(deal):
            wins[game.seated[game.ranking[0]]] += 1
            self._add_times_and_forfeits(game)
        self._deals[tuple(wins)] += 1
        self.deals += 1
        return True

    def _add_times_and_forfeits(self, game: Outcome) -> None:
        for seat, entrant in enumerate(game.seated):
            name = self._names[entrant]
            self._moves[name] += game.moves[seat]
            self._seconds[name] += game.seconds[seat]
            self._slowest[name] = max(self._slowest[name], game.slowest[seat])
        for seat, step, reason, traceback, timed_out in game.forfeits:
            name, number = self._names[game.seated[seat]], game.number + 1
            self._forfeits[name] += 1
            kinds, kind = self._kinds[name], (traceback.rstrip().rpartition("\n")[0], timed_out)
            if len(kinds) < _FORFEITS_SHOWN and kind not in kinds:
                command = _command(self._contest, number)
                kinds[kind] = Forfeit(name, number, step, reason, traceback, command)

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
        return ArenaResult(
            seed=self._contest.seed,
            games=sum(sum(wins) * count for wins, count in self._deals.items()),
            sequential=self._sequential,
            error_rate=self._error_rate,
            standings=tuple(map(self._standing, self._ranked())),
            winner=self.winner(),
            forfeits=tuple(each for kinds in self._kinds.values() for each in kinds.values()),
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


def _command(contest: Contest, game: int) -> str:
    """Return the shell command that repeats a game, or the call if a bot has no address."""
    rules, limit = contest.rules, contest.move_seconds
    addresses = [entrant.argument for entrant in contest.entrants if entrant.argument]
    if len(addresses) < len(contest.entrants):
        options = "" if rules == STANDARD else f", rules={rules}"
        options += f", move_seconds={limit:g}" if limit else ""
        return f"arena(bots, seed={contest.seed!r}{options}, only={game})"
    words = ["neu", "arena", *addresses, f"--seed={contest.seed}", *flags_for(rules)]
    words += [f"--move-seconds={limit:g}"] if limit else []
    return shlex.join([*words, f"--only={game}"])
