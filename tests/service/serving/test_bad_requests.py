"""Requests that are cut, slow, huge or not HTTP, and waits that hang up."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
import requests

from tests.support.servers import PATIENCE, Server, eventually

CHUNKED = "Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def strict(new_database):
    with ExitStack() as stack:
        url = new_database("sqlite", stack)
        yield stack.enter_context(Server(url, max_body_seconds=1, max_waiters=20))


@pytest.fixture
def send(strict, stack):
    def send(text):
        connection = socket.create_connection(("127.0.0.1", strict.port), PATIENCE)
        stack.enter_context(connection).sendall(text.encode())
        return connection

    return send


def creation(player):
    return f"POST /v1/games HTTP/1.1\r\nHost: neu\r\nAuthorization: Bearer {player.token}\r\n"


def problem(connection):
    with HTTPResponse(connection) as answer:
        answer.begin()
        assert answer.headers["Content-Type"] == "application/problem+json"
        return answer.status, json.load(answer)["code"]


@pytest.mark.parametrize(
    ("rest", "refusal"),
    [
        (CHUNKED + "zz\r\n{}\r\n0\r\n\r\n", (400, "malformed_json")),
        (CHUNKED + "2\r\n{}\r\n0\r\nno trailer\r\n\r\n", (400, "malformed_json")),
        (CHUNKED + "fffff\r\n" + " " * 70_000, (413, "too_large")),
        ("Content-Length: 1000000000\r\n\r\n", (413, "too_large")),
        ("Content-Length: 3000000\r\n\r\n" + " " * 3_000_000, (413, "too_large")),
        ("Content-Length: 20\r\n\r\n{}", (408, "request_timeout")),
        ("Content-Length: two\r\n\r\n{}", (400, "malformed_request")),
        (f"Cookie: {'c' * 9_000}\r\n\r\n", (431, "headers_too_large")),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_gets_a_problem_and_its_connection_is_closed(strict, send, rest, refusal):
    ada = strict.register()
    connection = send(creation(ada) + rest)
    assert problem(connection) == refusal
    assert connection.recv(1) == b""
    assert not list(ada.games(player=ada.me().name))
    assert "Traceback" not in strict.output


def test_a_long_url_gets_a_problem(send):
    assert problem(send(f"GET /{'a' * 9_000} HTTP/1.1\r\n\r\n")) == (414, "url_too_long")


@pytest.mark.parametrize(
    "rest", ["Content-Length: 17\r\n\r\n", "Content-Length: 17\r\n\r\n{}", CHUNKED + "2\r\n{}\r\n"]
)
def test_a_request_whose_body_is_cut_does_nothing_and_its_retry_works(strict, send, rest):
    ada = strict.register()
    connection = send(f"{creation(ada)}Idempotency-Key: k\r\n{rest}")
    connection.shutdown(socket.SHUT_WR)
    assert problem(connection) == (400, "malformed_json")
    retried = ada.create_game(private=True, idempotency_key="k")
    assert [table.id for table in ada.games(player=ada.me().name)] == [retried.id]


def test_no_caller_takes_every_place_and_a_hang_up_frees_one(strict, send):
    ada = strict.register()
    path = f"/v1/games/{ada.create_game().id}"
    waits = [send(f"GET {path}?wait=60 HTTP/1.1\r\nHost: neu\r\n\r\n") for _ in range(18)]
    eventually(lambda: strict.waiters() == 18)

    def status(**headers):
        url = f"{strict.url}{path}?wait=0.01"
        return requests.get(url, headers=headers, timeout=PATIENCE).status_code

    assert (status(), status(Authorization=f"Bearer {ada.token}")) == (429, 200)
    for connection in waits[1:]:
        connection.close()
    eventually(lambda: strict.waiters() <= 1)
    assert (status(), strict.waiters()) == (200, 1)  # The first has not run out of time yet.
    ada.cancel(path.rpartition("/")[2])
    assert waits[0].recv(15) == b"HTTP/1.1 200 OK"
