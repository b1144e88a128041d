"""What every use case works with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from threading import Event, Lock

from neu_service.model import Change, Clock, Table, system_clock
from neu_service.refusals import Refusal, Unavailable
from neu_service.settings import Settings
from neu_service.store import Store
from neu_service.store.commits.unit_of_work import UnitOfWork
from neu_service.store.databases.batching import Batcher
from neu_service.store.databases.connecting import connect
from neu_service.store.databases.database import Database, DatabaseError
from neu_service.usecases.commits import consequences, open_games
from neu_service.usecases.failures import Failures
from neu_service.usecases.fairness.semaphores import Semaphores
from neu_service.usecases.fairness.shares import Shares, is_long_work, unpaced
from neu_service.usecases.fairness.waiting_room import WaitingRoom

REQUESTS_AT_WORK = 16
"""Of one caller, not counting those that wait for news or for a slice."""


class Service:
    """It remembers no game: any number of these may share a database."""

    def __init__(
        self, settings: Settings, database: Database | None = None, clock: Clock = system_clock
    ) -> None:
        self.settings = settings
        self.now = clock
        self.store = Store(database or connect(settings), clock)
        self.commits = Batcher(self._save_together, shared_errors=(Unavailable, DatabaseError))
        self.shares = Shares(settings.work_seconds_per_minute)
        self.callers = Semaphores(REQUESTS_AT_WORK, settings.database_timeout_seconds)
        self.one_at_a_time = Semaphores(1, settings.database_timeout_seconds)
        self.failures = Failures()
        self.publishing = Lock()
        self.on_sweep: Callable[[list[float]], None] = lambda lateness: None
        self.stopping = Event()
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
            open_games.check_limit(self.store, work, self.settings.max_unfinished_games)
            consequences.follow(self.store, work)
        if any(change.table.tournament_id and change.ends_game for change in work.notable):
            self.tournaments_due.set()

    def stop(self) -> None:
        """Answer those who wait, and end the work in the background. Requests are still served."""
        self.stopping.set()
        self.tournaments_due.set()
        self.store.wakeups.wake_all()

    def _save_together(self, changes: list[Change]) -> None:
        with unpaced(), self.unit_of_work() as work:  # Moves never queue as long work.
            work.save(changes)


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no game with that id.")
