"""`make lint` finds the faults of a new script, and passes over the first release's."""

import json
import shutil

import pytest

from tests.installing.programs import ROOT, needs, run

VIEWER, PAGES = "sdk/neu_sdk/viewer/static", "service/neu_service/web/static"
PLACES = [f"{VIEWER}/added.js", f"{PAGES}/added.js", f"{PAGES}/added/page.js", "examples/added.js"]
SOUND = """
import { h } from "../viewer/dom.js";

/** @param {string} name */
export const greeting = (name) => h("p", name);
"""


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """The first release's scripts, one sound new script, and a faulty one in each place."""
    needs("npm")
    run("make", "node_modules/.package-lock.json", cwd=ROOT)
    top = tmp_path_factory.mktemp("scripts")
    (top / "node_modules").symlink_to(ROOT / "node_modules")
    released = json.loads((ROOT / "tsconfig.json").read_text())["exclude"]
    for name in ["tsconfig.json", "eslint.config.mjs", *released]:
        if (ROOT / name).is_file():
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, top / name)
    for name in PLACES:
        (top / name).parent.mkdir(exist_ok=True)
        (top / name).write_text("export const same = (untyped) => untyped == 1;\n")
    (top / PAGES / "added/sound.js").write_text(SOUND)
    return top


def test_eslint_reports_the_faulty_scripts_and_no_others(tree):
    files = json.loads(run("npx", "eslint", "--format=json", cwd=tree, status=1).stdout)
    assert {file["filePath"] for file in files if file["messages"]} == {
        str(tree / name) for name in PLACES
    }


def test_typescript_reports_the_faulty_scripts_and_no_others(tree):
    output = run("node", ROOT / "tests/scripts/check_types.mjs", cwd=tree, status=1).stdout
    assert sorted(line.partition("(")[0] for line in output.splitlines()) == sorted(PLACES)


def test_the_lock_file_ties_nobody_to_a_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
