import inspect
import json
from collections.abc import Iterator
from typing import get_args, get_origin, get_type_hints
from urllib.parse import urlsplit

import pytest

from neu_sdk import Client, Move, Record, Rules
from neu_sdk.lab import quick_review
from neu_service import api
from neu_service.api.openapi.schemas import item_of
from tests.contract.parts import OPERATIONS, SCHEMAS, route_of
from tests.support.hosting import DUEL_SEED
from tests.support.proxy import Proxy
from tests.support.servers import unique

# Prometheus and code generators fetch these themselves, and neither is JSON.
FOR_TOOLS = {"GET /metrics", "GET /openapi.yaml"}


@pytest.fixture(scope="module")
def methods(server):
    """Calls each method of the client, and gives their names by the route that they asked."""
    methods = {}
    with Proxy(server) as proxy:

        def call(method, *arguments, **options):
            result = method(*arguments, **options)
            result = list(result) if isinstance(result, Iterator) else result
            verb, address, _ = proxy.requests[-1]
            methods[route_of(verb, urlsplit(address).path)] = method.__name__
            return result

        with call(Client.register, proxy.url, unique("ada")) as ada:
            for method in (ada.replace_token, ada.leaderboard, ada.bots, ada.health):
                call(method)
            call(ada.events, "now")
            call(ada.players, "ada")
            call(ada.records, since="2999-01-01")
            for method in (ada.rank, ada.ratings, ada.opponents):
                call(method, "bot-careful")
            call(ada.games, player=call(ada.player, call(ada.me).id).name)
            waiting = call(ada.create_game, seats=3, join=False).id
            for method in (ada.table, ada.join, ada.leave, ada.cancel):
                call(method, waiting)
            asked = call(ada.match, seats=7, lease_seconds=600).id
            assert call(ada.renew_leases, asked, 600).ids == (asked,)
            ada.leave(asked)

            game = ada.create_game(bots=["careful"], seed=DUEL_SEED, first_seat=0).id
            [table] = call(ada.turns).items
            call(ada.play_short_turns)
            call(ada.play_turns, [(table, Move(10))])
            with server.register("bob") as bob:
                duel = ada.create_game(seed=DUEL_SEED, first_seat=0).id
                bob.join(duel)
            call(ada.move, duel, Move(2, draw=False))
            call(ada.draw, duel)
            for method in (
                ada.resign,
                ada.log,
                ada.replay,
                ada.frames,
                ada.review,
                ada.record,
                ada.rematch,
            ):
                call(method, game)

            cup = call(ada.create_tournament, bots=["careful", "random"], join=False).id
            call(ada.tournaments, status="waiting")
            for method in (ada.enter_tournament, ada.start_tournament, ada.tournament):
                call(method, cup)
            call(ada.standings_csv, cup)
            call(ada.withdraw, ada.create_tournament().id)
            call(ada.cancel_tournament, cup)

            party = ada.create_game(seats=3).id
            call(ada.invitations)
            call(ada.decline, game)
            call(ada.free_seat, party, 1)
            call(ada.set_clock, party, 600)
            call(ada.start, party, fill="random")
    return methods


def test_every_route_has_a_method(methods):
    assert methods.keys() == OPERATIONS.keys() - FOR_TOOLS


def test_each_method_reads_the_type_that_its_route_answers(methods):
    """The others keep a token, or give bytes, nothing, or a value with a reader of its own."""
    others = {
        "register",
        "replace_token",
        "standings_csv",
        "decline",
        "record",
        "records",
        "review",
    }
    for operation in api.OPERATIONS:
        name = methods.get(f"{operation.method} {operation.path}")
        if name and name not in others:
            returned = get_type_hints(getattr(Client, name))["return"]
            if get_origin(returned) is Iterator:
                assert get_args(returned)[0] is item_of(operation.answer), name
            else:
                assert issubclass(operation.answer, returned), name


def test_a_record_keeps_every_field_of_the_contract():
    """It has a reader of its own, because it also comes from files."""
    [example] = SCHEMAS["Record"]["examples"]
    example = example | {"actions": [action | {"auto": True} for action in example["actions"]]}
    example["tournament_id"] = "cup"
    assert example.keys() == SCHEMAS["Record"]["properties"].keys()
    assert example["actions"][0].keys() == SCHEMAS["Action"]["properties"].keys()
    assert json.loads(json.dumps(Record.from_dict(example).to_dict())) == example


@pytest.mark.parametrize(
    ("method", "form"),
    [
        (Client.create_game, "NewGame"),
        (Client.match, "NewMatch"),
        (Client.create_tournament, "NewTournament"),
    ],
)
def test_a_new_game_takes_every_field_of_the_contract(method, form):
    options = inspect.signature(method).parameters.keys() - {"self", "idempotency_key"}
    assert options == SCHEMAS[form]["properties"].keys()


def test_the_house_rules_have_the_same_defaults():
    fields = SCHEMAS["HouseRules"]["properties"]
    assert Rules(**{name: field["default"] for name, field in fields.items()}) == Rules()


def test_a_review_comes_back_as_it_is_made_offline(server):
    with server.register() as ada:
        id = ada.create_game(bots=["random"] * 3, join=False, rules=Rules(lives=1)).id
        assert ada.review(id) == quick_review(ada.record(id))
