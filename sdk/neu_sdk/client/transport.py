"""Sends one request once, always with a timeout, and turns a failure into an error of ours."""

import json
import os
import sys
import time
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from requests.structures import CaseInsensitiveDict
from urllib3 import exceptions as urllib3_errors

from neu_sdk.client.encoding import Request
from neu_sdk.client.errors import FOREIGN, ApiError, NotConnected, Unreachable, kind_of
from neu_sdk.client.server_clock import ServerClock
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import printable, quoted

_NEVER_CONNECTED = (urllib3_errors.ConnectTimeoutError, urllib3_errors.ProxyError)


class Transport:
    """It keeps its connections open. Threads may share it, and a forked child gets its own."""

    def __init__(self, url: str, timeout: float) -> None:
        self.url = url
        self.has_answered = False
        """Whether a Neu server has ever answered here."""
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

    def close(self) -> None:
        self._adapter().close()

    def send(self, request: Request) -> bytes:
        """Return the body of the answer."""
        prepared = requests.PreparedRequest()
        prepared.method, prepared.url = request.method, self._base + request.target
        prepared.headers, prepared.body = CaseInsensitiveDict(request.headers), request.body
        timeout = (self._timeout, self._timeout + request.wait)
        sent, callers_error = time.monotonic(), sys.exception()
        try:
            response = self._adapter().send(prepared, timeout=timeout, **self._options)
            content: bytes = response.raw.read(decode_content=True)
        except (requests.RequestException, urllib3_errors.HTTPError) as error:
            raise self._unreachable(error, callers_error) from error
        # A connection that ends inside the headers looks like an answer with no body.
        if not (content or response.is_redirect or response.headers.get("Content-Length")):
            raise Unreachable(f"No answer came from {self.url}: it was cut short.")
        if response.status_code >= 300:
            raise self._refusal(response, content)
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

    def _refusal(self, response: requests.Response, content: bytes) -> ApiError | Unreachable:
        status, headers = response.status_code, response.headers
        try:
            problem = json.loads(content)
            code, detail = str(problem["code"]), str(problem["detail"])
        except (ValueError, LookupError, TypeError):
            if response.is_redirect:
                place = printable(headers["Location"])
                return ApiError(status, "redirect", f"{self.url} redirects to {place}. Use that.")
            problem, code = {}, FOREIGN
            detail = f"{self.url} answered {status}, and not as a Neu server would."
        else:
            self.has_answered = True
        retry_after = headers.get("Retry-After", "")
        return kind_of(status, code, problem.get("cause"))(
            status,
            code,
            detail,
            problem.get("errors"),
            headers.get("X-Request-Id"),
            float(retry_after) if retry_after.isdecimal() else None,
        )
