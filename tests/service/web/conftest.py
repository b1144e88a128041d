import json
import os
import shutil
from email.utils import format_datetime
from io import BytesIO
from socketserver import ThreadingMixIn
from threading import Thread
from wsgiref.simple_server import WSGIServer, make_server

import pytest
from playwright.sync_api import expect, sync_playwright

from neu_sdk import Client
from neu_service.usecases import events
from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import scheduler
from tests.conftest import left_out
from tests.support.hosting import Instance
from tests.support.servers import Server

PATIENCE_MS = 30_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


# Playwright keeps an event loop running in this thread, which must not outlast these tests.
@pytest.fixture(scope="package")
def browser():
    # The headless shell is Chromium without its own windows and menus, at half the cost.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    path = os.environ.get("NEU_TEST_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        left_out("The browser tests need chromium on PATH, or its path in NEU_TEST_CHROMIUM.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser):
    """Open an address in a browser of its own. Any error in its console fails the test.

    `refused` lets pass the line that Chromium itself logs for a request that fails.
    """
    contexts, errors = [], []

    def visit(url, player=None, *, pace="instant", refused=False, **options):
        def note(message):
            if message.type == "error" and not (refused and "Failed to load" in message.text):
                errors.append(message.text)

        context = browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        remembered = {"neu.pace": pace}
        if player:
            me = player.me()
            remembered["neu.player /"] = {"id": me.id, "name": me.name, "token": player.token}
        context.add_init_script(
            f"""if (location.host && !localStorage.length)
                  for (const [key, value] of Object.entries({json.dumps(remembered)}))
                    localStorage[key] = JSON.stringify(value);"""
        )
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


class Threaded(ThreadingMixIn, WSGIServer):
    request_queue_size = 100


@pytest.fixture
def site(new_database, stack, clock):
    """A server whose clock stands still until the test calls `later`."""
    clock.advance(seconds=0)
    site = stack.enter_context(Instance(new_database("sqlite", stack), clock=clock))
    events.keep_publishing(site.service)

    def dated(environ, start_response):
        def start(status, headers, *error):
            return start_response(status, [*headers, ("Date", format_datetime(clock(), True))])

        body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
        answer = site.app(environ | {"wsgi.input": BytesIO(body)}, start)
        site.closings += b'"lease_seconds":15' in body
        return answer

    site.closings = 0
    server = stack.enter_context(make_server("127.0.0.1", 0, dated, Threaded))
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    stack.callback(server.shutdown)
    stack.callback(site.service.stop)  # Closing the server waits for the requests that are held.
    site.url = f"http://127.0.0.1:{server.server_port}"
    return site


@pytest.fixture
def own_server(new_database, stack):
    """On the shared one, other tests' players can fill the first page of the leaderboard."""
    return stack.enter_context(Server(new_database("sqlite", stack)))


@pytest.fixture
def players(site, stack):
    return [stack.enter_context(Client.register(site.url, name)) for name in ("ada", "bob")]


@pytest.fixture
def later(site, clock):
    def later(**time):
        clock.advance(**time)
        clocks.sweep(site.service)
        assert not scheduler.sweep(site.service)

    return later
