from concurrent.futures import ThreadPoolExecutor

from neu_service.usecases.doors import Doors
from neu_service.usecases.service import REQUESTS_AT_WORK
from tests.support.hosting import duel
from tests.support.servers import PATIENCE, eventually


def test_those_past_the_places_wait_in_order_and_other_names_do_not():
    doors, order = Doors(2, PATIENCE), []
    first, second = doors.enter("ada"), doors.enter("ada")

    def visit(number):
        with doors.enter("ada"):
            order.append(number)

    with ThreadPoolExecutor(3) as pool:
        for number in range(3):
            pool.submit(visit, number)
            eventually(lambda: len(doors._rooms["ada"].outside) > number)  # noqa: B023
        with doors.enter("bob"):
            assert order == []
        first.leave(), first.leave()
    second.leave()
    assert (order, doors._rooms) == ([0, 1, 2], {})


def test_nobody_waits_for_ever():
    doors = Doors(1, patience=0.01)
    with doors.enter("ada"), doors.enter("ada"):
        assert doors._rooms["ada"].inside == 2
    assert doors._rooms == {}


def test_a_request_that_waits_for_news_gives_up_its_place(api, ada, bob):
    game = duel(ada, bob)
    waits = [api.start_waiting(lambda: bob.get(game, wait=60)) for _ in range(REQUESTS_AT_WORK + 1)]
    assert api.service.callers._rooms == {}
    ada.play_one(game)
    assert {wait.result().json["step"] for wait in waits} == {1}
