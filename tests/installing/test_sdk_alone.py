import re
import sys
import tomllib

import pytest

from neu_sdk import Record
from tests.installing.environments import USERS_SCRIPT, Environment
from tests.installing.programs import ROOT, run

NEEDED = {
    "cloudpickle",
    "msgspec",
    "requests",
    "certifi",
    "charset-normalizer",
    "idna",
    "urllib3",
}
EXTRAS = tomllib.loads((ROOT / "sdk/pyproject.toml").read_text())["project"][
    "optional-dependencies"
]


@pytest.fixture(scope="module")
def sdk(source, tmp_path_factory):
    return Environment(tmp_path_factory.mktemp("sdk")).install("./sdk", cwd=source)


@pytest.fixture(scope="module")
def sdk_from_git(git_url, tmp_path_factory):
    return Environment(tmp_path_factory.mktemp("sdk")).install(f"{git_url}#subdirectory=sdk")


@pytest.mark.parametrize("origin", ["sdk", "sdk_from_git"])
def test_it_needs_few_packages_and_plays_offline_and_online(origin, request, server):
    sdk = request.getfixturevalue(origin)
    assert sdk.versions().keys() == {"neu-sdk"} | NEEDED
    assert not (sdk.programs / "neu-server").exists()

    assert sdk.play_online(server.url).ranking
    assert Record.load(sdk.folder / "offline.json").players == ("greedy", "expert")

    sdk.run("neu", "replay", "offline.json", "--html", "game.html")
    page = (sdk.folder / "game.html").read_text("utf-8")
    assert all(part in page for part in ("<script", "<style", "greedy"))


@pytest.mark.parametrize(
    ("extra", "command"),
    [
        ("rl", ["python", "-c", "import neu_sdk.lab.rl"]),
        ("dask", ["neu", "arena", "careful", "random", "--dask", "127.0.0.1:8786"]),
    ],
)
def test_a_missing_extra_names_the_command_that_adds_it(sdk, extra, command):
    last_line = sdk.run(*command, status=1).stderr.splitlines()[-1]
    _, _, packages = last_line.partition(f"{extra} extra. Add it with: pip install ")
    assert re.findall('"(.+?)"', packages) == EXTRAS[extra]


def test_a_users_script_passes_strict_mypy_and_a_mistake_in_it_does_not(sdk):
    script = USERS_SCRIPT.read_text()
    (sdk.folder / "right.py").write_text(script)
    (sdk.folder / "wrong.py").write_text(script.replace("assert table.winner is not None", "pass"))
    mypy = sys.executable, "-m", "mypy", "--config-file=", "--strict", "--disallow-any-expr"
    python = f"--python-executable={sdk.programs / 'python'}"

    report = run(*mypy, python, "right.py", "wrong.py", cwd=sdk.folder, status=1).stdout

    [error] = [line for line in report.splitlines() if ": error:" in line]
    assert re.match(r'wrong\.py.*"int \| None"', error)
