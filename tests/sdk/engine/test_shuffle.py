"""The shuffle is fixed, so that any language can check a game."""

from hashlib import shake_256

import pytest

from neu_sdk import Game, InvalidValue, Rules
from neu_sdk.engine.cards import DECK, in_order
from neu_sdk.engine.shuffle import shuffled
from tests.support.positions import play_cards, position


def keys(label, count):
    data = shake_256(label.encode()).digest(8 * count)
    return [int.from_bytes(data[at : at + 8], "big") for at in range(0, len(data), 8)]


def by_the_book(cards, label):
    """Return the pile, top first, as docs/rules.md words it."""
    keyed = zip(keys(label, len(cards)), in_order(cards), strict=True)
    return [card for _, card in sorted(keyed, key=lambda pair: pair[0])]


@pytest.mark.parametrize("seed", ["demo", "ノイ", "a:1"])
def test_a_deal_gives_the_top_three_cards_to_each_seat_from_the_lowest(seed):
    pile = by_the_book(DECK, f"{seed}:1:0")
    assert Game(3, seed=seed).hands == tuple(in_order(pile[at : at + 3]) for at in (0, 3, 6))


def test_a_later_deal_has_its_rounds_label_and_skips_seats_that_are_out():
    game = position(total=101, hands=["1 2 3", "4 5 6", "7 8 9"], lives=[1, 1, 1], seed="s")
    play_cards(game, "1")
    pile = by_the_book(DECK, "s:2:0")
    assert game.hands == ((), in_order(pile[:3]), in_order(pile[3:6]))


def test_reshuffles_are_numbered_from_1_within_their_round():
    game = position(hands=["1 2 3", "4 5 6"], pile="", seed="s", round=3, reshuffles=1)
    pile = by_the_book((*game.discards, game.hands[0][0]), "s:3:2")
    play_cards(game, "1")
    assert game._pile[::-1] == pile[1:]


def test_a_reshuffle_while_topping_up_hands_is_the_new_rounds_first():
    rules = Rules(redeal=False)
    game = position(["1 2 3", "4 5 6"], total=101, pile="", seed="s", rules=rules, reshuffles=4)
    pile = by_the_book((*game.discards, game.hands[0][0]), "s:2:1")
    play_cards(game, "1")
    assert game._pile[::-1] == pile[1:]


def test_cards_with_equal_keys_keep_their_order(monkeypatch):
    monkeypatch.setattr("neu_sdk.engine.shuffle.keys", lambda label, count: [bytes(8)] * count)
    assert shuffled(DECK, "s", 1, 0)[::-1] == list(DECK)


@pytest.mark.parametrize("seats", range(2, 8))
def test_the_seed_picks_the_first_seat_unless_it_is_given(seats):
    assert Game(seats, seed="demo").turn == keys("demo:first", 1)[0] % seats
    assert Game(seats, seed="demo", first_seat=seats - 1).turn == seats - 1


def test_a_number_and_its_text_are_one_seed():
    assert Game(2, seed=42).seed == Game(2, seed="42").seed == "42"


def test_without_a_seed_a_game_gets_256_random_bits():
    seeds = {Game(2).seed for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32, 32, 32]


@pytest.mark.parametrize("seed", ["", "x" * 129, "\ud800", 1.5, True, b"x", 10**5000], ids=type)
def test_a_seed_that_a_record_cannot_hold_is_refused(seed):
    with pytest.raises(InvalidValue, match="seed"):
        Game(2, seed=seed)
