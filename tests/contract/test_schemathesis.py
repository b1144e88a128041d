"""Schemathesis sends what the contract allows and what it forbids, and checks each answer."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from neu_sdk import Move, bots
from tests.contract.parts import OPERATIONS, route_of
from tests.installing.programs import run
from tests.support.hosting import DUEL_SEED
from tests.support.servers import Server

CONFIGURATION = """
seed = 7

[generation]
database = "none"
no-shrink = true

[checks]
# No schema can say which cards you hold, or which cursors were given out.
positive_data_acceptance.enabled = false
# On purpose, 7 is taken for "7", and "2" for 2.
negative_data_rejection.enabled = false
# A cancelled game can still be read.
use_after_free.enabled = false

[auth.openapi.token]
bearer = "{token}"

[parameters]
"query.wait" = 0.001

# Another player's token is the one to be replaced, so that the rest of the run keeps its own.
[[operations]]
include-operation-id = "replace_token"
headers = {{ Authorization = "Bearer {spare_token}" }}
"""
GIVEN_GAMES = """
[dictionaries.games]
values = {games}

[[operations]]
include-path-regex = "^/v1/games/"
exclude-operation-id = ["play_move", "draw_card", "free_seat"]
parameters = {{ "path.id" = {{ dictionary = "games", probability = 0.9 }} }}

# These games are another player's, so that the run cannot end them before it gets here.
[[operations]]
include-operation-id = "play_move"
headers = {{ Authorization = "Bearer {other_token}" }}
parameters = {{ "path.id" = "{to_play}" }}

[[operations]]
include-operation-id = "draw_card"
headers = {{ Authorization = "Bearer {other_token}" }}
parameters = {{ "path.id" = "{to_draw}" }}

[[operations]]
include-operation-id = ["free_seat", "decline_invitation"]
headers = {{ Authorization = "Bearer {other_token}" }}
parameters = {{ "path.id" = "{waiting}" }}
"""
ONLY_LINKS = """
[phases.stateful]
max-steps = 12
inference.algorithms = []

[[operations]]
include-operation-id = "create_game"

[operations.parameters]
"body.bots" = ["careful"]
"body.seats" = 2
"body.join" = true
"body.first_seat" = 0
"""


@pytest.fixture
def server(tmp_path):
    with Server(f"sqlite:///{tmp_path}/neu.db", max_wait_seconds=1) as server:
        yield server


@pytest.fixture
def ada(server):
    with server.register() as client:
        yield client


def fuzz(server, ada, folder, configuration, options, **values):
    """Fails on any finding. Returns how often each route gave each status."""
    with server.register("bob") as bob:
        values |= {"token": ada.token, "spare_token": bob.token}
    (folder / "schemathesis.toml").write_text((CONFIGURATION + configuration).format(**values))
    before = len(server.output)
    program = Path(sys.executable).with_name("schemathesis")
    run(program, "run", f"{server.url}/openapi.yaml", *options.split(), cwd=folder)
    logged = re.findall(r" ([A-Z]+) (/\S*) (\d{3}) ", server.output[before:])
    return Counter((route_of(method, path), int(status)) for method, path, status in logged)


def test_no_request_gets_a_500_or_an_answer_outside_the_contract(server, ada, tmp_path):
    games = [ada.create_game(seats=3).id for _ in range(3)]
    games += [ada.create_game(bots=["careful"], seed=seed).id for seed in range(12)]
    for game in games[-5:]:
        ada.play(game, bots.careful)
    with server.register("eve") as eve, server.register("opponent") as opponent:
        to_play = eve.create_game(bots=["careful"], seed=DUEL_SEED, first_seat=0).id
        to_draw = opponent.join(eve.create_game(seed=DUEL_SEED, first_seat=0).id).id
        eve.move(to_draw, Move(2, draw=False))
        waiting = eve.create_game(seats=7, join=False).id
    given = {"games": games, "to_play": to_play, "to_draw": to_draw, "other_token": eve.token}
    options = "--max-examples=12 --phases=examples,coverage,fuzzing"

    answers = fuzz(server, ada, tmp_path, GIVEN_GAMES, options, waiting=waiting, **given)

    assert {route for route, status in answers if route and status < 300} == OPERATIONS.keys()
    assert ada.me().games_played > 5, "Its token should still work, and have resigned some games."


def test_the_links_lead_from_an_empty_database_into_games_in_play(server, ada, tmp_path):
    only = "--include-operation-id-regex=create_game|play_move|draw_card|list_moves"
    options = f"--max-examples=30 --phases=stateful --mode=positive {only}"

    fuzz(server, ada, tmp_path, ONLY_LINKS, options)

    its_cards = [
        sum(entry.card is not None and entry.seat == 0 and not entry.auto for entry in log)
        for log in (ada.log(table.id) for table in ada.games())
    ]
    assert sum(its_cards) >= 10
    assert max(its_cards) >= 2, "No move led to another."
