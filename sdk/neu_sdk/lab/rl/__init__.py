"""Neu as Gymnasium and PettingZoo environments, and the way from a policy to a bot.

As Gymnasium expects, importing it registers "Neu-v0".
"""

from neu_sdk.extras import needs_extra

with needs_extra("rl", "pettingzoo>=1.25", "gymnasium>=1.1"):
    import gymnasium

    from neu_sdk.lab.rl.all_seats import NeuEnv, env
    from neu_sdk.lab.rl.batch import NeuVectorEnv, vector_env
    from neu_sdk.lab.rl.encoding import Observation, action_of, as_bot, move_of, observe
    from neu_sdk.lab.rl.one_seat import ENV_ID, NeuGymEnv, gym_env

__all__ = [
    "NeuEnv",
    "NeuGymEnv",
    "NeuVectorEnv",
    "Observation",
    "action_of",
    "as_bot",
    "env",
    "gym_env",
    "move_of",
    "observe",
    "vector_env",
]

if ENV_ID not in gymnasium.registry:
    gymnasium.register(
        ENV_ID, f"{__name__}:NeuGymEnv", vector_entry_point=f"{__name__}:NeuVectorEnv"
    )
