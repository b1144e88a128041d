"""What holds at every step of any game, under any house rules."""

import json
import pickle
from collections import Counter
from dataclasses import fields
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from neu_sdk import Card, Game, IllegalMove, Move, Record, Rules
from neu_sdk.engine.cards import DECK, in_order
from neu_sdk.positions import restore, snapshot
from tests.support.positions import all_cards, state_of, wild_games

RULES = st.builds(Rules, st.integers(1, 3), st.booleans(), st.booleans(), st.booleans())


@st.composite
def steps(draw):
    """One game, yielded at each of its steps."""
    seed = draw(st.integers(0, 2**32))
    return wild_games(Game(draw(st.integers(2, 7)), seed=seed, rules=draw(RULES)), Random(seed))


@given(steps())
@settings(max_examples=60)
def test_there_are_always_58_cards_and_a_seat_that_can_act(steps):
    deck = Counter(DECK)
    for count, game in enumerate(steps):
        assert all_cards(game) == deck
        assert game.step == count
        assert all(hand == in_order(hand) and len(hand) <= 3 for hand in game.hands)
        assert sorted(game.out) == [seat for seat, left in enumerate(game.lives) if not left]
        assert not any(game.hands[seat] for seat in game.out)
        if game.turn is not None:
            assert game.lives[game.turn]
            assert game.legal or game.may_draw == game.turn
            assert game.total <= 101
    assert sorted(game.ranking) == list(range(game.seats))


@given(steps())
@settings(max_examples=15)
def test_every_listed_move_is_accepted_and_every_other_is_refused_without_a_change(steps):
    moves = [Move(card, target) for card in Card for target in (None, 1)]
    moves += [Move("SHOT", target) for target in (-1, 0, 2, 3, 4, 5, 6, 7)]
    for game in steps:
        before, accepted = state_of(game), set()
        for move in moves:
            trial = game.copy() if move in game.legal or move == Move("SHOT") else game
            try:
                trial.play(move)
            except IllegalMove:
                continue
            accepted.add(trial._actions[-1].move)
        assert accepted == set(game.legal)
        assert state_of(game) == before


@given(steps())
@settings(max_examples=25)
def test_a_game_restored_from_its_snapshot_before_every_step_is_the_same_game(steps):
    restored = None
    for game in steps:
        if restored:
            restored.apply(game._actions[-1])
            assert state_of(restored) == state_of(game)
        restored = restore(json.loads(json.dumps(snapshot(game))), game.seed, game.rules)
        assert (restored.view(0), restored.hands) == (game.view(0), game.hands)


@given(steps())
@settings(max_examples=30)
def test_a_record_replays_to_the_same_result(steps):
    *_, game = steps
    record = Record.from_dict(json.loads(game.record().to_json()))
    assert record == game.record()
    assert state_of(record.verify()) == state_of(game)


@given(steps())
@settings(max_examples=15)
def test_a_copy_has_every_field_and_shares_nothing_that_changes(steps):
    for game in steps:
        copy = game.copy()
        for field in fields(Game):
            mine, its = getattr(game, field.name), getattr(copy, field.name)
            assert mine == its
            assert mine is not its or not isinstance(mine, list | dict | set)


@given(steps(), st.integers(0, 30))
@settings(max_examples=15)
def test_a_pickled_game_plays_on_the_same(steps, step):
    game = next(game for game in steps if game.step == step or game.turn is None)
    twin = pickle.loads(pickle.dumps(game))
    for each in game, twin:
        list(wild_games(each, Random(0)))
    assert pickle.loads(pickle.dumps(twin.record())) == game.record()


@given(steps())
@settings(max_examples=40)
def test_a_sample_is_a_whole_game_that_gives_the_same_view(steps):
    rng, deck = Random(0), Counter(DECK)
    for game in steps:
        view = game.view(rng.randrange(game.seats))
        world = view.sample(rng)
        assert world.view(view.seat) == view
        assert all_cards(world) == deck
        assert world.legal or world.turn in (None, world.may_draw)
