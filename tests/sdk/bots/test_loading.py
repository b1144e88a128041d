import sys

import pytest

from neu_sdk import InvalidValue, bots
from neu_sdk.running.loading import load_bot


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return tmp_path


def test_a_built_in_is_found_however_it_is_typed():
    assert load_bot(" Expert ") is bots.expert


def test_a_bot_is_found_in_a_file_or_a_module(folder):
    (folder / "my bot.py").write_text("\ufeffdef bot(view): return 'ファイル'\r\n", "utf-8")
    (folder / "loaded_as_module.py").write_text("def bot(view): return 'module'")
    assert load_bot("my bot.py:bot")(None) == "ファイル"
    assert load_bot("loaded_as_module:bot")(None) == "module"


def test_two_versions_of_a_bot_keep_their_own_neighbours(folder):
    for version in ("old", "new"):
        (folder / version).mkdir()
        (folder / version / "tuning.py").write_text(f"NAME = {version!r}")
        (folder / version / "bot.py").write_text("import tuning\ndef bot(view): return tuning.NAME")
    old, new = load_bot("old/bot.py:bot"), load_bot("new/bot.py:bot")
    assert (old(None), new(None)) == ("old", "new")


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("wizard", "", "random, careful or expert"),
        ("bot.py", "", "has no bot"),
        ("gone.py:bot", "", "Cannot load gone.py: FileNotFoundError"),
        ("no_such_module:bot", "", "Cannot load no_such_module: ModuleNotFoundError"),
        ("bot.py:bot", "def bot(", r"SyntaxError.*bot\.py, line 1"),
        ("bot.py:bot", "raise SystemExit(3)", "Cannot load bot.py: SystemExit"),
        ("bot.py:bot", "bot = 3", "has no function called bot"),
    ],
)
def test_what_is_no_bot_is_refused_with_the_reason(folder, name, source, message):
    (folder / "bot.py").write_text(source)
    with pytest.raises(InvalidValue, match=message):
        load_bot(name)
