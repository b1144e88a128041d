"""Unit tests of a bot: set up a position, ask for a move, and check it.

pytest examples/test_hand_reader.py
"""

from hand_reader import HandReader

from neu_sdk import Move, position


def test_it_never_loses_while_it_has_a_safe_card() -> None:
    game = position(["9 10 PASS", None], total=95)
    assert HandReader()(game.view(0)) == Move("PASS")


def test_it_keeps_its_savers_while_the_total_is_low() -> None:
    game = position(["3 10 PASS", None], total=20)
    assert HandReader()(game.view(0)) == Move("10")


def test_it_expects_savers_of_a_seat_that_has_spent_none() -> None:
    game = position(["1 2 3", "4 5 6"], pile="7 7 8 8 9 9")
    bot = HandReader()
    at_first = bot.opponents[1].chances[0]
    for card in 1, 4, 2, 5, 3, 6:
        game.play(Move(card))
    bot(game.view(0))
    assert bot.opponents[1].chances[0] < at_first / 2
