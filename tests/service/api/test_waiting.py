from neu_service.refusals import Unavailable
from neu_service.usecases.games import waiting as long_polls
from tests.support.hosting import duel, refusal
from tests.support.servers import PATIENCE


def answer_of(future):
    return future.result(PATIENCE).json


def test_a_wait_ends_with_the_callers_turn(api, ada, bob):
    game = duel(ada, bob)
    assert ada.get(game, wait=60).json["turn"] == 0
    waiter = api.start_waiting(lambda: bob.get(game, wait=60))
    ada.play_one(game)
    assert answer_of(waiter) == bob.table(game)


def test_a_move_waits_for_the_reply(api, ada, bob):
    game = duel(ada, bob)
    waiter = api.start_waiting(lambda: ada.post(f"{game}/moves", {"card": 2}, wait=60))
    bob.play_one(game)
    assert (answer_of(waiter)["step"], answer_of(waiter)["turn"]) == (2, 0)


def test_a_spectator_waits_for_a_version_or_for_the_end(api, ada, bob):
    game = ada.create(seats=3)
    for_a_change = api.start_waiting(lambda: api.spectator.get(game, wait=60, after_version=1))
    for_the_end = api.start_waiting(lambda: api.spectator.get(game, wait=60))
    bob.post(f"{game}/seats")
    assert answer_of(for_a_change)["version"] == 2
    ada.delete(game)
    assert answer_of(for_the_end)["status"] == "cancelled"


def test_running_out_of_time_is_a_plain_answer_and_a_long_wait_is_cut(host, ada, bob):
    game = duel(ada, bob)
    assert bob.get(game, wait=0.05).json == bob.table(game)
    assert bob.at(host(max_wait_seconds=1)).get(game, wait=10**9).json == bob.table(game)


def test_a_waiter_holds_no_connection(host, ada, bob):
    game, narrow = duel(ada, bob), host(database_connections=1)
    waiters = [narrow.start_waiting(lambda: bob.at(narrow).get(game, wait=60)) for _ in range(5)]
    assert narrow.service.store.database.engine.pool.checkedout() == 0
    ada.at(narrow).play_one(game)
    assert [answer_of(waiter)["turn"] for waiter in waiters] == [1] * 5


def test_a_change_on_another_instance_wakes_the_waiter(host, ada, bob, monkeypatch):
    monkeypatch.setattr(long_polls, "_RECHECK_SECONDS", 10**6)
    game, other = duel(ada, bob), host(background=True, max_wait_seconds=600)
    for_the_table = other.start_waiting(lambda: bob.at(other).get(game, wait=600))
    for_a_turn = other.start_waiting(lambda: bob.at(other).get("/v1/turns", wait=600))
    ada.play_one(game)
    assert answer_of(for_a_turn)["items"] == [answer_of(for_the_table)] == [bob.table(game)]


def test_a_lost_notification_is_made_up_for(host, ada, bob, monkeypatch):
    monkeypatch.setattr(long_polls, "_RECHECK_SECONDS", 0.05)
    game, deaf = duel(ada, bob), host(max_wait_seconds=600)
    waiter = deaf.start_waiting(lambda: bob.at(deaf).get(game, wait=600))
    ada.play_one(game)
    assert answer_of(waiter)["turn"] == 1


def test_a_change_wakes_only_those_whom_it_concerns(api, ada, bob, stack):
    game, other = duel(ada, bob), duel(ada, bob)
    wakeups = api.service.store.wakeups
    topics = [game.rpartition("/")[2], bob.id, other.rpartition("/")[2], ada.id]
    watches = [stack.enter_context(wakeups.watch(topic)) for topic in topics]
    ada.play_one(game)
    assert [not watch._news.empty() for watch in watches] == [True, True, False, False]


def test_beyond_the_cap_a_wait_is_refused_but_a_move_is_answered(host, ada, bob):
    game, small = duel(ada, bob), host(max_waiters=1)
    small.start_waiting(lambda: small.spectator.get(game, wait=60))
    turned_away = bob.at(small).get(game, wait=60)
    assert (refusal(turned_away), turned_away.headers["Retry-After"]) == ((429, "too_many"), "1")
    no_moves = bob.at(small).post("/v1/turns", {"moves": []}, wait=60)
    assert refusal(no_moves) == (429, "too_many")
    assert ada.at(small).post(f"{game}/moves", {"card": 2}, wait=60).json["step"] == 1


def test_a_saved_move_is_answered_200_whatever_befalls_its_wait(api, ada, bob, monkeypatch):
    game = duel(ada, bob)
    mover = api.start_waiting(lambda: ada.post(f"{game}/moves", {"card": 2}, wait=60))

    def fail(*_):
        raise Unavailable("The disk is gone.")

    monkeypatch.setattr(api.service.store.games, "find", fail)
    api.service.store.wakeups.wake_all()
    assert answer_of(mover)["step"] == 1
