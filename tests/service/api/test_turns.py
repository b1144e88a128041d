from functools import partial

from sqlalchemy import event

from tests.support.hosting import duel
from tests.support.servers import PATIENCE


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
