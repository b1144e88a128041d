"""The manual's examples run, its links lead somewhere, and its tables are complete."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from neu_service.api.http.problems import CODES
from neu_service.api.routes import RESOURCES
from neu_service.settings import Settings
from tests.support.databases import sql
from tests.support.servers import Server, clean_environment

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "sdk/README.md", *sorted(ROOT.glob("docs/*.md"))]


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('docs')}/neu.db") as server:
        yield server


@pytest.fixture
def run(own_server, tmp_path):
    """Runs a script as in a clone with an active environment, beside a server."""

    def run(program, parts):
        script = tmp_path / "script"
        script.write_text("\n".join(parts).replace("http://127.0.0.1:8000", own_server.url))
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.check_output(
            [*program, script],
            cwd=tmp_path,
            env=clean_environment(PATH=path, NEU_DATABASE_URL=own_server.database_url),
            stdin=subprocess.DEVNULL,
            text=True,
        )

    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=lambda *_: ["typescript"])
    return run


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=name_of)
def test_a_pages_python_runs(run, page):
    assert run([sys.executable], [*blocks(page, "python"), "print('The end.')"]).endswith("end.\n")


def test_the_readmes_commands_run_and_its_curl_game_is_won(run):
    printed = run(["bash", "-euo", "pipefail"], blocks(ROOT / "README.md", "sh"))
    assert '"winner":0' in printed
    assert "bob wins after 4 steps" in printed


def test_the_demo_plays_a_game_and_replays_it(run):
    printed = run(["bash"], ["python examples/demo.py"])
    game, steps = re.search(r"Played game (\w+) against careful, in (\d+) steps", printed).groups()
    assert re.search(f"Stopped the server.*Game {game}.*wins after {steps} steps", printed, re.S)


def test_the_query_runs(api, ada):
    ada.create(bots=["careful", "random"], join=False, rules={"lives": 1}, seed="query")
    [query] = blocks(ROOT / "docs/architecture.md", "sql")
    assert [times for _, times in sql(api.database_url, query)] == [1]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_somewhere(page):
    for file, _, anchor in re.findall(
        r"\]\((?!http)([^)#]*)(#([^)]*))?\)", page.read_text("utf-8")
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_every_setting_is_in_the_manual_with_its_default():
    page = (ROOT / "docs/operating.md").read_text("utf-8")
    written = dict(re.findall(r"^\| `(NEU_\w+)` \| `?([^|`]+)`? \|", page, re.M))
    assert list(written) == [f"NEU_{setting.name.upper()}" for setting in fields(Settings)]
    assert (
        Settings.from_environment({k: v for k, v in written.items() if v != "none"}) == Settings()
    )


def test_every_route_and_code_is_in_the_manual():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    routes = [f"{o.method} {o.path}" for r in RESOURCES for o in r.operations if "v1" in o.path]
    assert [route for route in routes if not re.search(f"`{re.escape(route)}[`?]", page)] == []
    assert [code for code in CODES if f"`{code}`" not in page] == []
