"""A record: its format, replaying it, and playing on from it."""

import gzip
import json
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from neu_sdk import Action, Game, InvalidValue, Move, Record, RecordError, Rules, bots, play
from neu_sdk.positions import restore, snapshot
from tests.support.positions import state_of, wild_games

RECORD = play([bots.careful, bots.random, bots.careful], seed="record", rules=Rules(lives=2))
LEAST = {"format": "neu-record", "version": 1, "seed": "s", "players": ["a", "b"], "actions": []}


def read(**changes):
    return Record.from_dict(LEAST | changes)


def test_a_record_is_written_in_format_version_1():
    game = Game(2, seed="demo")
    game.play(Move(8))
    game.resign(0)
    assert game.record(["ada", "careful"]).to_dict() == {
        "format": "neu-record",
        "version": 1,
        "seed": "demo",
        "first_seat": None,
        "rules": {"lives": 3, "allow_bust": True, "floor_at_zero": False, "redeal": True},
        "players": ["ada", "careful"],
        "actions": [
            {"seat": 1, "action": "play", "card": "8", "target": None, "draw": True},
            {"seat": 0, "action": "resign"},
        ],
        "ranking": [1, 0],
    }


def test_a_servers_id_time_and_clock_marks_are_kept():
    actions = [{"seat": 0, "action": "resign", "auto": True}]
    record = read(id="Vq3k", finished_at="2026-12-25T18:30:00+09:00", actions=actions)
    assert record.finished_at == datetime(2026, 12, 25, 9, 30, tzinfo=UTC)
    data = record.to_dict()
    assert (data["id"], data["finished_at"]) == ("Vq3k", "2026-12-25T09:30:00Z")
    assert data["actions"] == record.verify().record().to_dict()["actions"] == actions


def test_what_is_left_out_or_null_gets_its_default_and_unknown_fields_are_ignored():
    action = {"seat": "1", "action": " Play", "card": 8, "draw": None, "note": "!"}
    record = read(actions=[action], rules={"lives": "2", "redeal": None}, venue="home")
    assert record == Record("s", ("a", "b"), (Action(1, "play", Move(8)),), Rules(lives=2))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "pgn"}, "not a Neu record"),
        ({"version": 2}, "version is 2"),
        ({"rules": {"jokers": True}}, 'know the rule "jokers"'),
        ({"rules": {"lives": 1.9}}, "lives is 1 to 9, not 1.9"),
        ({"seed": None}, '"seed": A seed is'),
        ({"players": ["a"]}, "2 to 7 players, not 1"),
        ({"players": "ab"}, "a list of names"),
        ({"first_seat": 2}, '"first_seat": The seats are 0 to 1, not 2'),
        ({"finished_at": "noon"}, '"finished_at"'),
        ({"actions": [{"seat": 0, "action": "fold"}]}, 'Step 1: .* not "fold"'),
        ({"actions": [{"seat": 0, "action": "play", "card": "11"}]}, 'Step 1: "11" is not a card'),
        ({"actions": [{"seat": True, "action": "draw"}]}, "Step 1: The seats are"),
    ],
)
def test_a_reader_refuses_what_it_does_not_know_and_names_it(change, cause):
    with pytest.raises(RecordError, match=cause):
        read(**change)


@pytest.mark.parametrize(
    "use",
    [Record.verify, lambda record: list(record.replay()), lambda record: list(record.decisions())],
)
@pytest.mark.parametrize("wrong", [Action(0, "draw"), Action(9, "draw")])
def test_the_step_at_which_a_record_stops_being_legal_is_named(use, wrong):
    record = replace(RECORD, actions=(*RECORD.actions[:4], wrong))
    with pytest.raises(RecordError, match=r"Step 5, where seat \d draws, is not legal"):
        use(record)


def test_a_ranking_that_the_actions_do_not_lead_to_is_found():
    with pytest.raises(RecordError, match="actions end in"):
        replace(RECORD, ranking=RECORD.ranking[::-1]).verify()
    with pytest.raises(RecordError, match="do not finish the game"):
        replace(RECORD, actions=RECORD.actions[:-1]).verify()


def test_a_replay_is_the_deal_then_a_frame_a_step():
    deal, *frames = RECORD.replay()
    assert (deal.step, deal.entry, deal.hands) == (0, None, Game(3, seed="record").hands)
    assert tuple(frame.entry.as_action() for frame in frames) == RECORD.actions
    assert [frame.ranking for frame in frames[-2:]] == [None, RECORD.ranking]


def test_decisions_are_the_views_that_moves_were_chosen_from():
    for view, move in RECORD.decisions():
        assert (bots.careful, bots.random, bots.careful)[view.seat](view) == move
    assert view.step == len(RECORD.actions) - 1


def test_decisions_leave_out_the_clocks_moves_draws_and_resigning():
    game = Game(2, seed="clock", first_seat=0)
    game.apply(Action(0, "play", game.legal[0], auto=True))
    game.play(chosen := game.legal[0]._replace(draw=False))
    game.draw(1)
    game.resign(0)
    assert [(view.step, move) for view, move in game.record().decisions()] == [(1, chosen)]


def test_a_game_can_be_played_on_from_any_step_as_it_went():
    end = state_of(RECORD.verify())
    for step in range(0, len(RECORD.actions) + 1, 7):
        game = RECORD.game_at(step)
        for action in RECORD.actions[step:]:
            game.apply(action)
        assert state_of(game) == end


def test_a_game_played_on_another_way_has_a_record_of_its_own():
    *_, game = wild_games(RECORD.game_at(10), Random(0))
    branch = game.record()
    assert branch.actions[:10] == RECORD.actions[:10]
    assert branch.actions != RECORD.actions
    assert branch.verify().ranking == game.ranking


@pytest.mark.parametrize("step", [-1, len(RECORD.actions) + 1, 1.5, None])
def test_a_step_that_the_game_does_not_have_is_refused(step):
    with pytest.raises(InvalidValue, match="has steps 0 to"):
        RECORD.game_at(step)


@pytest.mark.parametrize("names", [["a"], "ab", [1, 2]])
def test_a_record_needs_a_name_for_each_seat(names):
    with pytest.raises(InvalidValue, match="2 names"):
        Game(2).record(names)


def test_a_snapshot_of_a_later_version_is_refused():
    with pytest.raises(RecordError, match="version 2"):
        restore(snapshot(Game(2)) | {"version": 2}, "s", Rules())


def test_a_record_is_compressed_if_its_files_name_says_so(tmp_path):
    record = play([bots.random] * 2, seed="packed")
    record.save(path := tmp_path / "game.json.gz")
    assert gzip.decompress(path.read_bytes()).decode() == f"{record.to_json()}\n"
    assert Record.load(path) == record


def test_other_values_under_the_names_of_a_servers_fields_are_ignored():
    record = play([bots.random] * 2, seed="origin")
    odd = {"rated": "yes", "player_ids": [1, 2], "tournament_id": 7}
    assert Record.from_dict(record.to_dict() | odd) == record


def test_the_line_is_the_json_of_the_dict_whatever_the_names_and_notes():
    record = play([bots.random] * 2, seed="line")
    noted = replace(record.actions[0], note='"actions":[] é')
    tricky = replace(
        record, players=('"actions":[]', "エイダ"), actions=(noted, *record.actions[1:])
    )
    for each in (record, tricky, record):
        assert each.to_json() == json.dumps(
            each.to_dict(), ensure_ascii=False, separators=(",", ":")
        )


@pytest.mark.parametrize(
    "change",
    [{"seat": True}, {"seat": 2}, {"draw": 1}, {"auto": 0}, {"target": float("nan")}],
    ids=str,
)
def test_an_action_is_refused_even_if_one_that_looks_equal_was_read_before(change):
    action = {"seat": 1, "action": "play", "card": "8", "target": None, "draw": True, "auto": False}
    read(players=["a", "b", "c"], actions=[action, action | {"seat": 2}])
    with pytest.raises(RecordError, match="Step 2: "):
        read(actions=[action, action | change])


def test_equal_actions_are_shared_but_not_their_notes():
    action = {"seat": 1, "action": "play", "card": "8"}
    actions = read(actions=[action | {"note": "first"}, action, action | {"note": 7}]).actions
    assert [each.note for each in actions] == ["first", None, None]
    assert actions[1] is actions[2] is read(actions=[action]).actions[0]
