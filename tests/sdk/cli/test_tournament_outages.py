"""A tournament of real processes comes out right, whatever happens to the servers meanwhile."""

from collections import Counter
from itertools import permutations

import pytest

from neu_sdk import Client, Record, Rules
from neu_service.cli import main
from tests.support.commands import reports
from tests.support.databases import Cluster
from tests.support.proxy import Proxy
from tests.support.servers import PATIENCE, Server, eventually

GAMES = 2


def test_eight_bots_and_two_built_ins_finish_while_instances_and_the_database_die(
    kind, request, new_database, stack, neu, tmp_path
):
    if kind == "postgres":
        request.getfixturevalue("own_cluster")  # Only to be left out with the others.
        cluster = stack.enter_context(Cluster())
    url = cluster.url if kind == "postgres" else new_database(kind, stack)
    one, other = [stack.push(Server(url)).launch() for _ in range(2)]
    proxy = stack.enter_context(Proxy(one.await_start(), other.await_start(), tries=2))
    teacher = Client.register(proxy.url, "teacher")
    plan = {"games": GAMES, "parallel": 6, "turn_seconds": 600, "rules": Rules(lives=1)}
    id = teacher.create_tournament(bots=["careful", "random"], join=False, **plan).id

    def student(name):
        link = f"{proxy.url}/#/tournaments/{id}"
        return neu("run", "careful", f"--name={name}", f"--tournament={link}", "--json")

    def after(games):
        eventually(lambda: teacher.tournament(id).games_finished >= games, f"{games} games")

    students = [student(f"student {number}") for number in range(8)]
    eventually(lambda: teacher.tournament(id).entrants == 10, "the entrants")
    assert teacher.start_tournament(id).games_total == 45 * GAMES
    after(1)
    one.kill()
    students[0].kill()  # The tournament cannot end until it is back.
    after(15)
    if kind == "postgres":
        cluster.crash()
        cluster.start()
    after(30)
    other.kill()
    one.start()
    after(45)
    other.start()
    one.kill()
    assert teacher.tournament(id).status == "playing"
    students[0] = student("student 0")

    outputs = [reports(process, 3 * PATIENCE) for process in students]
    assert [process.returncode for process in students] == [0] * 8
    assert [summary["games"] for _, summary, _ in outputs[1:]] == [9 * GAMES] * 7

    file = tmp_path / "games.jsonl"
    assert main(["export", "--database", url, "--tournament", id, "--output", str(file)]) == 0
    leads, wins = Counter(), Counter()
    for record in Record.load_all(file):
        first = record.game_at(0).turn
        leads[record.players[first], record.players[1 - first]] += 1
        wins[record.players[record.verify().ranking[0]]] += 1
    names = [line.name for line in teacher.tournament(id).standings]
    assert leads == dict.fromkeys(permutations(names, 2), GAMES / 2)
    recount = {name: wins[name] / (9 * GAMES) for name in names}
    for lines, _, _ in outputs:
        scores = {line["name"]: line["score"] for line in lines[-1]["standings"]}
        assert scores == pytest.approx(recount, abs=1e-4)
    assert main(["verify", "--database", url]) == 0
