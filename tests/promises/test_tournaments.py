"""A tournament that release 1.1.0 began, and that release's `neu run`."""

import json
import subprocess
from collections import Counter
from itertools import combinations, permutations

import pytest
import requests

from neu_sdk import Client, Rules
from neu_service.cli import main
from tests.promises.versions import RELEASES
from tests.support.databases import sql
from tests.support.hosting import Caller
from tests.support.servers import PATIENCE, clean_environment, eventually
from tests.support.tournaments import games_of, lines, play_out


@pytest.fixture
def last(every_release):
    return every_release[RELEASES / "1.1.0"]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_running_tournament_finishes_evenly_after_the_upgrade(
    last, database_url, host, stack, seats
):
    old = stack.enter_context(last.server(database_url))
    tokens = [Client.register(old.url, name).token for name in ("host", "a", "b", "c", "d", "gone")]

    def ask(token, route, **body):
        method, path = route.split()
        headers = {"Authorization": f"Bearer {token}"}
        answer = requests.request(
            method, old.url + path, json=body or None, headers=headers, timeout=PATIENCE
        )
        return answer.json()

    plan = {"games": 6, "seats": seats, "parallel": 2, "join": False, "bots": ["careful"]}
    path = f"/v1/tournaments/{ask(tokens[0], 'POST /v1/tournaments', **plan)['id']}"
    ids = [ask(token, "GET /v1/me")["id"] for token in tokens]
    for token in tokens[1:]:
        ask(token, f"POST {path}/entrants")
    ask(tokens[0], f"POST {path}/start")

    def is_under_way():
        for token in tokens[2:]:
            for game in ask(token, "GET /v1/turns")["unfinished_ids"]:
                ask(token, f"POST /v1/games/{game}/resign")
        return ask(tokens[0], f"GET {path}")["games_finished"] >= 5

    eventually(is_under_way)
    ask(tokens[0], f"DELETE {path}/entrants/{ids[-1]}")
    old.kill()

    api = host()
    assert main(["verify", "--database", database_url]) == 0
    players = [Caller(api, token, id) for token, id in zip(tokens, ids, strict=True)]
    done = play_out(api, path, players)

    assert lines(done, "name", "left")[-1] == ("gone", "removed")
    resigned = sql(database_url, "SELECT count(*) FROM moves WHERE action = 'resign'")
    assert [(sum(line["resigned"] for line in done["standings"]),)] == resigned
    tables = [[seat["name"] for seat in table["seats"]] for table in games_of(players[0], path)]
    names = ["a", "b", "c", "careful", "d"]
    if seats == 2:
        leads = Counter(map(tuple, tables))
        assert {leads[pair] for pair in permutations(names, 2)} == {3}
    else:
        met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
        assert {met[pair] for pair in combinations(names, 2)} <= {4, 5, 6, 7, 8}
    assert main(["verify", "--database", database_url]) == 0


def test_the_released_neu_run_plays_a_tournament(last, server, stack):
    organiser, *students = [stack.enter_context(server.register()) for _ in range(3)]
    names = [student.me().name for student in students]
    id = organiser.create_tournament(
        games=6, parallel=4, rules=Rules(lives=1), bots=["random"], join=False, invite=names
    ).id
    runs = [
        stack.enter_context(
            subprocess.Popen(
                [*last.neu, "run", "careful", "--tournament", id, "--json"],
                env=clean_environment(NEU_URL=server.url, NEU_TOKEN=student.token),
                stdout=subprocess.PIPE,
            )
        )
        for student in students
    ]
    for run in runs:
        stack.callback(run.kill)
    for run in runs:
        *_, tournament, summary = map(json.loads, run.communicate(timeout=PATIENCE)[0].splitlines())
        assert (run.returncode, summary["games"], tournament["status"]) == (0, 12, "finished")


BEGIN = """
import sys
from neu_sdk import Client
client = Client(*sys.argv[1:])
print(client.start_tournament(client.create_tournament(bots=["careful"], games=4).id).id)
"""


def test_a_released_instance_that_runs_on_leaves_tournaments_to_the_new_ones(
    last, database_url, host, stack
):
    old = stack.enter_context(last.server(database_url))
    ada = stack.enter_context(old.register())
    id = last.python("-c", BEGIN, old.url, ada.token).strip()

    api = host()

    # A released SDK retries this, and so reaches a new instance.
    assert requests.get(f"{old.url}/v1/tournaments/{id}", timeout=PATIENCE).status_code == 503
    done = play_out(api, f"/v1/tournaments/{id}", [None, Caller(api, ada.token)])
    assert done["games_finished"] == 4
    assert main(["verify", "--database", database_url]) == 0
