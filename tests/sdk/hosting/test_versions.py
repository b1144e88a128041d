import json
import os
import sqlite3
import subprocess
import sys
from hashlib import sha256
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from neu_sdk import bots, play
from neu_sdk.hosting import sources
from neu_sdk.hosting.versions import BUILT_IN_VERSIONS
from neu_sdk.text.layout import as_text
from tests.support.hand_ins import BOT, found, notebook, put, zipped

FILES = {"bot.py": BOT, "data/w.json": "[1]", "try.ipynb": notebook("1")}


def version(bot, **options):
    [only] = found(bot, **options)[0].values()
    return only


def test_the_same_files_have_the_same_version_wherever_they_are():
    clutter = {".DS_Store": "", "__pycache__/a.pyc": "", "try.ipynb": notebook("1", output="1")}
    put(FILES, "ada")
    put(FILES | clutter, "far/ben/repo-main")
    put({"cy.zip": zipped(dict(reversed(FILES.items())))})
    assert {version(bot) for bot in ("ada", "ben=far/ben", "cy.zip")} == {"aaa24d9c"}


def test_any_other_change_is_a_new_version():
    changes = [{}, {"bot.py": f"{BOT}#"}, {"data/w.json": "[2]"}, {".w": ""}, {".v": ""}]
    changes += [{"try.ipynb": notebook("2")}, {"command.txt": "a"}, {"command.txt": "a", "b": ""}]
    for number, change in enumerate(changes):
        put(FILES | change, f"{number}")
    assert len({version(f"a={number}") for number in range(8)}) == 8


@pytest.mark.parametrize(
    ("address", "file", "counts"),
    [
        ("ada.py", "brain.py", True),
        ("ada.py", "w.json", True),
        ("ada.py", "other.py", False),
        ("ada:bot", "brain.py", True),
        ("exec:python ada.py", "ada.py", True),
        ("exec:python ada.py", "other.py", False),
        ("exec:java -cp . Bot", "other.py", True),
        ("exec:java -cp . Bot", "games.jsonl", False),
    ],
)
def test_a_bot_that_is_named_has_the_version_of_the_files_that_it_names(address, file, counts):
    put({"ada.py": f"import brain\nopen('w.json')\n{BOT}", "brain.py": "", "w.json": ""})
    before = version(address, trust=True, private=["games.jsonl"])
    put({file: "# New"})
    assert (version(address, trust=True, private=["games.jsonl"]) != before) == counts


def test_the_call_and_the_command_count():
    put({"a.py": ""})
    addresses = ["a.py:make(k=2)", "a.py:make(k=3)", "a.py:other", "exec:a 1", "exec:a 2"]
    assert len(set(map(version, addresses))) == 5


def test_long_code_is_not_parsed_whole_and_too_much_is_refused():
    table = f"TABLE = [{'1,' * 200_000}]\n"
    assert sources.imported_by(f"{table}import a, b\nfrom c import (\n d)".encode())[:2] == [*"ab"]
    put({"class/ada.py": "#" * (sources.MAX_CODE_BYTES + 1)})
    assert "more than 16 MiB of Python" in found("class")[1]["ada"]


@pytest.mark.parametrize("name", bots.BUILT_IN)
def test_a_built_in_bots_version_is_a_hash_of_its_play(name):
    tables = [[bots.BUILT_IN[name]] * seats for seats in (2, 2, 2, 3, 4, 7)]
    games = [play(table, seed=seed).actions for seed, table in enumerate(tables)]
    moves = " ".join(str(action.move) for game in games for action in game)
    assert BUILT_IN_VERSIONS[name] == sha256(moves.encode()).hexdigest()[:8]
    assert version(name)[1:] == BUILT_IN_VERSIONS[name][1:]
    assert as_text(version(name)) == version(name)


SCRIPT = """
import dataclasses, enum, functools, json, logging, re, threading, typing
from random import choice
import numpy, parts.brain
from neu_sdk import Card, Move, Rules, bots
from neu_sdk.lab import rl
from neu_sdk.lab.leagues.lineup import line_up

LIKED, WEIGHTS = {"PASS", "TURN", "SHOT", Card("101")}, numpy.arange(3) * 1.5
TOOLS = threading.Lock(), logging.getLogger("a"), re.compile("a"), Move("3"), Rules(2)
class Mood(enum.Enum): BOLD = 1
class Pair(typing.NamedTuple): a: int
@functools.cache
def worth(card): return card in {"1", "2", "3"} or worth(card) + 7
def function(view, k=1): return choice([worth, LIKED, TOOLS, Mood.BOLD, Pair(1), bots.careful])
def imports(view):
    import late
def reads(view): return open("w.json")
@dataclasses.dataclass(slots=True)
class Player:
    weights: object = dataclasses.field(default_factory=list)
    @property
    def depth(self): return 4
    @staticmethod
    def think(): return parts.brain.think()
    def __call__(self, view): return self.depth
field = {
    "function": function, "partial": functools.wraps(function)(functools.partial(function, k=2)),
    "class": Player,
    "instance": Player(WEIGHTS), "policy": rl.as_bot(lambda seen: WEIGHTS.argmax()),
    "imports": imports, "reads": reads,
}
with line_up(field, trust=False) as lineup:
    print(json.dumps({each.name: each.version for each in lineup.entrants}))
"""
BESIDE = {"parts/brain.py": "def think(): return 5", "late.py": "A = 6", "w.json": "[8]"}


def versions_of_script(folder, changes, hash_seed):
    files = {"script.py": SCRIPT, **BESIDE}
    for old, new in changes.items():
        files = {name: text.replace(old, new) for name, text in files.items()}
    put(files, folder)
    options = {"cwd": folder, "env": os.environ | {"PYTHONHASHSEED": hash_seed}}
    return json.loads(subprocess.check_output([sys.executable, "script.py"], **options))


@pytest.mark.slow
def test_a_python_bot_has_the_version_of_its_code_and_its_values():
    first = versions_of_script("first", {}, "1")
    assert len(set(first.values())) == len(first)
    trials = [
        ({"\nclass Mood": "\n\n# Moved.\nclass Mood"}, []),
        ({"k=2": "k=3", "* 1.5": "* 2.5"}, ["partial", "instance", "policy"]),
        ({"+ 7": "+ 8", "A = 6": "A = 7"}, ["function", "partial", "imports"]),
        ({"return 5": "return 6", "[8]": "[9]"}, ["class", "instance", "reads"]),
    ]
    for number, (changes, changed) in enumerate(trials, 2):
        now = versions_of_script(Path(f"{number}"), changes, f"{number}")
        assert [name for name in first if now[name] != first[name]] == changed


def test_weights_beside_a_bots_module_count_from_any_working_folder(monkeypatch):
    code = "import pathlib\ndef bot(view): return pathlib.Path(__file__).with_name('w.json').open()"
    put({"agent.py": code, "w.json": "[1]"}, "elsewhere")
    spec = spec_from_file_location("agent", Path("elsewhere/agent.py").resolve())
    monkeypatch.setitem(sys.modules, "agent", agent := module_from_spec(spec))
    spec.loader.exec_module(agent)
    first = version(agent.bot)
    monkeypatch.chdir("elsewhere")
    assert version(agent.bot) == first
    Path("w.json").write_text("[2]")
    monkeypatch.chdir("..")
    assert version(agent.bot) != first


def test_a_bot_that_cannot_be_looked_into_is_always_new():
    connection = sqlite3.connect(":memory:")

    def bot(view):
        return connection

    assert version(bot) != version(bot)
    connection.close()
