"""What every use case works with: the store, the clock, the commit, retries and receipts."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from random import Random, SystemRandom
from threading import Event, Lock
from typing import TypeVar

from neu_service.model import Change, Clock, Receipt, Table, system_clock
from neu_service.refusals import Refusal, StayedLocked, Unavailable, invalid
from neu_service.settings import Settings
from neu_service.store import Store
from neu_service.store.databases.batcher import Batcher
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.store.databases.urls import connect
from neu_service.store.unit_of_work import Overtaken, UnitOfWork
from neu_service.usecases import consequences
from neu_service.usecases.background import Background
from neu_service.usecases.fair_share import Semaphores, Shares, is_long_work, unpaced
from neu_service.usecases.limits import Limits
from neu_service.usecases.waiting_room import WaitingRoom

Result = TypeVar("Result")

REQUESTS_AT_WORK = 16
"""Of one caller, not counting those that wait for news or for a slice."""


class _Commits(Batcher[Change]):
    def __init__(self, save: Callable[[list[Change]], None], limits: Limits) -> None:
        super().__init__(save, shared_errors=(Unavailable, DatabaseError))
        self._limits = limits

    def submit(self, items: list[Change]) -> list[tuple[Change, Exception]]:
        self._limits.note_address(items)
        return super().submit(items)


class Service:
    """Games live only in the database, so any number of these may share one."""

    def __init__(
        self,
        settings: Settings,
        database: Database | None = None,
        clock: Clock = system_clock,
        random: Random | None = None,
    ) -> None:
        self.settings = settings
        self.now = clock
        self.random = random or SystemRandom()
        """Gives the ids and the seeds, which nobody may be able to guess."""
        self.store = Store(database or connect(settings), clock)
        self.shares = Shares(settings.work_seconds_per_minute)
        self.callers = Semaphores(REQUESTS_AT_WORK, settings.database_timeout_seconds)
        self.one_at_a_time = Semaphores(1, settings.database_timeout_seconds)
        self.limits = Limits(settings, self.store, clock)
        self.commits = _Commits(self._save_together, self.limits)
        self.publishing = Lock()
        self.on_sweep: Callable[[list[float]], None] = lambda lateness: None
        self.stopping = Event()
        self.background = Background(self.stopping)
        self.tournaments_due = Event()
        self.waiting_room = WaitingRoom(settings.max_waiters)

    def table(self, id: str) -> Table:
        found = self.store.games.find([id]).get(id) or no_such_game()
        if isinstance(found, Refusal):
            raise found
        return found

    @contextmanager
    def unit_of_work(self) -> Iterator[UnitOfWork]:
        """Save the block's work, and all that follows from it, in one commit.

        If the block raises, nothing is saved. Do no slow work in it: it holds locks.
        """
        # Long work has long commits, which side by side would take every connection.
        permit = self.one_at_a_time.acquire("long commit") if is_long_work() else nullcontext()
        with permit, unpaced(), self.store.unit_of_work() as work:
            yield work
            if work.notable:
                self.limits.check_open_games(work)
                self.limits.count_started_bot_games(work)
            consequences.follow(self.store, work)
        if any(change.table.tournament_id and change.ends_game for change in work.notable):
            self.tournaments_due.set()

    def retry(self, attempt: Callable[[], Result]) -> Result:
        """Call `attempt` again while it is `Overtaken`, for as long as a lock may be waited for.

        It has to read anew, each time, all that it decides on.
        """
        give_up, pause = None, 0.001
        while True:
            with suppress(Overtaken):
                return attempt()
            # The time runs from here, since a first attempt may itself be long.
            give_up = give_up or time.monotonic() + self.settings.database_timeout_seconds
            if time.monotonic() > give_up:
                raise StayedLocked
            time.sleep(pause)
            pause = min(2 * pause, 0.1)

    def made_before(self, receipt: Receipt | None) -> str | None:
        """Return the id of what this request made when it was sent before, if it was."""
        if not receipt or not (found := self.store.games.receipt(receipt.player_id, receipt.key)):
            return None
        digest, id = found
        if digest and digest != receipt.digest:  # A migration may have cleared it.
            raise invalid(
                {"Idempotency-Key": ["You used this key for another request. Make a new one."]}
            )
        return id

    def stop(self) -> None:
        """Answer those who wait, and end the work in the background. Requests are still served."""
        self.stopping.set()
        self.tournaments_due.set()
        self.store.wakeups.wake_all()

    def _save_together(self, changes: list[Change]) -> None:
        with unpaced(), self.unit_of_work() as work:  # Moves never queue as long work.
            work.save(changes)


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no game with that id.", "no_such_game")
