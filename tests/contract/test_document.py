import re

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from neu_sdk import Record
from neu_service.api.framework.problems import CODES
from neu_service.api.openapi.writer import as_yaml
from neu_service.packaged import packaged
from tests.contract.parts import OPERATIONS, SCHEMAS, answer_of, check, name_of
from tests.support.hosting import Instance, committed_contract


def example(name):
    return SCHEMAS[name]["examples"][0]


def without_ids_and_times(value):
    if isinstance(value, list):
        return list(map(without_ids_and_times, value))
    if not isinstance(value, dict):
        return value
    varies = re.compile(r"(.+_)?(id|ids|at)|game|token|next")
    return {k: "" if varies.fullmatch(k) else without_ids_and_times(v) for k, v in value.items()}


@pytest.fixture
def api(tmp_path):
    with Instance(f"sqlite:///{tmp_path}/neu.db") as instance:
        yield instance


def test_the_committed_file_is_what_the_routes_give():
    is_fresh = packaged("openapi.yaml").read_text("utf-8") == as_yaml()
    assert is_fresh, "openapi.yaml is stale: run `make contract`."


def test_it_is_valid_openapi_3_1():
    assert committed_contract()["openapi"] == "3.1.0"
    OpenAPIV31SpecValidator(committed_contract()).validate()


def test_it_has_every_route_that_is_served_but_for_the_pages(api):
    served = {
        f"{method} " + re.sub(r"<\w+:(\w+)>", r"{\1}", rule.rule)
        for rule in api.app.url_map.iter_rules()
        if not rule.endpoint.startswith(("web.", "docs."))
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == OPERATIONS.keys()


def test_every_operation_parameter_schema_and_field_is_described():
    parts = dict(OPERATIONS) | SCHEMAS
    for route, operation in OPERATIONS.items():
        parts |= {f"{route} {part['name']}": part for part in operation["parameters"]}
    for name, schema in SCHEMAS.items():
        parts |= {f"{name}.{field}": part for field, part in schema.get("properties", {}).items()}
    assert [name for name, part in parts.items() if not part.get("description")] == []


def test_every_body_and_every_answer_has_an_example_that_fits():
    for operation in OPERATIONS.values():
        for body in operation.get("requestBody", {}).get("content", {}).values():
            check(body["example"], body["schema"])
        if answer := answer_of(operation):
            check(example(name_of(answer)), answer)


def test_every_code_is_some_operations_and_has_an_example_with_its_status():
    examples, seen = committed_contract()["components"]["examples"], set()
    for operation in OPERATIONS.values():
        for status, response in operation["responses"].items():
            for code in response["content"].get("application/problem+json", {}).get("examples", ()):
                check(problem := examples[code]["value"], SCHEMAS["Problem"])
                assert (problem["code"], problem["status"]) == (code, int(status))
                seen.add(code)
    before_routing = {"malformed_request", "url_too_long", "headers_too_large"}
    assert seen == CODES.keys() - {"method_not_allowed", *before_routing}


def test_a_generated_client_takes_new_codes_and_names_its_cards():
    for name, field in [("Problem", "code"), ("MoveResult", "code"), ("Table", "end_reason")]:
        assert "enum" not in SCHEMAS[name]["properties"][field]
    names = dict(zip(SCHEMAS["Card"]["enum"], SCHEMAS["Card"]["x-enum-varnames"], strict=True))
    assert (names["1"], names["-1"]) == ("ONE", "MINUS_ONE")


def test_every_link_names_an_operation_and_its_parameters():
    by_id = {operation["operationId"]: operation for operation in OPERATIONS.values()}
    for operation in OPERATIONS.values():
        for response in operation["responses"].values():
            for link in response.get("links", {}).values():
                parameters = by_id[link["operationId"]]["parameters"]
                needed = {part["name"] for part in parameters if part.get("required")}
                assert needed <= link["parameters"].keys() <= {part["name"] for part in parameters}


def test_the_examples_are_what_a_server_answers(api):
    ada = api.register("ada")
    answers = {"Player": ada.get("/v1/me"), "BuiltInBotPage": ada.get("/v1/bots", limit=1)}
    game = ada.create(bots=["careful"], seed=example("Table")["seed"], first_seat=0)
    move = {"game": game.rpartition("/")[2], "card": "10", "step": 0}
    answers |= {
        "PlayedTurns": ada.post("/v1/turns", {"moves": [move]}),
        "Turns": ada.get("/v1/turns"),
        "Table": ada.get(game),
        "TablePage": ada.get("/v1/games"),
        "LogPage": ada.get(f"{game}/moves", limit=1),
        "Health": ada.get("/healthz"),
    }
    ada.post(f"{game}/resign")
    answers |= {"Replay": ada.get(f"{game}/replay", step=2), "Record": ada.get(f"{game}/record")}
    for name, answer in answers.items():
        assert without_ids_and_times(answer.json) == without_ids_and_times(example(name)), name
    Record.from_dict(example("Record")).verify()
