import pickle
import re
from dataclasses import FrozenInstanceError, asdict, is_dataclass, replace

import pytest

from neu_sdk import Client, Game, NeuError, NotFound, Rules, bots
from tests.promises.facts import public_values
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
    client, id = seen_as(lambda table: table["rules"].update(jokers=[2]))
    assert client.table(id).rules.lives == 3
    with pytest.raises(NeuError, match=r'house rules \{"jokers": \[2\]\}.* Upgrade neu-sdk'):
        client.play(id, pytest.fail)


def test_a_house_rule_that_is_left_out_is_the_standard_one(seen_as):
    client, id = seen_as(lambda table: table["rules"].pop("redeal"))
    assert client.table(id).view().rules == Rules()


def test_a_status_that_this_release_does_not_know_is_an_error_and_no_endless_wait(seen_as):
    client, id = seen_as(lambda table: table.update(status="paused", turn=None))
    assert client.table(id).status == "paused"
    with pytest.raises(NeuError, match=r'status "paused".* Upgrade neu-sdk'):
        client.play(id, bots.careful)


def test_a_table_is_a_plain_value(seen_as):
    client, id = seen_as(lambda table: None)
    table = client.table(id)
    with pytest.raises(FrozenInstanceError):
        table.seats[0].timeouts = 99
    assert pickle.loads(pickle.dumps(table)) == table == client.table(id)
    late = replace(table, seats=(replace(table.seats[0], timeouts=2), table.seats[1]))
    assert late != table
    assert asdict(late)["seats"][0]["timeouts"] == 2


def test_a_pickle_names_no_module_that_may_move(seen_as):
    client, id = seen_as(lambda table: None)
    table = client.table(id)
    pickled = pickle.dumps(
        (table, table.view(), Game(2).record(), NotFound(404, "", "")), protocol=0
    )
    assert set(re.findall(rb"neu_sdk[.\w]*", pickled)) == {b"neu_sdk"}


VALUES = {
    name: kind
    for name, kind in public_values().items()
    if isinstance(kind, type)
    and (is_dataclass(kind) or issubclass(kind, tuple))
    and kind is not Game
}


@pytest.mark.parametrize("name", VALUES)
def test_no_value_can_be_changed_or_has_fields_outside_its_tuple(name):
    if is_dataclass(kind := VALUES[name]):
        assert kind.__dataclass_params__.frozen
    else:
        assert not hasattr(tuple.__new__(kind), "__dict__")
