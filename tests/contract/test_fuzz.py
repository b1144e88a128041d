"""Whatever a request holds, reading it gives a value or a refusal, and a list takes that value."""

import base64
import json
from contextlib import ExitStack, suppress
from datetime import UTC
from urllib.parse import urlencode

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from neu_service import api as routes
from neu_service.api.framework import parsing
from neu_service.api.framework.forms import ID, LARGEST, spell_cursor
from neu_service.api.play import TurnsQuery
from neu_service.api.players import LeaderboardQuery
from neu_service.api.search import GamesQuery
from neu_service.refusals import Refusal
from tests.contract.parts import OPERATIONS
from tests.support.hosting import Instance, refusal

ALL = routes.OPERATIONS
LISTS = [
    route.removeprefix("GET ")
    for route, operation in OPERATIONS.items()
    if route.startswith("GET") and any(part["name"] == "cursor" for part in operation["parameters"])
]

text = st.text(st.characters(exclude_categories=()), max_size=8)
awkward = st.sampled_from(
    [
        *(2**31, 2**63, 10**400, -0.0, 1e308, "７", "9" * 5000, "\0", "\ud800", "nan", "1e999"),
        *(
            "careful",
            "SHOT",
            "0001-01-01T00:00:00+23:59",
            "9999-12-31T23:59:59-23:59",
            "0001-01-01",
        ),
    ]
)
scalars = st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | text | awkward
names = st.sampled_from(["lives", "redeal", "card", "game", "step"]) | text
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner), max_leaves=6
)
numbers = st.integers(0, LARGEST)
keys = {
    GamesQuery: st.tuples(numbers),
    LeaderboardQuery: st.tuples(
        st.floats(allow_nan=False, allow_infinity=False), st.from_regex(ID, fullmatch=True)
    ),
    TurnsQuery: st.tuples(st.datetimes(timezones=st.just(UTC)), numbers),
}


def encoded(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode()


cursors = st.one_of(
    st.text(max_size=12),
    st.lists(scalars, min_size=1, max_size=2).map(encoded),
    values.map(encoded),
    st.one_of(*keys.values()).map(spell_cursor),
)


@pytest.fixture(scope="module")
def caller(kind, new_database):
    with ExitStack() as stack:
        yield stack.enter_context(Instance(new_database(kind, stack))).register("ada")


@pytest.fixture(scope="module")
def game(caller):
    return caller.create(bots=["careful"])


@given(data=st.data())
def test_a_cursor_is_read_as_it_was_spelled(data):
    for form, key in keys.items():
        cursor = data.draw(key)
        assert form().load({"cursor": spell_cursor(cursor)})["cursor"] == cursor


@settings(max_examples=60)
@given(cursor=cursors)
@example(cursor=encoded([LARGEST]))
@example(cursor=encoded(["0001-01-01T00:00:00Z", 0]))
@example(cursor=encoded(["9999-12-31T23:59:59-23:59", 0]))
@example(cursor=base64.urlsafe_b64encode(b"[" * 5000).decode())
def test_any_cursor_gives_a_page_or_is_refused_by_name(caller, game, cursor):
    for path in LISTS:
        path = path.replace("/v1/games/{id}", game).replace("players/{id}", f"players/{caller.id}")
        answer = caller.get(path, cursor=cursor)
        if answer.status_code != 200 and refusal(answer) != (410, "cursor_expired"):
            assert refusal(answer) == (422, "invalid_request")
            assert answer.json["errors"].keys() == {"cursor"}


def read_or_refused(read):
    with suppress(Refusal):
        assert isinstance(read(), dict)


def objects_for(form, inside):
    return st.dictionaries(st.sampled_from([*form().fields, "unknown"]), inside, max_size=3)


@pytest.mark.parametrize("form", dict.fromkeys(each.body for each in ALL if each.body))
@settings(max_examples=60)
@given(data=st.data())
def test_any_body_is_read_or_refused(form, data):
    texts = (objects_for(form, values) | values).map(json.dumps)
    body = data.draw(texts.map(str.encode) | st.binary())
    read_or_refused(lambda: parsing.body(body, form()))


@pytest.mark.parametrize("form", dict.fromkeys(each.query for each in ALL))
@settings(max_examples=30)
@given(data=st.data())
def test_any_query_is_read_or_refused(form, data):
    parameters = data.draw(objects_for(form, scalars))
    query = urlencode(parameters, errors="surrogatepass")
    read_or_refused(lambda: parsing.query(query.encode(), form()))
