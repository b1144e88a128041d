from collections import Counter

import numpy as np
import pytest

from neu_sdk import Game, InvalidValue, Move, RecordError, Rules, position
from neu_sdk.engine.cards import DECK
from tests.support.positions import all_cards, cards, state_of


def test_a_position_is_a_game_that_plays_on():
    game = position(["pass, 10 3", None, [7]], total=95, direction=-1, discards="1 2", pile="50 9")
    assert (game.hands[0], game.view(0).safe) == (cards("3 10 PASS"), (Move(3), Move("PASS")))
    assert (len(game.hands[1]), game.discards) == (3, cards("1 2"))
    assert all_cards(game) == Counter(DECK)
    game.play(Move(3))
    assert (game.total, game.turn, game.hands[0]) == (98, 2, cards("10 50 PASS"))
    with pytest.raises(RecordError):
        game.record()


def test_the_seed_deals_the_hands_that_are_not_named():
    first, again, other = (position([None] * 3, seed=seed) for seed in (1, 1, 2))
    assert state_of(first) == state_of(again) != state_of(other)


def test_a_seat_with_no_lives_is_out():
    view = position([None] * 3, lives=[1, 0, 2], turn=2, cards_owed=2).view(2)
    assert (view.out, view.hand_sizes, view.cards_owed) == ((1,), (3, 0, 3), 2)


@pytest.mark.parametrize(
    ("hands", "options", "reason"),
    [
        ("1 2 3", {}, "a hand for each seat"),
        (["1 2 3"], {}, "2 to 7 seats"),
        (["1 2 3 4", None], {}, "Seat 0 has 4 cards"),
        (["1 1", "1 1"], {}, "The deck has 3 of 1, and 4 are named"),
        (["joker", None], {}, "joker"),
        ([7, None], {}, "Give cards as in"),
        ([None, None], {"total": 102}, "total can be"),
        ([None, None], {"total": -1, "rules": Rules(floor_at_zero=True)}, "total can be 0 to"),
        ([None, None], {"turn": 2}, "The seats are 0 to 1"),
        ([None, None], {"cards_owed": 3}, "cards_owed can be 1 to 2"),
        ([None, None], {"direction": 0}, "direction is 1 or -1"),
        ([None, None], {"lives": [3]}, "a list of 2 numbers"),
        ([None, None], {"lives": [3, 0]}, "the game is over"),
        ([None] * 3, {"lives": [0, 1, 1]}, "cannot be on turn"),
        ([None, None, "1"], {"lives": [1, 1, 0]}, "holds no cards"),
        (["", None], {}, "no card to play"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(hands, options, reason):
    with pytest.raises(InvalidValue, match=reason):
        position(hands, **options)


def test_any_integer_is_an_integer():
    n = np.int64
    game = Game(n(3), seed=n(7), rules=Rules(n(2)), first_seat=n(1))
    plain = Game(3, seed=7, rules=Rules(2), first_seat=1)
    assert game.view(n(1)) == plain.view(1)
    game.resign(n(0))
    plain.resign(0)
    assert game.record().to_json() == plain.record().to_json()
    assert game.record().game_at(n(1)).step == 1
    assert position([[n(3)], None], total=n(95), lives=np.array([1, 2])).legal == (Move(n(3)),)
