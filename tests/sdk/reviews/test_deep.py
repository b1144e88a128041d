import json
from dataclasses import replace
from random import Random

import pytest

from neu_sdk import Card, Game, InvalidValue, Move, Record, RecordError, Rules, bots, play
from neu_sdk.cli import main
from neu_sdk.lab import review
from neu_sdk.reviews.rollouts import Rollouts
from neu_sdk.viewer import replay_page
from tests.support.positions import play_cards, position, vectors


def blunderer(view):
    over = [move for move in view.legal if move not in view.safe]
    return over[0] if over and Card.PASS in view.hand else bots.careful(view)


@pytest.fixture(scope="module")
def record():
    return play([blunderer, bots.careful], seed=4)


@pytest.fixture(scope="module")
def reviewed(record):
    return review(record, samples=60)


def test_going_over_with_a_pass_in_hand_is_flagged(record, reviewed):
    blunders = [
        mark
        for mark, (view, move) in zip(reviewed.marks, record.decisions(), strict=True)
        if view.safe and move not in view.safe
    ]
    assert blunders
    for mark in blunders:
        assert mark.flagged
        assert dict(mark.options)[mark.played] == 1 > dict(mark.options)[Move("PASS")]
    assert reviewed.costliest(0)[0] == max(blunders, key=lambda mark: mark.cost)


def test_a_forced_move_is_never_flagged():
    forced = 0
    for seed in range(8):
        record = play([bots.random] * 2, seed=seed, rules=Rules(1, allow_bust=seed % 2 == 0))
        marks = review(record, samples=10).marks
        for mark, (view, _) in zip(marks, record.decisions(), strict=True):
            if len(view.safe) < 2:
                forced += 1
                assert (mark.flagged, mark.cost) == (False, 0)
    assert forced > 10


def test_a_difference_within_the_noise_is_not_flagged(reviewed):
    costly = [mark for mark in reviewed.marks if mark.seat == 1 and mark.cost > 0]
    assert sum(mark.flagged for mark in costly) < len(costly) / 3


def test_a_mark_lists_every_option_best_first(record, reviewed):
    for mark, (view, move) in zip(reviewed.marks, record.decisions(), strict=True):
        assert record.actions[mark.step - 1].move == mark.played == move
        assert {option.move for option in mark.options} == set(view.legal)
        losses = [option.loss for option in mark.options]
        assert losses == sorted(losses)
        assert mark.cost == pytest.approx(dict(mark.options)[move] - losses[0], abs=2e-4)


def test_it_repeats_for_one_seed(record):
    first, again, other = (review(record, seed=seed, samples=3).marks for seed in (1, "1", 2))
    assert first == again != other


def test_it_knows_only_what_the_seat_knew():
    by_hand = {}
    for seed in range(1000):
        game = Game(2, seed=seed, first_seat=0)
        hand = game.hands[0]
        game.play(game.legal[0])
        if (twin := by_hand.setdefault(hand, game)).hands[1] != game.hands[1]:
            break
    assert twin.hands[1] != game.hands[1]
    assert review(twin.record()).marks == review(game.record()).marks


def test_the_chance_of_losing_is_the_one_that_can_be_counted():
    # The opponent holds three of 1 2 3 PASS. With the PASS, and only then, it survives 101.
    game = position(["101 9 10", "1 2 3"], pile="PASS", total=95)
    view = game.view(0)
    losses = dict(zip(view.legal, Rollouts().losses(view, Random(0), 2000), strict=True))
    assert all(losses[Move("9")])
    assert sum(losses[Move("101")]) / 2000 == pytest.approx(3 / 4, abs=0.03)


def test_a_seat_that_has_shown_a_strong_hand_is_feared():
    def risk(opening):
        game = position(["101 9 10", "10 1 -1"], turn=1)
        play_cards(game, opening)
        view = game.view(0)
        return sum(Rollouts().losses(view, Random(0), 500)[view.legal.index(Move("101"))]) / 500

    assert risk("-1") > risk("10") + 0.1


def test_every_kind_of_game_can_be_reviewed():
    for vector in vectors():
        record = Record.from_dict(vector["record"])
        record = replace(record, actions=record.actions[:60], ranking=None)
        reviewed = review(record, samples=1)
        assert len(reviewed.marks) == sum(action.action == "play" for action in record.actions)
        assert str(reviewed).count("flagged") == len(record.players)


def test_the_clocks_moves_are_not_reviewed(record):
    timed_out = tuple(replace(action, auto=True) for action in record.actions)
    assert review(replace(record, actions=timed_out)).marks == ()


def test_a_mistake_is_named(record):
    with pytest.raises(RecordError, match="Step 1"):
        review(replace(record, seed="another"))
    with pytest.raises(InvalidValue, match="samples"):
        review(record, samples=0)


def test_the_report_ends_with_each_seats_costliest_moves(reviewed):
    text = str(replace(reviewed, players=("ada\x1b[2J", "bob")))
    *_, ada, bob = text.split("\n\n")
    assert ada.startswith("ada\\x1b[2J: ")
    assert f"Step {reviewed.costliest(0)[0].step}, " in ada.splitlines()[1]
    assert "loses 100% of rounds" in ada
    assert bob.startswith("bob: ")
    assert "\x1b" not in text


def test_the_command_prints_json_and_writes_the_marks_into_the_viewer(record, tmp_path, capsys):
    record.save(tmp_path / "game.json")
    words = [tmp_path / "game.json", "--json", "--html", tmp_path / "game.html", "--seed", 5]
    assert main(["review", *map(str, words), "--samples", "3"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == review(record, seed=5, samples=3).to_dict()
    assert (tmp_path / "game.html").read_text("utf-8") == replay_page(
        record, marks=printed["marks"]
    )
