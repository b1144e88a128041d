"""The environments for reinforcement learning, beside Pgx and beside release 1.1.0.

Run it with `python -m benchmarks.learning`. Every side has one core, and is timed in CPU time. It
chooses a legal action at random, takes it, builds the observation, and deals when a game ends.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import numpy as np

from benchmarks.peers import SCRATCH, python_peer
from benchmarks.report import Series, compare, figure, heading, interleave
from neu_sdk import bots
from neu_sdk.lab import rl

BATCH, LARGE_BATCH = 256, 4096
RUNS = 9
RUN_SECONDS = 0.25
PGX_STEPS = 32
"""How many steps one call of Pgx's compiled loop takes."""

Work = Callable[[], int]
"""Plays on, and returns how many steps it took."""

_SERVE = """
import sys; sys.path.append({root!r})
from benchmarks import learning
works = {{"gym_env": learning._gym_steps(), "env": learning._pettingzoo_steps()}}
assert not hasattr(learning.rl, "vector_env"), "This is not the release."
for name in sys.stdin:
    print(learning._rate(works[name.strip()]), flush=True)
"""


def main() -> None:
    if hasattr(os, "sched_setaffinity"):  # Before JAX starts, so that it makes no more threads.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    heading("Learning")
    with _last_release() as released:  # First, since Pgx brings a package called `tests`.
        against_the_last_release(released)
    against_pgx(python_peer("pgx", "pgx==2.6.0", "jax==0.10.2").make("sparrow_mahjong"))
    other_sizes()


def against_pgx(mahjong: Any) -> None:
    works = _batch_steps(BATCH, seats=2), _pgx_steps(mahjong, 1), _pgx_steps(mahjong, PGX_STEPS)
    ours, by_step, in_a_loop = _rates(*map(_timed, works))
    neu = Series("Neu, vector_env with 2 seats", ours, "steps/s")
    compare(
        f"Self-play, {BATCH} games at once",
        neu,
        Series("Pgx sparrow_mahjong, a jitted step", by_step, "steps/s"),
        at_least=2.5,
    )
    compare(
        "The same, with Pgx's loop compiled too",
        neu,
        Series(f"Pgx sparrow_mahjong, {PGX_STEPS} steps a call", in_a_loop, "steps/s"),
        at_least=2.5,
    )


def against_the_last_release(released: Callable[[str], float]) -> None:
    batch, function, single, old_single, agents, old_agents = _rates(
        _timed(_batch_steps(BATCH, opponents=["careful"])),
        _timed(_batch_steps(BATCH, opponents=[lambda view: bots.careful(view)])),
        _timed(_gym_steps()),
        partial(released, "gym_env"),
        _timed(_pettingzoo_steps()),
        partial(released, "env"),
    )
    old = Series("Neu 1.1.0, gym_env", old_single, "steps/s")
    compare(
        f"Against careful, {BATCH} games at once; only the learner's steps count",
        Series("Neu, vector_env", batch, "steps/s"),
        old,
        at_least=5,
    )
    compare(
        "The same, with careful hidden in a function, which needs a view for every move",
        Series("Neu, vector_env", function, "steps/s"),
        old,
    )
    compare("Against careful, one game", Series("Neu, gym_env", single, "steps/s"), old, at_least=1)
    compare(
        "The PettingZoo environment, 2 seats",
        Series("Neu, env", agents, "steps/s"),
        Series("Neu 1.1.0, env", old_agents, "steps/s"),
        at_least=1,
    )


def other_sizes() -> None:
    for games, seats in [(BATCH, 4), (BATCH, 7), (1, 2), (LARGE_BATCH, 2)]:
        works = {
            "in self-play": _batch_steps(games, seats=seats),
            "against careful": _batch_steps(games, opponents=["careful"] * (seats - 1)),
        }
        for name, rates in zip(works, _rates(*map(_timed, works.values()), runs=5), strict=True):
            figure(f"vector_env({games}), {seats} seats", Series(name, rates, "steps/s"))


@contextmanager
def _last_release() -> Iterator[Callable[[str], float]]:
    """Yield what times an environment of 1.1.0, by this file's code in a process of its own."""
    # The release imports this file too, and could not import today's tests.
    from tests.promises.versions import RELEASES, Code

    with tempfile.TemporaryDirectory() as folder:
        Code.unpack(RELEASES / "1.1.0", Path(folder))
        command = [sys.executable, "-c", _SERVE.format(root=str(SCRATCH.parent))]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as process:

            def rate(name: str) -> float:
                assert process.stdout
                print(name, file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield rate


def _rates(*measures: Callable[[], float], runs: int = RUNS) -> list[list[float]]:
    for measure in measures:  # Lookup tables fill, and games get out of step with each other.
        measure()
        measure()
    return interleave(*measures, runs=runs)


def _timed(work: Work) -> Callable[[], float]:
    return partial(_rate, work)


def _rate(work: Work) -> float:
    done, start = 0, process_time()
    while (spent := process_time() - start) < RUN_SECONDS:
        done += work()
    return done / spent


def _batch_steps(games: int, **table: Any) -> Work:
    envs, rng = rl.vector_env(games, **table), np.random.default_rng(0)
    masks = envs.reset(seed=0)[1]["action_mask"]

    def work() -> int:
        nonlocal masks
        steps = 0
        for _ in range(max(BATCH // games, 1)):
            scores = (1 - rng.random(masks.shape, np.float32)) * masks
            _, _, over, _, info = envs.step(scores.argmax(axis=1))
            masks = info["action_mask"]
            steps += games - int(np.count_nonzero(over))  # A step that only deals is not counted.
        return steps

    return work


def _pgx_steps(game: Any, steps: int) -> Work:
    """Its choice of actions is compiled with its step. Its own wrapper deals the next game."""
    jax, experimental = sys.modules["jax"], import_module("pgx.experimental")
    play = jax.vmap(experimental.auto_reset(game.step, game.init))

    def step(_: object, carried: tuple[Any, Any]) -> tuple[Any, Any]:
        state, key = carried
        key, for_actions, for_deals = jax.random.split(key, 3)
        actions = experimental.act_randomly(for_actions, state.legal_action_mask)
        return play(state, actions, jax.random.split(for_deals, BATCH)), key

    run = jax.jit(lambda carried: jax.lax.fori_loop(0, steps, step, carried))
    key = jax.random.PRNGKey(0)
    carried = run((jax.jit(jax.vmap(game.init))(jax.random.split(key, BATCH)), key))

    def work() -> int:
        nonlocal carried
        carried = jax.block_until_ready(run(carried))
        return BATCH * steps

    return work


def _gym_steps() -> Work:
    env, choice = rl.gym_env(["careful"]), Random(0).choice
    env.reset(seed=0)

    def work() -> int:
        (_, info), is_over, steps = env.reset(), False, 0
        while not is_over:
            _, _, is_over, _, info = env.step(choice(info["action_mask"].nonzero()[0].tolist()))
            steps += 1
        return steps

    return work


def _pettingzoo_steps() -> Work:
    env, choice = rl.env(2), Random(0).choice
    env.reset(seed=0)

    def work() -> int:
        env.reset()
        for _ in env.agent_iter():
            seen, _, is_over, _, _ = env.last()
            env.step(None if is_over else choice(seen["action_mask"].nonzero()[0].tolist()))
        return int(env.unwrapped.game.step)

    return work


if __name__ == "__main__":
    main()
