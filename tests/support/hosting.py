"""The service inside the test's own process. Every answer is checked against the contract."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from threading import Barrier

import jsonschema_rs
import yaml

from neu_service.app import app_for, start_background_work
from neu_service.packaged import packaged
from neu_service.settings import Settings
from neu_service.usecases.admin.backup import make_ready
from neu_service.usecases.service import Service
from tests.support.servers import eventually

CHANCE = Random()
"""Gives every instance its ids and deals. It is seeded before each test, so that a run repeats."""


@cache
def committed_contract():
    return yaml.load(packaged("openapi.yaml").read_text("utf-8"), yaml.CSafeLoader)


@cache
def _validator(reference):
    """Unlike a client, the tests also refuse a field that the contract does not have."""
    schemas = committed_contract()["components"]["schemas"]
    closed = {name: {"additionalProperties": False} | schema for name, schema in schemas.items()}
    document = {"$ref": reference, "components": {"schemas": closed}}
    return jsonschema_rs.Draft202012Validator(document, validate_formats=True)


def _check_against_contract(rule, method, response):
    path = re.sub(r"<\w+:(\w+)>", r"{\1}", rule)
    operation = committed_contract()["paths"].get(path, {}).get(method)
    if operation and response.is_json and response.status_code != 500:
        declared = operation["responses"][str(response.status_code)]
        _validator(declared["content"][response.mimetype]["schema"]["$ref"]).validate(response.json)
        if response.status_code >= 400:
            assert f"`{response.json['code']}`" in declared["description"]


class Clock:
    """It follows the machine's time until a test sets it or moves it on. Then it stands still."""

    def __init__(self):
        self._stopped_at = None

    def __call__(self):
        return self._stopped_at or datetime.now(UTC)

    def set(self, time):
        self._stopped_at = time

    def advance(self, **duration):
        self.set(self() + timedelta(**duration))


class Instance:
    """Its clocks and its listener run only if `background` is true."""

    def __init__(self, database_url, *, background=False, clock=None, **settings):
        self.database_url = database_url
        self.service = Service(
            Settings(database_url=database_url, **settings), clock=clock or Clock(), random=CHANCE
        )
        make_ready(self.service)
        if background:
            start_background_work(self.service)
        self.app = app_for(self.service)
        self.spectator = Caller(self)
        self.waiters = 0
        self.service.waiting_room.on_change = lambda waiters: setattr(self, "waiters", waiters)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.service.stop()
        self.service.background.join()
        self.service.store.database.close()

    def register(self, name):
        answer = self.spectator.post("/v1/players", {"name": name})
        assert answer.status_code == 201, answer.json
        return Caller(self, answer.json["token"], answer.json["id"])

    def start_waiting(self, call):
        """Return the future of `call`, once it is waiting."""
        before, pool = self.waiters, ThreadPoolExecutor(1)
        future = pool.submit(call)
        pool.shutdown(wait=False)
        eventually(lambda: self.waiters > before or future.done(), "the request to wait")
        assert not future.done(), future.result().json
        return future


class Caller:
    def __init__(self, instance, token=None, id=None):
        self.instance, self.token, self.id = instance, token, id

    def at(self, instance):
        return Caller(instance, self.token, self.id)

    def send(self, method, path, body=None, headers=None, **options):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (
            headers or {}
        )
        app = self.instance.app
        response = app.test_client().open(
            path, method=method, json=body, headers=headers, **options
        )
        urls = app.url_map.bind("localhost")
        if urls.test(response.request.path, method):
            rule, _ = urls.match(response.request.path, method, return_rule=True)
            _check_against_contract(rule.rule, method.lower(), response)
        return response

    def get(self, path, **query):
        return self.send("GET", path, query_string=query or None)

    def post(self, path, body=None, **query):
        return self.send("POST", path, body, query_string=query or None)

    def delete(self, path):
        return self.send("DELETE", path)

    def create(self, **body):
        """Create a game, and return its path."""
        answer = self.post("/v1/games", body)
        assert answer.status_code == 201, answer.json
        return f"/v1/games/{answer.json['id']}"

    def table(self, game):
        return self.get(game).json

    def log(self, game):
        return list(self.every(f"{game}/moves", limit=200))

    def every(self, path, **query):
        while True:
            page = self.get(path, **query).json
            yield from page["items"]
            if not page["next"]:
                return
            query["cursor"] = page["next"]

    def first_move(self, game):
        table = self.table(game)
        return table["you"]["legal"][0] | {"step": table["step"]}

    def play_one(self, game, **changes):
        answer = self.post(f"{game}/moves", self.first_move(game) | changes)
        assert answer.status_code == 200, answer.json
        return answer.json


def duel(first, second, **options):
    """Start a game in which `first` is on turn, holding 2, 10 and SHOT, and return its path."""
    game = first.create(**{"seed": DUEL_SEED, "first_seat": 0} | options)
    second.post(f"{game}/seats")
    return game


DUEL_SEED = "duel-24892"


def play_until_each_has_played(game, players):
    """`players` are by seat. Only to outlast a seat that has played lifts a rating."""
    idle = set(range(len(players)))
    while idle:
        idle.discard(turn := players[0].table(game)["turn"])
        players[turn].play_one(game)


def play_all_turns(players):
    for player in players:
        for table in player.get("/v1/turns").json["items"]:
            player.play_one(f"/v1/games/{table['id']}")


def refusal(answer):
    return answer.status_code, answer.json.get("code")


def race(calls):
    """Make the calls at the same moment, and return their results."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
