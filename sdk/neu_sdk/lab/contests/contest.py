"""Has a contest's games played, here or on an executor, and hands back their outcomes in order."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import closing, suppress
from hashlib import sha256
from heapq import heappop, heappush
from itertools import islice
from time import monotonic
from typing import NamedTuple, Self

from neu_sdk.bots import careful, random
from neu_sdk.errors import BotError, InvalidValue, NeuError
from neu_sdk.hosting.calls import print_game_over_failure
from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.logs import MAX_BYTES, Logs
from neu_sdk.lab.contests.referee import GamePlan, Outcome, Referee, Terms
from neu_sdk.signals import interrupts_held
from neu_sdk.threads import WAKE_SECONDS, wait_for_all

_MAX_WAITING = 20_000  # Games that may wait in memory for an earlier one.
_FEW_UNOPENED, _PLANS_AT_ONCE = 128, 1024
_TASK_SECONDS = 2.0  # At least. A task starts its bots anew, and plays for far longer than that.
_CRASHES_A_TASK = 5  # Then it returns, since a league may want to retire the bot.


class Contest:
    """Call `load` and then `play`, in a `with` block.

    The bots run in processes of their own, `workers` of them thinking at once. On an `executor`,
    each task has a referee and processes of its own. A function or a class stays in this process
    if nothing is timed or isolated, and there is one worker or it has no pickle.
    """

    def __init__(
        self,
        entrants: Sequence[Entrant],
        seed: str,
        terms: Terms,
        *,
        workers: int | None = None,
        executor: Executor | None = None,
        isolate: bool = False,
        logs: str | os.PathLike[str] | None = None,
    ) -> None:
        self.entrants, self.seed, self.terms = list(entrants), seed, terms
        self.game_over_failures: dict[str, BotError] = {}
        """Each bot's first."""
        self._workers, self._executor, self._logs = workers or _cores(), executor, Logs(logs)
        may_stay = not (isolate or terms.limit)
        stays = may_stay and workers == 1 and executor is None
        self._sent = [each if stays else _packed(each, may_stay) for each in entrants]
        for entrant in entrants:
            self._logs.add(entrant.name)
        self._referee = Referee(self._sent, terms, self._workers, self._logs.write, self._warn)
        self._queue = _GameQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._referee.close(at_once=kind is KeyboardInterrupt)

    def load(self) -> list[tuple[Entrant, str]]:
        """Take the bots that do not load out of `entrants`, and return each with the reason."""
        if self._executor is None:
            problems = self._referee.load()
        else:
            wait_for_all([task := self._executor.submit(_play_task, self._sent, self.terms, [])])
            problems = self._read(task).problems
        failed = [(self.entrants[place], problem) for place, problem in problems.items()]
        for place in sorted(problems, reverse=True):
            del self.entrants[place], self._sent[place]
            self._referee.leave_out(place)
        return failed

    def play(
        self, plans: Iterable[GamePlan], played: Iterable[Outcome] = ()
    ) -> Generator[Outcome, None, None]:
        """Yield each game's outcome, in the order of `plans`, whose numbers have to rise.

        Those that are `played` already are not played again, as long as they count.
        At Ctrl-C it yields the games that were finished out of turn, and then raises the
        `KeyboardInterrupt` with a note of who was thinking.
        """
        self._queue.seed, self._queue.plans = self.seed, iter(plans)
        self._queue.played = {outcome.number: outcome for outcome in played}
        return self._on_executor(self._executor) if self._executor else self._here()

    def retire(self, place: int) -> None:
        """Let a bot forfeit every game that is not yielded yet, however far that has come."""
        self._queue.retire(place)
        self._queue.give_back(self._referee.drop_unopened())
        self._referee.retire(place)

    def _here(self) -> Generator[Outcome, None, None]:
        queue, referee = self._queue, self._referee
        try:
            while not queue.is_done:
                if queue.returned:  # They go before those that wait.
                    queue.give_back(referee.drop_unopened())
                if len(referee.unopened) < _FEW_UNOPENED:
                    referee.add(queue.take(_PLANS_AT_ONCE))
                if referee.open_games:
                    referee.step()
                queue.put(referee.finished)
                yield from queue.in_order()
        except KeyboardInterrupt as interrupt:
            for note in referee.thinking():
                interrupt.add_note(note)
            queue.put(referee.finished)
            yield from queue.stop(interrupt)

    def _on_executor(self, executor: Executor) -> Generator[Outcome, None, None]:
        queue, size = self._queue, 1
        tasks: set[Future[_Report]] = set()
        try:
            while not queue.is_done:
                while len(tasks) < 2 * self._workers and (plans := queue.take(size)):
                    tasks.add(executor.submit(_play_task, self._sent, self.terms, plans))
                for task in wait(tasks, WAKE_SECONDS, FIRST_COMPLETED).done:
                    with interrupts_held():
                        tasks.remove(task)
                        report = self._read(task)
                        if problems := list(report.problems.values()):
                            raise InvalidValue(f"On a worker: {problems[0]}")
                        size = max(min(8 * size, report.fitting), 1)
                        queue.put(report.outcomes)
                        queue.give_back(report.unplayed)
                yield from queue.in_order()
        except KeyboardInterrupt as interrupt:
            yield from queue.stop(interrupt)
        finally:
            for task in tasks:
                task.cancel()

    def _read(self, task: "Future[_Report]") -> "_Report":
        try:
            report = task.result()
        except BrokenExecutor as error:
            raise NeuError(f"A worker of the executor has died: {error}") from error
        for name, text in report.output.items():
            self._logs.write(name, text)
        for failure in report.game_over_failures:
            self._warn(failure)
        return report

    def _warn(self, failure: BotError) -> None:
        if self.game_over_failures.setdefault(failure.bot, failure) is failure:
            print_game_over_failure(failure)


class _GameQueue:
    """The games that are to be played, and the finished ones that wait for an earlier one."""

    def __init__(self) -> None:
        self.seed = ""
        self.plans: Iterator[GamePlan] = iter(())
        self.played: dict[int, Outcome] = {}
        self._retired: set[int] = set()
        self._taken: dict[int, GamePlan] = {}
        """As they were planned, until they are handed over."""
        self._order: deque[int] = deque()
        self.returned: list[int] = []
        self._finished: dict[int, Outcome] = {}
        self._has_more = self._is_wanted = True

    @property
    def is_done(self) -> bool:
        return not (self._has_more or self._order)

    def take(self, count: int) -> list[GamePlan]:
        numbers = [heappop(self.returned) for _ in range(min(count, len(self.returned)))]
        if (wanted := min(count - len(numbers), _MAX_WAITING - len(self._order))) > 0:
            new = {plan.number: plan for plan in islice(self.plans, wanted)}
            self._has_more = len(new) == wanted
            self._taken |= new
            self._order.extend(new)
            found = (self.played.pop(number) for number in self.played.keys() & new.keys())
            played = {game.number: game for game in found if game.seated == new[game.number].seated}
            numbers += (number for number in new if number not in played)
            self.put(list(played.values()))
        return [self._as_it_is_now(self._taken[number]) for number in numbers]

    def give_back(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            heappush(self.returned, number)

    def put(self, outcomes: list[Outcome]) -> None:
        """Take the outcomes out of the list. If a bot has been retired since, play again."""
        for outcome in outcomes:
            if outcome.absent == self._absent_from(outcome.seated):
                self._finished[outcome.number] = outcome
            else:
                heappush(self.returned, outcome.number)
        outcomes.clear()

    def retire(self, place: int) -> None:
        self._retired.add(place)
        finished, self._finished = self._finished, {}
        self.put(list(finished.values()))

    def in_order(self) -> Iterator[Outcome]:
        """Yield the finished games that are next."""

        def numbers() -> Iterator[int]:
            while self._order and self._order[0] in self._finished:
                yield self._order.popleft()

        if self._order and self._order[0] in self._finished:
            yield from self._hand_over(numbers())

    def stop(self, interrupt: KeyboardInterrupt) -> Iterator[Outcome]:
        """Yield every finished game, for as long as the caller takes them, and then raise."""
        with suppress(GeneratorExit):
            if self._is_wanted:
                yield from self._hand_over(n for n in sorted(self._finished) if n in self._finished)
        raise interrupt

    def _hand_over(self, numbers: Iterable[int]) -> Iterator[Outcome]:
        """Ctrl-C waits meanwhile. Raised while the caller saves a game, it would lose the rest."""
        with interrupts_held():
            self._is_wanted = False  # It stays so if the caller closes the generator.
            for number in numbers:
                del self._taken[number]
                yield self._finished.pop(number)
            self._is_wanted = True

    def _as_it_is_now(self, plan: GamePlan) -> GamePlan:
        absent = self._absent_from(plan.seated)
        if not absent:
            return plan
        # The others may have seen the deal that was planned.
        return plan._replace(seed=deal(self.seed, f"{plan.seed}:{absent}"), absent=absent)

    def _absent_from(self, seated: tuple[int, ...]) -> tuple[int, ...]:
        """Return the seats of retired bots, in the order in which they resign: seat 0 last."""
        seats = reversed(range(len(seated))) if self._retired else ()
        return tuple(seat for seat in seats if seated[seat] in self._retired)


def deal(seed: str, label: str) -> str:
    """Return a game's seed. The contest's seed cannot be worked out from it."""
    return sha256(f"{seed}:{label}".encode()).hexdigest()[:16]


class _Report(NamedTuple):
    """What came of an executor's task."""

    problems: dict[int, str]
    outcomes: list[Outcome]
    unplayed: list[int]
    output: dict[str, str]
    game_over_failures: list[BotError]
    fitting: int
    """How many games would make a task of a good length."""


def _play_task(entrants: list[Entrant], terms: Terms, plans: list[GamePlan]) -> _Report:
    """With no plans, it only tries to load every bot."""
    output: dict[str, str] = {}
    failures: list[BotError] = []

    def keep(name: str, text: str) -> None:
        if len(so_far := output.get(name, "")) <= MAX_BYTES:
            output[name] = so_far + text

    start = monotonic()
    with closing(Referee(entrants, terms, 1, keep, failures.append)) as referee:
        seated = {e for p in plans for seat, e in enumerate(p.seated) if seat not in p.absent}
        problems = referee.load(seated if plans else None)
        loaded, outcomes, crashes = monotonic(), list[Outcome](), 0
        referee.add([] if problems else plans)
        while True:
            outcomes += referee.finished
            crashes += sum(each.cost_time for game in referee.finished for each in game.forfeits)
            referee.finished.clear()
            if not referee.open_games or crashes >= _CRASHES_A_TASK:
                break
            referee.step()
        pace = len(outcomes) / max(monotonic() - loaded, 1e-6)
    unplayed = {plan.number for plan in plans} - {outcome.number for outcome in outcomes}
    fitting = int(pace * max(_TASK_SECONDS, 5 * (loaded - start)))
    return _Report(problems, outcomes, sorted(unplayed), output, failures[:100], fitting)


def _packed(entrant: Entrant, may_stay: bool) -> Entrant:
    if entrant.bot is careful or entrant.bot is random:
        return entrant  # They are Neu's own, and a move takes less time than sending it would.
    try:
        return entrant.packed()
    except InvalidValue:
        if may_stay:
            return entrant
        raise


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
