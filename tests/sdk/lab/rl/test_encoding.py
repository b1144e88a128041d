from tests.promises.versions import RELEASES, TODAY, Code

# Every seat's observation at every step, also off turn and once it is out. Then seeded episodes.
FINGERPRINTS = """
from random import Random
from zlib import crc32
from neu_sdk import Game, Rules
from neu_sdk.lab import rl

def show(*arrays):
    print(*[(array.dtype.name, array.shape, crc32(array.tobytes())) for array in arrays])

choice = Random(0).choice
for seats in range(2, 8):
    for rules in Rules(2), Rules(1, allow_bust=False), Rules(2, floor_at_zero=True, redeal=False):
        game = Game(seats, seed=seats, rules=rules)
        while game.turn is not None:
            view = game.view(game.turn)
            print([(a := rl.action_of(view, move), rl.move_of(view, a)) for move in view.legal])
            game.play(choice(view.safe or view.legal))
            for seat in range(seats):
                show(*rl.observe(game.view(seat)).values())
        env = rl.gym_env(["careful"] * (seats - 1), rules=rules)
        for seed in (seats, None):
            (seen, info), over = env.reset(seed=seed), False
            while not over:
                action = choice(info["action_mask"].nonzero()[0].tolist())
                seen, reward, over, _, info = env.step(action)
                show(seen, info.pop("action_mask") if over else info["action_mask"])
            print(reward, info)
"""


def test_a_policy_that_was_trained_with_an_earlier_release_sees_the_same(tmp_path):
    released = Code.unpack(RELEASES / "1.1.0", tmp_path).python("-c", FINGERPRINTS).splitlines()
    assert len(released) > 5000
    assert TODAY.python("-c", FINGERPRINTS).splitlines() == released
