"""Sends requests: always with a timeout, again if that is safe, and by the server's clock."""

import os
import sys
import time
from collections.abc import Callable
from copy import copy
from datetime import UTC, datetime
from email.utils import mktime_tz, parsedate_tz
from math import inf
from random import SystemRandom
from threading import Event, current_thread, main_thread
from typing import Any, Protocol, Self, TypeVar

import requests
from requests.adapters import HTTPAdapter
from requests.structures import CaseInsensitiveDict
from urllib3 import exceptions as urllib3_errors

from neu_sdk.answers import Problem
from neu_sdk.client.arguments import Request
from neu_sdk.client.errors import (
    FOREIGN,
    ApiError,
    NotConnected,
    TooMany,
    Unavailable,
    Unreachable,
    kind_of,
)
from neu_sdk.decoding import decode
from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.text.words import printable, quoted
from neu_sdk.threads import in_background, wait_for_all

_THINKING_SHARE = 0.9  # The rest of the time is kept for sending the move.

_NEVER_CONNECTED = (urllib3_errors.ConnectTimeoutError, urllib3_errors.ProxyError)

Answer = TypeVar("Answer")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
# Until a Neu server has answered, the URL may be wrong, so retries end early. They last longer
# if something accepts the connection, such as a proxy whose server is starting.
_FIRST_CONNECT_SECONDS = 0.3
_FIRST_ANSWER_SECONDS = 5.0

# A request is sent again if its answer is this late. After an outage, a server allows 10 s.
_SILENT_SECONDS = 3.0

_jitter = SystemRandom()  # A program that seeds `random` gets the same numbers, retries or not.


class ServerClock:
    """Deadlines follow the server's clock, and this computer's may be wrong.

    The estimate starts as the local clock, and is corrected only as far as an answer disproves it.
    """

    def __init__(self) -> None:
        self._ahead = time.time() - time.monotonic()

    def correct(self, date: str, sent: float, received: float) -> None:
        """Learn from a `Date` header. `sent` and `received` are by `time.monotonic`."""
        if parts := parsedate_tz(date):
            second = mktime_tz(parts)  # It is rounded down, and was read between the two times.
            self._ahead = min(max(self._ahead, second - received), second + 1 - sent)

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._ahead, UTC)

    def local(self, moment: datetime) -> float:
        """Convert a time of the server's to `time.monotonic`."""
        return moment.timestamp() - self._ahead


def time_to_think(due: float, games: int = 1) -> float | None:
    """Return how long a bot with that many games may take for a move that is due then."""
    left = max(due - time.monotonic(), 0)
    return left * _THINKING_SHARE / max(games, 1) if due < inf else None


class Transport:
    """It keeps its connections open. Threads may share it, and a forked child gets its own."""

    def __init__(self, url: str, timeout: float) -> None:
        self.url = url
        self.has_answered = False
        """Whether a Neu server has ever answered here."""
        self.release: str | None = None
        """The server's, once it has been asked."""
        self.clock = ServerClock()
        self._timeout = float(timeout)
        # A Session would look up proxies, certificates, cookies and .netrc again for each request,
        # and let .netrc replace the token. Here the first two are looked up once.
        try:
            self._base = str(requests.Request("GET", url).prepare().url).rstrip("/")
        except requests.RequestException:
            raise InvalidValue(f"{quoted(url)} is not a server's URL.") from None
        with requests.Session() as session:
            found = session.merge_environment_settings(self._base, {}, None, None, None)
        self._options: dict[str, Any] = {"proxies": found["proxies"], "verify": found["verify"]}
        self._adapters: dict[int, HTTPAdapter] = {}
        self._insists = False

    def insisting(self) -> Self:
        """Return a copy for games with a clock. All its requests have to be safe to repeat.

        It soon sends a request again if nothing comes back, and takes the first answer. To give
        the first try up instead would never let a slow server finish. Once a Neu server has
        answered, an answer by anything else, such as a network's login page, counts as none.
        """
        twin = copy(self)
        twin._insists = True
        return twin

    def close(self) -> None:
        self._adapter().close()

    def send(self, request: Request) -> bytes:
        """Return the body of the answer."""
        if self._insists:
            return self._insist(request)
        # On Windows, Ctrl-C does not end a wait on a socket, and a long poll would hold it back.
        if sys.platform == "win32" and current_thread() is main_thread():
            wait_for_all([answer := in_background(lambda: self._exchange(request))])
            return answer.result()
        return self._exchange(request)

    def _insist(self, request: Request) -> bytes:
        from concurrent.futures import FIRST_COMPLETED, Future, wait  # Few programs need it.

        tries, has_begun = list[Future[bytes]](), Event()
        while True:
            if not has_begun.is_set():
                if tries:
                    self.close()  # The idle connections are likely to be dead too.
                tries.append(in_background(lambda: self._exchange(request, has_begun.set)))
            for answer in wait(tries, request.wait + _SILENT_SECONDS, FIRST_COMPLETED).done:
                return answer.result()

    def _exchange(self, request: Request, on_headers: Callable[[], None] = lambda: None) -> bytes:
        prepared = requests.PreparedRequest()
        prepared.method, prepared.url = request.method, self._base + request.target
        prepared.headers, prepared.body = CaseInsensitiveDict(request.headers), request.body
        timeout = (self._timeout, self._timeout + request.wait)
        sent, callers_error = time.monotonic(), sys.exception()
        try:
            response = self._adapter().send(prepared, timeout=timeout, **self._options)
            on_headers()
            content: bytes = response.raw.read(decode_content=True)
        except (requests.RequestException, urllib3_errors.HTTPError) as error:
            raise self._unreachable(error, callers_error) from error
        # A connection that ends inside the headers looks like an answer with no body.
        if not (content or response.is_redirect or response.headers.get("Content-Length")):
            raise Unreachable(f"No answer came from {self.url}: it was cut short.")
        refusal = self._refusal(response, content) if response.status_code >= 300 else None
        if self._insists and self.has_answered and _is_foreign(response, refusal):
            raise Unreachable(f"{self.url} answers, but not as a Neu server would.")
        if refusal:
            raise refusal
        self.has_answered = True
        self.clock.correct(response.headers.get("Date", ""), sent, time.monotonic())
        return content

    def _adapter(self) -> HTTPAdapter:
        """Two processes on one connection would read each other's answers."""
        process = os.getpid()
        return self._adapters.get(process) or self._adapters.setdefault(
            process, HTTPAdapter(pool_maxsize=32)
        )

    def _unreachable(self, error: Exception, callers_error: object) -> Unreachable:
        """Name the root cause, but not an error that the caller was already handling."""
        cause = getattr(error.args[0], "reason", None) if error.args else None
        root: BaseException = error
        while (inner := root.__cause__ or root.__context__) and inner is not callers_error:
            root = inner
        reason = printable(getattr(root, "strerror", None) or str(root) or type(root).__name__)
        if isinstance(error, requests.exceptions.SSLError) or isinstance(cause, _NEVER_CONNECTED):
            return NotConnected(
                f"Cannot reach {self.url}: {reason}. Is the URL right, and the server running?"
            )
        return Unreachable(f"No answer came from {self.url}: {reason}.")

    def _refusal(self, response: requests.Response, content: bytes) -> ApiError:
        status, headers = response.status_code, response.headers
        try:
            problem = decode(Problem, content)
        except InvalidValue:
            if response.is_redirect:
                place = printable(headers["Location"])
                return ApiError(status, "redirect", f"{self.url} redirects to {place}. Use that.")
            detail = f"{self.url} answered {status}, and not as a Neu server would."
            problem = Problem(type="", title="", status=status, code=FOREIGN, detail=detail)
        else:
            self.has_answered = True
        retry_after = headers.get("Retry-After", "")
        return kind_of(status, problem.code, problem.cause)(
            status,
            problem.code,
            problem.detail,
            problem.errors,
            headers.get("X-Request-Id"),
            float(retry_after) if retry_after.isdecimal() else None,
            problem.cause,
            problem.values,
        )


def _is_foreign(response: requests.Response, refusal: ApiError | None) -> bool:
    if refusal:
        return refusal.code in (FOREIGN, "redirect") and not isinstance(refusal, Unavailable)
    return "json" not in response.headers.get("Content-Type", "")


class Timer(Protocol):
    """What is needed of the module `time`."""

    def monotonic(self) -> float: ...
    def sleep(self, seconds: float, /) -> None: ...


class Retries:
    """The policy for one request. It has no clock and no socket.

    `on_retry` is told each error, and for how long the request will have failed by the next try.
    """

    def __init__(
        self,
        patience: float,
        *,
        waits_for_limits: bool = True,
        on_retry: Callable[[NeuError, float], object] | None = None,
    ) -> None:
        self._patience, self._on_retry = patience, on_retry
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
        pause = least + pause * _jitter.uniform(0.5, 1)
        if self._on_retry:
            self._on_retry(error, now + pause - self._first_failure)
        return pause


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
