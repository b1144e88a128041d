"""What a seat knows, and the games that it can imagine."""

import gc
import pickle
from collections import Counter
from copy import deepcopy
from dataclasses import FrozenInstanceError, fields, replace
from random import Random
from types import ModuleType

import pytest

from neu_sdk import Card, Game, InvalidValue, Move, RecordError, Rules, View
from tests.support.positions import cards, play_cards, position, state_of, wild_games


def twins():
    """Two games that differ only in cards that seat 0 has not seen, and in their seeds."""
    return (
        position(total=80, hands=["1 50 SHOT", "4 5 6", "7 8 9"], seed="one"),
        position(total=80, hands=["1 50 SHOT", "PASS PASS 101", "TURN 2 2"], seed="other"),
    )


def test_a_view_shows_its_own_hand_and_only_the_sizes_of_the_others():
    view = position(hands=["SHOT 1 50", "4 5"]).view(0)
    assert (view.seat, view.hand, view.hand_sizes) == (0, cards("1 50 SHOT"), (3, 2))


def test_legal_is_empty_off_turn():
    view = position(hands=["1 2 3", "4 5 6"]).view(1)
    assert view.legal == view.safe == ()


def test_safe_moves_are_the_legal_ones_that_stay_within_101():
    view = position(total=95, hands=["6 7 101", "4 5 6"]).view(0)
    assert view.safe == (Move(6), Move(101))
    assert [view.total_after(move) for move in view.legal] == [101, 102, 101]


def test_total_after_takes_a_card_too_and_minds_the_house_rules():
    view = position(total=4, hands=["1 2 3", "4 5 6"], rules=Rules(floor_at_zero=True)).view(0)
    assert view.total_after(Card.MINUS_TEN) == 0


def test_the_next_seat_minds_the_direction_and_who_is_out():
    game = position(direction=-1, hands=["1 2 3", "4 5 6", "7 8 9", ""], lives=[1, 1, 1, 0])
    assert game.view(0).next_seat == 2


def test_unseen_is_the_pile_and_the_other_hands():
    game = position(hands=["1 2 3", "PASS 5 6"], pile="50 9")
    assert game.view(0).unseen == cards("5 6 9 50 PASS")


def test_a_view_is_a_value_that_later_play_leaves_alone():
    game = position(hands=["1 2 3", "4 5 6"])
    view = game.view(0)
    built = View(**{field.name: getattr(view, field.name) for field in fields(View)})
    kept = deepcopy(view)
    play_cards(game, "1 4")
    assert view == built == kept == pickle.loads(pickle.dumps(view))
    assert hash(view) == hash(built)
    with pytest.raises(FrozenInstanceError):
        view.total = 0


def test_games_that_differ_only_in_unseen_cards_give_equal_views_and_equal_samples():
    one, other = (game.view(0) for game in twins())
    assert (one, repr(one)) == (other, repr(other))
    samples = one.sample(Random(1)), other.sample(Random(1))
    for sample in samples:
        list(wild_games(sample, Random(2)))
    assert state_of(samples[0]) == state_of(samples[1])


def test_a_view_has_no_path_to_the_game_its_seed_or_another_hand():
    game = position(hands=["1 2 3", "4 5 6"], seed="the secret seed")
    view = game.view(0)
    view.sample()
    reached, found = {}, [view]
    while found:
        if id(each := found.pop()) not in reached and not isinstance(each, type | ModuleType):
            reached[id(each)] = each
            found += gc.get_referents(each)
    assert id(view.hand) in reached
    assert not any(isinstance(each, Game | list) for each in reached.values())
    assert game.hands[1] not in reached.values()
    assert game.seed.encode() not in pickle.dumps(view)


def test_rng_repeats_for_one_seed_seat_and_step_and_differs_with_each():
    def first_number(seed, seat, step):
        return position(["1 2 3", "4 5 6"], seed=seed, step=step).view(seat).rng.random()

    assert first_number("a", 0, 0) == first_number("a", 0, 0)
    assert (
        len({first_number(s, seat, step) for s in "ab" for seat in (0, 1) for step in (0, 1)}) == 8
    )


def test_rng_goes_on_within_a_view_and_is_no_part_of_its_equality():
    game = Game(2, seed="rng")
    view = game.view(0)
    assert view.rng.random() != view.rng.random()
    assert view == game.view(0)


def test_without_the_seed_rng_comes_from_the_system():
    view = Game(2, seed="rng").view(0)
    assert len({replace(view, _rng_key=None).rng.random() for _ in range(2)}) == 2


def test_a_sample_deals_each_unseen_card_equally_often():
    view = position(hands=["1 2 3", "4"], pile="5 6 7").view(0)
    rng = Random(0)
    dealt = Counter(view.sample(rng).hands[1][0] for _ in range(2000))
    assert set(dealt) == set(cards("4 5 6 7"))
    assert all(430 < count < 570 for count in dealt.values())


def test_a_samples_later_rounds_are_not_the_real_games():
    game = position(total=101, hands=["1 2 3", "4 5 6"])
    worlds = [game, *(game.view(0).sample(Random(seed)) for seed in range(3))]
    for world in worlds:
        play_cards(world, "1")
    assert len({world.hands for world in worlds}) == 4


def test_without_redeal_a_sample_deals_no_card_discarded_in_an_earlier_round():
    game = position(total=101, hands=["50 2 3", "4 5 6"], pile="7 8", rules=Rules(redeal=False))
    play_cards(game, "50")
    world = game.view(0).sample()
    assert sorted([*world.hands[1], *world._pile]) == ["4", "5", "6", "8"]


@pytest.mark.parametrize(
    "situation", [{"total": 101, "rules": Rules(allow_bust=False)}, {"cards_owed": 2}]
)
def test_a_sample_gives_the_seat_on_turn_a_legal_card_since_it_has_not_lost(situation):
    stuck = "9 8" if "rules" in situation else "DOUBLE DOUBLE"
    view = position(turn=1, hands=["1 2 3", "PASS"], pile=stuck, **situation).view(0)
    rng = Random(0)
    assert {view.sample(rng).hands[1] for _ in range(20)} == {cards("PASS")}


def test_a_seat_on_turn_with_an_open_draw_may_hold_anything():
    hands, rules = ["1 2 3", "PASS"], Rules(allow_bust=False)
    view = position(total=101, turn=1, may_draw=1, hands=hands, pile="9", rules=rules).view(0)
    rng = Random(0)
    assert {view.sample(rng).hands[1] for _ in range(20)} == {cards("PASS"), cards("9")}


def test_a_made_up_view_that_no_game_fits_is_refused(monkeypatch):
    monkeypatch.setattr("neu_sdk.engine.snapshots._MOST_DEALS", 10)
    view = replace(position(hands=["1 2 3", "4"]).view(0), turn=1, hand_sizes=(3, 0))
    with pytest.raises(InvalidValue, match="No game fits"):
        view.sample()


def test_a_sample_has_no_record():
    with pytest.raises(RecordError, match="not played from its seed"):
        Game(2).view(0).sample().record()


def test_a_deep_copy_of_a_view_has_its_own_random_numbers():
    view = Game(2, seed=1).view(0)
    view.rng.random()
    twin = deepcopy(view)
    assert (twin, twin.rng.random()) == (view, view.rng.random())


@pytest.mark.parametrize("copied", [Game.copy, deepcopy])
def test_playing_on_a_copy_leaves_the_game_alone(copied):
    game = Game(3, seed="copy")
    before = state_of(game)
    *_, copy = wild_games(copied(game), Random(0))
    assert (state_of(game), game.record().actions) == (before, ())
    assert copy.record().verify().ranking == copy.ranking


def test_a_deep_copy_has_its_own_copy_of_what_a_subclass_adds():
    class Node(Game):
        pass

    node = Node(2)
    node.path = [node]
    copy = deepcopy(node)
    assert (type(copy), copy.path, node.path) == (Node, [copy], [node])
