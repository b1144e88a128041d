"""A proxy on loopback that spreads requests over servers, and can spoil them."""

import http.client
import json
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread

from tests.support.servers import PATIENCE

PASSED_ON = ("Content-Type", "Retry-After", "X-Request-Id")


class Proxy:
    """`spoil(method, path, answer)` is called once a server has answered.

    It returns the answer to give, as (status, headers, body), or None to drop the connection.
    A request that a server fails is answered 502, or is passed to the next, up to `tries` in all.
    """

    def __init__(self, *servers, spoil=lambda method, path, answer: answer, tries=1):
        self.requests = []
        self.servers, self.spoil = servers, spoil
        proxy, turns = self, count()

        class Handler(BaseHTTPRequestHandler):
            def forward(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                proxy.requests.append((self.command, self.path, dict(self.headers)))
                answer, first = (502, {}, b"<h1>Bad Gateway</h1>"), next(turns)
                for turn in range(first, first + tries):
                    port = proxy.servers[turn % len(proxy.servers)].port
                    with suppress(OSError, http.client.HTTPException):
                        answer = _ask(port, self.command, self.path, body, self.headers)
                        break
                if answer := proxy.spoil(self.command, self.path, answer):
                    status, headers, content = answer
                    self.send_response(status)
                    for name, value in ({"Content-Length": len(content)} | headers).items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(content)

            do_GET = do_POST = do_DELETE = forward

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def editing_tables(edit):
    """Return a `spoil` that lets `edit` change the JSON of each table or short turn."""

    def edited(fields):
        if "rules" in fields and "step" in fields:
            edit(fields)
        return fields

    def spoil(method, path, answer):
        return *answer[:2], json.dumps(json.loads(answer[2], object_hook=edited)).encode()

    return spoil


def _ask(port, method, path, body, headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(method, path, body, dict(headers))
        response = connection.getresponse()
        kept = {name: response.headers[name] for name in PASSED_ON if name in response.headers}
        return response.status, kept, response.read()
