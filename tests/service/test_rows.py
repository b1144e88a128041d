"""A file, a server and a database give the same moves, and the manual's answer from them."""

import csv
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

import pandas as pd

from neu_sdk import Record, Rules
from neu_sdk.cli import main as neu
from neu_service import Archive
from neu_service.cli import main as neu_server
from tests.docs.pages import ROOT, blocks
from tests.support.servers import Server

MANUAL = blocks(ROOT / "docs/archive.md")
[THREE_LINES] = re.findall(
    r"moves = pd.*\n.*\n.*\n$", "".join(t for k, t in MANUAL if k == "python" and "pandas" in t)
)
[QUERY] = [text for kind, text in MANUAL if kind == "sql"]
RULES = [Rules(), Rules(lives=2, floor_at_zero=True, redeal=False), Rules(allow_bust=False)]


def answer(first_line, **names):
    """Run the manual's lines with another first one."""
    printed = []
    lines = [first_line, *THREE_LINES.splitlines()[1:]]
    exec("\n".join(lines), {"pd": pd, "print": printed.append, **names})
    return {tuple(table): (card, times) for (*table, card), times in printed[0].items()}


def test_the_card_that_most_often_loses_is_the_same_from_everywhere(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    counts = defaultdict(Counter)
    with Server(database_url) as server, server.register() as client:
        for seed in range(24):
            seats, rules = 2 + seed % 2 * 2, RULES[seed % 3]
            game = client.create_game(bots=["random"] * seats, join=False, rules=rules, seed=seed)
            table = seats, rules.lives, rules.allow_bust, rules.floor_at_zero, rules.redeal
            for entry in client.log(game.id):
                if entry.card and entry.loser == entry.seat:
                    counts[table][entry.card] += 1
        assert neu(["export", "--url", server.url, "--output=games.jsonl.gz"]) == 0
        assert neu(["export", "--url", server.url, "--csv", "--output=server.csv"]) == 0
        first_line = THREE_LINES.splitlines()[0]
        answers = [answer(first_line, client=client)]
    assert neu(["export", "games.jsonl.gz", "--csv", "--output=file.csv"]) == 0
    assert neu_server(["export", "--database", database_url, "--csv", "--output=database.csv"]) == 0

    with Archive(database_url) as archive:
        for records in archive.records(), Record.load_all("games.jsonl.gz"):
            answers.append(answer(first_line.replace("client.records()", "given"), given=records))
    read = [pd.read_csv(f"{n}.csv", dtype={"card": str}) for n in ("file", "server", "database")]
    answers += [answer("", moves=moves) for moves in read]
    assert answers == [answers[0]] * 6
    assert len(counts) >= 4
    for found in answers[0], by_sql("file.csv"):
        assert found.keys() == counts.keys()
        for table, (card, times) in found.items():  # Of cards that tie, any will do.
            assert counts[table][card] == times == max(counts[table].values())

    assert [moves["at"].notna().all() for moves in read] == [False, False, True]
    file, served, stored = (moves.drop(columns=["at", "game_number"]) for moves in read)
    pd.testing.assert_frame_equal(file, served)
    pd.testing.assert_frame_equal(file, stored)


def by_sql(path):
    """All values are text, as SQLite's `.import` leaves them."""
    with open(path, encoding="utf-8-sig", newline="") as file:
        heading, *rows = csv.reader(file)
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE TABLE moves ({', '.join(f'[{n}] TEXT' for n in heading)})")
        database.executemany(f"INSERT INTO moves VALUES ({','.join('?' * len(heading))})", rows)
        found = database.execute(QUERY).fetchall()
    return {tuple(map(int, table)): (card, times) for *table, card, times in found}
