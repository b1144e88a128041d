"""A game's log, replay, record and review."""

import json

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
        assert ada.get(f"{game}/frames", after_step=step).json == {"items": [], "next": None}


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
    assert any(mark.flagged for mark in offline.marks)
    assert api.spectator.get(f"{game}/review").json == json.loads(json.dumps(offline.to_dict()))
    assert refusal(ada.get(f"{duel(ada, bob)}/review")) == (409, "game_not_finished")


def test_a_damaged_log_gives_no_frames_and_no_review(api, ada):
    game = ada.create(bots=["random"] * 2, join=False, seed="frames")
    sql(api.database_url, "UPDATE moves SET seat = 1 - seat WHERE step = 3")
    assert [ada.get(f"{game}/{part}").status_code for part in ("frames", "review")] == [500, 500]
