"""Sends requests: with a timeout always, and again wherever that is safe."""

import json
import random
import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import requests
from requests.adapters import HTTPAdapter
from requests.structures import CaseInsensitiveDict
from urllib3 import exceptions as urllib3_errors

from neu_sdk.client.errors import ApiError, TooMany, Unavailable, Unreachable, kind_of
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import printable, quoted
from neu_sdk.version import __version__

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
_PATIENCE_WITH_A_STRANGER = 0.3  # Until a Neu server has answered, the URL may simply be wrong.
_NEVER_CONNECTED = (urllib3_errors.ConnectTimeoutError, urllib3_errors.ProxyError)


class Transport:
    """It keeps its connections open, and threads may share it."""

    def __init__(self, url: str, timeout: float, patience: float) -> None:
        self.url = url
        self._timeout = timeout
        self._patience = patience
        self._has_answered = False
        # A Session would look up proxies, certificates, cookies and .netrc again for each request,
        # and let .netrc replace the token. Here the first two are looked up once.
        try:
            self._base = str(requests.Request("GET", url).prepare().url).rstrip("/")
        except requests.RequestException:
            raise InvalidValue(f"{quoted(url)} is not a server's URL.") from None
        with requests.Session() as session:
            found = session.merge_environment_settings(self._base, {}, None, None, None)
        self._options: dict[str, Any] = {"proxies": found["proxies"], "verify": found["verify"]}
        self._adapter = HTTPAdapter(pool_maxsize=32)

    def close(self) -> None:
        self._adapter.close()

    def send(
        self,
        method: str,
        path: str,
        *,
        token: str | None,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        idempotency_key: str | None = None,
        repeatable: bool = True,
    ) -> bytes:
        """Return the body of the answer. What is None in `query` or `body` is left out."""
        query = _given(query)
        request = requests.PreparedRequest()
        request.method = method
        request.url = f"{self._base}{path}?{urlencode(query)}" if query else self._base + path
        request.headers = CaseInsensitiveDict({"User-Agent": f"neu-sdk/{__version__}"})
        if token:
            request.headers["Authorization"] = f"Bearer {token}"
        if idempotency_key:
            request.headers["Idempotency-Key"] = idempotency_key
        if method != "GET":
            request.body = json.dumps(_given(body)).encode()
            request.headers["Content-Type"] = "application/json"
            request.headers["Content-Length"] = str(len(request.body))
        timeout = (self._timeout, self._timeout + _seconds(query.get("wait", 0)))
        return self._with_retries(request, timeout) if repeatable else self._once(request, timeout)

    def _with_retries(
        self, request: requests.PreparedRequest, timeout: tuple[float, float]
    ) -> bytes:
        started, failed_at, pause = time.monotonic(), None, _FIRST_PAUSE
        while True:
            try:
                return self._once(request, timeout)
            except (Unreachable, Unavailable, TooMany) as error:
                failed_at = failed_at or time.monotonic()
                give_up = failed_at + self._patience
                if not self._has_answered:
                    give_up = min(give_up, started + _PATIENCE_WITH_A_STRANGER)
                least = getattr(error, "retry_after", None) or 0
                if time.monotonic() + least >= give_up:
                    raise
            time.sleep(least + pause * random.uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _once(self, request: requests.PreparedRequest, timeout: tuple[float, float]) -> bytes:
        try:
            response = self._adapter.send(request, timeout=timeout, **self._options)
            content: bytes = response.raw.read(decode_content=True)
        except (requests.RequestException, urllib3_errors.HTTPError) as error:
            raise self._unreachable(error) from error
        if response.status_code >= 300:
            raise self._refusal(response, content)
        self._has_answered = True
        return content

    def _unreachable(self, error: Exception) -> Unreachable:
        cause = getattr(error.args[0], "reason", None) if error.args else None
        root: BaseException = error
        while inner := root.__cause__ or root.__context__:
            root = inner
        reason = printable(getattr(root, "strerror", None) or str(root) or type(root).__name__)
        if isinstance(error, requests.exceptions.SSLError) or isinstance(cause, _NEVER_CONNECTED):
            return Unreachable(
                f"Cannot reach {self.url}: {reason}. Is the URL right, and the server running?"
            )
        return Unreachable(f"No answer came from {self.url}: {reason}.")

    def _refusal(self, response: requests.Response, content: bytes) -> ApiError | Unreachable:
        status, headers = response.status_code, response.headers
        try:
            problem = json.loads(content)
            code, detail = str(problem["code"]), str(problem["detail"])
        except (ValueError, LookupError, TypeError):
            if response.is_redirect:
                place = printable(headers["Location"])
                return ApiError(status, "redirect", f"{self.url} redirects to {place}. Use that.")
            problem, code = {}, "not_a_problem"
            detail = f"{self.url} answered {status}, and not as a Neu server would."
        else:
            self._has_answered = True
        retry_after = headers.get("Retry-After", "")
        return kind_of(status, code)(
            status,
            code,
            detail,
            problem.get("errors"),
            headers.get("X-Request-Id"),
            float(retry_after) if retry_after.isdecimal() else None,
        )


def _seconds(wait: object) -> float:
    if not isinstance(wait, int | float) or not wait >= 0:
        raise InvalidValue(f"wait is a number of seconds, not {quoted(wait)}.")
    return min(wait, 86_400)  # A socket takes no endless timeout.


def _given(values: Mapping[str, Any] | None) -> dict[str, Any]:
    return {name: value for name, value in (values or {}).items() if value is not None}
