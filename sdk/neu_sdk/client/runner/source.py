"""What every source of games does, and what it knows of its run."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, TypeVar

from neu_sdk.answers import ShortTurn, Table, Tournament
from neu_sdk.client.errors import TooMany
from neu_sdk.client.routes import Routes
from neu_sdk.client.runner.reports import Notice, Reporter
from neu_sdk.client.runner.thinking import Thinkers
from neu_sdk.errors import NeuError
from neu_sdk.text.words import counted

Result = TypeVar("Result")
AnyTable = Table | ShortTurn
Failure = Literal["broken", "slow"]
"""How the bot itself has spoilt a game."""

DEFAULT_PARALLEL = 8
_ENDINGS_KEPT = 1_000


@dataclass
class Run:
    """Only the loop's thread changes it."""

    client: Routes
    report: Reporter
    bot: Thinkers
    unfinished: set[str] = field(default_factory=set)
    """The ids of all the player's games that are not over."""
    under_way: dict[str, AnyTable] = field(default_factory=dict)
    """Those that this run has opened, taken up or had a turn in, as it first saw them."""
    ended: set[str] = field(default_factory=set)
    """The games that are over, and not reported yet."""
    results: list[Tournament] = field(default_factory=list)
    """The tournaments that are over. Each is reported after its last games."""
    played: int = 0
    thinking: int = 0
    """How many turns the bot has been given and not answered."""
    _last_ended: deque[str] = field(default_factory=lambda: deque(maxlen=_ENDINGS_KEPT))
    _errands: dict[Future[Any], Callable[[Future[Any]], object]] = field(default_factory=dict)

    def errand(
        self, work: Callable[[], Result], then: Callable[[Future[Result]], object] = Future.result
    ) -> Future[Result]:
        """Do `work` in the background. Once it is done, the loop's thread calls `then`."""
        self._errands[future := self.bot.alarm.in_background(work)] = then
        return future

    def forget(self, errand: Future[Any] | None) -> None:
        """Ignore what comes of it."""
        if errand:
            self._errands.pop(errand, None)

    def finish_errands(self) -> None:
        for errand in [*filter(Future.done, self._errands)]:
            if then := self._errands.pop(errand, None):
                then(errand)

    def client_while(self, is_wanted: Callable[[], bool]) -> Routes:
        """Return a client that tries a request again only as long as that is wanted."""
        client, tell = self.client._twin(), self.client._on_retry

        def on_retry(error: NeuError, seconds: float) -> None:
            if not is_wanted():
                raise error
            if tell:
                tell(error, seconds)

        client._on_retry = on_retry
        return client

    def add(self, table: Table) -> None:
        """Adopt a game that an errand has found. It may have ended since."""
        if table.id not in self._last_ended:
            self.unfinished.add(table.id)
            # A table for friends may never fill, so it is not waited for.
            if table.status != "waiting" or table.rated:
                self.under_way.setdefault(table.id, table)

    def end(self, ids: Iterable[str]) -> None:
        for id in ids:
            self.under_way.pop(id, None)
            self.unfinished.discard(id)
            self.ended.add(id)
            self._last_ended.append(id)

    def take_up_unfinished(self) -> None:
        """Adopt the games that an earlier run left."""
        try:
            tables = list(self.client._twin(waits_for_limits=False).games(ids=[*self.unfinished]))
        except TooMany:  # Their clocks are running. Each is adopted at its turn instead.
            return
        for table in tables:
            self.add(table)
        if self.under_way:
            self.report(
                Notice(f"The bot takes up {counted(len(self.under_way), 'unfinished game')}.")
            )


def unfinished_tables(client: Routes) -> list[Table]:
    return list(client.games(ids=client.turns().unfinished_ids))


def shortest_clock(games: Iterable[AnyTable | Tournament]) -> float:
    return min((each.turn_seconds or inf for each in games), default=inf)


class Source:
    """Its methods are called from the loop's thread. After `begin`, none waits for the server."""

    def begin(self, run: Run) -> None:
        """Do what comes before the first move."""

    def wants(self, table: AnyTable) -> bool:
        """Whether the bot is to play this game. The player may have others."""
        return True

    def supply(self, run: Run) -> None:
        """Bring more games, or fewer. It is called a few times a second, and after each answer."""

    def catch_up(self, run: Run) -> None:
        """Find out what has happened while the run was asleep, or had no answer."""

    def count(self, table: Table, failure: Failure | None) -> None:
        """Take note of a finished game."""

    def is_done(self, run: Run) -> bool:
        raise NotImplementedError

    def close(self, run: Run) -> Callable[[], None]:
        """Bring no more games. Return the errand that takes back what would start any."""
        raise NotImplementedError
