import importlib
import pickle
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from neu_sdk import Game, IllegalMove, InvalidValue, Move, Rules, bots, play
from neu_sdk.lab import rl
from tests.support.positions import position

TABLES = [(2, Rules()), (4, Rules(2, allow_bust=False, redeal=False)), (7, Rules(1))]


def last_legal(observation):
    return np.flatnonzero(observation["action_mask"])[-1]


def episode(env, choose, seed):
    """Play a game, and return each agent's reward."""
    rewards = dict.fromkeys(env.possible_agents, 0)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        rewards[agent] += reward
        env.step(None if terminated else choose(observation))
    return list(rewards.values())


# PettingZoo warns of an action mask's usual shape in every environment but its own.
@pytest.mark.filterwarnings("ignore:(Observation|Action mask) .*(NumPy|probably|all zeros)")
@pytest.mark.parametrize(("seats", "rules"), TABLES)
def test_it_passes_pettingzoos_own_tests(seats, rules):
    api_test(rl.env(seats, rules=rules), num_cycles=1000)
    seed_test(lambda: rl.env(seats, rules=rules))


@pytest.mark.parametrize(("seats", "rules"), TABLES)
def test_a_policy_plays_the_same_game_as_a_bot_and_the_winner_is_paid_by_the_others(seats, rules):
    env = rl.env(seats, rules=rules)
    rewards = episode(env, last_legal, seed=3)
    record = play([rl.as_bot(last_legal)] * seats, seed=3, rules=rules)
    assert env.unwrapped.game.record(["last_legal"] * seats) == record
    assert rewards[record.winner] == 1
    assert sum(rewards) == pytest.approx(0)


def test_the_games_after_a_seeded_one_differ_and_repeat():
    def seeds():
        env = rl.NeuEnv()
        return [env.reset(seed) or env.game.seed for seed in (np.int64(1), None, None)]

    assert seeds() == seeds()
    assert len(set(seeds())) == 3


def test_the_mask_is_the_legal_moves():
    for view, move in play([bots.random] * 5, seed=1, rules=Rules(2)).decisions():
        actions = np.flatnonzero(rl.observe(view)["action_mask"])
        assert {rl.move_of(view, action) for action in actions} == set(view.legal)
        assert rl.move_of(view, rl.action_of(view, move)) == move


def test_a_shot_counts_the_seats_that_are_in_in_the_direction_of_play():
    hands = ["SHOT 1 2", "3 4 5", "6 7 8", ""]
    view = position(hands, lives=[3, 3, 3, 0], direction=-1).view(0)
    assert [rl.move_of(view, action) for action in (17, 18)] == [Move("SHOT", 2), Move("SHOT", 1)]


def test_an_observation_shows_no_hidden_card():
    one, other = (rl.observe(position(["1 2 3", held]).view(0)) for held in ("4 5 6", "7 8 PASS"))
    assert np.array_equal(one["observation"], other["observation"])


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    env = rl.env()
    env.reset(seed=1)
    for action in np.flatnonzero(env.last()[0]["action_mask"] == 0):
        with pytest.raises(IllegalMove):
            env.step(action)
    for action in (-1, 23, 1.5, None):
        with pytest.raises(InvalidValue):
            env.step(action)
    assert env.unwrapped.game.record() == Game(2, seed=1).record()


def test_it_renders_a_line():
    env = rl.env(render_mode="ansi")
    env.reset(seed=1)
    assert " ".join(env.unwrapped.game.hands[1]) in env.render()


def test_a_policys_bot_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(rl.as_bot(len))).__name__ == "len"


def test_a_missing_extra_names_the_command_that_adds_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "neu_sdk.lab.rl")
    monkeypatch.delitem(sys.modules, "neu_sdk.lab.rl.all_seats")
    with pytest.raises(ImportError, match='pip install "pettingzoo'):
        importlib.import_module("neu_sdk.lab.rl")
