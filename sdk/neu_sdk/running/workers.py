"""A worker process plays whole games, and is watched through shared memory.

A process for each bot would cost two messages a move, many times what a quick bot takes. Here a
move costs one number written. If that number stands still for too long, the worker is killed, and
a new one plays the game again with that bot's forfeit decided beforehand.
"""

import pickle
from collections.abc import Sequence
from contextlib import closing
from multiprocessing.connection import Connection
from multiprocessing.sharedctypes import RawArray
from time import monotonic
from typing import Any

from neu_sdk.bots.external_bots import External
from neu_sdk.errors import BotError, NeuError
from neu_sdk.running.asking import timed_out
from neu_sdk.running.batches import BATCH_SECONDS, Report
from neu_sdk.running.children import LOAD_SECONDS, Child, Payload
from neu_sdk.running.referee import (
    Activity,
    Contest,
    Failure,
    GamePlan,
    Outcome,
    Referee,
    read_status,
)

_JOURNAL_BYTES = 1 << 20
_MAX_UNEXPLAINED_ENDS = 3
# The shared numbers: the referee's status, the game of the batch, the journal's length, a flag.
_STATUS, _GAME, _WRITTEN, _STOP = range(4)


class Worker:
    """Its process starts with the first batch, and again after each kill."""

    def __init__(self, contest: Contest, payload: Payload, *, keyboard: bool = False) -> None:
        self._contest, self._payload, self._keyboard = contest, payload, keyboard
        self._shared = RawArray("q", 4)
        # A batch's outcomes so far, so that a kill loses no finished game.
        self._journal = RawArray("B", _JOURNAL_BYTES)
        self.child: Child | None = None
        self.batch: Sequence[GamePlan] = ()
        self._sent = self._seen_since = 0.0
        self._seen = (0, 0)
        self._unexplained_ends = 0

    def start(self, batch: Sequence[GamePlan]) -> None:
        self._shared[:] = [0] * 4
        if self.child is None:
            memory = self._shared, self._journal
            self.child = Child(_serve, self._payload, *memory, keyboard=self._keyboard)
        self.batch, self._seen, self._sent = batch, (0, 0), monotonic()
        self.child.send(list(map(tuple, batch)))

    def poll(self) -> Report | None:
        """Return the batch's report if it has ended. Call it often: it enforces the time limit."""
        assert self.child
        try:
            message = self.child.receive(0)
        except EOFError:
            return self._recover(f"Its process ended {self.child.close(1)}.")
        if isinstance(message, BaseException):
            raise message
        if message is not None:
            self._unexplained_ends = 0
            return self._report(*message)
        return self._stop_if_late()

    def running(self) -> tuple[GamePlan, int] | None:
        """Return the game and the referee's status, if a bot's code is running."""
        status = self._shared[_STATUS]
        return (self.batch[self._shared[_GAME]], status) if self.batch and status else None

    def ask_to_end(self) -> None:
        """Let it finish the game under way, and close its bots."""
        self._shared[_STOP] = 1
        if self.child:
            self.child.ask_to_end()

    def close(self, seconds: float = 0) -> Report:
        """End the process within `seconds`, and return what it has finished of its batch."""
        if child := self.child:
            self.child, deadline = None, monotonic() + seconds
            try:
                while monotonic() < deadline:
                    child.receive(0.05)  # It cannot end while its last report is unread.
            except EOFError:
                pass
            finally:
                child.close(0)
        written = self._shared[_WRITTEN] if self.batch else 0
        return self._report(bytes(memoryview(self._journal)[:written]), [])

    def _report(self, journal: bytes, failures: list[BotError]) -> Report:
        outcomes, start = [], 0
        while start < len(journal):
            end = start + 4 + int.from_bytes(journal[start : start + 4])
            outcomes.append(Outcome(*pickle.loads(journal[start + 4 : end])))
            start = end
        unplayed, self.batch = list(self.batch[len(outcomes) :]), ()
        return Report(outcomes, unplayed, failures, monotonic() - self._sent)

    def _stop_if_late(self) -> Report | None:
        if (limit := self._contest.move_seconds) is None:
            return None
        now, seen = monotonic(), (self._shared[_GAME], self._shared[_STATUS])
        if seen != self._seen or not seen[1]:
            self._seen, self._seen_since = seen, monotonic()
            return None
        activity, seat, _ = read_status(seen[1])
        if isinstance(self._contest.entrants[self.batch[seen[0]].seated[seat]].bot, External):
            return None
        if activity is Activity.LOADING:
            limit = max(limit, LOAD_SECONDS)
        if now - self._seen_since <= limit:
            return None
        assert self.child
        self.child.close(0)
        if seen != (self._shared[_GAME], self._shared[_STATUS]):
            self._shared[_STATUS] = (
                0  # It went on just before the kill, and another is not to blame.
            )
            self._unexplained_ends = 0
        return self._recover(timed_out("", "", 0, limit).reason, is_late=True)

    def _recover(self, reason: str, *, is_late: bool = False) -> Report:
        running, self.child = self.running(), None
        report = self.close()
        if running is None:
            self._unexplained_ends = 1 if report.outcomes else self._unexplained_ends + 1
            if self._unexplained_ends >= _MAX_UNEXPLAINED_ENDS:
                raise NeuError(f"A worker keeps dying while no bot is running. {reason}")
            return report
        plan, (activity, seat, step) = running[0], read_status(running[1])
        if activity is Activity.GAME_OVER and plan not in report.unplayed:
            name = self._contest.entrants[plan.seated[seat]].name
            report.game_over_failures.append(BotError(name, plan.seed, step, reason))
        else:
            others = [failure for failure in plan.forfeits if failure.seat != seat]
            forfeits = (*others, Failure(seat, step, reason, "", is_late, not is_late))
            report.unplayed[0] = plan._replace(forfeits=forfeits)
        return report


def _serve(connection: Connection, contest: Contest, numbers: Any, data: Any) -> None:
    shared, journal = memoryview(numbers).cast("B").cast("q"), memoryview(data).cast("B")
    with closing(Referee(contest, shared)) as referee:
        for batch in iter(connection.recv, None):
            failures, written, deadline = [], 0, monotonic() + 2 * BATCH_SECONDS
            for shared[_GAME], plan in enumerate(batch):
                outcome = referee.play(GamePlan(*plan))
                pickled = pickle.dumps(tuple(outcome))
                entry = len(pickled).to_bytes(4) + pickled
                if fits := written + len(entry) <= len(journal):
                    journal[written : written + len(entry)] = entry
                    shared[_WRITTEN] = written = written + len(entry)
                failures += referee.finish()
                is_full = not fits or 2 * written > len(journal)
                if is_full or shared[_STOP] or monotonic() > deadline:
                    break
            connection.send((bytes(journal[:written]) + (b"" if fits else entry), failures))
