"""Hands out a contest's games in batches, and puts their outcomes back in order."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from neu_sdk.errors import BotError
from neu_sdk.process_groups import interrupts_held
from neu_sdk.running.asking import print_game_over_failure
from neu_sdk.running.referee import GamePlan, Outcome

BATCH_SECONDS = 0.1
_MAX_WAITING = 20_000  # Finished games that may wait in memory for an earlier one.
_MAX_GAME_OVER_CRASHES = 3  # Each hang or crash there costs time, and forfeits nothing.


class Report(NamedTuple):
    """What came of a batch of games."""

    outcomes: list[Outcome]
    unplayed: list[GamePlan]
    game_over_failures: list[BotError]
    seconds: float


class GameQueue:
    """The games that are to be played, and the finished ones that wait for an earlier one."""

    def __init__(self, plans: Iterable[GamePlan]) -> None:
        self._plans = iter(plans)
        self._returned: list[GamePlan] = []
        self._order: deque[int] = deque()
        self._finished: dict[int, Outcome] = {}
        self._size = 1
        self.is_done = False
        self._is_wanted = True
        """It stays false if the caller closes the generator in the middle of a hand-over."""
        self.warn: Callable[[BotError], object] = self._warn_once
        self._warned: set[str] = set()
        self._game_over_crashes: Counter[str] = Counter()

    def take(self) -> list[GamePlan]:
        """Return the next batch, which is empty if there is nothing to play for now."""
        if self._returned:
            # No more than half, so that slow games at the end are shared among the workers.
            count = min(self._size, -(-len(self._returned) // 2))
            batch = [heappop(self._returned) for _ in range(count)]
        elif len(self._finished) >= _MAX_WAITING:
            return []
        else:
            batch = list(islice(self._plans, self._size))
            self.is_done = not batch
            self._order.extend(plan.number for plan in batch)
        lost = self._game_over_crashes
        if names := tuple(name for name in lost if lost[name] >= _MAX_GAME_OVER_CRASHES):
            return [plan._replace(skip_game_over=names) for plan in batch]
        return batch

    def put(self, report: Report, batch_seconds: float = BATCH_SECONDS) -> None:
        """Take in a batch's report, and size the next batches to the bots' speed."""
        self._finished.update({outcome.number: outcome for outcome in report.outcomes})
        for plan in report.unplayed:
            heappush(self._returned, plan)
        for failure in report.game_over_failures:
            self.warn(failure)
            self._game_over_crashes[failure.bot] += not failure.traceback  # It did not just raise.
        fitting = int(len(report.outcomes) * batch_seconds / max(report.seconds, 1e-6))
        self._size = max(1, min(4 * self._size, fitting))

    def in_order(self) -> Iterator[Outcome]:
        """Yield the finished games that are next."""
        numbers = []
        while self._order and self._order[0] in self._finished:
            numbers.append(self._order.popleft())
        return self._hand_over(numbers)

    def stop(self, interrupt: KeyboardInterrupt) -> Iterator[Outcome]:
        """Yield every finished game, for as long as the caller takes them, and then raise."""
        with suppress(GeneratorExit):
            if self._is_wanted:
                yield from self._hand_over(sorted(self._finished))
        raise interrupt

    def _hand_over(self, numbers: list[int]) -> Iterator[Outcome]:
        """Ctrl-C waits meanwhile. Raised while the caller saves a game, it would lose the rest."""
        if numbers:
            with interrupts_held():
                self._is_wanted = False
                yield from map(self._finished.pop, numbers)
                self._is_wanted = True

    def _warn_once(self, failure: BotError) -> None:
        if failure.bot not in self._warned:
            self._warned.add(failure.bot)
            print_game_over_failure(failure)
