"""How a worker's time and connections are shared."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest

from neu_service.api import OPERATIONS
from neu_service.api.framework.routing import URGENT
from neu_service.usecases.fair_share import (
    LONGEST_STEP_SECONDS,
    MAX_BEGUN,
    SLICE_SECONDS,
    Queue,
    Request,
    Semaphores,
    Shares,
    Timer,
    paced,
    unpaced,
)
from neu_service.usecases.service import REQUESTS_AT_WORK
from tests.support.hosting import Caller, duel, race, refusal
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
    return SimpleNamespace(now=1_000.0, pauses=0)


def shares_of(seconds_per_minute, timer):
    def pause(_):
        timer.pauses += 1

    return Shares(seconds_per_minute, Timer(lambda: timer.now, lambda: timer.now, pause))


def work(timer, seconds, steps=1):
    for _ in paced(range(steps)):
        timer.now += seconds / steps


def test_short_work_does_not_pause(timer):
    shares = shares_of(1, timer)
    shares.charge("ada", 100)
    with shares.working_for("ada"):
        work(timer, SLICE_SECONDS / 2, steps=100)
    assert timer.pauses == 0


def test_long_work_pauses_after_each_slice_however_its_loops_are_cut(timer):
    with shares_of(30, timer).working_for("ada"):
        for _ in range(10):
            for _ in paced(range(2)):
                work(timer, 0.6 * SLICE_SECONDS)
    assert timer.pauses == 9


def test_work_under_a_lock_does_not_pause(timer):
    with shares_of(30, timer).working_for("ada"), unpaced():
        work(timer, 1, steps=100)
    assert timer.pauses == 0


def test_a_caller_is_far_ahead_until_it_owes_only_a_minutes_share(timer):
    shares = shares_of(6, timer)
    with shares.working_for("ada"):
        work(timer, 8, steps=8)  # Work that has begun is finished.
    assert (shares.is_far_ahead("ada"), shares.is_far_ahead("bob")) == (True, False)
    timer.now += 12  # Its 8 s take 80 s to pay for, of which 7 passed while it worked.
    assert shares.is_far_ahead("ada")
    timer.now += 2
    assert not shares.is_far_ahead("ada")


def test_a_bot_that_has_played_for_an_hour_owes_nothing_after_two_minutes(timer):
    shares = shares_of(30, timer)
    shares.charge("ada", 3_600)
    timer.now += 120
    assert not shares.is_ahead("ada")


def test_a_task_inside_another_is_charged_once_and_to_its_own_caller(timer):
    shares = shares_of(30, timer)
    with shares.working_for("ada"), shares.working_for("bob"):
        timer.now += 1
    assert (shares.is_ahead("ada"), shares.is_ahead("bob")) == (False, True)


def test_an_urgent_request_that_was_long_lets_others_run_before_it_is_answered(timer):
    shares = shares_of(30, timer)
    for slices, pauses in [(0.9, 0), (0.9, 0), (1.1, 1)]:
        with Request(shares, "ada") as request:
            request.admit(urgent=True)
            timer.now += slices * SLICE_SECONDS
        assert timer.pauses == pauses


def test_accounts_that_are_paid_off_are_forgotten(timer):
    shares = shares_of(30, timer)
    for address in range(10_000):
        shares.charge(str(address), 0.01)
        timer.now += 0.1
    assert len(shares._paid_off_at) <= 1_001


def test_callers_take_turns_however_many_tasks_each_has(monkeypatch):
    monkeypatch.setattr("neu_service.usecases.fair_share.SLICE_SECONDS", 600)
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
        finally:
            first_slice.set()
    assert order == ["ada", "bob", "cy", "ada", "bob", "ada", "ada"]


def test_a_caller_has_only_a_few_requests_half_done():
    shares, begun, done = Shares(1), [], Event()
    shares.charge("ada", 100)

    def wait_for_the_database():
        with Request(shares, "ada") as request:
            request.admit(urgent=False)
            begun.append(request)
            done.wait(PATIENCE)

    with ThreadPoolExecutor(10) as pool:
        for _ in range(10):
            pool.submit(wait_for_the_database)
        eventually(lambda: shares.begun.length("ada") == 10 and not shares.queue.length("ada"))
        eventually(lambda: len(begun) == MAX_BEGUN)
        done.set()
    assert len(begun) == 10


def test_the_queue_rests_after_a_step_that_was_far_too_long(timer):
    rests = []
    shares = Shares(30, Timer(lambda: timer.now, lambda: timer.now, rests.append))
    with shares.working_for("ada"):
        work(timer, 2 * (LONGEST_STEP_SECONDS + 1), steps=2)
    assert rests == [pytest.approx(0.5)]


def test_a_task_that_hangs_in_its_slice_holds_up_nobody():
    queue = Queue(Timer())
    never_over = queue.wait_for_slice("ada")
    assert isinstance(queue.wait_for_slice("bob"), Event)
    assert not never_over.is_set()


HERE = "127.0.0.1"  # The address of the test client.


@pytest.fixture
def is_charged(api, timer):
    """Any work at all takes two slices, and no debt is paid unless the test lets time pass."""
    readings = count(step=2 * SLICE_SECONDS)
    api.service.shares.timer = Timer(lambda: timer.now, lambda: next(readings))
    return api.service.shares.is_ahead


def send(caller, operation, **options):
    path = operation.path.format_map(dict.fromkeys(operation.parameters, "1"))
    return caller.send(operation.method, path, operation.example, buffered=True, **options)


def test_every_operation_is_charged_to_its_player_or_else_to_its_address(api, is_charged):
    for number, operation in enumerate(OPERATIONS):
        player = api.register(f"player {number}")
        for kind, caller in enumerate([player, api.spectator, Caller(api, "neu_wrong")]):
            address = f"192.0.2.{3 * number + kind}"  # It is only written into the request.
            assert not is_charged(caller.id or address)
            send(caller, operation, environ_base={"REMOTE_ADDR": address})
            pays = caller.id if caller.id and operation.token != "ignored" else address
            assert [name for name in (caller.id, address) if is_charged(name)] == [pays], operation


@pytest.mark.parametrize("path", ["/", "/docs", "/nothing"])
def test_a_page_is_charged_too(api, is_charged, path):
    api.spectator.get(path)
    assert is_charged(HERE)


def test_made_up_tokens_share_the_places_of_their_address_and_a_known_one_has_its_own(host, ada):
    api = host(database_timeout_seconds=PATIENCE)
    ada.at(api).get("/v1/me")
    callers = api.service.callers
    with ThreadPoolExecutor(1) as pool, ExitStack() as permits:
        for _ in range(REQUESTS_AT_WORK):
            permits.enter_context(callers.acquire(HERE))
        made_up = pool.submit(Caller(api, "neu_wrong").get, "/v1/me")
        eventually(lambda: callers.length(HERE) > REQUESTS_AT_WORK)
        assert ada.at(api).get("/v1/me").status_code == 200
    assert made_up.result().status_code == 401


def test_a_wake_up_is_charged_though_the_wait_goes_on(api, is_charged, ada, bob, timer):
    game = duel(ada, bob)
    timer.now += 120
    wait = api.start_waiting(lambda: bob.get(game, wait=60))
    eventually(lambda: is_charged(bob.id))
    timer.now += 120
    assert not is_charged(bob.id)
    api.service.store.wakeups.wake_all()
    eventually(lambda: is_charged(bob.id))
    assert not wait.done()
    ada.play_one(game)


@pytest.fixture
def hold_the_queue(api, monkeypatch, stack):
    """Takes the turn, and keeps it until the event that it returns is set."""

    def hold():
        over = api.service.shares.queue.wait_for_slice("someone")
        monkeypatch.setattr("neu_service.usecases.fair_share.SLICE_SECONDS", PATIENCE / 2)
        stack.callback(over.set)
        return over

    return hold


def test_a_crowd_that_wakes_takes_turns_and_a_player_who_wakes_alone_does_not(
    api, ada, bob, hold_the_queue
):
    game, queue = duel(ada, bob), api.service.shares.queue
    fans = [api.register(f"fan {number}") for number in range(12)]
    cup = f"/v1/tournaments/{ada.post('/v1/tournaments').json['id']}"
    waits = [api.start_waiting(lambda fan=fan: fan.get(cup, wait=60)) for fan in fans]
    turn = api.start_waiting(lambda: bob.get(game, wait=60))
    over = hold_the_queue()
    ada.delete(cup)
    eventually(lambda: all(queue.length(fan.id) for fan in fans))
    ada.play_one(game)
    assert turn.result().json["step"] == 1
    assert not any(wait.done() for wait in waits)
    over.set()
    assert {wait.result().json["status"] for wait in waits} == {"cancelled"}


def test_a_caller_past_the_share_queues_and_is_refused_when_its_line_is_full_but_can_play(
    api, ada, bob, hold_the_queue, monkeypatch
):
    monkeypatch.setattr("neu_service.usecases.fair_share.MAX_QUEUED", 1)
    game, cy, shares = duel(ada, bob), api.register("cy"), api.service.shares
    over = hold_the_queue()
    shares.charge(ada.id, 3_600)
    with ThreadPoolExecutor(1) as pool:
        try:
            queued = pool.submit(ada.get, "/v1/me")
            eventually(lambda: shares.queue.length(ada.id))
            asked = [operation for operation in OPERATIONS if operation.token != "ignored"]
            served = {each.id for each in asked if send(ada, each).status_code != 429}
            assert served == URGENT - {"get_health"}
            assert ada.play_one(game)["step"] == 1
            assert cy.get("/v1/me").status_code == 200
            assert not queued.done()
        finally:
            over.set()
    assert queued.result().status_code == 200


def test_a_bot_that_plays_flat_out_can_open_a_match_fetch_its_records_and_enter(api, ada, bob):
    ada.post(f"{ada.create(bots=['careful'] * 6, rules={'lives': 9})}/resign")
    cup = bob.post("/v1/tournaments").json["id"]
    api.service.shares.charge(ada.id, 3_600)
    assert ada.post("/v1/matches").status_code == 200
    assert len(ada.get("/v1/records", player="ada").json["items"]) == 1
    assert ada.post(f"/v1/tournaments/{cup}/entrants").status_code == 200


@pytest.mark.parametrize("has_tokens", [True, False])
def test_a_class_behind_one_address_can_follow_a_tournament(api, ada, has_tokens):
    students = [api.register(f"s{n}") if has_tokens else api.spectator for n in range(64)]
    cup = f"/v1/tournaments/{ada.post('/v1/tournaments').json['id']}"
    api.service.shares.charge(HERE, 3_600)
    answers = race([lambda each=each: each.get(cup, wait=1) for each in students])
    assert set(map(refusal, answers)) == {(200, None)}
