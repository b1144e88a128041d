import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import left_out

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
