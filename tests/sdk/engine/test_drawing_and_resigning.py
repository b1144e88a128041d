"""The two actions other than playing a card."""

import pytest

from neu_sdk import Action, Move, Rules
from tests.support.positions import cards, play_cards, position, refusal

# Forgetting to draw


def test_a_move_without_a_draw_leaves_the_draw_open():
    game = position(hands=["1 2 3", "4 5 6"])
    play_cards(game, "1!")
    assert (game.hands[0], game.may_draw, game.turn) == (cards("2 3"), 0, 1)


def test_an_open_draw_can_be_taken_off_turn_once_and_is_a_step():
    game = position(hands=["1 2 3", "4 5 6"], pile="50 9")
    play_cards(game, "1!")
    game.draw(0)
    assert (game.hands[0], game.may_draw, game.turn, game.step) == (cards("2 3 50"), None, 1, 2)
    assert refusal(game, game.draw, 0).code == "no_draw_open"


def test_a_draw_is_open_only_to_the_seat_that_forgot_it():
    game = position(hands=["1 2 3", "4 5 6"])
    play_cards(game, "1!")
    assert refusal(game, game.draw, 1).code == "no_draw_open"


def test_the_next_card_closes_the_draw_and_the_seat_plays_on_a_card_short():
    game = position(hands=["1 2 3", "4 5 6"])
    play_cards(game, "1! 4")
    assert refusal(game, game.draw, 0).code == "no_draw_open"
    play_cards(game, "2")
    assert len(game.hands[0]) == 2


def test_a_seats_own_second_card_closes_its_draw():
    game = position(cards_owed=2, hands=["1 2 3", "4 5 6"])
    play_cards(game, "1! 2")
    assert (len(game.hands[0]), game.may_draw) == (2, None)


def test_a_card_drawn_between_the_two_of_a_double_can_be_the_second():
    game = position(cards_owed=2, hands=["1 2 3", "4 5 6"], pile="PASS")
    play_cards(game, "1!")
    game.draw(0)
    assert (game.turn, game.legal) == (0, (Move(2), Move(3), Move("PASS")))


def test_the_end_of_the_round_closes_the_draw():
    game = position(total=100, hands=["1 2 3", "4 5 6"], rules=Rules(allow_bust=False))
    play_cards(game, "1!")
    assert (game.round, game.may_draw) == (2, None)


def test_a_seat_on_turn_with_no_card_loses_within_the_action_that_brought_it_about():
    game = position(total=20, hands=["1 2 3", ""])
    entry = game.apply(Action(0, "play", Move(1)))
    assert (entry.seat, entry.loser, entry.total, entry.round) == (0, 1, 21, 1)
    assert (game.step, game.round, game.turn, game.lives) == (1, 2, 1, (3, 2))


def test_a_seat_on_turn_with_no_card_but_an_open_draw_has_not_lost():
    game = position(cards_owed=2, hands=["1", "4 5 6"])
    play_cards(game, "1!")
    assert (game.turn, game.legal, game.may_draw, game.round) == (0, (), 0, 1)


def test_a_late_draw_that_brings_no_legal_card_loses():
    rules = Rules(allow_bust=False)
    game = position(total=100, cards_owed=2, hands=["1", "4 5 6"], pile="9", rules=rules)
    play_cards(game, "1!")
    assert game.apply(Action(0, "draw")).loser == 0


def test_a_losing_card_is_logged_with_its_draw_as_asked_and_its_own_rounds_total():
    game = position(total=100, hands=["9 2 3", "4 5 6"])
    entry = game.apply(Action(0, "play", Move(9)))
    assert (entry.draw, entry.total, entry.loser, entry.round, entry.step) == (True, 109, 0, 1, 1)


# Resigning


def test_a_seat_that_resigns_has_no_lives_and_discards_its_hand_and_the_round_goes_on():
    game = position(total=40, hands=["1 2 3", "PASS 50 4", "7 8 9"])
    entry = game.apply(Action(1, "resign"))
    assert (game.lives, game.hands[1], game.discards) == ((3, 0, 3), (), cards("4 50 PASS"))
    assert (game.round, game.total, game.step, entry.loser) == (1, 40, 1, None)


@pytest.mark.parametrize(("direction", "next_seat"), [(1, 1), (-1, 2)])
def test_resigning_on_turn_leaves_the_next_seat_owing_one_card(direction, next_seat):
    game = position(cards_owed=2, direction=direction, hands=["1 2 3", "4 5 6", "7 8 9"])
    game.resign(0)
    assert (game.turn, game.cards_owed) == (next_seat, 1)


def test_resigning_off_turn_leaves_the_turn_and_what_is_owed():
    game = position(cards_owed=2, hands=["1 2 3", "4 5 6", "7 8 9"])
    game.resign(1)
    assert (game.turn, game.cards_owed) == (0, 2)


def test_a_shot_can_no_longer_name_a_seat_that_has_just_resigned():
    game = position(hands=["SHOT", "4 5 6", "7 8 9"])
    game.resign(1)
    assert game.legal == (Move("SHOT", 2),)


@pytest.mark.parametrize(("resigner", "may_draw"), [(0, None), (1, 0), (2, 0)])
def test_resigning_closes_the_seats_own_draw_and_no_other(resigner, may_draw):
    game = position(hands=["1 2 3", "4 5 6", "7 8 9"])
    play_cards(game, "1!")
    game.resign(resigner)
    assert game.may_draw == may_draw


def test_resigning_may_hand_the_turn_to_a_seat_that_then_loses_the_game():
    game = position(hands=["1 2 3", "", "7 8 9"], lives=[1, 1, 1])
    assert game.apply(Action(0, "resign")).loser == 1
    assert game.ranking == (2, 1, 0)


def test_resigning_ends_a_game_of_two_without_a_lost_round():
    game = position(hands=["1 2 3", "4 5 6"])
    assert game.apply(Action(1, "resign")).loser is None
    assert (game.ranking, game.last_round) == ((0, 1), None)


def test_a_seat_that_is_out_cannot_act():
    game = position(hands=["1 2 3", "", "7 8 9"], lives=[3, 0, 3])
    for action in Action(1, "resign"), Action(1, "draw"), Action(1, "play", Move(1)):
        assert refusal(game, game.apply, action).code == "not_your_turn"
