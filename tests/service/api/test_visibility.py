"""Nothing shows a hand or a seed to someone who may not see it."""

import re
from hashlib import sha256
from itertools import count

import pytest

from neu_sdk import Game

INCIDENTAL = r'"(id|game|seed_hash|created_at|at|seen)":"[^"]*"|"unfinished_ids":\[[^]]*\]'


def twin_seeds():
    """Seat 0 has the same hand in both, and seat 1 has not, but can play the same card."""
    seen, numbers = {}, count()
    while True:
        seed = f"{next(numbers):064x}"
        own, other = Game(2, seed=seed, first_seat=1).hands
        twin, twins_other = seen.setdefault((own, other[0]), (seed, other))
        if twins_other != other:
            return twin, seed


def everything_told(caller, game):
    answers = [
        caller.get(game),
        caller.get(game, wait=0.01, after_version=99),
        caller.get(f"{game}/moves"),
        caller.get(f"{game}/replay", step=0),
        caller.get(f"{game}/replay"),
        caller.get(f"{game}/record"),
        caller.get("/v1/games", limit=1, status="playing"),
        caller.get("/v1/turns"),
        caller.post("/v1/turns/short", {"moves": []}),
        caller.post(f"{game}/seats"),
        caller.post(f"{game}/draw"),
    ]
    for card in ["1", "5", "10", "101", "PASS", "SHOT"]:
        answers.append(caller.post(f"{game}/moves", {"card": card, "step": 0}))
        answers.append(caller.post(f"{game}/moves", {"card": card, "target": 6}))
        move = {"game": game.rpartition("/")[2], "card": card, "target": 6, "step": 1}
        answers.append(caller.post("/v1/turns", {"moves": [move]}))
        answers.append(caller.post("/v1/turns/short", {"moves": [move]}))
    return [re.sub(INCIDENTAL, "", answer.text) for answer in answers]


@pytest.mark.parametrize("who", ["seated", "spectator", "another player"])
def test_every_route_gives_the_same_answer(api, ada, bob, monkeypatch, who):
    caller = {"seated": ada, "spectator": api.spectator}.get(who) or api.register("cy")
    told, hidden = [], []
    for seed in twin_seeds():
        monkeypatch.setattr(api.service.random, "randbytes", lambda _, s=seed: bytes.fromhex(s))
        game = ada.create(first_seat=1)
        bob.post(f"{game}/seats")
        at_the_deal = caller.get(game).json | {"id": "", "created_at": "", "seed_hash": ""}
        hidden.append(bob.table(game)["you"]["hand"])
        bob.play_one(game)
        told.append([at_the_deal, *everything_told(caller, game)])
        assert seed not in str(told)
        ada.post(f"{game}/resign")
    assert hidden[0] != hidden[1]
    assert told[0] == told[1]


def test_the_seed_is_promised_at_the_start_and_revealed_at_the_end(ada):
    game = ada.create(bots=["careful"])
    before, after = ada.table(game), ada.post(f"{game}/resign").json
    assert before["seed"] is None
    assert len(bytes.fromhex(after["seed"])) == 32
    assert sha256(after["seed"].encode()).hexdigest() == before["seed_hash"]


def test_a_given_seed_is_public_from_the_start(api, ada):
    assert api.spectator.table(ada.create(seed="ノイ"))["seed"] == "ノイ"
