import json
import pickle
from dataclasses import MISSING, dataclass
from datetime import datetime
from typing import NamedTuple

import pytest

from neu_sdk import Client, NeuError, Rules, bots
from neu_sdk.client.decoding import decode, fields_of
from tests.support.proxy import Proxy, editing_tables


@pytest.fixture
def seen_as(server, stack):
    """Gives a client to which every table is changed by `edit`, and a game on its turn."""

    def connect(edit):
        ada = stack.enter_context(server.register())
        proxy = stack.enter_context(Proxy(server, spoil=editing_tables(edit)))
        return Client(proxy.url, ada.token), ada.create_game(bots="careful", first_seat=0).id

    return connect


def test_a_bot_is_not_asked_under_a_house_rule_that_this_release_does_not_know(seen_as):
    client, id = seen_as(lambda table: table["rules"].update(jokers=2))
    assert client.table(id).rules.lives == 3
    with pytest.raises(NeuError, match=r'house rules \{"jokers": 2\}.* Upgrade neu-sdk'):
        client.play(id, pytest.fail)


def test_a_house_rule_that_is_left_out_is_the_standard_one(seen_as):
    client, id = seen_as(lambda table: table["rules"].pop("redeal"))
    assert client.table(id).view().rules == Rules()


def test_a_status_that_this_release_does_not_know_is_an_error_and_no_endless_wait(seen_as):
    client, id = seen_as(lambda table: table.update(status="paused", turn=None))
    assert client.table(id).status == "paused"
    with pytest.raises(NeuError, match=r'status "paused".* Upgrade neu-sdk'):
        client.play(id, bots.careful)


class Pair(NamedTuple):
    left: int
    right: int


class GrownPair(Pair):
    since: datetime | None = None


@dataclass
class Holder:
    pairs: dict[str, GrownPair]


def test_a_tuple_gains_fields_without_growing_longer():
    old = {"left": 1, "right": 2}
    data = {"pairs": {"old": old, "new": old | {"since": "2026-12-01"}}}
    pairs = pickle.loads(pickle.dumps(decode(Holder, json.loads(json.dumps(data))).pairs))
    assert pairs == {"old": (1, 2), "new": (1, 2)}
    assert [pair.since for pair in pairs.values()] == [None, datetime.fromisoformat("2026-12-01")]
    assert [field.default for field in fields_of(GrownPair).values()] == [MISSING, MISSING, None]
