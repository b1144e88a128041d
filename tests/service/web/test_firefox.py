import os
import shutil

import pytest

from neu_sdk import Client, Rules, bots, play
from neu_sdk.viewer import replay_page
from tests.conftest import left_out
from tests.service.web.tables import PLAYABLE
from tests.support.firefox import running_firefox
from tests.support.servers import eventually

ENTER, END, RIGHT = "\ue007", "\ue010", "\ue014"
NOTE_FAULTS = """["error", "unhandledrejection", "securitypolicyviolation"].forEach(type =>
    addEventListener(type, event => event.defaultPrevented || faults.push(type)),
    window.faults = [])"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program := os.environ.get("NEU_TEST_FIREFOX") or found):
        left_out("These tests need firefox-esr on PATH, or its path in NEU_TEST_FIREFOX.")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


def test_a_newcomer_plays_a_whole_game_and_opens_its_review(server, firefox):
    host = server.register()
    options = {"seats": 2, "bots": ["careful"], "seed": "fox", "rules": Rules(lives=1)}
    id = host.create_game(join=False, **options).id
    firefox.goto(f"{server.url}/#/games/{id}")
    firefox.evaluate(NOTE_FAULTS)
    firefox.evaluate("""localStorage["neu.pace"] = '"instant"'""")
    firefox.click('.call [data-key="join"]')
    firefox.wait_for("dialog input:focus")
    firefox.press(ENTER)
    firefox.wait_for(".holding")
    me = Client(server.url, firefox.evaluate("JSON.parse(localStorage['neu.player /']).token"))

    while not (table := me.table(id)).is_over:
        eventually(lambda: len(firefox.texts(".told")) == table.step and firefox.texts(PLAYABLE))
        move = bots.careful(table.view())
        firefox.click(f".holding:nth-child({table.you.hand.index(move.card) + 1})")
        eventually(lambda: me.table(id).step > table.step, "the move")

    record = me.record(id)
    assert len(record.actions) > 6
    assert all(move == bots.careful(view) for view, move in record.decisions())
    go_on = """document.querySelector('.call [data-key="on"]')?.click()"""
    eventually(lambda: firefox.evaluate(go_on) or firefox.texts(".ranking li"))
    assert firefox.texts(".ranking li") == [record.players[seat] for seat in record.ranking]
    firefox.click('.call a[href$="costliest"]')
    firefox.wait_for(".slips")
    assert firefox.evaluate("faults") == []


def test_an_offline_replay_is_stepped_to_its_end(firefox, tmp_path):
    record = play([bots.careful, bots.random], seed="viewer")
    (path := tmp_path / "game.html").write_text(replay_page(record), encoding="utf-8")
    firefox.goto(f"{path.as_uri()}#step=4")
    firefox.wait_for(".total")
    firefox.evaluate(NOTE_FAULTS)
    firefox.press(RIGHT)
    eventually(lambda: firefox.evaluate("location.hash") == "#step=5", "the next step")
    assert firefox.texts(".total") == [str(list(record.replay())[5].total)]
    assert firefox.evaluate("getComputedStyle(document.querySelector('.table')).display") == "grid"
    firefox.press(END)
    eventually(lambda: firefox.texts(".call") == [f"{record.players[record.winner]} wins!"])
    assert firefox.evaluate("faults") == []
