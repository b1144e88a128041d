"""Neu as a Gymnasium and a PettingZoo environment, and the way from a policy to a bot."""

from neu_sdk.extras import needs_extra

with needs_extra("rl", "pettingzoo>=1.25"):
    from neu_sdk.lab.rl.all_seats import NeuEnv, env
    from neu_sdk.lab.rl.encoding import Observation, action_of, as_bot, move_of, observe
    from neu_sdk.lab.rl.one_seat import NeuGymEnv, gym_env

__all__ = [
    "NeuEnv",
    "NeuGymEnv",
    "Observation",
    "action_of",
    "as_bot",
    "env",
    "gym_env",
    "move_of",
    "observe",
]
