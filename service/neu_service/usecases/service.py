"""What every use case works with."""

from threading import Event

from neu_service.model import Table
from neu_service.refusals import Refusal
from neu_service.settings import Settings
from neu_service.store import Store
from neu_service.store.databases.connecting import connect
from neu_service.usecases.ratings import rate
from neu_service.usecases.waiting_room import WaitingRoom


class Service:
    """It remembers no game: any number of these may share a database."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(connect(settings), rate)
        self.stopping = Event()
        self.waiting_room = WaitingRoom(settings.max_waiters)

    def table(self, id: str) -> Table:
        if table := self.store.games.get([id]).get(id):
            return table
        raise no_such_game()

    def stop(self) -> None:
        """Answer those who wait, and end the work in the background. Requests are still served."""
        self.stopping.set()
        self.store.wakeups.wake_all()


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no game with that id.")
