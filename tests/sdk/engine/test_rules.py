"""The rules of a round and of a game, one sentence each."""

from collections import Counter

import pytest

from neu_sdk import Action, Card, Game, InvalidValue, LostRound, Move, Play, Rules
from neu_sdk.engine.cards import DECK
from tests.support.positions import all_cards, cards, play_cards, position, refusal

# The deck


def test_the_deck_is_58_cards_in_canonical_order():
    copies = dict.fromkeys("123456789", 3) | {"10": 6, "50": 2, "-1": 2, "-10": 4, "101": 5}
    copies |= {"PASS": 4, "TURN": 4, "SHOT": 2, "DOUBLE": 2}
    assert list(Counter(DECK).items()) == list(copies.items())
    assert len(DECK) == 58


@pytest.mark.parametrize("card", [*range(1, 11), 50, -1, -10])
def test_a_number_card_adds_its_value(card):
    game = position(total=30, hands=[f"{card} PASS PASS", "TURN TURN TURN"])
    game.play(Move(card))
    assert (game.total, game.turn) == (30 + card, 1)


@pytest.mark.parametrize("total", [-20, 0, 100, 101])
def test_101_sets_the_total_whatever_it_was(total):
    game = position(total=total, hands=["101 1 2", "3 4 5"])
    play_cards(game, "101")
    assert (game.total, game.lives) == (101, (3, 3))


@pytest.mark.parametrize("card", ["PASS", "TURN", "SHOT", "DOUBLE"])
def test_a_special_card_leaves_the_total_alone(card):
    game = position(total=101, hands=[f"{card} 1 2", "3 4 5"])
    play_cards(game, card)
    assert (game.total, game.round) == (101, 1)


# A round


@pytest.mark.parametrize("seats", range(2, 8))
def test_a_game_starts_with_three_lives_and_three_cards_each_at_0_clockwise(seats):
    game = Game(seats, seed="start")
    assert game.lives == (3,) * seats
    assert [len(hand) for hand in game.hands] == [3] * seats
    assert (game.step, game.round, game.total, game.direction) == (0, 1, 0, 1)
    assert (game.pile, game.discards, game.last_round) == (58 - 3 * seats, (), None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": 1}, "2 to 7 seats, not 1"),
        ({"seats": 8}, "2 to 7 seats, not 8"),
        ({"seats": 2, "first_seat": 2}, "0 to 1, not 2"),
        ({"seats": 2, "first_seat": True}, "0 to 1, not true"),
        ({"seats": 2, "rules": {"lives": 1}}, r"Rules\(lives=1\)"),
    ],
)
def test_a_game_that_cannot_be_is_refused(arguments, cause):
    with pytest.raises(InvalidValue, match=cause):
        Game(**arguments)


def test_a_seat_plays_one_card_then_draws_one():
    game = position(hands=["1 2 SHOT", "3 4 5"], pile="50 9")
    play_cards(game, "2")
    assert (game.hands[0], game.pile) == (cards("1 50 SHOT"), 1)
    assert (game.discards[-1], game.plays) == ("2", (Play(0, Card.TWO),))


def test_the_turn_goes_to_rising_seats_and_wraps():
    game = position(hands=["1 2 3", "4 5 6", "PASS 8 9"])
    play_cards(game, "1 4 PASS")
    assert [play.seat for play in game.plays] == [0, 1, 2]
    assert game.turn == 0


def test_turn_reverses_the_direction_and_moves_on():
    game = position(hands=["TURN 2 3", "4 5 6", "7 8 9"])
    play_cards(game, "TURN")
    assert (game.direction, game.turn) == (-1, 2)


def test_101_is_safe():
    game = position(total=100, hands=["1 2 3", "4 5 6"])
    play_cards(game, "1")
    assert (game.total, game.lives) == (101, (3, 3))


def test_102_costs_a_life_and_ends_the_round_even_with_a_safe_card_in_hand():
    game = position(total=100, hands=["1 2 PASS", "4 5 6"])
    play_cards(game, "2")
    assert (game.lives, game.round, game.total, game.plays) == ((2, 3), 2, 0, ())
    assert game.last_round == LostRound(0, 102, (Play(0, Card.TWO),))


def test_the_total_may_go_below_zero():
    game = position(total=3, hands=["-10 2 3", "4 5 6"])
    play_cards(game, "-10")
    assert game.total == -7


def test_after_a_shot_play_goes_on_from_the_named_seat_in_the_current_direction():
    game = position(direction=-1, hands=["SHOT 1 2", "3 4 5", "6 7 8", "9 9 9"])
    play_cards(game, "SHOT>2 6")
    assert game.turn == 1


def test_a_shot_is_listed_once_for_each_other_seat_that_is_in():
    game = position(hands=["SHOT SHOT 1", "3 4 5", "", "9 9 9"], lives=[3, 3, 0, 3])
    assert game.legal == (Move(1), Move("SHOT", 1), Move("SHOT", 3))


@pytest.mark.parametrize("move", ["SHOT", "SHOT>0", "SHOT>2", "SHOT>4", "SHOT>-1", "1>1"])
def test_only_a_shot_names_a_seat_and_only_another_that_is_in(move):
    game = position(hands=["SHOT 1 2", "3 4 5", "", "9 9 9"], lives=[3, 3, 0, 3])
    assert refusal(game, play_cards, game, move).code == "bad_target"


def test_a_shot_needs_no_target_when_only_one_seat_can_be_named():
    game = position(hands=["SHOT 1 2", "", "3 4 5"], lives=[3, 0, 3])
    assert game.apply(Action(0, "play", Move("SHOT"))).target == 2


@pytest.mark.parametrize(
    ("hands", "lives"), [(["TURN 1 2", "3 4 5"], [3, 3]), (["TURN 1 2", "3 4 5", ""], [3, 3, 0])]
)
def test_with_two_seats_left_turn_hands_the_turn_to_the_opponent(hands, lives):
    game = position(hands=hands, lives=lives)
    play_cards(game, "TURN")
    assert (game.turn, game.direction) == (1, -1)


@pytest.mark.parametrize(("direction", "next_seat"), [(1, 2), (-1, 3)])
def test_the_turn_skips_seats_that_are_out(direction, next_seat):
    hands = ["1 2 3", "", "4 5 6", "7 8 9", ""]
    game = position(direction=direction, hands=hands, lives=[1, 0, 1, 1, 0])
    play_cards(game, "1")
    assert game.turn == next_seat


def test_a_draw_from_an_empty_pile_reshuffles_all_discards_with_the_card_just_played():
    game = position(hands=["50 50 1", "3 4 5"], pile="")
    play_cards(game, "50")
    assert (game.discards, game.pile, len(game.hands[0])) == ((), 52, 3)
    assert all_cards(game) == Counter(DECK)
    assert game.plays == (Play(0, Card.FIFTY),)


def test_drawing_the_last_card_does_not_reshuffle_yet():
    game = position(hands=["1 2 3", "3 4 5"], pile="9")
    play_cards(game, "1")
    assert (game.pile, len(game.discards)) == (0, 52)


def test_the_loser_starts_the_next_round_which_is_dealt_afresh_and_clockwise():
    game = position(total=101, direction=-1, turn=1, hands=["1 2 3", "4 5 6", "7 8 9"], pile="10")
    play_cards(game, "4")
    assert (game.turn, game.direction, game.discards, game.pile) == (1, 1, (), 49)


def test_the_hands_that_lost_a_round_can_be_read_until_the_next_action():
    game = position(["101 1 2", "3 4 5"], pile="9", rules=Rules(allow_bust=False))
    assert game.hands_at_loss is None
    play_cards(game, "101")
    assert game.copy().hands_at_loss == (cards("1 2 9"), cards("3 4 5"))
    game.play(game.legal[0])
    assert game.hands_at_loss is None


def test_a_seat_that_is_out_gets_no_cards_and_the_next_clockwise_starts_in_its_place():
    hands = ["1 2 3", "4 5 6", "7 8 9"]
    game = position(total=101, direction=-1, turn=1, hands=hands, lives=[3, 1, 3])
    play_cards(game, "4")
    assert (game.turn, game.out, game.hands[1], game.pile) == (2, (1,), (), 52)


def test_the_last_seat_with_a_life_wins_and_the_last_out_comes_second():
    game = position(total=101, hands=["1 2 3", "4 5 6", "7 8 9", "9 9 8"], lives=[1, 1, 1, 1])
    game.resign(3)
    game.resign(1)
    assert (game.winner, game.ranking) == (None, None)
    play_cards(game, "1")
    assert (game.winner, game.ranking) == (2, (2, 0, 1, 3))


def test_a_finished_game_keeps_its_last_round_and_total():
    game = position(total=99, round=4, hands=["50 1 2", "4 5 6"], lives=[1, 2])
    play_cards(game, "50")
    assert (game.round, game.total, game.turn, game.legal) == (4, 149, None, ())


def test_a_finished_game_takes_no_action():
    game = Game(2, seed="over")
    game.resign(0)
    for act, argument in (game.play, Move(1)), (game.draw, 1), (game.resign, 1):
        assert refusal(game, act, argument).code == "game_over"


# Refusals


def test_a_card_that_is_not_in_hand_is_refused_with_the_hand():
    game = position(hands=["2 10 SHOT", "3 4 5"])
    error = refusal(game, game.play, Move(7))
    assert (error.code, error.detail) == ("card_not_in_hand", "You hold 2, 10 and SHOT, not 7.")


def test_a_seat_cannot_play_off_turn():
    game = position(hands=["1 2 3", "3 4 5"])
    assert refusal(game, game.apply, Action(1, "play", Move(3))).code == "not_your_turn"


@pytest.mark.parametrize("move", [("1", None, True), (Card.ONE, None, True), Card.ONE, 1, None, []])
def test_what_only_looks_like_a_move_is_refused(move):
    game = position(hands=["1 2 3", "3 4 5"])
    assert "Play a Move" in str(refusal(game, game.play, move))


@pytest.mark.parametrize(
    "action", [Action(0, "fold"), Action(0, "play"), Action(2, "resign"), Action(-1, "draw")]
)
def test_an_unknown_action_never_becomes_a_default(action):
    game = position(hands=["1 2 3", "3 4 5"])
    assert isinstance(refusal(game, game.apply, action), InvalidValue)


def test_a_subclass_of_move_plays_but_stays_out_of_other_games():
    class Tagged(Move):
        __slots__ = ()

    game = Game(7, seed="tagged", first_seat=6)
    game.play(Tagged(*game.legal[0][:2], draw=False))
    assert type(game.record().actions[0].move) is Move


# House rules


@pytest.mark.parametrize("lives", [1, 9])
def test_a_game_may_have_1_to_9_lives(lives):
    assert Game(2, rules=Rules(lives=lives)).lives == (lives, lives)


@pytest.mark.parametrize(
    "rule", [{"lives": 0}, {"lives": 10}, {"lives": True}, {"lives": 2.5}, {"redeal": "no"}]
)
def test_a_house_rule_out_of_range_is_refused_by_name(rule):
    with pytest.raises(InvalidValue, match=next(iter(rule))):
        Rules(**rule)


def test_without_allow_bust_a_card_past_101_is_not_legal():
    game = position(total=95, hands=["6 7 101", "3 4 -1"], rules=Rules(allow_bust=False))
    assert game.legal == (Move(6), Move(101))
    assert refusal(game, game.play, Move(7)).code == "over_limit"


def test_without_allow_bust_a_seat_loses_by_having_no_legal_card():
    game = position(total=95, hands=["6 7 8", "3 4 5"], rules=Rules(allow_bust=False))
    entry = game.apply(Action(0, "play", Move(6)))
    assert (entry.loser, entry.total, game.lives, game.step) == (1, 101, (3, 2), 1)


def test_with_floor_at_zero_the_total_stops_at_zero():
    game = position(total=3, hands=["-10 2 3", "4 5 6"], rules=Rules(floor_at_zero=True))
    play_cards(game, "-10")
    assert game.total == 0


def test_without_redeal_a_new_round_resets_only_the_total_and_what_is_owed():
    game = position(
        total=101,
        direction=-1,
        cards_owed=2,
        hands=["1 2 3", "4 5 6"],
        pile="50 9",
        rules=Rules(redeal=False),
    )
    discards = game.discards
    play_cards(game, "1")
    assert (game.round, game.total, game.cards_owed, game.direction) == (2, 0, 1, -1)
    assert game.hands == (cards("2 3 50"), cards("4 5 6"))
    assert (game.pile, game.discards, game.plays) == (1, (*discards, "1"), ())


def test_without_redeal_hands_are_topped_up_lowest_seat_first():
    rules = Rules(redeal=False)
    game = position(total=101, turn=2, hands=["1", "2 3", "4 5 6"], pile="7 8 9 10", rules=rules)
    play_cards(game, "4")
    assert game.hands == (cards("1 7 8"), cards("2 3 9"), cards("5 6 10"))


def test_without_redeal_an_out_seat_discards_its_hand_and_play_keeps_its_direction():
    hands, rules = ["PASS 9 1", "2 3 4", "5 6 7"], Rules(redeal=False)
    game = position(total=101, direction=-1, hands=hands, lives=[1, 3, 3], rules=rules)
    play_cards(game, "9")
    assert (game.discards, game.turn) == (cards("9 1 PASS"), 2)
