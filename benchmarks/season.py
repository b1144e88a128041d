"""Six weeks of a class of forty with one command, and the cost of a file ten times as large.

Run it with `python -m benchmarks.season`, on a machine with two idle cores and 5 GB of free disk.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any
from zipfile import ZipFile

from benchmarks.report import Series, compare, heading, megabytes
from tests.promises.versions import TODAY

CLASS, WEEKS, GAMES = 40, 6, 100
BOT = """
import os

from neu_sdk.bots import careful

def bot(view):
    {fault}
    return view.rng.choice(view.legal) if view.rng.random() < {slips} else careful(view)
"""
FAULTS = ["no such syntax", "1 / (view.total != 77)", "view.total == 90 and os._exit(1)"]
WEEKLY = ["league", "class.zip", "--save=season.jsonl", "--resume", "--workers=2", "--json"]


def main() -> None:
    heading("A course")
    with TemporaryDirectory() as temporary:
        os.chdir(temporary)
        print("\nweek  ranked  left out  new games  seconds  to play  MB of memory  MB of file")
        for week in range(WEEKS):
            _hand_in(week)
            seconds, memory, printed = _neu(*WEEKLY, "--csv=league.csv", "--html=league.html")
            result = json.loads(printed)
            _recount(result)
            print(
                f"{week + 1:4}{len(result['standings']):8}{len(result['left_out']):10}"
                f"{result['new_games']:11,}{seconds:9.1f}{result['seconds']:9.1f}{memory:14.0f}"
                f"{os.path.getsize('season.jsonl') / 1e6:12,.0f}",
                flush=True,
            )
        _compare_sizes()


def _hand_in(week: int) -> None:
    """Each week a quarter of the class changes its bot, and one in five of those breaks it."""
    with ZipFile("class.zip", "w") as archive:
        for student in range(min(CLASS - 4 + 2 * week, CLASS)):  # Four are late.
            rng = Random(student)
            source = BOT.format(fault="", slips=rng.random())
            for _ in range(week):
                if rng.random() < 0.25:
                    fault = rng.choice(FAULTS) if rng.random() < 0.2 else ""
                    source = BOT.format(fault=fault, slips=rng.random())
            archive.writestr(f"student{student:02}.py", source)


def _recount(result: dict[str, Any]) -> None:
    today = {(line["name"], line["version"]) for line in result["standings"]}
    wins, games = Counter[str](), Counter[str]()
    with open("season.jsonl", "rb") as file:
        for game in map(json.loads, file):
            if today >= set(zip(game["players"], game["league"]["versions"], strict=True)):
                games.update(game["players"])
                wins[game["players"][game["ranking"][0]]] += 1
    each = GAMES * (len(today) - 1)
    for line in result["standings"]:
        if (games[line["name"]], wins[line["name"]] / each) != (each, line["score"]):
            sys.exit(f"The file has other games of {line['name']} than the standings say.")


def _compare_sizes() -> None:
    """The larger file has the same week ten times, each with other versions of the bots."""
    os.remove("season.jsonl")
    _hand_in(0)
    _neu(*WEEKLY)
    os.rename("season.jsonl", "usual.jsonl")
    with open("large.jsonl", "wb") as large:
        for copy in range(9, -1, -1):
            with open("usual.jsonl", "rb") as usual:
                large.writelines(_as_earlier(line, copy) if copy else line for line in usual)
    os.sync()
    for work, words, runs in (
        ("A league that finds all its games", "league class.zip --json --resume", 3),
        ("neu replay --lost-by", "replay --lost-by=student07", 3),
        ("neu export --csv", f"export --csv --output={os.devnull}", 1),
    ):
        sizes = [size for _ in range(runs) for size in ("large", "usual")]
        seconds, memory, _ = zip(*(_neu(*words.split(), f"{s}.jsonl") for s in sizes), strict=True)
        for costs, unit in (seconds, "s"), (memory, "MB"):
            series = Series("ten weeks", costs[::2], unit), Series("one week", costs[1::2], unit)
            compare(work, *series, at_most=10)


def _as_earlier(line: bytes, copy: int) -> bytes:
    record, mark, rest = line.partition(b',"league":')
    league = json.loads(rest.rstrip().removesuffix(b"}"))
    league["versions"] = [f"{version}-{copy}" for version in league["versions"]]
    for bot in league["run"]["bots"] if "run" in league else ():
        bot[1] += f"-{copy}"
    return record + mark + json.dumps(league).encode() + b"}\n"


def _neu(*words: str) -> tuple[float, float, bytes]:
    """Return the command's seconds, its peak memory without the bots', and what it printed."""
    start, memory = perf_counter(), 0.0
    with (
        open("printed", "wb") as out,
        subprocess.Popen([*TODAY.neu, *words], stdout=out) as process,
    ):
        while process.poll() is None:
            memory = megabytes(process.pid, "VmHWM") or memory
            sleep(0.02)
    if process.returncode:
        sys.exit(f"neu {' '.join(words)} has failed.")
    return perf_counter() - start, memory, Path("printed").read_bytes()


if __name__ == "__main__":
    main()
