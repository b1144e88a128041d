"""Looks for tournaments that have work, in the background of every instance."""

import time
from threading import BoundedSemaphore, Thread

from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import advancing

_SWEEP_SECONDS = 0.5
_STEPS_AT_ONCE = 6  # Fewer than a worker has connections by default.
_LONGEST_WAIT_FOR_STEPS = 0.05
_PAUSE_PER_SECOND_OF_WORK = 10
_LONGEST_PAUSE = 0.2


def keep_advancing(service: Service) -> None:
    """Sweep until the service stops, and at once when a tournament's game ends here."""
    sweeper = Sweeper(service)
    while not service.stopping.is_set():
        service.tournaments_due.wait(_SWEEP_SECONDS)
        service.tournaments_due.clear()
        started = time.monotonic()
        with service.failures.caught("Tournaments are not being advanced"):
            _wait_for(sweeper.start_steps(), _LONGEST_WAIT_FOR_STEPS)
        # Games that end during the pause share the next step, and its commit.
        pause = _PAUSE_PER_SECOND_OF_WORK * (time.monotonic() - started)
        service.stopping.wait(min(pause, _LONGEST_PAUSE))
    sweeper.join()


def sweep(service: Service) -> dict[str, str]:
    """Take one step in each tournament that has work. Return the failures, once all are done."""
    sweeper = Sweeper(service)
    sweeper.start_steps()
    sweeper.join()
    return service.failures.current


class Sweeper:
    """Each creator gets a thread, so that its built-in bots delay only its own tournaments."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._threads: dict[str, Thread] = {}
        self._skipped: set[str] = set()
        self._permits = BoundedSemaphore(_STEPS_AT_ONCE)

    def start_steps(self) -> list[Thread]:
        """Return the new threads. A creator whose thread still runs is left to a later sweep."""
        due = self._service.store.tournaments.due(self._service.now())
        running = {id: thread for id, thread in self._threads.items() if thread.is_alive()}
        self._skipped = due.keys() & running
        new = {
            id: Thread(target=self._advance, args=[id, due[id]], daemon=True)
            for id in due.keys() - running
        }
        for thread in new.values():
            thread.start()
        self._threads = running | new
        return list(new.values())

    def join(self) -> None:
        for thread in self._threads.values():
            thread.join()

    def _advance(self, creator_id: str, ids: list[str]) -> None:
        service = self._service
        for id in ids:
            with self._permits, service.failures.caught(f"Tournament {id} is not being advanced"):
                if not service.stopping.is_set():
                    advancing.advance(service, id)
        if creator_id in self._skipped:
            service.tournaments_due.set()


def _wait_for(threads: list[Thread], seconds: float) -> None:
    end = time.monotonic() + seconds
    for thread in threads:
        thread.join(max(end - time.monotonic(), 0))
