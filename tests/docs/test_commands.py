"""No command escapes the tests. One that is only mentioned, or cannot be run, at least exists."""

import re
import tomllib
from functools import cache
from importlib.util import find_spec

import pytest

from tests.docs.pages import PAGES, ROOT, blocks, commands, inline_code, name_of
from tests.docs.reader import NOT_RUN, look_up
from tests.promises import facts

COMMAND = re.compile(
    r"(\$ |NEU_\w+=\S+ |\.venv/bin/)*"
    r"(neu|neu-server|make|pip|python3?|pytest|curl|npm|node|git|docker|sudo|systemctl)( |$)"
)
FLAG = re.compile(r"--[\w-]+( |$)")
NOT_SHELL = {"python", "text", "json", "js", "sql"}


def shell_commands(page):
    return [each for kind, text in blocks(page) if kind == "sh" for each in commands(text)]


@cache
def flags_by_command():
    return {parser.prog: set(parser._option_string_actions) for parser in facts.commands()}


def unknown_words(command):
    """Return the subcommands, flags, targets, extras and modules in it that we do not have."""
    program, *words = re.findall(r"[^\s\[\]\",]+", command.removeprefix(".venv/bin/"))
    if program in ("neu", "neu-server"):
        while words and any(name.startswith(f"{program} ") for name in flags_by_command()):
            if words[0].startswith("-"):
                break
            program += f" {words.pop(0)}"
        if program not in flags_by_command():
            return [program]
        return [w for w in words if w.startswith("--") and w not in flags_by_command()[program]]
    if program.startswith("--"):
        return [] if any(program in flags for flags in flags_by_command().values()) else [program]
    if program == "make":
        targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
        benchmarks = [path.stem for path in (ROOT / "benchmarks").iterdir()]
        return [w for w in words if w.removeprefix("ONLY=") not in [*targets, *benchmarks, ""]]
    if program == "pip":
        extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        known = ["install", "-e", *extras["optional-dependencies"]]
        return [w for w in words if w not in known and not (ROOT / w / "pyproject.toml").exists()]
    if program == "python" and words[:1] == ["-m"]:
        return [] if find_spec(words[1]) else [words[1]]
    if program in ("python", "pytest"):
        return [word for word in words[:1] if not (ROOT / word).exists()]
    return []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_only_sh_blocks_have_commands(page):
    for kind, text in blocks(page):
        if kind != "sh":
            assert kind in NOT_SHELL
            assert [line for line in text.splitlines() if COMMAND.match(line.strip())] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_commands_that_are_not_run_exist(page):
    left_out = [command for command in shell_commands(page) if look_up(NOT_RUN, command)]
    mentioned = [code for code in inline_code(page) if COMMAND.match(code) or FLAG.match(code)]
    assert {each: wrong for each in left_out + mentioned if (wrong := unknown_words(each))} == {}


@pytest.mark.parametrize(
    ("command", "unknown"),
    [
        ("neu tournament begin LINK", "neu tournament begin"),
        ("neu-server games [--limit] [--watch]", "--watch"),
        ("--no-such-flag N", "--no-such-flag"),
        ("make serve", "serve"),
        ('make bench ONLY="arena speed"', "speed"),
        ('pip install ".[rl,mysql]"', "mysql"),
        (".venv/bin/python -m tests.promises.none", "tests.promises.none"),
    ],
)
def test_a_wrong_command_would_be_noticed(command, unknown):
    assert unknown_words(command) == [unknown]


@pytest.mark.parametrize("exception", NOT_RUN)
def test_every_exception_is_still_needed(exception):
    assert any(re.fullmatch(exception, each) for page in PAGES for each in shell_commands(page))
