"""One player's heavy use, beside another's game. They judge order and work done, not time."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
import requests

from tests.support.damage import damage_log, damage_row, delete_player
from tests.support.databases import sql
from tests.support.hosting import race
from tests.support.servers import PATIENCE, Server, eventually

LONG = {"rules": {"lives": 9}, "first_seat": 0}


class Player:
    """It sends each request once, where the SDK would retry a refusal."""

    def __init__(self, server):
        self.server, client = server, server.register()
        self.headers = {"Authorization": f"Bearer {client.token}"}
        self.id = self.send("GET /v1/me").json()["id"]

    def send(self, route, body=None):
        method, path = route.split()
        url = self.server.url + path
        return requests.request(method, url, json=body, headers=self.headers, timeout=PATIENCE)

    def create(self, **body):
        answer = self.send("POST /v1/games", body)
        assert answer.status_code == 201, answer.text
        return answer.json()["id"]

    def table(self, id):
        return self.send(f"GET /v1/games/{id}").json()

    def play(self, id):
        move = self.table(id)["you"]["legal"][0]
        assert self.send(f"POST /v1/games/{id}/moves", move).status_code == 200


@pytest.fixture(scope="module")
def one_worker(kind, new_database):
    with ExitStack() as stack:
        yield stack.enter_context(Server(new_database(kind, stack), work_seconds_per_minute=1))


@pytest.fixture(scope="module")
def two_workers(kind, new_database):
    with ExitStack() as stack:
        url = new_database(kind, stack)
        settings = {"max_unfinished_games": 10, "database_timeout_seconds": PATIENCE}
        yield stack.enter_context(Server(url, workers=2, **settings))


def run_out_of_time(server, last_time, others):
    """Make all these games due at one moment, and `last_time` the most overdue."""
    listed = lambda ids: ", ".join(f"'{id}'" for id in ids)  # noqa: E731
    first, second = (datetime.now(UTC) - timedelta(seconds=ago) for ago in (2, 1))
    sql(
        server.database_url,
        f"UPDATE games SET deadline = CASE WHEN id IN ({listed(others)}) "
        "THEN coalesce(:second, deadline) ELSE coalesce(:first, deadline) END, "
        f"timeouts = CASE WHEN id IN ({listed(others)}) THEN timeouts "
        "ELSE '[3' || substr(timeouts, 3) END "
        f"WHERE id IN ({listed([*last_time, *others])})",
        **{
            name: at.isoformat() if server.database_url.startswith("sqlite") else at
            for name, at in [("first", first), ("second", second)]
        },
    )


def metric(server, name):
    lines = requests.get(f"{server.url}/metrics", timeout=PATIENCE).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))


def test_abandoned_games_are_played_out_behind_another_tables_clock(one_worker):
    leaver, neighbour = Player(one_worker), Player(one_worker)
    left = [leaver.create(bots=["expert"] * 5, turn_seconds=600, **LONG) for _ in range(3)]
    game = neighbour.create(bots=["careful"], turn_seconds=600, first_seat=0)

    run_out_of_time(one_worker, left, [game])

    eventually(lambda: leaver.send("GET /v1/turns").json()["unfinished"] == 0)
    ends = [datetime.fromisoformat(leaver.table(id)["finished_at"]) for id in left]
    timeout = neighbour.send(f"GET /v1/games/{game}/moves").json()["items"][0]
    assert timeout["auto"]
    turn_began = datetime.fromisoformat(neighbour.table(game)["deadline"]) - timedelta(seconds=600)
    assert datetime.fromisoformat(timeout["at"]) < turn_began < min(ends)
    assert metric(one_worker, "neu_clock_lateness_seconds_sum") >= 1


def test_moves_are_answered_while_another_players_bots_play(one_worker):
    heavy, neighbour = Player(one_worker), Player(one_worker)
    game = neighbour.create(bots=["careful"], **LONG)
    bots_alone = partial(heavy.create, bots=["expert"] * 7, join=False, **LONG)
    with ThreadPoolExecutor(3) as pool:
        long_games = [pool.submit(bots_alone) for _ in range(3)]
        moves = 0
        while moves < 10 and not any(future.done() for future in long_games):
            neighbour.play(game)
            moves += 1
    assert moves >= 5
    assert {heavy.table(future.result())["status"] for future in long_games} == {"finished"}


def test_a_player_past_the_share_still_gets_replays_and_can_move_and_retry(one_worker):
    heavy, neighbour = Player(one_worker), Player(one_worker)
    own = heavy.create(bots=["careful"], **LONG)
    long_game = heavy.create(bots=["careful"] * 6, **LONG)
    first_move = heavy.table(long_game)["you"]["legal"][0] | {"game": long_game, "step": 0}
    heavy.send("POST /v1/turns", {"moves": [first_move]})
    heavy.send(f"POST /v1/games/{long_game}/resign")
    replay = f"GET /v1/games/{long_game}/replay"

    assert {answer.status_code for answer in race([partial(heavy.send, replay)] * 40)} == {200}
    [retry] = heavy.send("POST /v1/turns", {"moves": [first_move]}).json()["results"]
    assert retry["status"] == 200
    heavy.play(own)
    assert neighbour.send(replay).status_code == 200


def test_damage_stops_no_other_clock_or_list_and_shows_in_the_log_and_metrics(one_worker):
    url = one_worker.database_url
    deleted, ada = Player(one_worker), Player(one_worker)
    timed = {"bots": ["careful"], "turn_seconds": 600, "first_seat": 0}
    orphan, unreadable, sound = (player.create(**timed) for player in (deleted, ada, ada))
    short = ada.create(bots=["careful", "random"], join=False)
    delete_player(url, deleted.id)
    damage_row(url, unreadable, "snapshot = '['")
    damage_log(url, short, "DELETE FROM moves WHERE step = 2")

    run_out_of_time(one_worker, [orphan, unreadable], [sound])

    eventually(lambda: ada.table(sound)["step"])
    assert [table["id"] for table in ada.send("GET /v1/turns").json()["items"]] == [sound]
    listed = [table["id"] for table in ada.send("GET /v1/games?limit=3").json()["items"]]
    assert listed == [short, sound, orphan]
    assert ada.send(f"GET /v1/games/{short}/record").status_code == 500
    eventually(lambda: metric(one_worker, "neu_damaged_games_total") == 3)
    for id in (orphan, unreadable, short):
        assert one_worker.output.count(f"Game {id} is damaged.") == 1


def test_the_limit_of_open_games_holds_when_all_ask_at_once(two_workers):
    ada, bob = Player(two_workers), Player(two_workers)
    asks = [("POST /v1/games", {"join": join}) for join in (True, False) for _ in range(25)]
    asks += [("POST /v1/matches", {"seats": 7})] * 5
    asks += [(f"POST /v1/games/{bob.create()}/seats", None) for _ in range(5)]
    answers = race([partial(ada.send, *ask) for ask in asks])
    assert Counter(answer.ok or answer.status_code for answer in answers) == {True: 10, 429: 50}
    assert ada.table(ada.create(bots=["random"] * 2, join=False))["status"] == "finished"


def test_forty_players_who_ask_for_a_match_at_once_are_all_seated(two_workers):
    players = [Player(two_workers) for _ in range(40)]
    for _ in range(2):
        answers = race([partial(player.send, "POST /v1/matches") for player in players])
        assert {answer.status_code for answer in answers} == {200}
        assert set(Counter(answer.json()["id"] for answer in answers).values()) == {2}


def test_a_second_account_that_only_resigns_lifts_no_rating(two_workers):
    ada, puppet = Player(two_workers), Player(two_workers)
    before = ada.send("GET /v1/me").json()["rating"]
    ids = [player.send("POST /v1/matches").json()["id"] for player in [ada, puppet] * 10][::2]
    race([partial(puppet.send, f"POST /v1/games/{id}/resign") for id in ids])
    after = ada.send("GET /v1/me").json()
    assert (after["games_won"], after["rating"]) == (10, before)
