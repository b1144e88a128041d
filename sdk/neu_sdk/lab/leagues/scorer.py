"""Adds up a league's games, in the order of the schedule."""

from collections import deque
from collections.abc import Callable

from neu_sdk.lab.contests.bot_stats import BotStats
from neu_sdk.lab.leagues.intervals import Intervals
from neu_sdk.lab.leagues.results import LeagueResult, LeagueStanding, LeftOut
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.round_robin.scores import Scores
from neu_sdk.running.referee import Contest, Outcome

# Each hang or crash costs time, so a bot with this many in its recent games is retired.
_STRIKES, _RECENT_GAMES = 5, 20


class Scorer:
    """`command` returns what repeats a game, given its number from 1."""

    def __init__(self, contest: Contest, schedule: Schedule, command: Callable[[int], str]) -> None:
        self.games = 0
        self.retired: frozenset[int] = frozenset()
        self._seed, self._seats = contest.seed, schedule.seats
        self._names = [entrant.name for entrant in contest.entrants]
        self._scores = Scores(schedule.seats)
        self._intervals = Intervals(schedule.entrants, schedule.lap)
        self._stats = BotStats(self._names, command)
        self._recent = [deque[bool](maxlen=_RECENT_GAMES) for _ in self._names]

    def add(self, game: Outcome) -> None:
        ranking = [game.seated[seat] for seat in game.ranking]
        self.games += 1
        self._scores.add(ranking)
        self._intervals.add(ranking)
        self._stats.add(game, unreported=self.retired)
        struck = {failure.seat for failure in game.forfeits if failure.timed_out or failure.crashed}
        for seat, entrant in enumerate(game.seated):
            self._recent[entrant].append(seat in struck)
            if seat in struck and sum(self._recent[entrant]) >= _STRIKES:
                self.retired |= {entrant}

    def result(
        self, error_rate: float, left_out: tuple[LeftOut, ...], seconds: float
    ) -> LeagueResult:
        placings = [placing for placing in self._scores.standings(self._names) if placing.games]
        # All the gaps between neighbours share the error rate.
        each_gap = error_rate / (len(placings) - 1)
        standings = []
        for placing, below in zip(placings, [*placings[1:], None], strict=True):
            entrant, name, score = placing.entrant, placing.name, placing.score or 0.0
            low, high = self._intervals.interval(entrant, error_rate)
            standing = LeagueStanding(
                rank=placing.rank,
                name=name,
                games=placing.games,
                score=score,
                low=min(low, score),
                high=max(high, score),
                ahead_of_next=below is not None
                and self._intervals.is_ahead(entrant, below.entrant, each_gap),
                forfeits=self._stats.forfeits[name],
                retired=entrant in self.retired,
                ms_per_move=self._stats.ms_per_move(name),
                slowest_ms=self._stats.slowest_ms(name),
            )
            standings.append(standing)
        return LeagueResult(
            seed=self._seed,
            games=self.games,
            seats=self._seats,
            error_rate=error_rate,
            standings=tuple(standings),
            cross=self._scores.cross(self._names),
            left_out=left_out,
            forfeits=self._stats.first_forfeits(),
            seconds=seconds,
        )
