import re
import runpy
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from neu_sdk import Rules
from tests.support.servers import Server, clean_environment, eventually

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("kind", ["sqlite"])
def test_the_chart_counts_every_turn_and_shows_that_101_is_dangerous(api, ada, tmp_path):
    games = [ada.create(bots=["careful"] * 2, join=False, seed=seed) for seed in range(12)]
    runpy.run_path(str(EXAMPLES / "danger_chart.py"))["main"](api.database_url, tmp_path / "a.svg")
    texts = " ".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    shares, turns = zip(*re.findall(r"(\d+)% of (\d+) turns", texts), strict=True)
    assert sum(map(int, turns)) == sum(ada.table(game)["step"] for game in games)
    assert int(shares[-1]) > int(shares[0]) > 0


def test_the_announcer_outlives_its_server_and_resumes_where_it_stopped(tmp_path, stack):
    def start():
        command = [sys.executable, EXAMPLES / "announcer.py", server.url]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = subprocess.Popen(command, cwd=tmp_path, env=clean_environment(), **pipes)
        stack.enter_context(process)
        stack.callback(process.kill)
        assert process.stderr.readline().startswith("Following")
        return process

    def play():
        table = ada.create_game(bots=["careful", "random"], join=False, rules=Rules(lives=1))
        winner, loser = (table.seats[seat].name for seat in table.ranking)
        return f"{winner} beat {loser}: {server.url}/#/games/{table.id}\n"

    server = stack.enter_context(Server(f"sqlite:///{tmp_path}/neu.db"))
    ada = stack.enter_context(server.register())
    play()
    announcer = start()
    assert play() == announcer.stdout.readline()
    server.kill()
    server.start()
    assert play() == announcer.stdout.readline()
    bookmark, last = tmp_path / "announcer.cursor", list(ada.events())[-1]
    eventually(lambda: bookmark.read_text() == last.id)
    announcer.kill()
    announcer.wait()
    missed = [play(), play()]
    announcer = start()
    assert [announcer.stdout.readline() for _ in missed] == missed
