import subprocess
import sys
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

from neu_sdk import InvalidValue, Rules, bots, play
from neu_sdk.lab import rl
from tests.sdk.lab.rl.test_one_seat import PROGRAM, first, one_game_bot

HOUSE_RULES = [
    Rules(2),
    Rules(1, allow_bust=False),
    Rules(2, floor_at_zero=True, redeal=False),
    Rules(1, allow_bust=False, redeal=False),
]
every_table = pytest.mark.parametrize("seats", range(2, 8))


def choose(masks, rng, slips=0.0):
    """Return a legal action for each game, or by a slip any action."""
    legal = (masks * (1 + rng.random(masks.shape))).argmax(axis=1)
    return np.where(rng.random(len(masks)) < slips, rng.integers(23, size=len(masks)), legal)


def steps(envs, count, seed=1, slips=0.0):
    rng, info = np.random.default_rng(0), envs.reset(seed=seed)[1]
    for _ in range(count):
        actions = choose(info["action_mask"], rng, slips)
        *results, info = envs.step(actions)
        yield actions, *results, info


def records(envs):
    return [game.record() for game in envs.games]


@every_table
@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_batch_goes_just_as_single_environments_do(seats, rules):
    opponents = ["careful", "random", first, "careful", "careful", first][: seats - 1]
    envs = rl.vector_env(3, opponents, rules=rules)
    singles = SyncVectorEnv([lambda: rl.gym_env(opponents, rules=rules)] * 3)
    assert envs.observation_space == singles.observation_space
    assert envs.action_space == singles.action_space
    assert data_equivalence(envs.reset(seed=1)[0], singles.reset(seed=1)[0], exact=True)
    ends = 0
    for actions, *results, info in steps(envs, 60, slips=0.03):
        *expected, expected_info = singles.step(actions)
        assert data_equivalence(results, expected, exact=True)
        assert all(np.array_equal(info[k], v) for k, v in expected_info.items() if k[0] != "_")
        ends += results[2].sum()
    assert ends


@every_table
@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_self_play_shows_the_seat_on_turn_its_view_and_pays_every_seat_once(seats, rules):
    envs, ends = rl.vector_env(2, seats=seats, rules=rules), 0
    paid, acted = np.zeros((2, seats)), envs.reset(seed=1)[1]["seat"]
    for _, observations, rewards, over, _, info in steps(envs, 200, slips=0.01):
        assert list(rewards) == list(info["rewards"][[0, 1], acted])
        paid += info["rewards"]
        for row, game in enumerate(envs.games):
            assert info["seat"][row] == (acted[row] if over[row] else game.turn)
            seen = {"observation": observations[row], "action_mask": info["action_mask"][row]}
            assert data_equivalence(seen, rl.observe(game.view(info["seat"][row])), exact=True)
            if over[row]:
                share = -1 / (seats - 1)
                assert list(paid[row]) == [1 if s == game.winner else share for s in range(seats)]
                paid[row], ends = 0, ends + 1
        acted = info["seat"]
    assert ends


@every_table
def test_careful_plays_as_it_does_anywhere(seats):
    def policy(seen):
        return seen["action_mask"].argmax()

    for rules in HOUSE_RULES:
        envs = rl.vector_env(8, ["careful"] * (seats - 1), rules=rules)
        info, over = envs.reset(seed=seats)[1], np.zeros(8, bool)
        games = envs.games.copy()
        while not over.all():
            _, _, ended, _, info = envs.step(info["action_mask"].argmax(axis=1))
            over |= ended
        for game in games:
            players = [rl.as_bot(policy), *[bots.careful] * (seats - 1)]
            assert game.record().actions == play(players, seed=game.seed, rules=rules).actions


@every_table
def test_a_row_is_the_same_however_the_hidden_cards_lie(seats):
    envs, other = (rl.vector_env(4, seats=seats) for _ in range(2))
    other.reset()
    for _, observations, _, _, _, info in steps(envs, 30):
        other.games[:] = [game.view(game.turn).sample() for game in envs.games]
        assert [game.hands for game in other.games] != [game.hands for game in envs.games]
        seen = rl.encoding.observe_games(other.games, info["seat"].tolist())
        assert data_equivalence(seen, (observations, info["action_mask"]), exact=True)


def test_the_step_after_the_end_ignores_its_action_and_deals():
    envs = rl.vector_env(2, seats=2)
    masks = envs.reset(seed=1)[1]["action_mask"]
    before = envs.games.copy()
    _, rewards, over, _, info = envs.step([masks[0].argmin(), masks[1].argmax()])
    assert (list(rewards), list(over)) == ([-1, 0], [True, False])
    assert list(info["illegal_action"]) == [True, False]
    assert not info["action_mask"][0].any()
    _, rewards, over, _, info = envs.step([-1, info["action_mask"][1].argmax()])
    assert [rewards.any(), over.any(), info["rewards"].any()] == [False] * 3
    assert (envs.games[0].step, envs.games[1]) == (0, before[1])
    assert envs.games[0].seed != before[0].seed


def test_a_seed_fixes_every_later_deal_whatever_the_size_of_the_batch():
    def deals(envs, seed):
        return [envs.reset(seed=each) and [g.seed for g in envs.games] for each in (seed, None)]

    three, one = rl.vector_env(3, seats=2), rl.vector_env(1, seats=2)
    now, later = deals(three, 5)
    assert len({*now, *later}) == 6
    assert deals(three, [5, 6, 7]) == deals(three, np.int64(5)) == [now, later]
    assert deals(one, 7) == [now[2:], later[2:]]
    assert deals(rl.vector_env(1), None) != deals(rl.vector_env(1), None)


def test_chosen_games_can_be_dealt_anew():
    envs = rl.vector_env(3)
    envs.reset(seed=1)
    before = envs.games.copy()
    envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert [game in before for game in envs.games] == [True, False, True]


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 1, 23], r"0 to 22, but actions\[2\] is 23"),
        ([0, -1, 2], r"actions\[1\] is -1"),
        ([0, 1], r"shape \(3,\), not as int64 of shape \(2,\)"),
        ([[0], [1], [2]], r"of shape \(3, 1\)"),
        ([0, 1, [2]], "not as object"),
        ([0, 1, 2.0], "not as float64"),
        ([True] * 3, "not as bool"),
        (None, "Give actions as integers"),
    ],
)
def test_wrong_actions_are_refused_and_change_no_game(actions, message):
    envs = rl.vector_env(3)
    masks, before = envs.reset(seed=1)[1]["action_mask"], records(envs)
    with pytest.raises(InvalidValue, match=message):
        envs.step(actions)
    assert records(envs) == before
    envs.step(masks.argmax(axis=1).astype(np.uint8))
    assert all(now != then for now, then in zip(records(envs), before, strict=True))


@pytest.mark.parametrize("seed", [-1, 1.5, "12", [1], [1, -1], True])
def test_a_wrong_seed_is_refused(seed):
    with pytest.raises(InvalidValue, match="A seed is"):
        rl.vector_env(2).reset(seed=seed)


@pytest.mark.parametrize(
    ("n", "arguments", "message"),
    [
        (0, {}, "1 to 65,536 games"),
        (65_537, {}, "1 to 65,536 games"),
        (2, {"seats": 8}, "2 to 7 seats"),
        (2, {"opponents": []}, "1 to 6 opponents"),
        (2, {"opponents": "careful"}, "Give a list"),
        (2, {"opponents": ["careful"], "seats": 3}, "has 2 seats, not 3"),
        (2, {"rules": {"lives": 1}}, "Give rules"),
        (65, {"opponents": [bots.external([sys.executable])]}, "the limit is 64"),
    ],
)
def test_a_wrong_batch_is_refused(n, arguments, message):
    with pytest.raises(InvalidValue, match=message):
        rl.vector_env(n, **arguments)


def test_a_step_needs_a_reset_first_and_after_an_interruption():
    interruptions = []

    def interrupted(view):
        if interruptions:
            raise interruptions.pop()
        return first(view)

    envs = rl.vector_env(4, [interrupted])
    with pytest.raises(ResetNeeded):
        envs.step([0] * 4)
    actions = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    interruptions.append(KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        envs.step(actions)
    with pytest.raises(ResetNeeded):
        envs.step(actions)
    assert len(list(steps(envs, 3))) == 3
    envs.close()
    with pytest.raises(ClosedEnvironmentError):
        envs.reset()


def test_what_a_step_returns_is_the_callers_to_keep_and_to_change():
    one, other = (rl.vector_env(4, seats=3, rules=Rules(1)) for _ in range(2))
    for kept, changed in zip(list(steps(one, 40)), steps(other, 40), strict=True):
        assert data_equivalence(kept, changed, exact=True)
        *arrays, info = changed
        for array in (*arrays, info["seat"], info["rewards"]):
            array[:] = 1


def test_an_opponent_of_any_form_keeps_its_games_apart(tmp_path):
    ended = []
    (tmp_path / "mine.py").write_text("def bot(view): return view.legal[0]")
    one_game = (
        PROGRAM.replace("for line in sys.stdin:", "game = None\nfor line in sys.stdin:")
        + """
        assert game in (None, message["view"]["game_id"])
        game = message["view"]["game_id"]
    else:
        game = None
"""
    )
    played = []
    program = bots.external([sys.executable, "-c", one_game])
    for opponent in (first, one_game_bot(ended), f"{tmp_path}/mine.py", program):
        with closing(rl.vector_env(2, [opponent], rules=Rules(1))) as envs:
            played.append([records(envs) for _ in steps(envs, 20)])
    assert played == [played[0]] * 4
    assert {games for games, _ in ended} == {1}


def test_an_opponent_that_fails_forfeits_with_one_warning_for_the_batch():
    envs = rl.vector_env(4, [lambda view: 1 / 0])
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError") as warned:
        [(_, _, rewards, over, _, info)] = steps(envs, 1)
    assert list(rewards) == list(over) == list(info["forfeits"]) == [1] * 4
    assert len(warned) == 1


def test_it_renders_a_line_for_each_game(capsys):
    envs, shown = (rl.vector_env(2, render_mode=mode) for mode in ("ansi", "human"))
    envs.reset(seed=1)
    shown.reset(seed=1)
    assert " ".join(envs.games[1].hands[0]) in envs.render()[1]
    assert capsys.readouterr().out.splitlines() == list(envs.render())


def test_gymnasiums_wrappers_count_its_episodes():
    plain = rl.vector_env(4, rules=Rules(1))
    counted = wrappers.RecordEpisodeStatistics(plain)
    envs = wrappers.DictInfoToList(wrappers.NormalizeReward(wrappers.NormalizeObservation(counted)))
    infos, episodes = envs.reset(seed=1)[1], []
    for _ in range(40):
        _, _, over, _, infos = envs.step(np.array([info["action_mask"].argmax() for info in infos]))
        for game, info, is_over in zip(plain.games, infos, over, strict=True):
            if is_over:
                moves = sum(action.seat == 0 for action in game.record().actions)
                episodes.append(info["episode"])
                assert (episodes[-1]["r"], episodes[-1]["l"]) == (-1 if game.winner else 1, moves)
    assert len(episodes) > 4


def test_gymnasium_makes_it_by_name():
    single = gymnasium.make("Neu-v0", opponents=["random"] * 2, rules=Rules(1))
    check_env(single.unwrapped)
    assert (single.unwrapped.game.seats, single.unwrapped.game.rules) == (3, Rules(1))
    batch = gymnasium.make_vec("Neu-v0", 3)
    assert type(batch) is rl.NeuVectorEnv
    singles = gymnasium.make_vec("Neu-v0", 3, vectorization_mode="sync")
    assert np.array_equal(batch.reset(seed=1)[0], singles.reset(seed=1)[0])
    again = gymnasium.make_vec(gymnasium.make_vec("Neu-v0", 3, seats=5).spec)
    assert again.reset()[1]["rewards"].shape == (3, 5)


def test_the_name_with_its_module_needs_no_import():
    code = "import gymnasium as g; print(g.make_vec('neu_sdk.lab.rl:Neu-v0', 2), g.make('Neu-v0'))"
    printed = subprocess.check_output([sys.executable, "-W", "error", "-c", code], text=True)
    assert "NeuVectorEnv(Neu-v0, num_envs=2)" in printed
    assert "NeuGymEnv<Neu-v0>" in printed
