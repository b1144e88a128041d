"""Adds up the arena's games, and decides whether there is a winner.

The games of one deal share their luck, so the deal is the unit of every statistic.
"""

from collections import Counter
from functools import partial
from time import perf_counter

from neu_sdk.confidence import Sample, fixed_bound, interval, sequential_bound
from neu_sdk.lab.arenas.results import ArenaResult, Standing
from neu_sdk.lab.contests.bot_stats import BotStats, repeat_command
from neu_sdk.lab.contests.contest import Contest
from neu_sdk.lab.contests.referee import Outcome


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
        """How many deals had each result, which is the wins of each entrant."""
        bots = [entrant.argument for entrant in contest.entrants]
        self._stats = BotStats(self._names, partial(repeat_command, "arena", contest, bots, {}))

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
            self._stats.add(game)
        self._deals[tuple(wins)] += 1
        self.deals += 1
        return True

    def winner(self) -> str | None:
        """Return the bot that is surely ahead of each of the others.

        A wrong winner needs only one wrong comparison: the one with a bot that is as strong. Any
        bot might be that winner, so the error rate is divided among the bots.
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
            forfeits=self._stats.first_forfeits(),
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
            forfeits=self._stats.forfeits[name],
            ms_per_move=self._stats.ms_per_move(name),
            slowest_ms=self._stats.slowest_ms(name),
        )
