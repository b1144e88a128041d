"""The one retry, and where ids and seeds come from."""

import time
from random import SystemRandom

import pytest

from neu_service.refusals import Unavailable
from neu_service.settings import Settings
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.service import Service


@pytest.fixture
def retry(tmp_path):
    settings = Settings(database_url=str(tmp_path / "neu.db"), database_timeout_seconds=0.05)
    return Service(settings).retry


def test_ids_and_seeds_come_from_the_operating_system_by_default(tmp_path):
    assert type(Service(Settings(database_url=str(tmp_path / "neu.db"))).random) is SystemRandom


def test_a_first_attempt_is_retried_however_long_it_took(retry):
    attempts = []

    def attempt():
        attempts.append(1)
        if len(attempts) == 1:
            time.sleep(0.06)
            raise Overtaken
        return "saved"

    assert (retry(attempt), len(attempts)) == ("saved", 2)


def test_work_that_is_always_overtaken_ends_as_an_outage(retry):
    def attempt():
        raise Overtaken

    with pytest.raises(Unavailable, match="stayed locked"):
        retry(attempt)
