"""Neu as a PettingZoo environment, and the way from a policy for it to a bot.

Observations and actions are the same at every size of table, and count seats from the agent's own
in the direction of play, so one policy can sit anywhere.
"""

import operator
from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, SupportsIndex, TypedDict

from neu_sdk.engine.cards import DECK, SHOT, Card
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import HAND_SIZE, LIMIT, MAX_LIVES, MAX_SEATS, STANDARD, Rules
from neu_sdk.errors import IllegalMove, InvalidValue
from neu_sdk.extras import needs_extra
from neu_sdk.game import Bot, Game, View
from neu_sdk.running.asking import name_of
from neu_sdk.text.words import quoted

with needs_extra("rl", "pettingzoo>=1.25"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

__all__ = ["NeuEnv", "Observation", "action_of", "as_bot", "env", "move_of", "observe"]

_CARDS = tuple(Card)
_UNAIMED = tuple(card for card in Card if card is not SHOT)
_ACTIONS = len(_UNAIMED) + MAX_SEATS - 1
_LOWEST_TOTAL = -49


class Observation(TypedDict):
    """What an agent is given: numbers from 0 to 1, and a 1 for each legal action."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


Policy = Callable[[Observation], SupportsIndex]


def env(seats: int = 2, *, rules: Rules = STANDARD, render_mode: str | None = None) -> Any:
    """Return a `NeuEnv` in PettingZoo's wrapper that checks the order of calls."""
    return OrderEnforcingWrapper(NeuEnv(seats, rules=rules, render_mode=render_mode))


def as_bot(policy: Policy) -> Bot:
    """Return a bot that plays as a function from an observation to an action does."""
    return _PolicyBot(policy)


def observe(view: View) -> Observation:
    """Return what the environment shows an agent that has this view."""
    unseen, room = view.unseen, LIMIT - view.total
    numbers = [
        *(view.hand.count(card) / HAND_SIZE for card in _CARDS),
        *(unseen.count(card) / card.copies for card in _CARDS),
        (max(min(view.total, LIMIT), _LOWEST_TOTAL) - _LOWEST_TOTAL) / (LIMIT - _LOWEST_TOTAL),
        *(room >= points for points in (*range(1, 11), 50)),
        view.cards_owed == 2,
        view.pile / len(DECK),
    ]
    last_cards = {play.seat: play.card for play in view.plays}
    seats = np.zeros((MAX_SEATS, 3 + len(_CARDS)), np.float32)
    for row, seat in zip(seats, [view.seat, *_ahead(view)], strict=False):
        row[:3] = view.lives[seat] > 0, view.lives[seat] / MAX_LIVES, view.turn == seat
        if seat in last_cards:
            row[3 + last_cards[seat].order] = 1
    mask = np.zeros(_ACTIONS, np.int8)
    mask[[action_of(view, move) for move in view.legal]] = 1
    observation = np.concatenate([np.array(numbers, np.float32), seats.ravel()])
    return {"observation": observation, "action_mask": mask}


def action_of(view: View, move: Move) -> int:
    """Return the action that stands for a move, such as one from `record.decisions()`."""
    if move.card is not SHOT:
        return _UNAIMED.index(move.card)
    ahead = _ahead(view)
    target = ahead[0] if move.target is None and len(ahead) == 1 else move.target
    if target is None or target not in ahead:
        raise IllegalMove("bad_target", "SHOT names another seat that is still in.")
    return len(_UNAIMED) + ahead.index(target)


def move_of(view: View, action: SupportsIndex) -> Move:
    """Return the move that an action stands for. The action mask says whether it is legal."""
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < _ACTIONS:
        raise InvalidValue(f"An action is 0 to {_ACTIONS - 1}, not {quoted(action)}.")
    if number < len(_UNAIMED):
        return Move(_UNAIMED[number])
    ahead, distance = _ahead(view), number - len(_UNAIMED)
    if distance >= len(ahead):
        raise IllegalMove("bad_target", f"Action {number} is a SHOT at a seat that is not there.")
    return Move(SHOT, ahead[distance])


class NeuEnv(AECEnv):  # type: ignore[misc]
    """An episode is a game. The winner gets 1, and the others share -1 as they go out.

    An action that the mask rules out raises `IllegalMove` and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "neu_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game: Game
    """The game in play, for `game.view(seat)` and `game.record()`."""

    def __init__(
        self, seats: int = 2, *, rules: Rules = STANDARD, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidValue(f'render_mode is "ansi" or "human", not {quoted(render_mode)}.')
        self.game = Game(seats, rules=rules)
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        self._seeds = Random()
        shape = observe(self.game.view(0))["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(_ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (_ACTIONS,), np.int8),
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
        for seat in game.out[already_out:]:
            self._end(seat, -1 / (game.seats - 1))
        if game.winner is not None:
            self._end(game.winner, 1.0)
        if game.turn is not None:
            self.agent_selection = self.possible_agents[game.turn]
        self._accumulate_rewards()
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show the total, and each seat's lives and hand, in one line."""
        game = self.game
        seats = (
            f"{agent}{'*' * (seat == game.turn)} ({game.lives[seat]}): {' '.join(game.hands[seat])}"
            for seat, agent in enumerate(self.possible_agents)
        )
        line = " | ".join([f"round {game.round}, total {game.total}", *seats])
        if self.render_mode != "human":
            return line
        print(line)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _end(self, seat: int, reward: float) -> None:
        agent = self.possible_agents[seat]
        self.rewards[agent], self.terminations[agent] = reward, True


class _PolicyBot:
    """A class, not a closure, so that it can be pickled for the arena's workers."""

    def __init__(self, policy: Callable[..., Any]) -> None:
        self._policy: Policy = policy
        self.__name__ = name_of(policy)

    def __call__(self, view: View) -> Move:
        return move_of(view, self._policy(observe(view)))


def _ahead(view: View) -> list[int]:
    """Return the other seats that are in, in the order of play."""
    count = len(view.lives)
    seats = ((view.seat + view.direction * distance) % count for distance in range(1, count))
    return [seat for seat in seats if view.lives[seat]]
