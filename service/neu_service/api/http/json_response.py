"""Sends an answer as JSON."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response

_OPTIONS = orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE
_HEADERS = [("Content-Type", "application/json"), ("Cache-Control", "no-store")]


class JsonResponse(Response):
    def __init__(self, answer: object, status: int) -> None:
        super().__init__(orjson.dumps(answer, option=_OPTIONS), status, _HEADERS)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Werkzeug would copy and correct the headers, which these do not need."""
        if environ["REQUEST_METHOD"] == "HEAD" or self._on_close:
            return super().__call__(environ, start_response)
        start_response(self.status, list(self.headers))
        return self.response  # type: ignore[return-value]
