import os
import shlex
from pathlib import Path
from textwrap import indent
from unicodedata import normalize

import pytest

from neu_sdk import Rules
from neu_sdk.cli import main
from neu_sdk.hosting.sources import imported_by
from neu_sdk.lab import league
from tests.installing.programs import needs
from tests.support.hand_ins import BOT, found, notebook, put, zipped

WITH_BRAIN = {
    "bot.py": "from brain import choose\ndef bot(view): return choose(view)",
    "brain.py": "def choose(view): return view.legal[0]",
}


def within(folder, files):
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def test_each_hand_in_is_named_after_its_file_or_folder():
    names = "Cy.PY ada.py ben.v2/bot.py dot.py dot/bot.py fay.py.txt fay.pdf gus.py"
    others = "README.md readme.pdf LICENSE a.csv league.html games.jsonl.gz Thumbs.db ~$a.docx"
    hidden = ".DS_Store ._ada.py __MACOSX/a test_bots.py conftest.py tests/bot.py logs/ada.log"
    put(dict.fromkeys(f"{names} {others} {hidden}".split(), BOT), "class")
    put({"gus.zip": zipped({"bot.py": BOT}), "hal.ipynb": notebook(BOT), "new_logs/": ""}, "class")
    bots, left_out = found("class", private=["class/new_logs"])
    assert " ".join(bots) == "ada ben.v2 Cy dot dot.py fay gus gus.zip hal"
    assert left_out == {}


@pytest.mark.parametrize(
    "files",
    [
        {"ぱだ.py": BOT},
        {normalize("NFD", "ぱだ.py"): BOT},
        {"ぱだ.zip": zipped({"repo-main/ぱだ.py": BOT, "__MACOSX/repo-main/._a.py": "x"})},
        {"ぱだ/week 2.zip": zipped({"inner.ZIP": zipped({"ぱだ.py": BOT})})},
        {"ぱだ_12345_assignsubmission_file/ぱだ.py": BOT},
        {"ぱだ_9_assignsubmission_file_/ぱだ.py": BOT, "ぱだ_9_assignsubmission_comments_/a": ""},
        {"ぱだ_77_assignsubmission_file_ぱだ.py": BOT},
        {"ぱだ_LATE_123_456_ぱだ-2.py": BOT},
        {"ぱだ_123_999_mine-1.zip": zipped({"ぱだ.py": BOT}), "ぱだ_123_998_report.pdf": ""},
    ],
    ids=range(9),
)
def test_a_student_keeps_a_name_and_a_version_however_the_bot_comes(files):
    put({"first/ぱだ.py": BOT, **within("class", files)})
    files = {**files, "ben.py": BOT}
    put({"class/ben.py": BOT, "a.zip": zipped(files), "b.zip": zipped(within("top/week", files))})
    put({"c.zip": zipped({"README.txt": "", **within("top", files)})})
    expected = found("first", "class/ben.py")
    assert list(expected[0]) == ["ぱだ", "ben"]
    assert [found(given) for given in ("class", "a.zip", "b.zip", "c.zip")] == [expected] * 4


def test_namesakes_are_told_apart_by_their_numbers():
    put({f"class/Li Wei_{number}_assignsubmission_file/bot.py": BOT for number in (1, 2)})
    assert list(found("class")[0]) == ["Li Wei (1)", "Li Wei (2)"]


def test_no_file_name_stops_a_league():
    put({"ada/bot.py": BOT, "ada.py": BOT, "ada.py.zip": zipped({"bot.py": BOT})}, "class")
    put({os.fsdecode("山田.py".encode("cp932")): BOT}, "class")
    os.mkfifo("class/pipe.py")
    bots, left_out = found("class")
    assert list(bots) == ["ada", "ada.py", "ada.py.zip", r"\udc8eR\udc93c"]
    assert left_out == {"pipe": "pipe.py is not a file or a folder."}


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"ada.pdf": ""}, "ada.pdf is not a .py file. A bot is a .py file or a notebook."),
        ({"ada/report.docx": ""}, "It has only report.docx, and no bot. A bot is a .py file"),
        ({"ada_123_456_photo.png": ""}, "It has only photo.png, and no bot."),
        ({"ada/": ""}, "It is empty."),
        ({"ada.zip": zipped({})}, "It is empty."),
        ({"ada.tar.gz": ""}, "only .zip is unpacked"),
        ({"ada/bot.7z": ""}, "only .zip is unpacked"),
        ({"ada/test_bot.py": BOT}, "is never the bot. Call its file bot.py."),
        ({"ada/a.py": BOT, "ada/b.py": BOT}, "It has a.py and b.py, and no command.txt, bot.py"),
        ({"ada/a.zip": "", "ada/b.zip": ""}, "It has a.zip and b.zip. Hand in only one"),
        ({"ada.ipynb": notebook(BOT)[:50]}, "ada.ipynb is not a whole notebook."),
        ({"ada_123_456_a.py": BOT, "ada_123_457_a.py": BOT}, "two files of one name"),
    ],
    ids=range(12),
)
def test_what_cannot_play_is_accounted_for(files, reason):
    put(files, "class")
    bots, left_out = found("class")
    assert (bots, list(left_out)) == ({}, ["ada"])
    assert reason in left_out["ada"]


@pytest.mark.parametrize("beside", [[], ["careful"], ["k2"]])
@pytest.mark.parametrize(
    ("files", "names"),
    [
        (WITH_BRAIN, ["k"]),
        ({"k.py": BOT, "train.py": "", "test_k.py": BOT, "data/a.json": ""}, ["k"]),
        ({"bot.py": f"{BOT}open('model.zip')", "model.zip": ""}, ["k"]),
        ({"command.txt": "python play.py", "play.py": BOT}, ["k"]),
        ({"main.py": BOT, "ada.py": BOT}, ["ada", "main"]),
        ({"main.py": BOT, "ada/mine.py": BOT}, ["ada", "main"]),
        ({"main.py": "import a, b, c, d", **{f"{n}.py": BOT for n in "abcd"}}, [*"abcd", "main"]),
        ({"main.py": BOT, **{f"{n}.py": "def f(v): ..." for n in "abcd"}}, [*"abcd", "main"]),
        ({"ada.py": BOT}, ["ada"]),
    ],
    ids=range(9),
)
def test_what_a_folder_holds_decides_whether_it_is_a_class(files, names, beside):
    put(within("k", files) | {"k2/zoe.py": BOT})
    bots, left_out = found("k", *beside)
    assert (list(bots)[: len(names)], len(bots), left_out) == (names, len(names + beside), {})


def test_a_zip_in_which_only_one_file_looks_like_a_bot_is_still_a_class():
    put({"week.zip": zipped({"ada.py": BOT, "ben.py": "def choose(v): return v.legal[0]"})})
    assert list(found("week.zip")[0]) == ["ada", "ben"]


def test_an_import_that_no_folder_could_hold_is_not_looked_for():
    endless = "a." * 20_000
    assert imported_by(f"import b.c, {endless}a\nfrom {endless}a import x, y".encode()) == ["b.c"]


def test_every_student_on_a_platform_is_one_hand_in():
    files = {
        "mo_126_900_bot.py": BOT,
        "mo_126_901_x_1_assignsubmission_file_bot.py": BOT,
        "_118_902_bot.py": BOT,
        "fumi_LATE_116_text.html": "",
        "Ben_1001_assignsubmission_file_bot.py": BOT,
        "Ben_1001_assignsubmission_onlinetext/onlinetext.html": "",
    }
    put(files, "class")
    bots, left_out = found("class")
    assert (sorted(bots), list(left_out)) == (["118", "Ben", "mo"], ["fumi"])


def test_a_bot_that_is_ignored_or_in_doubt_is_named(capsys):
    files = {"_kim.py": BOT, "fumi.txt": BOT, "kai.ipynb.txt": "", "notes.txt": "", "ada.py": BOT}
    put(files | {"ben/old/bot.py": BOT, "ben/src/final/bot.py": BOT}, "class")
    bots, left_out = found("class")
    assert (list(bots), sorted(left_out)) == (["ada"], ["ben", "kai.ipynb"])
    assert "old/bot.py and src/final/bot.py" in left_out["ben"]
    assert capsys.readouterr().err.endswith("for their names: _kim.py and fumi.txt\n")
    put({"week.zip": zipped({"ada.py": BOT, "ben.pdf": ""})})
    assert list(found("week.zip")[0]) == ["week"]
    assert "week.zip is taken as one bot" in capsys.readouterr().err


def test_a_folder_that_might_be_one_bot_is_said_to_be_a_class(capsys):
    put({"ben/bot.py": BOT, "ben/old.py": BOT})
    assert list(found("ben")[0]) == ["bot", "old"]
    assert "To give it as one bot, write NAME=ben" in capsys.readouterr().err
    assert list(found("mine=ben")[0]) == ["mine"]
    put({"ada.py": BOT, "dan.zip": zipped({"one.py": BOT, "two.py": BOT})})
    assert list(found("ada.py", "dan.zip")[0]) == ["ada", "one", "two"]
    assert "To give it as one bot, write NAME=dan.zip" in capsys.readouterr().err


def test_weights_that_are_named_like_a_download_do_not_make_a_class():
    put({"ben/bot.py": BOT, "ben/model_20270104_101500_best.pt": "1"})
    assert list(found("ben")[0]) == ["ben"]
    put({"ben/ada_123_456_bot.py": BOT})
    assert "ada" in found("ben")[0]


@pytest.mark.parametrize("files", [WITH_BRAIN, {"mine.py": BOT}, {"a/src/x.py": BOT, "a/b.md": ""}])
def test_a_zip_of_one_bot_is_named_after_the_zip(files):
    put({"ada.zip": zipped(files)})
    assert list(found("ada.zip")[0]) == ["ada"]
    assert list(found("ada.zip", against=["ada.zip"])[0]) == ["ada"]


@pytest.mark.slow
def test_a_download_plays_confined_and_its_reports_name_no_path(folder, capsys):
    needs("bwrap")
    reader = "import os\nassert os.listdir('../..') == [os.getcwd().split('/')[-2]]\n"
    files = {
        "ada_123_456_bot-1.py": f"{reader}import brain\nopen('weights.json')\n{BOT}",
        "ada_123_457_brain.py.txt": "",
        "ada_123_458_weights-1.json": "{}",
        "ben.zip": zipped({"bot.py": "import json\ndef bot(view): json.loads(__file__)"}),
        "cy/bot.py": "import numpy, sklearnn",
        "cy/requirements.txt": "NumPy>=1\r\nscikit-learnn==1.0 # ML\r\n".encode("utf-16"),
        "dot.py": "open(__file__ + '.json')",
        "eve/bot.py": "import os\nprint(os.getcwd(), __file__)\nos._exit(3)",
    }
    put({"class.zip": zipped(files)})
    mask = os.umask(0o077)
    try:
        result = league("class.zip", games=2, rules=Rules(1))
    finally:
        os.umask(mask)
    assert [line.name for line in result.standings] == ["ada", "ben"]
    cy, dot, eve = (bot.reason for bot in result.left_out)
    assert "requirements.txt names, this machine lacks scikit-learnn. Neu installs nothing" in cy
    assert dot.startswith("Cannot load dot.py: FileNotFoundError")
    assert "'dot.py.json' (dot.py, line 1)" in dot
    assert eve == "Cannot load eve: its process ended with status 3. It last printed: . bot.py"
    [forfeit] = result.forfeits
    assert 'File "bot.py", line 2' in forfeit.traceback
    assert 'File "/' not in forfeit.traceback
    assert main(shlex.split(forfeit.command)[1:]) == 0
    assert indent(forfeit.traceback, "  ") in capsys.readouterr().out
    assert [path.name for path in Path(folder).iterdir()] == ["class.zip"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ada.zip", "ada.ipynb", "ada.py.txt", "ada_123_456_a.zip"])
def test_a_check_takes_what_a_league_takes(name, capsys):
    needs("bwrap")
    two_bots = zipped({"bot.py": BOT, "old.py": BOT})
    put({name: {".zip": two_bots, ".ipynb": notebook(BOT), ".txt": BOT}[Path(name).suffix]})
    assert main(["check", name, "--games=1"]) == 0
    assert capsys.readouterr().out.startswith("ada is ready for a league.")
