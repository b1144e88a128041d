"""How a worker's time and connections are shared."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from neu_service.refusals import Refusal
from neu_service.usecases.fair_share import SLICE_SECONDS, Queue, Semaphores, Shares, paced, unpaced
from neu_service.usecases.service import REQUESTS_AT_WORK
from tests.support.hosting import duel
from tests.support.servers import PATIENCE, eventually


def test_those_without_a_permit_wait_in_order_and_other_names_do_not():
    semaphores, order = Semaphores(2, PATIENCE), []
    first, second = semaphores.acquire("ada"), semaphores.acquire("ada")

    def work(number):
        with semaphores.acquire("ada"):
            order.append(number)

    with ThreadPoolExecutor(3) as pool:
        for number in range(3):
            pool.submit(work, number)
            eventually(lambda: len(semaphores._by_name["ada"].waiting) > number)  # noqa: B023
        with semaphores.acquire("bob"):
            assert order == []
        first.release(), first.release()
    second.release()
    assert (order, semaphores._by_name) == ([0, 1, 2], {})


def test_nobody_waits_for_ever():
    semaphores = Semaphores(1, timeout=0.01)
    with semaphores.acquire("ada"), semaphores.acquire("ada"):
        assert semaphores._by_name["ada"].holders == 2
    assert semaphores._by_name == {}


def test_a_request_that_waits_for_news_gives_up_its_place(api, ada, bob):
    game = duel(ada, bob)
    waits = [api.start_waiting(lambda: bob.get(game, wait=60)) for _ in range(REQUESTS_AT_WORK + 1)]
    assert api.service.callers._by_name == {}
    ada.play_one(game)
    assert {wait.result().json["step"] for wait in waits} == {1}


@pytest.fixture
def timer():
    """Time passes only as the test says. `pauses` counts how often others were let run."""
    timer = SimpleNamespace(now=1_000.0, pauses=0)
    timer.monotonic = timer.perf_counter = timer.thread_time = lambda: timer.now
    timer.sleep = lambda _: setattr(timer, "pauses", timer.pauses + 1)
    return timer


def work(timer, seconds, steps=1):
    for _ in paced(range(steps)):
        timer.now += seconds / steps


def test_short_work_neither_pauses_nor_is_refused(timer):
    shares = Shares(1, timer)
    shares.charge("ada", 100)
    with shares.working_for("ada", refusable=True):
        work(timer, SLICE_SECONDS / 2, steps=100)
    assert timer.pauses == 0


def test_long_work_pauses_after_each_slice_however_its_loops_are_cut(timer):
    with Shares(30, timer).working_for("ada"):
        for _ in range(10):
            for _ in paced(range(2)):
                work(timer, 0.6 * SLICE_SECONDS)
    assert timer.pauses == 9


def test_work_under_a_lock_does_not_pause(timer):
    with Shares(30, timer).working_for("ada"), unpaced():
        work(timer, 1, steps=100)
    assert timer.pauses == 0


def test_a_caller_past_the_share_is_refused_until_it_is_paid_off_and_nobody_else(timer):
    shares = Shares(6, timer)
    with shares.working_for("ada"):
        work(timer, 8, steps=8)  # Work that has begun is finished.
    with pytest.raises(Refusal) as refused, shares.working_for("ada", refusable=True):
        work(timer, 0.01, steps=2)
    assert refused.value.code == "too_many"
    shares.check("bob")
    timer.now += refused.value.retry_after - 2
    with pytest.raises(Refusal):
        shares.check("ada")
    timer.now += 2
    shares.check("ada")


def test_accounts_that_are_paid_off_are_forgotten(timer):
    shares = Shares(30, timer)
    for address in range(10_000):
        shares.charge(str(address), 0.01)
        timer.now += 0.1
    assert len(shares._paid_off_at) <= 1_001


def test_callers_take_turns_however_many_jobs_each_has(monkeypatch):
    monkeypatch.setattr("neu_service.usecases.fair_share.SLICE_SECONDS", 600)
    monkeypatch.setattr("neu_service.usecases.fair_share.MAX_JOBS_AT_ONCE", 4)
    shares, order = Shares(30), []
    queue, callers = shares.queue, ["ada"] * 4 + ["bob", "cy", "bob"]
    first_slice = queue.wait_for_slice("ada")

    def take_a_slice(caller):
        over = queue.wait_for_slice(caller)
        order.append(caller)
        over.set()

    with ThreadPoolExecutor(len(callers)) as pool:
        try:
            for caller in callers:
                before = queue.length(caller)
                pool.submit(take_a_slice, caller)
                eventually(lambda: queue.length(caller) > before)  # noqa: B023
            with pytest.raises(Refusal, match="4 long requests"):
                shares.check("ada")
            shares.check("bob")
        finally:
            first_slice.set()
    assert order == ["ada", "bob", "cy", "ada", "bob", "ada", "ada"]


def test_a_job_that_hangs_in_its_slice_holds_up_nobody():
    queue = Queue()
    never_over = queue.wait_for_slice("ada")
    assert isinstance(queue.wait_for_slice("bob"), Event)
    assert not never_over.is_set()
