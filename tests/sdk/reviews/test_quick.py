import ast
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.review import fifths
from neu_sdk import Card, Game, Move, Record, RecordError, Rules, bots, play
from neu_sdk.cli import main
from neu_sdk.lab import quick_review, review
from tests.support.positions import vectors


@pytest.fixture(scope="module")
def record():
    return play([bots.random, bots.careful], seed=4)


def test_it_has_the_shape_of_the_deep_review(record):
    quick, deep = quick_review(record).to_dict(), review(record, samples=1).to_dict()
    assert quick.keys() == deep.keys() >= {"players", "marks", "costliest"}
    for ours, theirs in zip(quick["marks"], deep["marks"], strict=True):
        assert ours.keys() == theirs.keys()
        assert (ours["step"], ours["played"]) == (theirs["step"], theirs["played"])


def test_going_over_is_flagged_unless_it_was_forced():
    seen = set()
    for seed in range(6):
        record = play([lambda view: view.legal[0], bots.careful], seed=seed)
        for mark, (view, move) in zip(quick_review(record).marks, record.decisions(), strict=True):
            assert mark.forced == (not view.safe)
            if move not in view.safe:
                assert dict(mark.options)[move] == 1
                assert mark.flagged != mark.forced
                seen.add((mark.forced, mark.flagged))
    assert seen >= {(True, False), (False, True)}


def test_expert_agrees_with_itself_where_only_the_round_counts():
    record = play([bots.expert] * 2, seed=1, rules=Rules(lives=1))
    assert {mark.cost for mark in quick_review(record).marks} == {0}


def test_its_chances_are_near_what_happens():
    for fifth in fifths(2, 4000):
        assert fifth.expected == pytest.approx(fifth.happened, abs=0.03 + fifth.moves**-0.5)


def test_every_kind_of_game_can_be_reviewed():
    for vector in vectors():
        record = Record.from_dict(vector["record"])
        record = replace(record, actions=record.actions[:80], ranking=None)
        marks = quick_review(record).marks
        assert len(marks) == sum(action.action == "play" for action in record.actions)
        assert all(0 <= loss <= 1 for mark in marks for _, loss in mark.options)


@pytest.mark.parametrize("draws_late", [False, True])
def test_a_draw_is_forgotten_once_the_next_card_is_played(draws_late):
    game = Game(2, seed=3, first_seat=0)
    card = next(card for card in game.hands[0] if card is not Card.SHOT)
    game.play(Move(card, draw=False))
    if draws_late:
        game.draw(0)
    game.play(game.legal[0])
    reviewed = quick_review(game.record())
    assert [mark.forgot_draw for mark in reviewed.marks] == [not draws_late, False]
    assert ("Forgot to draw at step 1." in str(reviewed)) != draws_late


def test_a_wrong_record_is_refused(record):
    with pytest.raises(RecordError, match="Step 1"):
        quick_review(replace(record, seed="another"))


def test_the_command_gives_the_same(record, tmp_path, capsys):
    record.save(tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json"), "--quick", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == quick_review(record).to_dict()


def test_the_calibration_fits_rising_chances_for_every_size_of_table():
    script = Path(__file__).parents[3] / "training/calibrate_review.py"
    printed = subprocess.check_output([sys.executable, script, "--decisions=200"], text=True)
    table = ast.literal_eval(f"{{{printed}}}")
    assert list(table) == [2, 3, 4, 5, 6, 7]
    for chances in table.values():
        assert list(chances) == sorted(chances)
        assert 0 <= chances[0] < 0.2 < 0.7 < chances[-1] < 1
