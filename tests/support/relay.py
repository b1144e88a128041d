"""A relay of bytes on loopback, which can cut a connection at any place in a request or answer."""

import re
import socket
import struct
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import NamedTuple

from tests.support.servers import PATIENCE

# How many bytes get through, of a message with a head of that length and that length in all.
PLACES = {
    "before its first byte": lambda head, whole: 0,
    "in its first line": lambda head, whole: 9,
    "in its headers": lambda head, whole: head // 2,
    "before the empty line": lambda head, whole: head - 2,
    "before its body": lambda head, whole: head,
    "in its body": lambda head, whole: (head + whole) // 2,
    "before its last byte": lambda head, whole: whole - 1,
    "after its last byte": lambda head, whole: whole,
}


class Cut(NamedTuple):
    message: str
    """"request" or "answer"."""
    place: str
    reset: bool
    """Whether the connection is reset, instead of being closed in order."""


class Relay:
    """Makes `cut` in the next request that is no GET, and notes that request's line in `cut_in`."""

    def __init__(self, server):
        self.cut = self.cut_in = None
        relay = self

        class Handler(BaseRequestHandler):
            def handle(self):
                address = ("127.0.0.1", server.port)
                with suppress(OSError), socket.create_connection(address, PATIENCE) as upstream:
                    while relay._pass_on(self.request, upstream):
                        pass

        self._server = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self._server.daemon_threads = True
        self._server.shutdown_request = socket.socket.close
        self.url = f"http://127.0.0.1:{self._server.server_address[1]}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _pass_on(self, client, upstream):
        """Relay one request and its answer, and return whether the connection goes on."""
        request, cut = _read_message(client), None
        if self.cut and not request.startswith(b"GET"):
            cut, self.cut, self.cut_in = self.cut, None, request.partition(b" HTTP")[0].decode()
        if cut and cut.reset:
            for end in (client, upstream):
                end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        if cut and cut.message == "request":
            upstream.sendall(_up_to(cut.place, request))
            if not cut.reset:
                # The server is done with what it got before the client tries again. After a
                # reset, the two race.
                upstream.shutdown(socket.SHUT_WR)
                while upstream.recv(65_536):
                    pass
        else:
            upstream.sendall(request)
            answer = _read_message(upstream)
            client.sendall(_up_to(cut.place, answer) if cut else answer)
        return not cut


def _read_message(connection):
    message = b""
    while True:
        head, gap, body = message.partition(b"\r\n\r\n")
        length = re.search(rb"(?im)^content-length: *(\d+)", head)
        if gap and len(body) >= (int(length[1]) if length else 0):
            return message
        if not (more := connection.recv(65_536)):
            raise ConnectionError
        message += more


def _up_to(place, message):
    return message[: PLACES[place](message.index(b"\r\n\r\n") + 4, len(message))]
