"""When a request is sent again."""

import time
from collections.abc import Callable
from random import SystemRandom
from typing import TypeVar

from neu_sdk.client.errors import TooMany, Unavailable, Unreachable
from neu_sdk.errors import NeuError

Answer = TypeVar("Answer")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
# Until a Neu server has answered, the URL may simply be wrong. A gateway's error is a better sign
# than no answer, though a proxy gives one for a wrong URL too.
_FIRST_CONNECT_SECONDS = 0.3
_FIRST_GATEWAY_SECONDS = 5.0

_jitter = SystemRandom()  # A program that seeds `random` gets the same numbers, retries or not.


class Retries:
    """The policy for one request. It has no clock and no socket."""

    def __init__(self, patience: float, has_answered: Callable[[], bool]) -> None:
        self._patience = patience
        self._has_answered = has_answered
        self._first_failure: float | None = None
        self._pause = _FIRST_PAUSE

    def pause_after(self, error: NeuError, now: float) -> float | None:
        """Return the seconds until the next try, or None to give up."""
        if not isinstance(error, Unreachable | Unavailable | TooMany):
            return None
        if self._first_failure is None:
            self._first_failure = now
        least = 0 if isinstance(error, Unreachable) else error.retry_after or 0
        if now + least >= self._first_failure + self._patience_with(error):
            return None
        pause, self._pause = self._pause, min(2 * self._pause, _LONGEST_PAUSE)
        return least + pause * _jitter.uniform(0.5, 1)

    def _patience_with(self, error: NeuError) -> float:
        if self._has_answered():
            return self._patience
        silent = isinstance(error, Unreachable)
        return min(self._patience, _FIRST_CONNECT_SECONDS if silent else _FIRST_GATEWAY_SECONDS)


def retrying(send: Callable[[], Answer], retries: Retries) -> Answer:
    while True:
        try:
            return send()
        except NeuError as error:
            if (pause := retries.pause_after(error, time.monotonic())) is None:
                raise
        time.sleep(pause)
