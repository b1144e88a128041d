import json
import re
import shutil
from pathlib import Path

import pytest

from tests.installing.programs import ROOT, needs, run
from tests.support.proxy import Proxy

EXAMPLE = Path("examples", "typescript")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A copy of the example, with its types generated and checked."""
    needs("npm")
    top = tmp_path_factory.mktemp("typescript")
    generated = shutil.ignore_patterns("node_modules", "dist", "contract.d.ts")
    shutil.copytree(ROOT / EXAMPLE, top / EXAMPLE, ignore=generated)
    shutil.copy(ROOT / "openapi.yaml", top)
    run("npm", "ci", "--prefer-offline", "--no-audit", cwd=top / EXAMPLE)
    run("npm", "run", "build", cwd=top / EXAMPLE)
    return top / EXAMPLE


def test_it_plays_a_whole_game_and_checks_the_deal(built, server):
    output = run("npm", "start", "--", server.url, cwd=built).stdout
    with server.register() as client:
        deal = client.replay(re.search(r"wins game (\w+)", output)[1], 0)
    assert " | ".join(map(" ".join, deal.hands)) in output


@pytest.mark.parametrize(
    ("field", "lie", "complaint"),
    [
        ("seed", "another", "not the one that was promised"),
        ("hands", [["50"] * 3] * 3, "does not follow from the seed"),
    ],
)
def test_it_catches_a_server_that_cheats(built, server, field, lie, complaint):
    def cheat(method, path, answer):
        status, headers, body = answer
        table = json.loads(body)
        return (
            status,
            headers,
            json.dumps(table | {field: lie}).encode() if table.get(field) else body,
        )

    with Proxy(server, spoil=cheat) as proxy:
        assert complaint in run("node", "dist/play.js", proxy.url, cwd=built, status=1).stderr


def test_its_lock_file_ties_nobody_to_a_registry():
    packages = json.loads((ROOT / EXAMPLE / "package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
