"""What every use case works with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event

from neu_service.model import Table
from neu_service.refusals import Refusal
from neu_service.settings import Settings
from neu_service.store import Store
from neu_service.store.connecting import connect
from neu_service.usecases.ratings import rate


class Service:
    """It remembers no game: any number of these may share a database."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(connect(settings), rate)
        self.stopping = Event()
        self.on_waiters_change: Callable[[int], None] = lambda waiters: None
        self._waiters: set[object] = set()

    def table(self, id: str) -> Table:
        if table := self.store.tables.get([id]).get(id):
            return table
        raise no_such_game()

    @contextmanager
    def room_to_wait(self) -> Iterator[None]:
        if len(self._waiters) >= self.settings.max_waiters:
            raise Refusal(
                "too_many", "Too many requests are waiting here. Ask again soon.", retry_after=1
            )
        self._waiters.add(waiter := object())
        try:
            self.on_waiters_change(len(self._waiters))
            yield
        finally:
            self._waiters.remove(waiter)
            self.on_waiters_change(len(self._waiters))

    def stop(self) -> None:
        """Answer those who wait, and end the work in the background. Requests are still served."""
        self.stopping.set()
        self.store.wakeups.wake_all()


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no game with that id.")
