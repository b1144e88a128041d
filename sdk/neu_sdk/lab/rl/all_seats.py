"""The PettingZoo environment, in which an agent plays each seat."""

import operator
from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.game import Game
from neu_sdk.lab.rl.encoding import ACTIONS, SHAPE, Observation, move_of, observe
from neu_sdk.lab.rl.episodes import rewards_since
from neu_sdk.lab.rl.rendering import RENDER_MODES, check_render_mode, render


def env(seats: int = 2, *, rules: Rules = STANDARD, render_mode: str | None = None) -> Any:
    """Return a `NeuEnv` in PettingZoo's wrapper that checks the order of calls."""
    return OrderEnforcingWrapper(NeuEnv(seats, rules=rules, render_mode=render_mode))


class NeuEnv(AECEnv):  # type: ignore[misc]
    """An episode is a game. The winner gets 1, and the others share -1 as they go out.

    An action that the mask rules out raises `IllegalMove` and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "neu_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }
    game: Game
    """The game in play, for `game.view(seat)` and `game.record()`."""

    def __init__(
        self, seats: int = 2, *, rules: Rules = STANDARD, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self.game = Game(seats, rules=rules)
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        self._seeds = Random()
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, SHAPE, np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal `Game(seats, seed=seed)`. The games after it follow from that seed too."""
        number = self._seeds.getrandbits(128) if seed is None else operator.index(seed)
        self._seeds.seed(number)
        self.game = Game(self.game.seats, seed=number, rules=self.game.rules)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self.game.turn or 0]

    def observe(self, agent: str) -> Observation:
        return observe(self.game.view(self.possible_agents.index(agent)))

    def step(self, action: SupportsIndex) -> None:
        agent, game = self.agent_selection, self.game
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        already_out = len(game.out)
        game.play(move_of(game.view(self.possible_agents.index(agent)), action))
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        for seat, reward in rewards_since(game, already_out).items():
            ended = self.possible_agents[seat]
            self.rewards[ended], self.terminations[ended] = reward, True
        if game.turn is not None:
            self.agent_selection = self.possible_agents[game.turn]
        self._accumulate_rewards()
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show the total, and each seat's lives and hand, in one line."""
        return render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
