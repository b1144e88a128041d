import json
from random import Random

import pytest

from neu_sdk import Game, InvalidValue, Rules, View, position
from tests.support.positions import wild_games


def test_every_view_comes_back_from_json_with_its_random_numbers():
    for game in wild_games(Game(4, seed=1, rules=Rules(2, floor_at_zero=True)), Random(1)):
        view = game.view(game.step % 4)
        back = View.from_dict(json.loads(json.dumps(view.to_dict())))
        assert (back, back.game_id, back.players) == (view, view.game_id, view.players)
        assert back.rng.random() == view.rng.random()


def test_each_move_has_its_total_and_the_safe_ones_are_listed():
    data = position(["3 10 SHOT", None], total=95).view(0).to_dict()
    three, ten, shot = data["legal"]
    assert (ten, data["safe"]) == ({"card": "10", "target": None, "total": 105}, [three, shot])
    assert shot == {"card": "SHOT", "target": 1, "total": 95}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hand": ["joker"]}, r"joker.*\$.hand"),
        ({"total": None}, r"Expected `int`.*\$.total"),
        ({"legal": [7]}, r"Expected objects.*\$.legal"),
        ({"last_round": {"loser": "x", "total": 102, "plays": []}}, r"Expected `int`"),
        ({"rules": {"lives": True}}, "lives is 1 to 9"),
        ({"plays": [{"seat": 0}]}, r"missing required field `card`.*\$.plays"),
        ({"rules": {"jokers": True}}, 'does not know the house rules {"jokers"'),
    ],
)
def test_a_wrong_field_is_named(change, message):
    with pytest.raises(InvalidValue, match=message):
        View.from_dict(Game(2).view(0).to_dict() | {"of_a_later_release": 1} | change)
