import json

from neu_sdk import Record
from neu_sdk.lab import quick_review
from tests.support.databases import sql
from tests.support.hosting import duel, refusal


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
