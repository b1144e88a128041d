"""The Gymnasium vector environment, which plays many games at once."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Game
from neu_sdk.hosting.entrants import Bots, with_names
from neu_sdk.lab.rl.encoding import ACTIONS, SHAPE, Numbers, observe_games
from neu_sdk.lab.rl.episodes import (
    LEARNER,
    Opponents,
    load_opponents,
    new_game,
    play_or_resign,
    rewards_since,
)
from neu_sdk.lab.rl.one_seat import DEFAULT_OPPONENTS, NeuGymEnv
from neu_sdk.lab.rl.rendering import check_render_mode, render
from neu_sdk.text.words import integer, quoted

MAX_GAMES = 65_536
_ALL_ACTIONS = frozenset(range(ACTIONS))

_Flags = NDArray[np.bool_]
_Info = dict[str, Any]


def vector_env(
    n: int,
    opponents: Bots | None = None,
    *,
    seats: int | None = None,
    rules: Rules = STANDARD,
    render_mode: str | None = None,
) -> "NeuVectorEnv":
    """Return an environment of `n` games: against bots, or with `seats` alone in self-play."""
    return NeuVectorEnv(n, opponents, seats=seats, rules=rules, render_mode=render_mode)


class NeuVectorEnv(VectorEnv[Numbers, ArrayLike, NDArray[Any]]):
    """Against opponents, each game goes just as in a `NeuGymEnv`.

    In self-play the learner plays `info["seat"]`. A step's reward is that of the seat that acted,
    and `info["rewards"]` has every seat's. The step after a game's end deals the next game.
    """

    metadata = NeuGymEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    games: list[Game]
    """The games in play, for `game.view(seat)` and `game.record()`."""

    def __init__(
        self,
        num_envs: int,
        opponents: Bots | None = None,
        *,
        seats: int | None = None,
        rules: Rules = STANDARD,
        render_mode: str | None = None,
    ) -> None:
        # Gymnasium may close an environment that was refused.
        self._loaded, self._opponents = ExitStack(), list[Opponents]()
        if (count := integer(num_envs)) is None or not 1 <= count <= MAX_GAMES:
            raise InvalidValue(f"A batch has 1 to {MAX_GAMES:,} games, not {quoted(num_envs)}.")
        self.num_envs = count
        self.metadata = self.metadata.copy()  # Wrappers write to it.
        self.render_mode = check_render_mode(render_mode)
        if opponents is None:
            opponents = DEFAULT_OPPONENTS if seats is None else ()
        bots = len(with_names(opponents))
        if bots and seats not in (None, 1 + bots):
            raise InvalidValue(
                f"With these opponents a game has {1 + bots} seats, not {quoted(seats)}. "
                "Give seats alone for self-play, or opponents alone."
            )
        with ExitStack() as loaded:
            if bots or seats is None:
                self._opponents = load_opponents(opponents, count, loaded)
            self.games = [Game(1 + bots if seats is None else seats, rules=rules)] * count
            self._loaded = loaded.pop_all()
        self._rngs: dict[int, np.random.Generator] = {}
        self._seats = [LEARNER] * count
        """Whose observation each row is: the seat on turn, or the learner's last one."""
        self._is_in_play = False
        self.single_observation_space = spaces.Box(0, 1, SHAPE, np.float32)
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Numbers, _Info]:
        """Deal all games, or those in `options["reset_mask"]`. Game i has the seed `seed + i`."""
        if self.closed:
            raise ClosedEnvironmentError("This environment is closed.")
        seeds, chosen = self._seeds(seed), list(range(self.num_envs))
        if options and "reset_mask" in options:
            self._check_in_play()
            chosen = self._array(options["reset_mask"], "b", "reset_mask").nonzero()[0].tolist()
        super().reset(seed=integer(seed))
        self._is_in_play, info = False, self._new_info()
        for number in chosen:
            if seeds[number] is not None or number not in self._rngs:
                self._rngs[number] = np.random.default_rng(seeds[number])
            self._deal(number, info)
        return self._observe(info)

    def step(self, actions: ArrayLike) -> tuple[Numbers, NDArray[Any], _Flags, _Flags, _Info]:
        """Play a card in each game. If `actions` is refused, no game has changed."""
        self._check_in_play()
        checked = self._actions(actions)
        self._is_in_play, info = False, self._new_info()  # It stays so after Ctrl-C.
        rewards = np.zeros(self.num_envs)
        terminated, truncated = np.zeros((2, self.num_envs), np.bool_)
        opponents, seats = self._opponents, self._seats
        for number, game in enumerate(self.games):
            if (seat := game.turn) is None:
                self._deal(number, info)
                continue
            already_out = game.out
            if play_or_resign(game, seat, checked[number]):
                info["illegal_action"][number] = True
            if opponents and (forfeits := opponents[number].reply(game)):
                info["forfeits"][number] = forfeits
            if game.turn is None:
                terminated[number] = True
            else:
                seats[number] = game.turn
            if game.out != already_out:
                paid = rewards_since(game, len(already_out))
                rewards[number] = paid.get(seat, 0)
                if not opponents:
                    for each, reward in paid.items():
                        info["rewards"][number, each] = reward
        observations, info = self._observe(info)
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        """Show each game in one line."""
        lines = tuple(render(game, self.render_mode) for game in self.games)
        return None if self.render_mode == "human" else lines

    def close_extras(self, **kwargs: Any) -> None:
        """End the opponents that have processes."""
        self._is_in_play = False
        for opponents in self._opponents:
            opponents.leave()
        self._loaded.close()

    def _deal(self, number: int, info: _Info) -> None:
        game, rng = self.games[number], self._rngs[number]
        if self._opponents:
            game, info["forfeits"][number] = self._opponents[number].deal(game.rules, rng)
        else:
            game = new_game(game.seats, game.rules, rng)
        self.games[number], self._seats[number] = game, game.turn or 0

    def _new_info(self) -> _Info:
        count = self.num_envs
        info: _Info = {"illegal_action": np.zeros(count, np.bool_)}
        if self._opponents:
            return info | {"forfeits": np.zeros(count, np.int64)}
        return info | {"rewards": np.zeros((count, self.games[0].seats))}

    def _observe(self, info: _Info) -> tuple[Numbers, _Info]:
        self._is_in_play = True
        if self.render_mode == "human":
            self.render()
        observations, info["action_mask"] = observe_games(self.games, self._seats)
        if not self._opponents:
            info["seat"] = np.array(self._seats)
        # Gymnasium's wrappers read from `_key` which of the games have `key`.
        given = np.ones((len(info), self.num_envs), np.bool_)
        return observations, info | {f"_{key}": given[row] for row, key in enumerate(info)}

    def _check_in_play(self) -> None:
        if not self._is_in_play:
            raise ResetNeeded("No games are in play. Call reset first.")

    def _actions(self, actions: ArrayLike) -> list[int]:
        numbers: list[int] = self._array(actions, "iu", "actions").tolist()
        if not _ALL_ACTIONS.issuperset(numbers):
            for number, (game, action) in enumerate(zip(self.games, numbers, strict=True)):
                if action not in _ALL_ACTIONS and game.turn is not None:
                    raise InvalidValue(
                        f"An action is 0 to {ACTIONS - 1}, but actions[{number}] is {action}."
                    )
        return numbers

    def _array(self, given: ArrayLike, kinds: str, name: str) -> NDArray[Any]:
        """Return one value for each game, whose type is of one of NumPy's `kinds`."""
        try:
            array = np.asarray(given)
        except ValueError:  # Its rows differ in length.
            array = np.asarray(given, object)
        if array.shape != (self.num_envs,) or array.dtype.kind not in kinds:
            raise InvalidValue(
                f"Give {name} as {'booleans' if kinds == 'b' else 'integers'} of shape "
                f"({self.num_envs},), not as {array.dtype} of shape {array.shape}."
            )
        return array

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if _is_seed(seed):
            return range(int(seed), int(seed) + self.num_envs)
        given = list(seed) if np.iterable(seed) else []
        if len(given) == self.num_envs and all(each is None or _is_seed(each) for each in given):
            return given
        raise InvalidValue(
            f"A seed is an integer from 0 up, or a list of {self.num_envs}, not {quoted(seed)}."
        )


def _is_seed(seed: object) -> bool:
    return (number := integer(seed)) is not None and number >= 0
