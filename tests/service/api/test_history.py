"""A game's log, replay, record and review."""

import json

import pytest

from neu_sdk import Game, Record
from neu_sdk.lab import quick_review
from tests.support.databases import sql
from tests.support.hosting import duel, refusal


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


def test_frames_are_the_tables_that_replay_gives(ada):
    game = ada.create(bots=["random"] * 2, join=False, rules={"lives": 1}, seed="frames")
    last = ada.table(game)["step"]
    replays = [ada.get(f"{game}/replay", step=step).json for step in range(last + 1)]
    assert list(ada.every(f"{game}/frames", limit=4)) == replays
    assert list(ada.every(f"{game}/frames", after_step=0, limit=last)) == replays[1:]
    for step in (last, last + 9):
        page = ada.get(f"{game}/frames", after_step=step).json
        assert page == {"items": [], "next": None, "status": "finished"}


def test_frames_of_a_game_in_play_show_only_your_own_hand(api, ada, bob):
    game = duel(ada, bob)
    ada.play_one(game)
    for caller in (ada, bob, api.spectator):
        frames = list(caller.every(f"{game}/frames"))
        assert frames == [caller.get(f"{game}/replay", step=step).json for step in (0, 1)]
        assert not any("hands" in frame for frame in frames)
    assert refusal(ada.get(f"{ada.create()}/frames")) == (409, "game_not_started")


def test_a_finished_game_has_the_review_that_is_made_offline(api, ada, bob):
    game = ada.create(bots=["random"] * 3, join=False, rules={"lives": 1}, seed="review")
    offline = quick_review(Record.from_dict(ada.get(f"{game}/record").json))
    assert any(mark.flagged and mark.reason for mark in offline.marks)
    assert api.spectator.get(f"{game}/review").json == json.loads(json.dumps(offline.to_dict()))
    assert refusal(ada.get(f"{duel(ada, bob)}/review")) == (409, "game_not_finished")


def test_a_damaged_log_gives_no_frames_and_no_review(api, ada):
    game = ada.create(bots=["random"] * 2, join=False, seed="frames")
    sql(api.database_url, "UPDATE moves SET seat = 1 - seat WHERE step = 3")
    assert [ada.get(f"{game}/{part}").status_code for part in ("frames", "review")] == [500, 500]


def steps(answer):
    return [item["step"] for item in answer.json["items"]], answer.json["status"]


@pytest.mark.parametrize("part", ["moves", "frames"])
def test_a_wait_ends_with_the_next_step_on_any_instance_and_holds_no_connection(host, part):
    here, there = host(background=True), host()
    ada, bob = there.register("ada"), there.register("bob")
    path = f"{(game := duel(ada, bob))}/{part}"
    waits = [
        instance.start_waiting(lambda it=instance: it.spectator.get(path, after_step=0, wait=60))
        for instance in (here, there)
    ]
    if "postgres" in there.database_url:
        assert there.service.store.database.engine.pool.checkedout() == 0
    ada.post(f"{game}/clock", {"turn_seconds": 600})  # A change that is no step.
    ada.play_one(game)
    assert [steps(wait.result(10)) for wait in waits] == [([1], "playing")] * 2
    assert not any(item.get("you") or "hands" in item for item in waits[1].result().json["items"])
    assert steps(ada.get(path, after_step=0, wait=60)) == ([1], "playing")
    assert steps(ada.get(path, after_step=1, wait=0.01)) == ([], "playing")


@pytest.mark.parametrize("part", ["moves", "frames"])
def test_a_wait_ends_with_the_game_and_does_not_begin_after_it(api, ada, bob, part):
    playing, waiting = duel(ada, bob), ada.create()
    calls = [
        lambda game=game: ada.get(f"{game}/{part}", after_step=99, wait=60)
        for game in (playing, waiting)
    ]
    waits = [api.start_waiting(call) for call in calls]
    bob.post(f"{playing}/resign")
    ada.delete(waiting)
    ends = [([], "finished"), ([], "cancelled")]
    assert [steps(wait.result(10)) for wait in waits] == [steps(call()) for call in calls] == ends


def test_a_wait_for_frames_may_begin_before_the_deal(api, ada, bob):
    game = ada.create()
    assert steps(ada.get(f"{game}/frames", wait=0.01)) == ([], "waiting")
    wait = api.start_waiting(lambda: ada.get(f"{game}/frames", wait=60))
    bob.post(f"{game}/seats")
    assert wait.result(10).json["items"] == [ada.table(game)]


def test_these_waits_take_the_same_places_as_any_other(host):
    api = host(max_waiters=1)
    game = (ada := api.register("ada")).create()
    wait = api.start_waiting(lambda: ada.get(f"{game}/moves", wait=60))
    for path in (game, f"{game}/moves", f"{game}/frames"):
        assert refusal(ada.get(path, wait=60)) == (429, "too_many")
    ada.delete(game)
    assert steps(wait.result(10)) == ([], "cancelled")
