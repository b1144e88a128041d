"""The Gymnasium environment, in which one learner plays against bots."""

from contextlib import ExitStack
from dataclasses import replace
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env, spaces, spec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.game import Game
from neu_sdk.hosting.entrants import Bots
from neu_sdk.lab.rl.encoding import ACTIONS, SHAPE, Numbers, check_action, observe_games
from neu_sdk.lab.rl.episodes import LEARNER, load_opponents, play_or_resign, rewards_since
from neu_sdk.lab.rl.rendering import RENDER_MODES, check_render_mode, render

ENV_ID = "Neu-v0"
DEFAULT_OPPONENTS = ("careful",)

_Info = dict[str, Any]


def gym_env(
    opponents: Bots = DEFAULT_OPPONENTS, *, rules: Rules = STANDARD, render_mode: str | None = None
) -> "NeuGymEnv":
    """Return an environment for one learner against 1 to 6 bots, which may have any form."""
    made = NeuGymEnv(opponents, rules=rules, render_mode=render_mode)
    arguments = {"opponents": opponents, "rules": rules, "render_mode": render_mode}
    made.spec = replace(spec(ENV_ID), kwargs=arguments)
    return made


class NeuGymEnv(Env[Numbers, SupportsIndex]):
    """An episode is a game, with the learner in seat 0. Rewards are those of `NeuEnv`.

    An action that the mask rules out ends the episode as a loss. An opponent that fails forfeits
    the game, with a warning.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012
    game: Game
    """The game in play, for `game.view(seat)` and `game.record()`."""

    def __init__(
        self,
        opponents: Bots = DEFAULT_OPPONENTS,
        *,
        rules: Rules = STANDARD,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        with ExitStack() as loaded:
            [self._opponents] = load_opponents(opponents, 1, loaded)
            self.game = Game(self._opponents.seats, rules=rules)
            self._loaded = loaded.pop_all()
        self._is_in_play = False
        self.observation_space = spaces.Box(0, 1, SHAPE, np.float32)
        self.action_space = spaces.Discrete(ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, _Info]:
        """Deal, and let the opponents play up to the learner's first move."""
        super().reset(seed=None if seed is None else int(seed))
        self._is_in_play = False
        self.game, forfeits = self._opponents.deal(self.game.rules, self.np_random)
        return self._observe(forfeits)

    def step(self, action: SupportsIndex) -> tuple[Numbers, float, bool, bool, _Info]:
        """Play a card, and let the opponents reply."""
        if not self._is_in_play:
            raise ResetNeeded("No game is in play. Call reset first.")
        game, number = self.game, check_action(action)
        self._is_in_play = False  # It stays so if Ctrl-C stops an opponent on its turn.
        is_illegal = play_or_resign(game, LEARNER, number)
        observation, info = self._observe(self._opponents.reply(game))
        info["illegal_action"] = is_illegal
        if self._is_in_play:
            return observation, 0.0, False, False, info
        return observation, rewards_since(game, 0)[LEARNER], True, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal, as sb3-contrib's `MaskablePPO` asks for them."""
        return observe_games([self.game], [LEARNER])[1].ravel().astype(np.bool_)

    def render(self) -> Any:
        """Show the total, and each seat's lives and hand, in one line."""
        return render(self.game, self.render_mode)

    def close(self) -> None:
        """End the opponents that have processes."""
        self._is_in_play = False
        self._opponents.leave()
        self._loaded.close()

    def _observe(self, forfeits: int) -> tuple[Numbers, _Info]:
        self._is_in_play = self.game.turn is not None
        if self.render_mode == "human":
            self.render()
        numbers, masks = observe_games([self.game], [LEARNER])
        return numbers[0], {"action_mask": masks[0], "forfeits": forfeits}
