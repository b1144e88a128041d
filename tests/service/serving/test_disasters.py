"""Bots play on while servers are killed, PostgreSQL crashes, and answers are lost."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import requests

from neu_sdk import Client, bots
from neu_service.cli import main
from tests.support.databases import Cluster
from tests.support.proxy import Proxy
from tests.support.servers import PATIENCE, Server, eventually


class Remembering(Client):
    """Keeps each move that was answered 200."""

    def __init__(self, *details, answered):
        super().__init__(*details)
        self.answered = answered

    def move(self, id, move, *, step, wait):
        table = super().move(id, move, step=step, wait=wait)
        self.answered.append((id, step + 1, table.you.seat, move.card))
        return table


def test_every_answered_move_is_in_the_log_exactly_once(kind, request, new_database, stack):
    if kind == "postgres":
        request.getfixturevalue("own_cluster")  # Only to be left out with the others.
        cluster = stack.enter_context(Cluster(durable=True))
    url = cluster.url if kind == "postgres" else new_database(kind, stack)
    servers = [stack.push(Server(url)).launch() for _ in range(2)]
    players = [server.await_start().register() for server in servers]
    rng, lost, answered, games, enough = Random(1), [], [], [], Event()

    def lose_some(method, path, answer):
        if method == "POST" and answer[0] < 300 and rng.random() < 0.1:
            lost.append(path)
            return None
        return answer

    proxy = stack.enter_context(Proxy(*servers, spoil=lose_some))

    def keep_a_table_going():
        ada, bob = (Remembering(proxy.url, player.token, answered=answered) for player in players)
        with ThreadPoolExecutor(1) as pool:
            while not enough.is_set():
                games.append(id := bob.join(ada.create_game().id).id)
                opponent = pool.submit(bob.play, id, bots.random)
                assert ada.play(id, bots.careful).ranking == opponent.result().ranking

    def let_play():
        goal = len(answered) + 40
        eventually(lambda: len(answered) >= goal or any(table.done() for table in tables))

    with ThreadPoolExecutor(4) as pool:
        tables = [pool.submit(keep_a_table_going) for _ in range(4)]
        try:
            for victims in [servers[:1], servers]:
                let_play()
                for server in victims:
                    server.kill()
                for server in [server.launch() for server in victims]:
                    server.await_start()
            if kind == "postgres":
                let_play()
                cluster.crash()
                assert (
                    requests.get(f"{servers[0].url}/healthz", timeout=PATIENCE).status_code == 503
                )
                cluster.start()
            let_play()
        finally:
            enough.set()
    for table in tables:
        table.result()

    reader = players[0]
    assert sorted(table.id for table in reader.games(status="finished")) == sorted(games)
    assert list(reader.games(status="waiting")) == []
    logged = [(id, e.step, e.seat, e.card) for id in games for e in reader.log(id)]
    assert sorted(logged) == sorted(answered)
    assert any("/moves" in path for path in lost)
    assert main(["verify", "--database", url]) == 0
