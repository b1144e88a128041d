"""Tournaments, as a source of games: entering them, and asking each for a number of games."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from http import HTTPStatus
from math import inf
from time import monotonic

from neu_sdk.answers import Standing, Table, Tournament, check_known
from neu_sdk.client.errors import ApiError, Conflict, Forbidden, NotFound
from neu_sdk.client.routes import LONG_WAIT, Routes
from neu_sdk.client.runner.queries import avoid_flooding, by_my_name, is_final
from neu_sdk.client.runner.reports import Entered, Notice, is_lost_on_time
from neu_sdk.client.runner.source import (
    DEFAULT_PARALLEL,
    AnyTable,
    Failure,
    Run,
    Source,
    shortest_clock,
)

_SLOW_GAMES_TO_GIVE_UP = 3
_LARGE_INCREASE = 4  # An increase of `parallel` by this factor is sent at once.
_SECONDS_BETWEEN_INCREASES, _SECONDS_AFTER_LOWERING = 1, 5
_COUNTING_SECONDS = 2  # A game is in the standings a moment after its end.


@dataclass(eq=False)
class Entry:
    """The player's place in one tournament."""

    tournament: Tournament
    """The latest that is known."""
    since: datetime
    """When this run took it up. The player had finished `games_before` games by then."""
    games_before: int
    parallel: int
    """As the server has it. While a request is under way, the greater of the old and the new."""
    is_announced: bool = False
    must_enter: bool = True
    """True at first, and after a loss on time: the player is then away until it enters again."""
    request: Future[Tournament] | None = None
    """The request to enter that is under way."""
    watch: Future[Tournament] | None = None
    """The request that waits for the end. Only the last of all `watches` is retried."""
    watches: int = 0
    changed_at: float = -inf
    was_lowered: bool = False
    has_had_games: bool = False
    counted: set[str] = field(default_factory=set)
    """The games that were seen to end."""
    slow_games: int = 0
    """How many in a row the bot was too slow for. Games that ran at once count as one."""
    slow_until: datetime | None = None

    @property
    def is_playing(self) -> bool:
        return self.has_had_games or self.tournament.status == "playing"

    @property
    def has_given_up(self) -> bool:
        return self.slow_games >= _SLOW_GAMES_TO_GIVE_UP

    @property
    def most(self) -> int:
        return 0 if self.has_given_up else self.tournament.parallel

    def may_increase(self, parallel: int) -> bool:
        """Each change of `parallel` is a write on the server, so small increases wait."""
        waited = monotonic() - self.changed_at
        if self.was_lowered:
            return waited > _SECONDS_AFTER_LOWERING
        is_large = parallel >= min(_LARGE_INCREASE * self.parallel, self.most)
        return is_large or waited > _SECONDS_BETWEEN_INCREASES


class Tournaments(Source):
    """Plays in tournaments, with `parallel` games at most in all of them together.

    Each is reported when it is over for this player.
    """

    _my_id: str
    _limit: float

    def __init__(self, parallel: int | None) -> None:
        self._parallel = parallel
        self._entries: dict[str, Entry] = {}
        self._finishing = 0
        self._is_closed = False

    def begin(self, run: Run) -> None:
        self._my_id = run.client.me().id
        # A program needs a process for each game, so a tournament's creator must not decide this.
        self._limit = self._parallel or (DEFAULT_PARALLEL if run.bot.is_program else inf)

    def supply(self, run: Run) -> None:
        self._divide_games(run)

    def catch_up(self, run: Run) -> None:
        for entry in self._entries.values():
            if entry.watch:
                self._watch(run, entry, 0)

    def count(self, table: Table, failure: Failure | None) -> None:
        if not (entry := self._entries.get(table.tournament_id or "")):
            return
        entry.counted.add(table.id)
        entry.must_enter |= is_lost_on_time(table)
        if entry.has_given_up or (entry.slow_until and table.created_at < entry.slow_until):
            return
        if failure == "slow":
            entry.slow_games, entry.slow_until = entry.slow_games + 1, table.finished_at
        else:
            entry.slow_games = 0

    def is_done(self, run: Run) -> bool:
        return not (self._entries or self._finishing)

    def close(self, run: Run) -> Callable[[], None]:
        self._is_closed = True
        requests = {id: entry.request for id, entry in self._entries.items()}
        entered = {id for id, entry in self._entries.items() if entry.tournament.you == "entrant"}
        for entry in self._entries.values():
            if entry.is_playing or entry.tournament.creator_id != self._my_id:
                name, seconds = entry.tournament.name, entry.tournament.away_seconds
                run.report(
                    Notice(
                        f"The bot pauses in {name}. Run it again to go on: once only its games "
                        f"are left, it is withdrawn after {seconds:,} s."
                    )
                )

        def pause() -> None:
            for id, request in requests.items():
                if request:
                    wait([request])  # It must not come after the pause.
                if id in entered or (request and not request.exception()):
                    with suppress(Conflict, Forbidden, NotFound):
                        run.client.enter_tournament(id, parallel=0)

        return pause

    def _add(self, run: Run, tournament: Tournament) -> None:
        """Enter it as soon as the bot has room for a game."""
        check_known(tournament.rules, f"Tournament {tournament.id}")
        standing, now = self._own_standing(tournament), run.client._server_time()
        games, parallel = (standing.games, standing.parallel) if standing else (0, 0)
        self._entries[tournament.id] = Entry(tournament, now, games, parallel)

    def _divide_games(self, run: Run) -> float:
        """Ask each tournament for its share. Return for how many more games there is room."""
        open_games = Counter([table.tournament_id for table in run.under_way.values()])
        for id, entry in self._entries.items():
            entry.has_had_games |= id in open_games
        entries, others = [*self._entries.values()], self._other_games(run)
        room = self._room(run, [entry.tournament for entry in entries], others)
        shares = _shares(room, entries)
        most = min(max(self._limit, len(entries)), sum(entry.most for entry in entries))
        ready = run.bot.prepare(int(len(others) + most))
        # Asking for fewer games does not close those that are open.
        taken = {entry: max(entry.parallel, open_games[entry.tournament.id]) for entry in entries}
        free = min(room, ready - len(others)) - sum(taken.values())
        for entry, share in shares.items():
            if entry.request:
                continue
            wanted = int(min(share, max(taken[entry] + free, entry.parallel)))
            if wanted > entry.parallel and not entry.may_increase(wanted):
                wanted = entry.parallel
            is_in = entry.tournament.you == "entrant"
            if wanted != entry.parallel or (entry.must_enter and is_in and ready):
                free -= max(wanted - taken[entry], 0)
                self._enter(run, entry, wanted)
            elif entry.has_given_up and not open_games[entry.tournament.id]:
                self._give_up(run, entry)
        return free

    def _other_games(self, run: Run) -> Collection[AnyTable]:
        return [each for each in run.under_way.values() if each.tournament_id not in self._entries]

    def _room(self, run: Run, tournaments: list[Tournament], others: Collection[AnyTable]) -> float:
        """Return how many games the bot can have in these tournaments together.

        Each has one, whatever the limits say: with none it would be away, and soon withdrawn.
        """
        pace, timed = run.bot.pace, sum(table.turn_seconds is not None for table in others)
        fitting = pace.fitting(shortest_clock([*tournaments, *others])) - timed
        room = min(fitting, pace.earned - timed, self._limit - len(others))
        return max(room, len(tournaments), 1)

    def _own_standing(self, tournament: Tournament) -> Standing | None:
        return next((each for each in tournament.standings if each.player_id == self._my_id), None)

    def _is_current(self, entry: Entry) -> bool:
        return self._entries.get(entry.tournament.id) is entry

    def _enter(self, run: Run, entry: Entry, parallel: int) -> None:
        def entered(answer: Future[Tournament]) -> None:
            entry.request = None
            if not (tournament := self._answer(run, entry, answer)):
                return
            if not entry.is_announced:
                entry.is_announced = True
                run.report(Entered(tournament))
                self._watch(run, entry, LONG_WAIT)
            self._update(run, entry, tournament)

        entry.was_lowered, entry.changed_at = parallel < entry.parallel, monotonic()
        entry.parallel, entry.must_enter = max(parallel, entry.parallel), False
        client = run.client_while(lambda: self._is_current(entry) and not self._is_closed)
        id = entry.tournament.id

        def enter() -> Tournament:
            try:
                return client.enter_tournament(id, parallel=parallel)
            except (Conflict, Forbidden):
                if not entry.is_announced:
                    raise
                return client.tournament(id)  # It is over for this player.

        entry.request = run.errand(enter, entered)

    def _watch(self, run: Run, entry: Entry, seconds: float) -> None:
        """Wait for its end. The answer also shows if the player is away, or is out."""

        def seen(answer: Future[Tournament]) -> None:
            if tournament := self._answer(run, entry, answer):
                self._update(run, entry, tournament)
                if self._is_current(entry) and not self._is_closed:
                    self._watch(run, entry, LONG_WAIT if seconds else _COUNTING_SECONDS)

        def is_wanted() -> bool:
            return entry.watches == number and self._is_current(entry)

        def watch() -> Tournament:
            while True:
                sent_at = monotonic()
                try:
                    tournament = client.tournament(entry.tournament.id, wait=seconds)
                    break
                except ApiError as refusal:  # Its games may well go on after an internal error.
                    is_internal = refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR
                    if not is_internal or self._is_closed or not is_wanted():
                        raise
                avoid_flooding(sent_at)
            if seconds and not tournament.is_over:
                avoid_flooding(sent_at)
            return tournament

        run.forget(entry.watch)
        number = entry.watches = entry.watches + 1
        client = run.client_while(is_wanted)
        entry.watch = run.errand(watch, seen)

    def _answer(self, run: Run, entry: Entry, answer: Future[Tournament]) -> Tournament | None:
        """Return None if the answer comes too late, or is a refusal that ends the entry."""
        if not self._is_current(entry) or (self._is_closed and answer.exception()):
            return None
        try:
            return answer.result()
        except ApiError as refusal:
            if not is_final(refusal):
                raise
            del self._entries[entry.tournament.id]
            self._on_refusal(run, entry, refusal)
            return None

    def _on_refusal(self, run: Run, entry: Entry, refusal: ApiError) -> None:
        """The tournament is gone, or does not let the player in."""
        raise refusal

    def _update(self, run: Run, entry: Entry, tournament: Tournament) -> None:
        is_out = tournament.is_over or tournament.you != "entrant"
        if is_out or tournament.version >= entry.tournament.version:
            entry.tournament = tournament
        if is_out:
            self._finish(run, entry)
        elif not entry.request and (standing := self._own_standing(entry.tournament)):
            entry.parallel = standing.parallel

    def _give_up(self, run: Run, entry: Entry) -> None:
        """Stay away. A bot that kept coming back would make each opponent wait at every turn."""
        name, seconds = entry.tournament.name, entry.tournament.turn_seconds
        run.report(
            Notice(
                f"The bot was too slow for {seconds:,} s a card in game after game, so it stays "
                f"away from {name}. Make it quicker, and run it again before that ends."
            )
        )
        self._finish(run, entry)

    def _finish(self, run: Run, entry: Entry) -> None:
        """Report the tournament, after any games that began and ended without this run seeing them.

        That happens while the computer sleeps, or if the other side resigns at once.
        """
        tournament, standing = entry.tournament, self._own_standing(entry.tournament)
        known = entry.counted | run.ended | run.unfinished
        since = entry.since if entry.games_before else None

        def finished(name: str) -> Iterable[Table]:
            return run.client.games(
                tournament=tournament.id, player=name, status="finished", since=since
            )

        def unseen_games() -> set[str]:
            if not standing or standing.games - entry.games_before <= len(known):
                return set()
            return {table.id for table in by_my_name(run.client, finished)} - known

        def report(ids: Future[set[str]]) -> None:
            self._finishing -= 1
            run.end(ids.result())
            run.results.append(tournament)

        del self._entries[tournament.id]
        self._finishing += 1
        run.errand(unseen_games, report)


class OneTournament(Tournaments):
    def __init__(self, id: str, parallel: int | None = None) -> None:
        super().__init__(parallel)
        self._id = id

    def begin(self, run: Run) -> None:
        super().begin(run)
        tournament = self._find(run.client)
        self._id = tournament.id
        self._add(run, tournament)

    def wants(self, table: AnyTable) -> bool:
        return table.tournament_id == self._id

    def _find(self, client: Routes) -> Tournament:
        return client.tournament(self._id)


def _shares(room: float, entries: list[Entry]) -> dict[Entry, int]:
    """Give each one game, and share out the rest evenly. Those that have started come first."""
    shares = {e: min(1, e.most) for e in sorted(entries, key=lambda e: not e.is_playing)}
    room -= sum(shares.values())
    for is_playing in (True, False):
        group = sorted((e for e in entries if e.is_playing == is_playing), key=lambda e: e.most)
        for done, entry in enumerate(group):
            more = int(min(entry.most - shares[entry], room / (len(group) - done)))
            shares[entry] += more
            room -= more
    return shares
