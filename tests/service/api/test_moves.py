import pytest

from neu_sdk import Game, Record
from tests.support.hosting import duel, refusal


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


def test_the_log_is_read_in_pages_from_any_step(ada):
    game = ada.create(bots=["careful"] * 3, join=False, seed="log")
    steps = [entry["step"] for entry in ada.every(f"{game}/moves", after_step=10, limit=7)]
    assert steps == list(range(11, ada.table(game)["step"] + 1))
    assert len(ada.get(f"{game}/moves").json["items"]) == 50


def test_a_replay_is_the_table_as_it_was(ada):
    game = ada.create(bots=["careful"], seed="replay")
    seen = [ada.table(game), *(ada.play_one(game) for _ in range(4))]
    for table in seen:
        assert ada.get(f"{game}/replay", step=table["step"]).json == table
    assert ada.get(f"{game}/replay").json == seen[-1]
    assert list(ada.get(f"{game}/replay", step=999).json["errors"]) == ["step"]


def test_a_finished_game_shows_every_hand_and_has_a_record(api, ada):
    game = ada.create(bots=["careful"])
    assert refusal(ada.get(f"{game}/record")) == (409, "game_not_finished")
    ada.play_one(game)
    table = ada.post(f"{game}/resign").json
    deal = api.spectator.get(f"{game}/replay", step=0).json
    assert deal["hands"] == [list(hand) for hand in Game(2, seed=table["seed"]).hands]
    assert (deal["status"], deal["winner"]) == ("playing", None)
    record = Record.from_dict(api.spectator.get(f"{game}/record").json)
    assert (record.id, record.players, record.verify().winner) == (
        table["id"],
        ("ada", "careful"),
        1,
    )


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
