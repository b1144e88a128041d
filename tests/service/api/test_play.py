"""The three actions, waiting for a turn, and many games at once."""

import gc
from functools import partial

import pytest
from sqlalchemy import event

from neu_service.model import Change
from neu_service.refusals import Unavailable
from tests.support.hosting import duel, refusal
from tests.support.servers import PATIENCE


def test_a_move_is_played_drawn_for_and_logged(ada, bob):
    game = duel(ada, bob)
    assert ada.table(game)["you"]["totals"] == [2, 10, 0]
    table = ada.post(f"{game}/moves", {"card": 10}).json
    assert (table["total"], table["turn"], table["step"], table["version"]) == (10, 1, 1, 3)
    assert (len(table["you"]["hand"]), table["you"]["legal"]) == (3, [])
    [entry] = bob.log(game)
    assert entry | {"at": ""} == {
        **{"step": 1, "round": 1, "seat": 0, "action": "play", "card": "10", "target": None},
        **{"draw": True, "total": 10, "loser": None, "auto": False, "at": ""},
    }


def test_a_refused_move_says_why_and_changes_nothing(api, ada, bob):
    game = duel(ada, bob)
    before = ada.table(game)
    for player, body, expected in [
        (ada, {"card": 7}, (422, "card_not_in_hand")),
        (ada, {"card": 2, "target": 1}, (422, "bad_target")),
        (ada, {"card": "SHOT", "target": 0}, (422, "bad_target")),
        (ada, {"card": "JOKER"}, (422, "invalid_request")),
        (ada, {}, (422, "invalid_request")),
        (ada, {"card": 2, "step": 1}, (409, "stale_step")),
        (bob, {"card": 2}, (409, "not_your_turn")),
        (api.register("cy"), {"card": 2}, (403, "not_seated")),
    ]:
        assert refusal(player.post(f"{game}/moves", body)) == expected
    assert (
        ada.post(f"{game}/moves", {"card": 7}).json["detail"] == "You hold 2, 10 and SHOT, not 7."
    )
    assert (ada.table(game), ada.log(game)) == (before, [])


def test_nothing_is_played_before_the_start_or_after_the_end(ada, bob):
    waiting, over = ada.create(), duel(ada, bob)
    bob.post(f"{over}/resign")
    for action, body in [("moves", {"card": 2}), ("draw", {}), ("resign", {})]:
        assert refusal(ada.post(f"{waiting}/{action}", body)) == (409, "game_not_started")
        assert refusal(ada.post(f"{over}/{action}", body)) == (409, "game_over")


def test_a_move_that_is_sent_again_is_not_played_again(ada):
    game = ada.create(bots=["careful"], seed="again", rules={"lives": 1})
    while ada.table(game)["status"] == "playing":
        move = ada.first_move(game)
        first, second = (ada.post(f"{game}/moves", move) for _ in range(2))
        assert (second.status_code, second.json) == (200, first.json)
    assert [entry["step"] for entry in ada.log(game)] == list(range(1, first.json["step"] + 1))


def test_a_repeat_is_compared_as_the_log_stores_it(ada, bob):
    game = duel(ada, bob)
    ada.post(f"{game}/moves", {"card": "SHOT", "target": 1, "step": 0})
    assert ada.post(f"{game}/moves", {"card": "ショット", "step": "0"}).status_code == 200
    for player, other in [(ada, {"card": 2}), (ada, {"draw": False}), (bob, {})]:
        answer = player.post(f"{game}/moves", {"card": "SHOT", "step": 0} | other)
        assert refusal(answer) == (409, "stale_step")
    assert len(ada.log(game)) == 1


def test_a_forgotten_card_can_be_drawn_until_the_next_is_played(ada, bob):
    game = duel(ada, bob)
    assert ada.play_one(game, draw=False)["may_draw"] == 0
    for _ in range(2):
        assert len(ada.post(f"{game}/draw", {"step": 1}).json["you"]["hand"]) == 3
    assert refusal(ada.post(f"{game}/draw")) == (409, "no_draw_open")
    bob.play_one(game, draw=False)
    ada.play_one(game)
    assert refusal(bob.post(f"{game}/draw")) == (409, "no_draw_open")


def test_resigning_twice_is_resigning_once(api, ada, bob):
    game = duel(ada, bob, seats=3)
    api.register("cy").post(f"{game}/seats")
    first = bob.post(f"{game}/resign").json
    assert bob.post(f"{game}/resign").json == first
    assert (first["status"], first["out"], first["you"]["hand"]) == ("playing", [1], [])
    assert refusal(bob.post(f"{game}/moves", {"card": 2})) == (409, "not_your_turn")
    assert ada.post(f"{game}/resign").json == ada.post(f"{game}/resign").json
    assert ada.table(game)["ranking"] == [2, 0, 1]


def test_bots_play_to_the_end_when_the_last_player_resigns(ada):
    game = ada.create(bots=["careful", "random"])
    assert ada.post(f"{game}/resign").json["status"] == "finished"


def test_a_new_instance_for_every_move_changes_nothing(host, ada):
    steady, restarted = (
        ada.create(bots=["random"], seed="s", rules={"lives": 1}) for _ in range(2)
    )
    while ada.table(steady)["status"] == "playing":
        ada.play_one(steady)
        with host() as fresh:
            ada.at(fresh).play_one(restarted)
    first, second = (ada.get(f"{game}/record").json for game in (steady, restarted))
    assert first["actions"] == second["actions"]


def test_a_repeat_is_recognised_without_dealing_the_game_again(ada, bob, monkeypatch):
    game = duel(ada, bob)
    move = ada.first_move(game)
    ada.post(f"{game}/moves", move), bob.play_one(game), ada.post(f"{game}/resign")
    monkeypatch.delattr("neu_service.usecases.games.play.deal")
    assert ada.post(f"{game}/moves", move).status_code == 200
    assert ada.post(f"{game}/resign").status_code == 200
    assert refusal(bob.post(f"{game}/resign")) == (409, "game_over")


@pytest.mark.parametrize(("third_seat_left", "status"), [("before", 200), ("after", 409)])
def test_a_shot_is_repeated_without_its_target_only_if_it_had_no_other(
    api, ada, bob, third_seat_left, status
):
    game, cy = duel(ada, bob, seats=3), api.register("cy")
    cy.post(f"{game}/seats")
    if third_seat_left == "before":
        cy.post(f"{game}/resign")
    shot = {"card": "SHOT", "step": ada.table(game)["step"]}
    assert ada.post(f"{game}/moves", shot | {"target": 1}).status_code == 200
    cy.post(f"{game}/resign")
    assert ada.post(f"{game}/moves", shot).status_code == status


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
    monkeypatch.setattr("neu_service.usecases.games.long_polling._RECHECK_SECONDS", 10**6)
    game, other = duel(ada, bob), host(background=True, max_wait_seconds=600)
    for_the_table = other.start_waiting(lambda: bob.at(other).get(game, wait=600))
    for_a_turn = other.start_waiting(lambda: bob.at(other).get("/v1/turns", wait=600))
    ada.play_one(game)
    assert answer_of(for_a_turn)["items"] == [answer_of(for_the_table)] == [bob.table(game)]


def test_a_lost_notification_is_made_up_for(host, ada, bob, monkeypatch):
    monkeypatch.setattr("neu_service.usecases.games.long_polling._RECHECK_SECONDS", 0.05)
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


def id_of(game):
    return game.rpartition("/")[2]


def test_turns_are_listed_longest_waiting_first(ada, bob):
    first, second, third = (duel(bob, ada) for _ in range(3))
    ada.create()
    for game in (third, first):
        bob.play_one(game)
    assert list(ada.every("/v1/turns", limit=1)) == [ada.table(third), ada.table(first)]
    turns = bob.get("/v1/turns").json
    assert (turns["items"], turns["unfinished"]) == ([bob.table(second)], 3)
    assert ada.get("/v1/turns").json["unfinished"] == 4


def test_a_wait_ends_with_a_turn(api, ada, bob):
    game = ada.create(first_seat=0)
    waiter = api.start_waiting(lambda: ada.get("/v1/turns", wait=60))
    bob.post(f"{game}/seats")
    assert waiter.result(PATIENCE).json["items"] == [ada.table(game)]


def test_a_wait_ends_with_a_game_fewer(api, ada, bob):
    playing, waiting = duel(bob, ada), ada.create()
    for left, end in [
        ([id_of(waiting)], lambda: bob.post(f"{playing}/resign")),
        ([], lambda: ada.delete(f"{waiting}/seats/me")),
    ]:
        wait = partial(ada.get, "/v1/turns", wait=60, unfinished=len(left) + 1)
        waiter = api.start_waiting(wait)
        end()
        assert waiter.result(PATIENCE).json["unfinished_ids"] == left


def test_refused_moves_leave_no_tables_for_the_garbage_collector(ada, bob, stack):
    def changes():
        return sum(type(each) is Change for each in gc.get_objects())

    moves = [{"game": id_of(duel(ada, bob)), "card": 2, "step": 5}]
    gc.collect()
    gc.disable()
    stack.callback(gc.enable)
    before = changes()
    assert ada.post("/v1/turns", {"moves": moves}).json["results"][0]["code"] == "stale_step"
    assert changes() <= before


def test_many_moves_take_one_commit_and_a_refusal_holds_up_no_other(api, ada, bob):
    games = [duel(ada, bob) for _ in range(4)]
    moves = [{"game": id_of(game), "card": 2, "step": 0} for game in games]
    moves[1]["card"], moves[2]["step"] = 7, 5
    moves.append({"game": "unknown", "card": 2, "step": 0})
    commits = []
    event.listen(api.service.store.database.engine, "commit", commits.append)
    for _ in range(2):
        answer = ada.post("/v1/turns", {"moves": moves}).json
        assert [(result["status"], result["code"]) for result in answer["results"]] == [
            (200, None),
            (422, "card_not_in_hand"),
            (409, "stale_step"),
            (200, None),
            (404, "not_found"),
        ]
        assert [table["id"] for table in answer["items"]] == [id_of(game) for game in games[1:3]]
    assert len(commits) == 1
    assert [len(ada.log(game)) for game in games] == [1, 0, 0, 1]


def test_a_request_has_one_move_a_game_and_200_at_most(ada):
    move = {"game": "a", "card": 2, "step": 0}
    for moves, field in [
        ([move, move], "moves"),
        ([move | {"game": f"g{n}"} for n in range(201)], "moves"),
        ([{"game": "a", "card": 2}], "moves.0.step"),
        ([7], "moves.0"),
    ]:
        assert list(ada.post("/v1/turns", {"moves": moves}).json["errors"]) == [field]


def test_turns_that_were_seen_are_left_out_and_end_no_wait(api, ada, bob):
    def ids(answer):
        return [f"/v1/games/{table['id']}" for table in answer["items"]]

    first, second = duel(ada, bob), duel(ada, bob)
    some = ada.get("/v1/turns", limit=1).json
    rest = ada.get("/v1/turns", seen=some["seen"]).json
    assert (ids(some), ids(rest)) == ([first], [second])
    ada.play_one(first)
    wait = api.start_waiting(lambda: ada.get("/v1/turns", seen=rest["seen"], wait=60))
    bob.play_one(first)
    again = wait.result().json
    assert (ids(again), again["unfinished"]) == ([first], 2)
    after = ada.post("/v1/turns", {"moves": []}, seen=again["seen"]).json
    assert (ids(after), after["seen"].count("-")) == ([], 1)


def test_short_turns_spell_cards_as_text_and_list_only_the_refused_moves(api, ada, bob):
    played, waiting = (duel(ada, bob).rpartition("/")[2] for _ in range(2))
    moves = [{"game": played, "card": "SHOT", "step": 0}, {"game": waiting, "card": 9, "step": 0}]
    answer = ada.post("/v1/turns/short", {"moves": moves}).json
    assert [(each["game"], each["code"]) for each in answer["refused"]] == [
        (waiting, "card_not_in_hand")
    ]
    [turn] = answer["items"]
    assert (turn["id"], turn["hand"], turn["legal"]) == (waiting, "2 10 SHOT", "2 10 SHOT:1")
    [turn] = bob.post("/v1/turns/short", {"moves": []}).json["items"]
    assert (turn["id"], turn["plays"], turn["discards"]) == (played, "0:SHOT:1", "SHOT")


def test_a_short_turn_keeps_a_secret_seed(api, ada):
    ada.create(bots=["careful"], first_seat=0)
    [turn] = ada.post("/v1/turns/short", {"moves": []}).json["items"]
    assert turn["seed"] is None
