"""A follower of the events, while instances on PostgreSQL race, stall and die."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from threading import Event

import pytest
import requests
from sqlalchemy import select

from neu_sdk import Client, Rules, Unreachable
from neu_service.model import Change
from neu_service.store.schema import outbox
from neu_service.usecases import consequences
from neu_service.usecases.games.play import cancel
from tests.support.servers import PATIENCE, Server, eventually

STATUS_AFTER = {
    "game_started": "playing",
    "game_finished": "finished",
    "game_cancelled": "cancelled",
}


@pytest.mark.parametrize("kind", ["postgres"])
def test_each_event_comes_once_and_they_add_up_to_a_fresh_read(database_url, host, stack):
    servers = [stack.push(Server(database_url)).launch() for _ in range(2)]
    survivor, victim = [server.await_start() for server in servers]
    ada, stop, told = stack.enter_context(survivor.register()), Event(), []

    def play(server):
        with Client(server.url, ada.token, patience=0) as client, suppress(Unreachable):
            while not stop.is_set():
                client.create_game(bots=["random"] * 2, join=False, rules=Rules(lives=1))
                client.resign(client.create_game(bots=["random"]).id)
                client.create_game(
                    bots=["random"] * 2, join=False, private=True, rules=Rules(lives=1)
                )
                stop.wait(0.02)

    def follow():
        """It changes instance at every request, and goes on until it has had all."""
        query = {"limit": 25}
        for server, wait in zip(cycle(servers), cycle([0, 0.5, 0.5])):
            is_last = has_ended.is_set()
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                url = f"{server.url}/v1/events"
                page = requests.get(url, query | {"wait": wait}, timeout=PATIENCE).json()
                told.extend(page["items"])
                query["cursor"] = page["next"]
                if is_last and not wait and not page["items"]:
                    return

    def await_more_events():
        count = len(told)
        eventually(lambda: len(told) > count + 20, "more events")

    held, has_ended = ada.create_game().id, Event()
    pool = stack.enter_context(ThreadPoolExecutor(5))
    stack.callback(has_ended.set)
    stack.callback(stop.set)
    follower, players = pool.submit(follow), [pool.submit(play, server) for server in servers * 2]
    await_more_events()

    # This event gets its number in the outbox now, and is committed after many later ones.
    service = host().service
    cancel(change := Change(service.table(held), service.now), "cancelled_by_creator")
    with service.store.unit_of_work() as work:
        work.save([change])
        consequences.follow(service.store, work)
        assert work.connection.execute(select(outbox).where(outbox.c.event.contains(held))).all()
        await_more_events()
        victim.kill()
        await_more_events()
        assert [event["type"] for event in told if event["game_id"] == held] == ["game_opened"]
    await_more_events()
    stop.set()
    for player in players:
        player.result()
    has_ended.set()
    follower.result()

    with Client(survivor.url) as outsider:
        assert [event["id"] for event in told] == [event.id for event in outsider.events()]
        fresh = {table.id: (table.status, table.ranking) for table in outsider.games()}
    assert len({(event["game_id"], event["type"]) for event in told}) == len(told)
    picture = {
        event["game_id"]: (STATUS_AFTER[event["type"]], event["ranking"] and (*event["ranking"],))
        for event in told
        if event["type"] in STATUS_AFTER
    }
    assert picture == fresh
    assert picture[held] == ("cancelled", None)
    started = {event["game_id"] for event in told if event["type"] == "game_started"}
    assert started == fresh.keys() - {held}
    assert any(event.private for event in ada.events())
