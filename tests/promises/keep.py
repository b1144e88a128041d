"""Keeps this release in `releases/`: its wheel, and what it stores, for every later one to open."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from neu_sdk import Record, Rules, __version__, bots, play
from neu_sdk.lab import league
from tests.installing.programs import ROOT, run
from tests.promises.filling import fill
from tests.promises.surface import add_new_lines
from tests.promises.versions import RELEASES
from tests.support.databases import Cluster, postgres_programs


def dump_sqlite(url):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def dump_postgres(url):
    command = [postgres_programs() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    dump = subprocess.check_output(command, text=True)
    return re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n", "", dump)


def with_notes(view):
    view.note(f"The total is {view.total}.")
    return bots.careful(view)


def write_stored_games(folder):
    with tempfile.TemporaryDirectory() as scratch, Cluster() as cluster:
        for kind, url, dump in [
            ("sqlite", f"sqlite:///{scratch}/neu.db", dump_sqlite),
            ("postgres", cluster.url, dump_postgres),
        ]:
            told = fill(url)
            (folder / f"{kind}.json").write_text(json.dumps(told, ensure_ascii=False) + "\n")
            (folder / f"{kind}.sql").write_text(dump(url))
    served = next(answer for path, answer in told["answers"].items() if path.endswith("record"))
    Record.from_dict(served).save(folder / "served.record.json")
    offline = play(
        [bots.random, bots.random, with_notes], seed="ノイ", rules=Rules(lives=1, redeal=False)
    )
    offline.save(folder / "offline.record.json")


def write_league(folder):
    """Two weeks of a class: a bot that changes, one that always fails, and their hand-ins."""
    (hand_ins := folder / "class").mkdir()
    (hand_ins / "ben.py").write_text("def bot(view):\n    raise ValueError\n")
    (hand_ins / "chie.py").write_text("def bot(view):\n    return view.legal[-1]\n")
    for move in ("view.legal[0]", "(view.safe or view.legal)[0]"):
        (hand_ins / "ada.py").write_text(f"def bot(view):\n    return {move}\n")
        told = resume_league(folder)
    (folder / "league.json").write_text(json.dumps(told) + "\n")


def resume_league(folder):
    terms = {"games": 4, "rules": Rules(lives=1), "workers": 1, "trust": True}
    result = league(folder / "class", save=folder / "league.jsonl", resume=True, **terms)
    return {
        line.name: [line.version, line.games, line.score, [it.version for it in line.earlier]]
        for line in result.standings
    }


def write_wheel(folder):
    """It holds the SDK, the server, the migrations and the contract."""
    run(sys.executable, "-m", "build", "--wheel", "--installer=uv", "--outdir", folder, cwd=ROOT)


def main():
    folder = RELEASES / __version__
    if folder.exists():
        sys.exit(f"{__version__} is kept already, and is never written again. Raise the version.")
    with tempfile.TemporaryDirectory() as scratch:  # A failure leaves no half of a release.
        write_stored_games(Path(scratch))
        write_league(Path(scratch))
        write_wheel(Path(scratch))
        shutil.copytree(scratch, folder, ignore=shutil.ignore_patterns("__pycache__"))
    add_new_lines()


if __name__ == "__main__":
    main()
