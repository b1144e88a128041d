"""Two finals, on each database: one in which all goes wrong, and one for 64 entrants.

`python -m benchmarks.final troubled` or `large` runs one of them.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Series, figure, heading
from neu_sdk import Client
from tests.promises.versions import TODAY
from tests.support import troubled_final
from tests.support.databases import Cluster, sql
from tests.support.servers import Server, clean_environment

ENTRANTS = 64
_COLUMNS = "games", "score", "timeouts", "late_moves", "resigned", "left"


def main(parts: list[str]) -> None:
    heading("Finals, with the default clock and the default settings")
    with TemporaryDirectory() as config:
        os.environ["XDG_CONFIG_HOME"] = config
        if "troubled" in (parts or ["troubled"]):
            with _databases() as databases, ThreadPoolExecutor() as pool:  # It mostly waits.
                print(*pool.map(_troubled, databases, databases.values()), sep="\n")
        if "large" in (parts or ["large"]):
            with _databases() as databases:
                for name, url in databases.items():
                    _large(name, url)


@contextmanager
def _databases() -> Iterator[dict[str, str]]:
    with TemporaryDirectory() as folder, Cluster(durable=True) as cluster:
        yield {"SQLite": f"sqlite:///{folder}/neu.db", "PostgreSQL": cluster.url}


def _troubled(database: str, url: str) -> str:
    with TemporaryDirectory() as folder:
        standings = troubled_final.hold(url, Path(folder), turn_seconds=30, outage_seconds=100)
    rows = [(database, *_COLUMNS)]
    rows += [(name, *(row[column] for column in _COLUMNS)) for name, row in standings.items()]
    return "\n" + "\n".join("".join(f"{cell:12}" for cell in row) for row in rows)


def _large(database: str, url: str) -> None:
    """The commands and the bot are the manual's, with no option that they do not need."""
    with TemporaryDirectory() as folder, Server(url) as server, ExitStack() as stack:
        Path(folder, "bot.py").write_text(
            "def bot(view): return max(view.safe or view.legal, key=view.total_after)\n"
        )

        def neu(*arguments: str, output: int = subprocess.DEVNULL) -> "subprocess.Popen[bytes]":
            command = [*TODAY.neu, *arguments]
            process = subprocess.Popen(
                command, cwd=folder, env=clean_environment(), stdout=output, stderr=output
            )
            stack.callback(process.kill)
            return process

        create = "tournament", "create", "Final", "--bots", "careful", "--url", server.url
        printed = neu(*create, output=subprocess.PIPE).communicate()[0].decode()
        link, *_ = re.findall(r"http://\S+/#/tournaments/\w+", printed)
        runs = [
            neu("run", "bot.py", "--name", f"student {number}", "--tournament", link)
            for number in range(ENTRANTS)
        ]
        watcher = stack.enter_context(Client(server.url))
        while watcher.tournament(link, wait=1).entrants <= ENTRANTS:
            if any(run.poll() is not None for run in runs):
                sys.exit("A bot could not enter.")
        started = time.perf_counter()
        neu("tournament", "start", link)
        failed = sum(
            bool(run.wait()) for run in [neu("tournament", "show", link, "--watch"), *runs]
        )
        seconds, final = time.perf_counter() - started, watcher.tournament(link)
        [(moves,)] = sql(url, "SELECT count(*) FROM moves")
    work = f"{ENTRANTS} entrants on {database}: {final.games_finished:,} games, {moves:,} moves"
    figure(work, Series("from start to exit", [seconds], "s"))
    troubles = {
        "commands that failed": failed,
        "games not played": final.games * ENTRANTS * (ENTRANTS + 1) // 2 - final.games_finished,
        "late moves": sum(line.late_moves for line in final.standings),
    }
    for name, count in troubles.items():
        figure(work, Series(name, [count], ""), at_most=0)


if __name__ == "__main__":
    main(sys.argv[1:])
