"""Cards and moves, as people type them."""

import json
import pickle

import numpy as np
import pytest

from neu_sdk import Card, InvalidValue, Move

SPELLINGS = {
    "7": [7, "7", "+7", " 7\n", "７", "＋７", 7.0, np.int64(7)],
    "-10": [-10, "－１０", "−10", "–10", "ー１０"],
    "PASS": ["pass", " Pass ", "ＰＡＳＳ", "パス", "ﾊﾟｽ", "ハ\u309aス"],
    "TURN": ["ターン"],
    "SHOT": ["ショット"],
    "DOUBLE": ["ダブル\u3000"],
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_card_may_be_typed_in_many_ways(spelling):
    assert all(Card.parse(typed) is Card(spelling) for typed in SPELLINGS[spelling])


@pytest.mark.parametrize(
    "typed", [0, 11, "-7", 1.9, True, None, "", "pas", "1 0", ["7"], b"7", 10**5000], ids=type
)
def test_what_is_no_card_is_refused_with_the_list_of_cards(typed):
    with pytest.raises(InvalidValue, match=r"is not a card\. The cards are 1 to 10"):
        Card.parse(typed)


def test_a_card_is_its_spelling_in_text_and_json():
    assert (f"{Card.MINUS_TEN}", json.dumps(Card.PASS)) == ("-10", '"PASS"')


def test_a_move_reads_its_card_and_target_as_typed():
    assert Move("shot", "２") == Move(Card.SHOT, np.int64(2)) == (Card.SHOT, 2, True)
    assert str(Move("shot", 2)) == "SHOT at seat 2"


@pytest.mark.parametrize("change", [{"card": "x"}, {"target": True}, {"target": 1.5}, {"draw": 0}])
def test_a_move_is_checked_however_it_is_made(change):
    with pytest.raises(InvalidValue):
        Move(**{"card": "SHOT"} | change)
    with pytest.raises(InvalidValue):
        Move("SHOT")._replace(**change)


def test_a_changed_or_pickled_move_still_holds_a_card():
    assert Move(1)._replace(card="7").card is Card.SEVEN
    assert pickle.loads(pickle.dumps(Move(7))).card is Card.SEVEN
