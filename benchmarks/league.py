"""A league of twelve small bots from a folder, with a time limit and without.

Run it with `python -m benchmarks.league`, on a machine with two idle cores.
"""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import Series, compare, figure, heading, interleave

BOTS = 12
GAMES = 200
RUNS = 3
NEU = [sys.executable, "-c", "import sys, neu_sdk.cli; sys.exit(neu_sdk.cli.main())"]
BOT = """
from random import Random

from neu_sdk import Card

RANK = {{card: Random(f"{number}:{{card}}").random() for card in Card}}

def bot(view):
    return min(view.safe or view.legal, key=lambda move: RANK[move.card])
"""


def main() -> None:
    heading("The league")
    with TemporaryDirectory() as folder:
        for number in range(BOTS):
            Path(folder, f"bot{number}.py").write_text(BOT.format(number=number))
        run = partial(_seconds, folder)
        free, limited = interleave(run, partial(run, "--move-seconds=1"), runs=RUNS)
    without = Series("no time limit", free, "s")
    figure(f"neu league: {BOTS} bots of careful's size, {GAMES} games a pair", without, at_most=15)
    compare("The same with a limit", Series("--move-seconds 1", limited, "s"), without, at_most=5)


def _seconds(*words: str) -> float:
    command = [*NEU, "league", *words, f"--games={GAMES}", "--workers=2", "--seed=1", "--json"]
    start = perf_counter()
    result = json.loads(subprocess.check_output(command))
    seconds = perf_counter() - start
    if result["games"] != GAMES * BOTS * (BOTS - 1) // 2 or result["forfeits"]:
        sys.exit("The league did not play all its games out.")
    return seconds


if __name__ == "__main__":
    main()
