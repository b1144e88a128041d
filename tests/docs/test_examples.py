"""The manual's Python and shell examples run, each page's in order."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.docs.pages import PAGES, ROOT, blocks, name_of
from tests.support.databases import sql
from tests.support.servers import PATIENCE, Server, clean_environment

BASH = ["bash", "-euo", "pipefail"]
README, CONTESTS = ROOT / "README.md", ROOT / "docs/contests.md"


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('docs')}/neu.db") as server:
        yield server


class Terminal:
    """As in a clone with an active environment, beside a server."""

    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        shutil.copytree(ROOT / "examples", folder / "examples", ignore=lambda *_: ["typescript"])

    def start(self, program, parts):
        script = re.sub(r"http://(127.0.0.1|HOST):8000", self.server.url, "\n".join(parts))
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        file = self.folder / f"script{len(list(self.folder.glob('script*')))}"
        file.write_text(script, "utf-8")
        return subprocess.Popen(
            [*program, file],
            cwd=self.folder,
            env=clean_environment(PATH=path, NEU_DATABASE_URL=self.server.database_url),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, program, parts):
        with self.start(program, parts) as process:
            printed = process.stdout.read()
        assert process.returncode == 0, printed
        return printed


@pytest.fixture
def terminal(own_server, tmp_path):
    (tmp_path / "neu.db").symlink_to(own_server.database_url.removeprefix("sqlite:///"))
    return Terminal(tmp_path, own_server)


@pytest.mark.parametrize("page", [page for page in PAGES if page != CONTESTS], ids=name_of)
def test_a_pages_python_runs_and_then_its_commands(terminal, page):
    if python := blocks(page, "python"):
        assert terminal.run([sys.executable], [*python, "print('The end.')"]).endswith("end.\n")
    printed = terminal.run(BASH, [*blocks(page, "sh"), "echo The end."])
    assert printed.endswith("end.\n")
    if page == README:
        assert '"winner":0' in printed
        assert "bob wins after 4 steps" in printed


def test_a_contest_is_held_as_the_manual_says(tmp_path, stack):
    """Only the number of games is smaller."""
    commands = [block.replace("--games 200", "--games 4") for block in blocks(CONTESTS, "sh")]
    league, create, enter, start, watch = commands
    server = stack.enter_context(Server(f"sqlite:///{tmp_path}/neu.db", registration_key="spring"))
    terminal = Terminal(tmp_path, server)
    (tmp_path / "class").mkdir()
    for file in ("class/ada.py", "class/ben.py", "bot.py"):
        (tmp_path / file).write_text("def bot(view): return (view.safe or view.legal)[0]")

    terminal.run(BASH, [league])
    assert len((tmp_path / "league.csv").read_text("utf-8").splitlines()) == 1 + 3

    link = re.search(r"http\S+/tournaments/\w+", terminal.run(BASH, [create]))[0]
    student = stack.enter_context(terminal.start(BASH, [f"exec {enter.replace('LINK', link)}"]))
    stack.callback(student.kill)
    entered = link.replace("#", "v1") + "?wait=60&after_version=1"
    terminal.run(BASH, [f"curl -fs '{entered}'", (start + watch).replace("LINK", link)])
    assert student.wait(PATIENCE) == 0
    assert len((tmp_path / "standings.csv").read_text("utf-8").splitlines()) == 1 + 2
    assert len((tmp_path / "tournament.jsonl").read_text("utf-8").splitlines()) == 4


def test_the_demo_plays_a_game_and_replays_it(terminal):
    printed = terminal.run(BASH, ["python examples/demo.py"])
    game, steps = re.search(r"Played game (\w+) against careful, in (\d+) steps", printed).groups()
    assert re.search(f"Stopped the server.*Game {game}.*wins after {steps} steps", printed, re.S)


def test_the_query_runs(api, ada):
    ada.create(bots=["careful", "random"], join=False, rules={"lives": 1}, seed="query")
    [query] = blocks(ROOT / "docs/architecture.md", "sql")
    assert [times for _, times in sql(api.database_url, query)] == [1]
