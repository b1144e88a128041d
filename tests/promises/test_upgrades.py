"""The manual's steps for an upgrade, while that release's own `neu run` bots are playing."""

import json
import subprocess
from collections import Counter
from itertools import permutations

import pytest

from neu_sdk import Client
from neu_sdk.client.tokens import sign_in
from neu_service import Archive
from neu_service.cli import main
from tests.support.databases import sql
from tests.support.servers import PATIENCE, Server, clean_environment, eventually

MATCHES, GAMES = 4, 4
# It thinks until the test lets it go on, so the upgrade comes in the middle of games.
BOT = """
import os, time
from neu_sdk.bots import careful

def bot(view):
    while view.round > 1 and not os.path.exists("go"):
        open(f"{os.environ['ME']}.thinking", "w").close()
        time.sleep(0.05)
    return careful(view)
"""
CREATE = f"""
import sys
from neu_sdk import Client
for name in ("cy", "di"):
    print(Client.register(sys.argv[1], name).token)
host = Client.register(sys.argv[1], "host")
plan = dict(games={GAMES}, parallel=2, bots=["careful", "random"], invite=["cy", "di"], join=False)
print(host.create_tournament(**plan).id)
"""


def test_bots_play_on_through_an_upgrade_and_the_results_are_those_of_their_games(
    release, released, database_url, stack, tmp_path
):
    old, runs = stack.enter_context(released.server(database_url)), {}
    (tmp_path / "bot.py").write_text(BOT)

    def run(name, *options, **variables):
        runs[name] = process = subprocess.Popen(
            [*released.neu, "run", "bot.py:bot", "--json", *options],
            env=clean_environment(NEU_URL=old.url, ME=name, **variables),
            cwd=tmp_path,
            stdout=subprocess.PIPE,
        )
        stack.enter_context(process)
        stack.callback(process.kill)

    for name in ("ada", "bob"):
        run(name, f"--name={name}", f"--games={MATCHES}", "--against", "careful")
    if has_tournaments := release.name != "1.0.0":
        *tokens, id = released.python("-c", CREATE, old.url).split()
        for name, token in zip(("cy", "di"), tokens, strict=True):
            run(name, f"--tournament={id}", NEU_TOKEN=token)
    thinkers = len(runs) - has_tournaments  # One entrant may be waiting for the other.
    eventually(lambda: len([*tmp_path.glob("*.thinking")]) >= thinkers, "the second rounds")

    backup = f"sqlite:///{tmp_path}/backup.db"
    released.python("-m", "neu_service", "copy", "--database", database_url, "--to", backup)
    assert old.stop() == 0
    assert sql(database_url, "SELECT 1 FROM games WHERE status = 'playing'")
    (tmp_path / "go").touch()
    new = Server(database_url)
    new.port = old.port
    stack.enter_context(new)

    for name, process in runs.items():
        summary = json.loads(process.communicate(timeout=PATIENCE)[0].splitlines()[-1])
        games = MATCHES if name in ("ada", "bob") else 3 * GAMES
        assert (process.returncode, summary["games"]) == (0, games)
    with Archive(database_url) as archive:
        records, players = list(archive.records()), list(archive.players())
    assert not any(it.auto or it.action == "resign" for r in records for it in r.actions)
    played = Counter(name for record in records for name in record.players)
    won = Counter(record.winner_name for record in records)
    assert {(it.name, it.games_played, it.games_won) for it in players} == {
        (it.name, played[it.name], won[it.name]) for it in players
    }
    if has_tournaments:
        check_standings(new, id)
    assert main(["verify", "--database", database_url]) == 0
    assert main(["rerate", "--database", database_url]) == 0
    with Archive(database_url) as archive:
        assert list(archive.players()) == players

    # The token that the release has saved is found, or the name would be taken.
    sign_in(new.url, "ada").close()
    assert main(["restore", backup, "--database", f"{tmp_path}/practice.db"]) == 0


def check_standings(server, id):
    with Client(server.url) as client, Archive(server.database_url) as archive:
        tournament, records = client.tournament(id), list(archive.records(tournament=id))
    names = [line.name for line in tournament.standings]
    assert tournament.status == "finished"
    assert Counter(it.players for it in records) == dict.fromkeys(permutations(names, 2), GAMES / 2)
    won = Counter(record.winner_name for record in records)
    scores = [line.score for line in tournament.standings]
    assert scores == pytest.approx([won[name] / (3 * GAMES) for name in names])
