"""Reading records and writing their moves as CSV, beside release 1.1.0.

Run it with `python -m benchmarks.records`. That release has only `neu-server export --csv`, with 15
of today's columns, so both of today's commands are compared with it, on the same games.
"""

import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.filling import ORIGINALS, _copy_games
from benchmarks.report import Series, compare, heading, interleave
from neu_sdk import play
from neu_service.settings import Settings
from neu_service.store.databases.urls import connect
from tests.promises.versions import RELEASES, TODAY, Code
from tests.support.databases import sql
from tests.support.servers import Server

RUNS = 3
FILES = [(2, 100, False), (2, 3_000, False), (4, 1_200, False), (7, 700, False), (2, 500, True)]
"""Seats, games, and whether each move has a note."""
SMALL, LARGE = 20, 2_000
_READ = """
import sys, time
from neu_sdk import Record
start = time.perf_counter()
steps = sum(len(record.actions) for record in Record.load_all(sys.argv[1]))
print(steps / (time.perf_counter() - start))
"""


def main() -> None:
    heading("Records")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        release = Code.unpack(RELEASES / "1.1.0", folder / "release")
        for code in TODAY, release:  # An install compiles its modules.
            code.python("-m", "compileall", "-q", *code.import_path)
        for seats, games, has_notes in FILES:
            _compare_reading(folder / "games.jsonl", release, seats, games, has_notes)
        for games in SMALL, LARGE:
            _compare_csv(folder / f"{games}.db", release, games)


def _compare_reading(file: Path, release: Code, seats: int, games: int, has_notes: bool) -> None:
    with file.open("w") as stream:
        for seed in range(games):
            record = play(_table(seats), seed=seed)
            if has_notes:
                noted = (replace(a, note=f"{seed}: {n}") for n, a in enumerate(record.actions))
                record = replace(record, actions=tuple(noted))
            print(record.to_json(), file=stream)

    def rate(code: Code) -> float:
        return float(code.python("-c", _READ, file))

    ours, theirs = interleave(partial(rate, TODAY), partial(rate, release), runs=RUNS)
    compare(
        f"Record.load_all in a new process: {games:,} games of {seats} seats"
        + ", with a note on each move" * has_notes,
        Series("Neu", ours, "steps/s"),
        Series("release 1.1.0", theirs, "steps/s"),
        at_least=5,
    )


def _compare_csv(database: Path, release: Code, games: int) -> None:
    _fill(f"sqlite:///{database}", games)
    older = shutil.copy(database, database.with_suffix(".older"))
    sql(f"sqlite:///{older}", "UPDATE neu_version SET version_num = '0002'")
    file, export = database.with_suffix(".jsonl"), ["-m", "neu_service", "export", "--database"]
    TODAY.python(*export, database, "--output", file)
    steps = sql(f"sqlite:///{database}", "SELECT count(*) FROM moves")[0][0]

    def rate(*command: str | Path) -> float:
        start = perf_counter()
        printed = subprocess.check_output([*command, "--csv"])
        seconds = perf_counter() - start
        if printed.count(b"\n") != steps + 1:
            sys.exit("An export has not written a row for each step.")
        return float(steps / seconds)

    *ours, theirs = interleave(
        partial(rate, *TODAY.neu, "export", file),
        partial(rate, *TODAY._python, *export, database),
        partial(rate, *release._python, *export, older),
        runs=RUNS,
    )
    for name, rates in zip(("neu export", "neu-server export"), ours, strict=True):
        compare(
            f"{name} --csv: {games:,} games of 2 to 7 seats, the start included",
            Series("Neu", rates, "rows/s"),
            Series("neu-server export --csv of 1.1.0", theirs, "rows/s"),
            at_least=2,
        )


def _fill(url: str, games: int) -> None:
    """Each move gets a time of its own, as when it comes in a request of its own."""
    with Server(url, work_seconds_per_minute=10_000) as server:
        client = server.register()
        for seed in range(min(games, ORIGINALS)):
            client.create_game(bots=_table(2 + seed % 6), join=False, seed=f"{seed:064}")
        server.stop()
    with closing(connect(Settings(database_url=url))) as database, database.write() as connection:
        for offset in range(ORIGINALS, games, ORIGINALS):
            _copy_games(connection, offset)
        connection.exec_driver_sql(
            "UPDATE moves SET at = substr(at, 1, 20) || printf('%06d', step) || '+00:00'"
        )


def _table(seats: int) -> list[str]:
    return [*islice(cycle(["careful", "random"]), seats)]


if __name__ == "__main__":
    main()
