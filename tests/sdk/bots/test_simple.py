from dataclasses import replace

import pytest

from neu_sdk import Move, bots
from tests.support.positions import position


@pytest.mark.parametrize(
    ("total", "hand", "card"),
    [
        (0, "9 10 50", "50"),
        (52, "9 10 50", "10"),
        (92, "9 10 -10", "9"),
        (101, "1 -1 -10", "-10"),
        (101, "-1 DOUBLE 101", "-1"),
        (101, "101 TURN DOUBLE", "DOUBLE"),
        (0, "101 TURN PASS", "101"),
        (0, "TURN SHOT PASS", "TURN"),
        (101, "1 5 9", "9"),
    ],
)
def test_careful_plays_the_first_card_of_its_order_that_is_safe(total, hand, card):
    assert bots.careful(position([hand, "2 3 4"], total=total).view(0)) == Move(card)


def test_careful_shoots_the_next_seat_that_is_in():
    hands = ["SHOT PASS PASS", "1 2 3", "4 5 6", ""]
    game = position(hands, lives=[3, 3, 3, 0], direction=-1)
    assert bots.careful(game.view(0)) == Move("SHOT", 2)


@pytest.mark.parametrize(("hand", "cards"), [("1 9 PASS", {"1", "PASS"}), ("7 8 9", set("789"))])
def test_random_plays_any_safe_card_or_else_any_card(hand, cards):
    view = position([hand, "2 3 4"], total=99).view(0)
    assert {bots.random(replace(view, step=step)).card for step in range(50)} == cards
