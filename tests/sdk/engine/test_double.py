"""The seat after a DOUBLE owes two cards."""

import pytest

from neu_sdk import Move
from tests.support.positions import play_cards, position, refusal


def test_the_seat_after_a_double_owes_two_cards():
    game = position(hands=["DOUBLE 1 2", "3 4 5", "6 7 8"])
    play_cards(game, "DOUBLE")
    assert (game.turn, game.cards_owed) == (1, 2)


@pytest.mark.parametrize("first", ["3", "-10", "101"])
def test_after_a_number_card_the_seat_draws_keeps_the_turn_and_owes_one(first):
    game = position(hands=["DOUBLE 1 2", "3 -10 101", "6 7 8"])
    play_cards(game, f"DOUBLE {first}")
    assert (game.turn, game.cards_owed, len(game.hands[1]), game.step) == (1, 1, 3, 2)


@pytest.mark.parametrize(
    ("second", "turn", "cards_owed"),
    [("4", 2, 1), ("PASS", 2, 1), ("TURN", 0, 1), ("SHOT>3", 3, 1), ("DOUBLE", 2, 2)],
)
def test_the_second_card_may_be_any_card_with_its_normal_effect(second, turn, cards_owed):
    game = position(hands=["DOUBLE 1 2", f"3 5 {second.removesuffix('>3')}", "6 7 8", "9 9 9"])
    play_cards(game, f"DOUBLE 3 {second}")
    assert (game.turn, game.cards_owed) == (turn, cards_owed)


def test_pass_hands_a_double_on():
    game = position(total=90, hands=["DOUBLE 1 2", "PASS 9 10", "3 4 5"])
    play_cards(game, "DOUBLE PASS")
    assert (game.turn, game.cards_owed, game.total) == (2, 2, 90)


def test_turn_sends_a_double_back():
    game = position(hands=["DOUBLE 1 2", "TURN 9 10", "3 4 5"])
    play_cards(game, "DOUBLE TURN")
    assert (game.turn, game.cards_owed, game.direction) == (0, 2, -1)


def test_shot_sends_a_double_to_the_named_seat():
    game = position(hands=["DOUBLE 1 2", "SHOT 9 10", "3 4 5", "6 7 8"])
    play_cards(game, "DOUBLE SHOT>3")
    assert (game.turn, game.cards_owed) == (3, 2)


def test_a_double_cannot_answer_a_double():
    game = position(hands=["DOUBLE 1 2", "DOUBLE 9 10"])
    play_cards(game, "DOUBLE")
    assert game.legal == (Move(9), Move(10))
    assert refusal(game, game.play, Move("DOUBLE")).code == "double_on_double"


def test_going_over_on_the_first_card_loses_though_the_second_would_have_saved_it():
    game = position(total=100, hands=["DOUBLE 1 2", "5 -10 -10"])
    play_cards(game, "DOUBLE 5")
    assert (game.lives, game.round, game.cards_owed) == ((3, 2), 2, 1)


def test_a_seat_that_holds_only_a_double_loses_to_a_double():
    game = position(hands=["DOUBLE 1 2", "DOUBLE"])
    play_cards(game, "DOUBLE")
    assert (game.lives, game.last_round.loser) == ((3, 2), 1)
