import sys
from contextlib import closing

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from neu_sdk import InvalidValue, Rules, bots, play
from neu_sdk.lab import rl

PROGRAM = """
import json, sys
for line in sys.stdin:
    if (message := json.loads(line))["type"] == "move":
        print(json.dumps(message["view"]["legal"][0]), flush=True)
"""


def first(view):
    return view.legal[0]


def one_game_bot(ended):
    """Return a bot's class. After a game, it adds the number of games it saw, and the ranking."""

    class OneGame:
        def __init__(self):
            self.games = set()

        def __call__(self, view):
            self.games.add(view.game_id)
            return first(view)

        def game_over(self, record):
            ended.append((len(self.games), record.ranking))

    return OneGame


def last_legal(observation):
    return np.flatnonzero(observation["action_mask"])[-1]


def episode(env, seed):
    """Play a game, and return its rewards."""
    _, info = env.reset(seed=seed)
    rewards, over = [], False
    while not over:
        assert list(env.action_masks()) == list(info["action_mask"])
        _, reward, over, _, info = env.step(last_legal(info))
        rewards.append(reward)
    return rewards


@pytest.mark.parametrize(
    ("opponents", "rules"),
    [(["careful"], Rules()), ([bots.random, "expert", first], Rules(1, allow_bust=False))],
)
def test_it_passes_gymnasiums_own_check(opponents, rules):
    check_env(rl.gym_env(opponents, rules=rules))


@pytest.mark.parametrize("opponents", [["random"], ["careful", "random", "expert"]])
def test_a_policy_plays_the_same_game_as_a_bot_and_is_paid_at_the_end(opponents):
    env, ends = rl.gym_env(opponents, rules=Rules(1)), set()
    for seed in range(30):
        *before, end = episode(env, seed)
        record = play([rl.as_bot(last_legal), *opponents], seed=env.game.seed, rules=Rules(1))
        assert env.game.record(record.players) == record
        assert not any(before)
        ends.add((record.winner == 0, end))
    assert ends == {(True, 1), (False, -1 / len(opponents))}


def test_an_illegal_action_ends_the_episode_as_a_loss():
    env = rl.gym_env()
    env.reset(seed=np.int64(1))
    for action in np.flatnonzero(~env.action_masks()):
        env.reset(seed=1)
        _, reward, over, _, info = env.step(action)
        assert (reward, over, info["illegal_action"]) == (-1, True, True)
        with pytest.raises(ResetNeeded):
            env.step(action)


def test_an_opponent_may_have_any_form(tmp_path):
    records = []
    (tmp_path / "mine.py").write_text("def bot(view): return view.legal[0]")
    program = bots.external([sys.executable, "-c", PROGRAM])
    games = []
    for opponent in (first, one_game_bot(records), f"{tmp_path}/mine.py", program):
        with closing(rl.gym_env([opponent])) as env:
            env.reset(seed=0)  # A game that is left halfway.
            games.append([episode(env, seed) and env.game.record() for seed in (1, 2)])
    assert games == [games[0]] * 4
    assert records == [(1, record.ranking) for record in games[0]]


def test_an_opponent_that_fails_forfeits_with_one_warning():
    env = rl.gym_env([lambda view: 1 / 0])
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError") as warned:
        assert [episode(env, seed) for seed in range(4)] == [[1]] * 4
    assert len(warned) == 1


@pytest.mark.parametrize("opponents", ["careful", [], ["careful"] * 7, ["carefull"]])
def test_wrong_opponents_are_refused(opponents):
    with pytest.raises(InvalidValue):
        rl.gym_env(opponents)
