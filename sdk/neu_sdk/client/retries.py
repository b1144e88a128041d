"""When a request is sent again."""

from collections.abc import Callable
from random import SystemRandom
from typing import Protocol, TypeVar

from neu_sdk.client.errors import NotConnected, TooMany, Unavailable, Unreachable
from neu_sdk.errors import NeuError

Answer = TypeVar("Answer")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
# Until a Neu server has answered, the URL may be wrong, so retries end early. They last longer
# if something accepts the connection, such as a proxy whose server is starting.
_FIRST_CONNECT_SECONDS = 0.3
_FIRST_ANSWER_SECONDS = 5.0

_jitter = SystemRandom()  # A program that seeds `random` gets the same numbers, retries or not.


class Timer(Protocol):
    """What is needed of the module `time`."""

    def monotonic(self) -> float: ...
    def sleep(self, seconds: float, /) -> None: ...


class Retries:
    """The policy for one request. It has no clock and no socket."""

    def __init__(self, patience: float, *, waits_for_limits: bool = True) -> None:
        self._patience = patience
        self._temporary = (Unreachable, Unavailable, *([TooMany] if waits_for_limits else []))
        self._first_failure: float | None = None
        self._has_connected = False
        self._pause = _FIRST_PAUSE

    def pause_after(self, error: NeuError, now: float, *, has_answered: bool) -> float | None:
        """Return the seconds until the next try, or None to give up.

        `has_answered` tells whether a Neu server has ever answered at this URL.
        """
        if not isinstance(error, self._temporary):
            return None
        if self._first_failure is None:
            self._first_failure = now
        self._has_connected |= not isinstance(error, NotConnected)
        patience = self._patience
        if not has_answered:
            first = _FIRST_ANSWER_SECONDS if self._has_connected else _FIRST_CONNECT_SECONDS
            patience = min(patience, first)
        least: float = getattr(error, "retry_after", None) or 0
        if now + least >= self._first_failure + patience:
            return None
        pause, self._pause = self._pause, min(2 * self._pause, _LONGEST_PAUSE)
        return least + pause * _jitter.uniform(0.5, 1)


def retrying(
    send: Callable[[], Answer], retries: Retries, has_answered: Callable[[], bool], timer: Timer
) -> Answer:
    """Call `send` until it succeeds. An error has that of the try before as its `__cause__`."""
    earlier = None
    while True:
        try:
            return send()
        except NeuError as error:
            pause = retries.pause_after(error, timer.monotonic(), has_answered=has_answered())
            if pause is None:
                error.__cause__ = error.__cause__ or earlier
                raise
            earlier = error
        timer.sleep(pause)
