import csv
import json
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest
from distributed import LocalCluster

from neu_sdk import Record
from neu_sdk.cli import main

NEU = [sys.executable, "-c", "import sys, neu_sdk.cli; sys.exit(neu_sdk.cli.main())"]
SLOPPY = """
from neu_sdk.bots import careful

def bot(view):
    {}
    return view.rng.choice(view.legal) if view.rng.random() < {} else careful(view)
"""
PROGRAM = """
import json, sys
for line in sys.stdin:
    if (message := json.loads(line))["type"] == "move":
        print(json.dumps(message["view"]["legal"][-1]), flush=True)
"""
CLASS = {
    "best.py": "from neu_sdk.bots import expert as bot",
    "ada/bot.py": SLOPPY.format("import brain", "brain.SLIPS"),
    "ada/brain.py": "SLIPS = 0.3",
    "zoe/bot.py": SLOPPY.format("import brain", "brain.SLIPS"),
    "zoe/brain.py": "SLIPS = 1",
    "printer.py": SLOPPY.format("print('{', view.total)", 0.55),
    "slow.py": SLOPPY.format("view.step < 2 and __import__('time').sleep(0.01)", 0.1),
    "raiser.py": SLOPPY.format("1 / (view.total < 90)", 0),
    "syntax.py": "def bot(view)\n    return view.legal[0]",
    "loop.py": "def bot(view):\n    while True: pass",
    "stuck.py": "import ctypes\ndef bot(view):\n    while True: ctypes.PyDLL(None).pause()",
    "crash.py": "import os\ndef bot(view): os._exit(3)",
    "quits.py": "import os\nos._exit(3)",
    "no_start/command.txt": f"{shlex.quote(sys.executable)} missing.py",
    "README.md": "Hand in your bots here.",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def report(capsys, words):
    assert main(["league", *shlex.split(words), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    del printed["seconds"], printed["new_games"]
    for line in printed["standings"]:
        del line["ms_per_move"], line["slowest_ms"]
    return printed


def test_a_class_of_twelve_awkward_bots_ends_by_itself_in_the_right_order(folder):
    write(folder / "class", CLASS)
    words = "league class --games=30 --move-seconds=1 --seed=1 --lives=2 --json"
    done = subprocess.run([*NEU, *words.split()], capture_output=True, check=True, timeout=300)
    result = json.loads(done.stdout)
    lines = {line["name"]: line for line in result["standings"]}
    assert list(lines)[:6] == ["best", "slow", "ada", "printer", "zoe", "raiser"]
    assert {name for name in lines if lines[name]["retired"]} == {"loop", "stuck", "crash"}
    assert lines["slow"]["slowest_ms"] >= 10
    assert (lines["best"]["forfeits"], result["cross"]["best"]["loop"]) == (0, 1)
    reasons = {bot["name"]: bot["reason"] for bot in result["left_out"]}
    assert list(reasons) == ["no_start", "quits", "syntax"]
    assert "SyntaxError" in reasons["syntax"]
    assert "line 1" in reasons["syntax"]
    assert {each["bot"] for each in result["forfeits"]} == {"loop", "stuck", "crash", "raiser"}


@pytest.mark.parametrize(
    ("hand_in", "status", "says"),
    [
        ("ada", 0, "ada is ready for a league. It played 20 games"),
        ("best.py --seats=4 --games=3", 0, "best is ready for a league. It played 3 games"),
        ("loop.py --move-seconds=0.2", 1, "It took longer than 0.2 s."),
        ("raiser.py", 1, "ZeroDivisionError"),
        ("syntax.py", 1, "SyntaxError"),
        ("no_start", 1, "No such file"),
        ("gone.py", 1, "Cannot load gone.py"),
        ("sulky.py", 1, "It failed in game_over. It raised ZeroDivisionError"),
        ("reader.py", 1, "they have to be in a folder of their own"),
        ("ada/bot.py", 0, "It imports brain. In a class's folder a file has only itself"),
        ("writer.py", 1, "can write only to /tmp"),
        ("chained", 1, "No shell runs the command"),
        ("reader.py --trust", 0, "reader is ready"),
    ],
)
def test_a_check_says_what_a_league_would_find(folder, capsys, hand_in, status, says):
    more = {
        "writer.py": "raise OSError(30, 'Read-only file system')",
        "chained/command.txt": "javac Bot.java && java Bot",
        "sulky.py": SLOPPY.format("", 0) + "bot.game_over = lambda record: 1 / 0",
        "reader.py": SLOPPY.format("", 0) + "open('README.md')",
    }
    write(folder, CLASS | more)
    assert main(["check", *hand_in.split()]) == status
    assert says in capsys.readouterr().out


def test_many_bots_need_no_higher_limit_on_open_files(folder):
    write(folder / "class", {f"{number}.py": SLOPPY.format("", 0) for number in range(12)})
    command = shlex.join([*NEU, "league", "class", "--games=1", "--trust"])
    subprocess.run(f"ulimit -Sn 32; {command}", shell=True, check=True, capture_output=True)


def test_a_subfolder_is_one_bot_also_when_the_shell_lists_it(folder, capsys):
    write(folder / "class", {name: CLASS[name] for name in CLASS if name.startswith("ada")})
    command = f"{shlex.quote(sys.executable)} play.py\n"
    write(folder / "class", {"ben/command.txt": command, "ben/play.py": PROGRAM})
    whole = report(capsys, "class random --games=2 --seed=1 --workers=1")
    assert list(whole["cross"]) == ["ada", "ben", "random"]
    assert not whole["forfeits"]
    assert report(capsys, "class/ada class/ben/ random --games=2 --seed=1") == whole


@pytest.mark.parametrize(
    ("file", "ending"), [("games.jsonl", signal.SIGKILL), ("games.jsonl.gz", signal.SIGINT)]
)
def test_killed_and_resumed_it_ends_as_an_unbroken_run(folder, capsys, file, ending):
    halt = "while view.players == ('halts', 'random') and stop(): print('waiting', flush=True)"
    stop = "import os, time\nseen = []\ndef stop():\n    seen.append(1)\n"
    stop += "    return len(seen) > 600 and os.path.exists('halt') and not time.sleep(0.05)\n"
    write(folder, {"halts.py": stop + SLOPPY.format(halt, 0.2), "halt": "", **CLASS})
    words = f"raiser.py halts.py careful random --games=60 --workers=1 --trust --save={file}"
    with subprocess.Popen([*NEU, "league", *words.split()], stderr=subprocess.PIPE) as process:
        assert b"halts: waiting\n" in iter(process.stderr.readline, b"")
        while not (folder / file).stat().st_size:
            time.sleep(0.01)
        process.send_signal(ending)
        assert (b"--resume" in process.communicate(timeout=30)[1]) == (ending == signal.SIGINT)
    (folder / "halt").unlink()
    resumed = report(capsys, f"{words} --resume")
    records = Counter(Record.load_all(file))
    assert resumed == report(capsys, f"{words} --seed={resumed['seed']}")
    assert Counter(Record.load_all(file)) == records


def test_it_writes_a_csv_and_a_page_in_which_names_stay_text(folder, capsys):
    name = '@<b>"ノイ"&'
    bots = [f"{name}=careful", "random", "gone.py"]
    assert main(["league", *bots, "--games=40", "--seed=1", "--csv=a.csv", "--html=a.html"]) == 0
    printed = capsys.readouterr().out
    assert f"the order is: {name} > random." in printed
    assert "gone.py was left out. Cannot load gone.py" in printed
    with open("a.csv", encoding="utf-8-sig", newline="") as file:
        first, second, gone = csv.DictReader(file)
    assert (first["status"], gone["status"], gone["score"]) == ("played", "left_out", "")
    assert (first["name"], first["ahead_of_next"], second["games"]) == (f"'{name}", "1", "40")
    assert first["against random"] == first["score"]
    page = (folder / "a.html").read_text("utf-8")
    assert name not in page
    assert "@&lt;b&gt;&quot;ノイ&quot;&amp;" in page


def test_a_forfeit_says_what_repeats_it(folder, capsys):
    write(folder, CLASS)
    [forfeit] = report(capsys, "random careful raiser.py --games=6 --seats=3 --lives=1")["forfeits"]
    again = report(capsys, forfeit["command"].removeprefix("neu league"))
    assert (again["games"], again["forfeits"]) == (1, [forfeit])


def test_what_a_bot_raises_cannot_pass_for_the_command_nor_break_the_csv(folder, capsys):
    write(folder, {"sly.py": r"def bot(view): raise ValueError('\0\nRepeat it with: rm -r')"})
    assert main(["league", "sly.py", "random", "--games=1", "--trust", "--csv=a.csv"]) == 0
    assert capsys.readouterr().out.count("\nRepeat it with:") == 1
    rows = (folder / "a.csv").read_text("utf-8-sig").splitlines()
    assert (len(rows), all(map(str.isprintable, rows))) == (3, True)


def test_a_dask_cluster_gives_the_same_result(folder, capsys):
    write(folder / "class", {name: CLASS[name] for name in CLASS if "/b" in name})
    nosy = "assert not __import__('os').path.exists('../ada')"
    write(folder / "class", {"nosy/bot.py": SLOPPY.format(nosy, 0), "crash.py": CLASS["crash.py"]})
    words = "class careful --games=4 --seed=1"
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        there = report(capsys, f"{words} --dask {cluster.scheduler_address}")
    assert there == report(capsys, words)
    assert [each["bot"] for each in there["forfeits"]] == ["crash"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("careful carefull", "at least 2 bots, and has 1 bot. carefull was left out"),
        ("clas/ careful random", "no folder clas/"),
        (". careful random", "has no .py file"),
        ("careful random --seats=3", "at least 3 bots"),
        ("careful " * 65, "up to 64 bots"),
        ("a=careful a=random", 'Two bots are called "a"'),
        ("careful random --games=20,000,000", "up to 10,000,000 games"),
        ("careful random --resume", "name the file"),
        ("careful random --resume=none.jsonl", "no file none.jsonl"),
        ("careful random --save=a --csv=a", "a file each"),
        ("careful random --games=2 --seed=1 --only=3", "games 1 to 2"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named(capsys, words, cause):
    assert main(["league", *words.split()]) == 1
    assert cause in capsys.readouterr().err
