import inspect
import json
from collections.abc import Iterator, Mapping
from datetime import datetime
from types import NoneType, UnionType
from typing import Literal, get_args, get_origin, get_type_hints
from urllib.parse import urlsplit

import pytest

from neu_sdk import Card, Client, Move, Record, Rules, Table
from neu_sdk.client.connection import Page
from neu_sdk.client.decoding import fields_of
from neu_sdk.client.resources.players import Credentials
from neu_sdk.lab import Review, quick_review
from tests.contract.parts import OPERATIONS, SCHEMAS, answer_of, name_of, route_of
from tests.support.hosting import DUEL_SEED
from tests.support.proxy import Proxy
from tests.support.servers import unique

# Prometheus and code generators fetch these themselves, and neither is JSON.
FOR_TOOLS = {"GET /metrics", "GET /openapi.yaml"}
# These two methods keep the token, and return no model.
DECODED_AS = {"register": Credentials, "replace_token": Credentials}
DELIBERATE = {
    "Move.draw is only in the SDK",  # A legal move is also what a bot returns.
    "Turns.results is only in the SDK",  # One model serves both routes.
    "Turns.next is only in the contract",  # Turns are played off the first page, not paged.
    "PlayedTurns.next is only in the contract",
}
JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}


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
            for method in (ada.ratings, ada.opponents):
                call(method, "bot-careful")
            call(ada.games, player=call(ada.player, call(ada.me).id).name)
            waiting = call(ada.create_game, seats=3, join=False).id
            for method in (ada.table, ada.join, ada.leave, ada.cancel):
                call(method, waiting)
            ada.leave(call(ada.match, seats=7).id)

            game = ada.create_game(bots=["careful"], seed=DUEL_SEED, first_seat=0).id
            [table] = call(ada.turns).items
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


def types_in(schema):
    named = schema.get("type", [])
    return named if isinstance(named, list) else [named]


def differences(kind, schema, place, schemas=SCHEMAS):
    """Yield each way in which a Python type and a schema disagree, to any depth."""
    types = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    options = schema.get("anyOf") or [schema]
    if (NoneType in types) != any("null" in types_in(option) for option in options):
        yield f"{place} may be null in only one"
    [kind], schema = set(types) - {NoneType}, options[0]
    if "$ref" in schema:
        place, schema = name_of(schema), schemas[name_of(schema)]
    [named] = set(types_in(schema)) - {"null"}

    if kind is Card or get_origin(kind) is Literal:
        if list(get_args(kind) or kind) != schema.get("enum"):
            yield f"{place} has other values"
    elif get_origin(kind) is tuple and named == "array":
        yield from differences(get_args(kind)[0], schema["items"], f"{place}[]", schemas)
    elif get_origin(kind) is Mapping and named == "object":
        values = schema["additionalProperties"]
        yield from differences(get_args(kind)[1], values, f"{place}[]", schemas)
    elif "properties" in schema and kind not in JSON_TYPES:
        yield from differences_of_fields(kind, schema, place, schemas)
    else:
        wanted = datetime if schema.get("format") == "date-time" else named
        if JSON_TYPES.get(kind, kind) != wanted:
            yield f"{place} has another type"


def differences_of_fields(model, schema, place, schemas):
    parameters = fields_of(model)
    fields = schema["properties"]
    yield from (f"{place}.{name} is only in the SDK" for name in parameters.keys() - fields)
    yield from (f"{place}.{name} is only in the contract" for name in fields - parameters.keys())
    for name in parameters.keys() & fields:
        field = fields[name]
        if "default" in field:
            if parameters[name].default != field["default"]:
                yield f"{place}.{name} has another default"
        elif name not in schema["required"]:
            field = {"anyOf": [field, {"type": "null"}]}  # What is absent is None in the SDK.
            if parameters[name].default is not None:
                yield f"{place}.{name} is needed by the SDK"
        yield from differences(parameters[name].kind, field, f"{place}.{name}", schemas)


def test_every_route_has_a_method(methods):
    assert methods.keys() == OPERATIONS.keys() - FOR_TOOLS


def test_what_each_method_returns_is_what_its_route_answers(methods):
    found = set()
    for route, name in methods.items():
        kind = DECODED_AS.get(name) or get_type_hints(getattr(Client, name))["return"]
        schema = answer_of(OPERATIONS[route])
        if get_origin(kind) is Iterator:
            page = SCHEMAS[name_of(schema)]["properties"]
            assert page.keys() == get_type_hints(Page).keys()
            kind, schema = get_args(kind)[0], page["items"]["items"]
        if kind is bytes:
            assert schema is None
        elif kind not in (Record, Review, NoneType):  # The first two have their own readers.
            found.update(differences(kind, schema, route))
    assert found == DELIBERATE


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


@pytest.mark.parametrize(
    ("name", "field", "change", "difference"),
    [
        ("Table", "turn", {"type": "integer"}, "may be null in only one"),
        ("Table", "pile", {"type": "string"}, "has another type"),
        ("Table", "created_at", {"type": "string"}, "has another type"),
        ("Table", "status", {"type": "string", "enum": ["paused"]}, "has other values"),
        ("Seat", "score", {"type": "integer"}, "is only in the contract"),
    ],
)
def test_a_change_to_the_contract_would_be_noticed(name, field, change, difference):
    changed = SCHEMAS[name] | {"properties": SCHEMAS[name]["properties"] | {field: change}}
    found = differences(Table, {"$ref": "Table"}, "", SCHEMAS | {name: changed})
    assert set(found) - DELIBERATE == {f"{name}.{field} {difference}"}


def test_a_review_comes_back_as_it_is_made_offline(server):
    with server.register() as ada:
        id = ada.create_game(bots=["random"] * 3, join=False, rules=Rules(lives=1)).id
        assert ada.review(id) == quick_review(ada.record(id))
