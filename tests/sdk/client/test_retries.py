from itertools import pairwise

import pytest

from neu_sdk import ApiError, TooMany, Unavailable, Unreachable
from neu_sdk.client.errors import NotConnected
from neu_sdk.client.http import Retries


def pauses(error, retries, has_answered=True):
    """Return the pauses that are taken if every try fails so."""
    taken = []
    while (pause := retries.pause_after(error, sum(taken), has_answered=has_answered)) is not None:
        taken.append(pause)
    return taken


def test_pauses_grow_to_two_seconds_and_end_with_the_patience():
    taken = pauses(Unreachable(), Retries(60))
    assert all(one <= other for one, other in pairwise(taken[:6]))
    assert (taken[0] <= 0.05, max(taken) <= 2, 60 <= sum(taken) < 62) == (True, True, True)


@pytest.mark.parametrize(
    ("error", "least", "most"),
    [(NotConnected(), 0.3, 1), (Unreachable(), 5, 7), (Unavailable(521, "", ""), 5, 7)],
)
def test_a_url_at_which_no_server_has_answered_gets_less_patience(error, least, most):
    assert least <= sum(pauses(error, Retries(60), has_answered=False)) < most


def test_a_limit_is_waited_for_as_the_server_asks_unless_the_caller_has_other_work():
    limit = TooMany(429, "too_many", "", retry_after=20)
    assert [int(pause) for pause in pauses(limit, Retries(60))] == [20, 20]
    assert pauses(limit, Retries(60, waits_for_limits=False)) == []


def test_a_fault_of_the_servers_own_is_not_retried():
    assert pauses(ApiError(500, "internal_error", ""), Retries(60)) == []
