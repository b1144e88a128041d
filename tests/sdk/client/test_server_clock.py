import time
from datetime import UTC, datetime
from email.utils import formatdate

import pytest

from neu_sdk.client.http import ServerClock


@pytest.mark.parametrize("ahead", [-3600.4, -0.6, 0, 0.3, 90.7])
def test_whole_seconds_in_answers_give_the_servers_time_to_a_few_hundredths(ahead):
    clock, wall, start = ServerClock(), time.time() + ahead, time.monotonic()
    for tick in range(100):
        sent = tick * 0.03
        clock.correct(
            formatdate(wall + sent + 0.005, usegmt=True), start + sent, start + sent + 0.01
        )
    clock.correct("no date", 0, 0)
    deadline = datetime.fromtimestamp(wall + 30, UTC)
    assert clock.local(deadline) == pytest.approx(start + 30, abs=0.05)
