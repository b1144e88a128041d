"""The manual's Python and shell examples run, each page's in order."""

import re
from contextlib import ExitStack
from functools import cache

import pytest
from distributed import LocalCluster

from tests.docs.pages import PAGES, ROOT, blocks, name_of
from tests.docs.reader import Reader
from tests.installing.programs import needs
from tests.support.databases import sql

README, CONTESTS = ROOT / "README.md", ROOT / "docs/contests.md"


@pytest.fixture(scope="module")
def first_reader(tmp_path_factory):
    """Has typed the README's first command. The pages share that server."""
    needs("make")
    with ExitStack() as stack:
        reader = Reader(tmp_path_factory.mktemp("docs"), stack)
        reader.run("make run")
        yield reader


@pytest.fixture
def reader(first_reader, tmp_path, stack, new_database):
    @cache  # A page names the same database twice.
    def postgres():
        return new_database("postgres", stack)

    def dask():
        cluster = LocalCluster(
            n_workers=1,
            threads_per_worker=1,
            processes=False,
            protocol="tcp",
            host="127.0.0.1",
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        )
        return stack.enter_context(cluster).scheduler_address

    placeholders = {"postgresql://neu:PASSWORD@db.example/neu": postgres, "tcp://HOST:8786": dask}
    reader = Reader(tmp_path, stack, placeholders)
    reader.share_server(first_reader)
    return reader


def test_the_readme_wins_a_game_and_replays_it_and_so_does_the_demo(reader):
    printed = reader.follow(README)
    assert '"winner":0' in printed
    assert "bob wins after 4 steps" in printed
    game, steps = re.search(r"Played game (\w+) against careful, in (\d+) steps", printed).groups()
    assert re.search(f"Stopped the server.*Game {game}.*wins after {steps} steps", printed, re.S)


def test_a_contest_is_held_as_the_manual_says(reader, tmp_path):
    (tmp_path / "class/ben").mkdir(parents=True)
    for file in ("class/ada.py", "class/ben/bot.py", "bot.py"):
        (tmp_path / file).write_text("def bot(view): return (view.safe or view.legal)[0]")

    reader.follow(CONTESTS)

    assert len((tmp_path / "league.csv").read_text("utf-8").splitlines()) == 1 + 3
    assert len((tmp_path / "grades.csv").read_text("utf-8").splitlines()) == 1 + 2
    assert len((tmp_path / "standings.csv").read_text("utf-8").splitlines()) == 1 + 2
    assert len((tmp_path / "tournament.jsonl").read_text("utf-8").splitlines()) == 20


@pytest.mark.parametrize("page", [p for p in PAGES if p not in (README, CONTESTS)], ids=name_of)
def test_a_pages_examples_run(reader, page):
    if page.name == "archive.md":
        needs("sqlite3")
    assert "Traceback" not in reader.follow(page)


@pytest.mark.parametrize(
    "command",
    ["false | cat", "neu-server replay nothing", "neu run nobody.py --accept anyone"],
)
def test_a_command_that_fails_fails_its_page(reader, tmp_path, command):
    (page := tmp_path / "page.md").write_text(f"```sh\ntrue\n{command}\ntrue\n```\n")
    with pytest.raises(AssertionError, match=re.escape(command)):
        reader.follow(page)


def test_the_query_runs(api, ada):
    ada.create(bots=["careful", "random"], join=False, rules={"lives": 1}, seed="query")
    [query] = [text for kind, text in blocks(ROOT / "docs/architecture.md") if kind == "sql"]
    assert [times for _, times in sql(api.database_url, query)] == [1]
