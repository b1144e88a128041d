from concurrent.futures import ThreadPoolExecutor

from neu_service.usecases.fairness import Semaphores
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
