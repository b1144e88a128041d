"""Adds up a league's games, in the order of their numbers."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from itertools import combinations
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from neu_sdk.errors import InvalidValue
from neu_sdk.lab.contests.bot_stats import BotStats, Forfeit
from neu_sdk.lab.contests.referee import Outcome
from neu_sdk.lab.leagues.lineup import LeftOut
from neu_sdk.lab.leagues.page import Replay
from neu_sdk.lab.leagues.results import LeagueResult
from neu_sdk.lab.leagues.saving import Run
from neu_sdk.lab.leagues.standing import EarlierVersion, LeagueStanding
from neu_sdk.round_robin.schedule import most_weight
from neu_sdk.round_robin.scores import Placing, Scores
from neu_sdk.text.words import counted, printable

# Each hang or crash costs time, so a bot with this many in its recent games is retired.
_STRIKES, _RECENT_GAMES = 5, 20


class Memory(NamedTuple):
    """What a league's file has besides the games that count."""

    earlier: dict[str, list[EarlierVersion]]
    names: list[str]
    """Of all bots that were ever ranked."""
    other_games: int


class Field:
    """A run's bots by place: which games count for them, and how they are ranked."""

    def __init__(self, run: Run) -> None:
        self.names, self._games = [name for name, _ in run.bots], run.games
        self.against = frozenset(n for n, name in enumerate(self.names) if name in run.against)

    def has_table(self, seated: Sequence[int]) -> bool:
        if self.against and len(self.against.intersection(seated)) != len(seated) - 1:
            return False
        return max(seated) < len(self.names)

    def placings(self, scores: Scores, error_rate: float) -> list[Placing]:
        """Rank those who have played. No opponent weighs much more than another.

        Some pairs meet more often than they need to, when they fill the tables of a late entrant.
        """
        times = scores.outlasted
        met = [times[a, b] + times[b, a] for a, b in times if not {a, b} <= self.against]
        most = most_weight(scores.seats, self._games, min(met, default=0))
        everyone = scores.standings(self.names, (), error_rate, unranked=self.against, most=most)
        return [placing for placing in everyone if placing.games]


class Scorer:
    """`retire` is told a bot's place, and `command` is a `repeat_command`."""

    def __init__(
        self, run: Run, retire: Callable[[int], object], command: Callable[[int, bool], str]
    ) -> None:
        self.field, self.games = Field(run), 0
        self.retired: dict[int, str] = {}
        """Each with the reason of its last strike."""
        self._run, self._retire = run, retire
        self._scores = Scores(run.seats)
        self._together: Counter[tuple[tuple[int, int], tuple[int, int]]] = Counter()
        """How often two entrants shared a game, each after the number that it outlasted there."""
        self._stats = BotStats(self.field.names, command)
        self._recent = defaultdict[int, deque[bool]](lambda: deque(maxlen=_RECENT_GAMES))
        self._replays: dict[tuple[int, int], Replay] = {}

    def is_valid(self, game: Outcome) -> bool:
        """Whether none of its bots has been retired since it was played."""
        return {*game.absent} == {n for n, bot in enumerate(game.seated) if bot in self.retired}

    def add(self, game: Outcome) -> bool:
        """Return whether the game counts. Its hangs and crashes do in any case."""
        if counts := self.field.has_table(game.seated):
            ranking = [game.seated[seat] for seat in game.ranking]
            self.games += 1
            self._scores.add(ranking)
            self._together.update(combinations(enumerate(reversed(ranking)), 2))
            self._stats.add(game, unreported=self.retired)
            if game.record and not game.absent:
                for pair in combinations(ranking, 2):
                    if pair not in self._replays:
                        self._replays[pair] = Replay(game.number + 1, game.record)
        strikes = {failure.seat: failure.reason for failure in game.forfeits if failure.cost_time}
        for seat, bot in enumerate(game.seated):
            self._recent[bot].append(seat in strikes)
            if seat in strikes and bot not in self.retired and sum(self._recent[bot]) >= _STRIKES:
                self.retired[bot] = strikes[seat]
                if bot in self.field.against:  # Every bot would get full marks.
                    name, why = self.field.names[bot], strikes[seat]
                    raise InvalidValue(
                        f"The bots cannot play against {name}: it keeps hanging or crashing. {why}"
                    )
                if bot < len(self.field.names):
                    self._retire(bot)
        return counts

    def result(
        self,
        seed: str,
        error_rate: float,
        left_out: tuple[LeftOut, ...],
        memory: Memory,
        new_games: int,
        seconds: float,
    ) -> LeagueResult:
        names, placings = self.field.names, self.field.placings(self._scores, error_rate)
        # All the gaps between neighbours share the error rate.
        each_gap = error_rate / max(len(placings) - 1, 1)
        standings, forfeits = [], self._stats.first_forfeits()
        for placing, below in zip(placings, [*placings[1:], None], strict=True):
            entrant, name = placing.entrant, placing.name
            standing = LeagueStanding(
                rank=placing.rank,
                name=name,
                games=placing.games,
                score=placing.score or 0.0,
                low=placing.low or 0.0,
                high=placing.high or 0.0,
                ahead_of_next=below is not None and self._is_ahead(placing, below, each_gap),
                forfeits=self._stats.forfeits[name],
                retired=entrant in self.retired,
                ms_per_move=self._stats.ms_per_move(name),
                slowest_ms=self._stats.slowest_ms(name),
                version=self._run.bots[entrant][1],
                earlier=tuple(memory.earlier.get(name, ())),
                reason=printable(self._reason(entrant, forfeits)),
            )
            standings.append(standing)
        cross, here = self._scores.cross(names), {*names, *(bot.name for bot in left_out)}
        return LeagueResult(
            seed=seed,
            games=self.games,
            seats=self._run.seats,
            error_rate=error_rate,
            standings=tuple(standings),
            cross={name: row for name, row in cross.items() if name not in self._run.against},
            left_out=left_out,
            forfeits=forfeits,
            seconds=seconds,
            against=tuple(self._run.against),
            gone=tuple(name for name in memory.names if name not in here),
            new_games=new_games,
            other_games=memory.other_games,
            _replays={(names[a], names[b]): game for (a, b), game in self._replays.items()},
        )

    def _reason(self, entrant: int, forfeits: Sequence[Forfeit]) -> str:
        if entrant in self.retired:
            cause = self.retired[entrant]
            return f"It kept hanging or crashing, and forfeited the rest of its games. {cause}"
        name = self.field.names[entrant]
        first = next((each for each in forfeits if each.bot == name), None)
        games = counted(self._stats.forfeits[name], "game")
        return (
            f"It forfeited {games}, the first at game {first.game}. {first.reason}" if first else ""
        )

    def _is_ahead(self, first: Placing, second: Placing, error_rate: float) -> bool:
        """Whether the first's lead is more than luck would give either.

        The lead is a sum over independent games, and so is about normal. Its variance is taken as
        it would be if the two were equal. In a game of both, one's luck is the other's bad luck.
        """
        others, pair = self._run.seats - 1, (first, second)
        means = [others * (each.score or 0) for each in pair]
        centre, alone = sum(means) / 2, []
        for each, mean in zip(pair, means, strict=True):
            squares = self._scores.squares[each.entrant] / each.games
            if each.weight < each.games:  # The squares are not weighted, so assume the worst.
                squares = others * mean
            alone.append(max(squares - 2 * centre * mean + centre**2, 0) / each.weight)
        together = 0.0
        for fewer, more in combinations(range(self._run.seats), 2):
            times = self._together[(fewer, first.entrant), (more, second.entrant)]
            times += self._together[(fewer, second.entrant), (more, first.entrant)]
            together += times * (fewer - centre) * (more - centre) / first.weight / second.weight
        most = sqrt(alone[0] * alone[1])
        if any(each.weight < each.games for each in pair):
            together = min(together, 0)
        variance = sum(alone) - 2 * max(together, -most)
        # Leads come in steps, and half a step keeps the test within its error rate.
        lead = means[0] - means[1] - 1 / min(first.weight, second.weight)
        return lead > NormalDist().inv_cdf(1 - error_rate / 2) * sqrt(max(variance, 0))
