"""Statements that are held back on PostgreSQL act as if they had been sent at once."""

import pytest
from sqlalchemy import select

from neu_service.store.schema import outbox
from tests.support.hosting import duel

AWKWARD = "it's \\' %s {rows} 100% $1 ; -- ノイ"


def texts(api):
    return [text for _, text in api.service.store.database.read(select(outbox))]


def test_a_transaction_reads_what_it_wrote_and_text_stays_text(api):
    with api.service.store.unit_of_work() as work:
        work.add(outbox, [{"event": AWKWARD}])
        work.write(outbox.insert(), [{"event": AWKWARD}])
        assert work.connection.execute(select(outbox.c.event)).scalars().all() == [AWKWARD] * 2
        assert texts(api) == []
    assert texts(api) == [AWKWARD] * 2


def test_what_a_failed_transaction_wrote_does_not_go_with_the_next(api):
    def fail():
        with api.service.store.unit_of_work() as work:
            work.add(outbox, [{"event": "lost"}])
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    with api.service.store.unit_of_work() as work:
        work.add(outbox, [{"event": "kept"}])
    assert texts(api) == ["kept"]


def test_a_seed_stays_text_through_every_kind_of_save(api, ada, bob):
    game = duel(ada, bob, seed=AWKWARD)
    ada.post(f"{game}/moves", ada.table(game)["you"]["legal"][0])
    bob.post(f"{game}/resign")
    assert ada.get(f"{game}/record").json["seed"] == AWKWARD
