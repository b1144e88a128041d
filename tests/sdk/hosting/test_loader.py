import subprocess
import sys

import pytest

from neu_sdk import InvalidValue, bots, play
from neu_sdk.hosting.entrants import entrant

pytestmark = pytest.mark.slow  # Each starts a process.
SAYS = "def says(view, word): return view.note(word) or view.legal[0]\n"


def first_note(address):
    return play([address, "random"], first_seat=0).actions[0].note


def test_a_built_in_is_found_however_it_is_typed():
    assert entrant(" Expert ").bot is bots.expert


def test_a_bot_is_found_in_a_file_or_a_module(folder):
    (folder / "my bot.py").write_text(
        f"\ufeff{SAYS}def bot(v): return says(v, 'ファイル')\r\n", "utf-8"
    )
    (folder / "loaded_as_module.py").write_text(f"{SAYS}def bot(v): return says(v, 'module')")
    assert first_note("my bot.py:bot") == "ファイル"
    assert first_note("loaded_as_module:bot") == "module"


def test_a_cached_function_without_arguments_is_no_bot(write):
    helper = "import functools\n@functools.cache\ndef weights(): return 'found'\n"
    write("ada.py", f"{helper}def mine(view): return view.note(weights()) or view.legal[0]")
    assert first_note("ada.py") == "found"


def test_a_file_loads_the_pickle_that_it_wrote_as_a_script(write):
    write(
        "ada.py",
        """
        import pathlib, pickle
        class Policy:
            word = "untrained"
        if __name__ == "__main__":
            (policy := Policy()).word = "trained"
            pathlib.Path("policy").write_bytes(pickle.dumps(policy))
        POLICY = pickle.loads(pathlib.Path("policy").read_bytes())
        def bot(view): return view.note(POLICY.word) or view.legal[0]
        """,
    )
    subprocess.run([sys.executable, "ada.py"], check=True)
    assert first_note("ada.py") == "trained"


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
        ("bot.py:mine", "def other(view): ...", "called mine. It has other."),
        ("bot.py", "def a(view): ...\ndef b(view): ...", "several bots: a and b.*bot.py:b"),
        ("bot.py", "\nimport wizardry", r"'wizardry' \(bot.py, line 2\). Install it"),
        ("bot.py", "class B:\n def __init__(s, k): ...\n def __call__(s, v): ...", r"class, \(k\)"),
        ("bot.py:B(z=1)", "class B:\n def __call__(s, view): ...", "does not fit the arguments"),
        ("bot.py", "open('weights.json')", r"line 1\). Find a file beside the bot"),
        ("bot.py", "pass".encode("utf-16-le").decode(), "Save the file as UTF-8"),
        ("bot.py:make(k=open('x', 'w'))", "", "Give plain values"),
        ("bot.py:make(1)(2)", "", "Give plain values"),
        ("bot.py:make(**{})", "", "Give plain values"),
        ("bot.py:make(j=1)", "def make(k): ...", "unexpected keyword argument 'j'"),
        ("bot.py:make()", "def make(): ...", "A bot is a function"),
        ("bot.py:make", "def make(): ...", r"with a view alone.*bot\.py:make\(\)"),
        ("bot.py:B", "class B:\n def move(self, view): ...", "Give it a method `__call__"),
        ("exec:", "", "The command is empty"),
        ("exec:node 'bot.js", "", "No closing quotation"),
    ],
)
def test_what_is_no_bot_is_refused_with_the_reason(folder, name, source, message):
    (folder / "bot.py").write_text(source)
    with pytest.raises(InvalidValue, match=message):
        first_note(name)


def test_an_error_in_an_imported_module_is_told_with_its_place(write):
    write("bot.py", "import tactics.deep")
    write("tactics/deep.py", "\n1 / 0")
    with pytest.raises(InvalidValue, match=r"division by zero \(tactics/deep.py, line 2\)"):
        first_note("bot.py")


@pytest.mark.parametrize(
    "source",
    [
        "def mine(view): return 'found'",
        "def other(view): ...\nbot = lambda view: 'found'",
        "from neu_sdk.bots import careful\ndef score(move): ...\ndef mine(view): return 'found'",
        "class Notes: ...\ndef _try(view): ...\ndef mine(view, depth=2): return 'found'",
    ],
)
def test_a_file_alone_means_its_only_bot_or_the_one_called_bot(write, source):
    write("ada.py", source.replace("'found'", "view.note('found') or view.legal[0]"))
    assert first_note("ada.py") == "found"


@pytest.mark.parametrize(
    "bot", ["make(2, word='a=b:c')", "Mine(2, 'a=b:c')", "tuned(k=2, word='a=b:c')"]
)
def test_arguments_go_to_a_factory_a_class_or_the_bot_itself(write, bot):
    write(
        "bot.py",
        """
        def tuned(view, k=0, word=""):
            view.note(word * k)
            return view.legal[0]
        def make(k, word): return lambda view: tuned(view, k, word)
        class Mine:
            def __init__(self, k, word): self.play = make(k, word)
            def __call__(self, view): return self.play(view)
        """,
    )
    record = play([f"bot.py:{bot}", "random"], first_seat=0)
    assert (record.players[0], record.actions[0].note) == (bot, "a=b:ca=b:c")
