"""The engine beside OpenSpiel and RLCard, and how soon the SDK starts.

Run it with `python -m benchmarks.engine`. Play is timed in CPU time, deals and shuffles included.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any

from benchmarks.peers import SCRATCH, python_peer
from benchmarks.report import Series, compare, figure, heading, interleave
from neu_sdk import Game, bots, play

SEATS = 4
RUNS = 15
RUN_SECONDS = 0.2

_RATE_OF = """
import sys; sys.path.append({root!r})
from benchmarks.engine import _careful_game, _random_game, _rates
print(max(*_rates({work}, runs=4)))
"""

_choice = Random(0).choice
_seeds = count()


def main() -> None:
    pyspiel = python_peer("pyspiel", "open-spiel==2.0.2")
    rlcard = python_peer("rlcard", "rlcard==1.2.0", "setuptools")
    heading("The engine")
    against_open_spiel(pyspiel.load_game("crazy_eights", {"players": SEATS}))
    against_rlcard(rlcard.make("uno", config={"seed": 0}))
    against_the_first_release()
    looking_ahead()
    starting("import neu_sdk", "import neu_sdk")
    starting("neu --help", "from neu_sdk.cli import main; main(['--help'])")
    starting("from neu_sdk import Client", "from neu_sdk import Client", at_most=None)


def against_open_spiel(crazy_eights: Any) -> None:
    ours, usual, shortcut = _rates(
        _random_game,
        partial(_crazy_eights_game, crazy_eights),
        partial(_crazy_eights_game_by_shortcut, crazy_eights),
    )
    neu = Series("Neu, pure Python", ours, "steps/s")
    compare(
        f"Random legal play, {SEATS} seats, listing the legal moves at each step",
        neu,
        Series("OpenSpiel crazy_eights, C++ from Python", usual, "steps/s"),
        at_least=1,
    )
    compare(
        "The same, with OpenSpiel's cards dealt without asking for their odds",
        neu,
        Series("OpenSpiel crazy_eights, C++ from Python", shortcut, "steps/s"),
    )


def against_rlcard(uno: Any) -> None:
    ours, theirs = _rates(partial(_careful_game, uno.num_players), partial(_uno_game, uno))
    compare(
        f"Whole games of {uno.num_players} seats, with a view for each move",
        Series("Neu, play() with careful bots", ours, "steps/s"),
        Series("RLCard uno, env.step with random moves", theirs, "steps/s"),
        at_least=3,
    )


def against_the_first_release() -> None:
    """Each side plays the same games in a process of its own, with this file's code."""
    # The release imports this file too, and could not import today's tests.
    from tests.promises.versions import RELEASES, TODAY, Code

    with tempfile.TemporaryDirectory() as folder:
        sides = [TODAY, Code.unpack(RELEASES / "1.0.0", Path(folder))]
        for work, call in [
            (f"Random legal play, {SEATS} seats", "_random_game"),
            ("play() with two careful bots", "lambda: _careful_game(2)"),
        ]:
            script = _RATE_OF.format(root=str(SCRATCH.parent), work=call)
            ours, theirs = interleave(*(partial(_printed, side, script) for side in sides))
            compare(work, Series("Neu", ours, "steps/s"), Series("Neu 1.0.0", theirs, "steps/s"))


def _printed(code: Any, script: str) -> float:
    return float(code.python("-c", script))


def looking_ahead() -> None:
    """Copy and sample at every step of a game, so that late positions count as early ones do."""
    record = play([bots.careful] * SEATS, seed="look-ahead")
    games = [record.game_at(step) for step in range(len(record.actions))]
    views = [view for view, _ in record.decisions()]
    rng = Random(0)

    def copies() -> int:
        for game in games:
            game.copy()
        return len(games)

    def samples() -> int:
        for view in views:
            view.sample(rng)
        return len(views)

    step, copy, sample = (
        [1e6 / rate for rate in rates] for rates in _rates(_random_game, copies, samples)
    )
    one_step = Series("a step of random play", step, "µs")
    compare("A copy, in steps", Series("Game.copy()", copy, "µs"), one_step, at_most=2)
    compare("A sample, in steps", Series("view.sample()", sample, "µs"), one_step, at_most=10)


def starting(name: str, code: str, at_most: float | None = 150) -> None:
    # An install compiles its modules, and so does the first run here, which is not counted.
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(SCRATCH / "bytecode")}

    def milliseconds() -> float:
        command, start = [sys.executable, "-c", code], perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, env=os.environ | compiled, check=True)
        return (perf_counter() - start) * 1000

    milliseconds()
    (times,) = interleave(milliseconds, runs=RUNS)
    figure(name, Series("wall time, Python's own start included", times, "ms"), at_most=at_most)


def _rates(*works: Callable[[], int], runs: int = RUNS) -> list[list[float]]:
    """Return how many things each work does a second. A call returns how many it did."""

    def rate(work: Callable[[], int]) -> float:
        done, start = 0, process_time()
        while (spent := process_time() - start) < RUN_SECONDS:
            done += work()
        return done / spent

    for work in works:  # Lookup tables fill in the first moments of play.
        rate(work)
    return interleave(*(partial(rate, work) for work in works), runs=runs)


def _random_game() -> int:
    game = Game(SEATS, seed=next(_seeds))
    while game.turn is not None:
        game.play(_choice(game.legal))
    return game.step


def _crazy_eights_game(crazy_eights: Any) -> int:
    """Its deals and draws are chance nodes. As with ours, they take time and are not steps."""
    state, steps = crazy_eights.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(_choice(state.chance_outcomes())[0])
        else:
            state.apply_action(_choice(state.legal_actions()))
            steps += 1
    return steps


def _crazy_eights_game_by_shortcut(crazy_eights: Any) -> int:
    """Its cards are equally likely, so a chance node can be played like any other."""
    state, steps = crazy_eights.new_initial_state(), 0
    while actions := state.legal_actions():
        steps += not state.is_chance_node()
        state.apply_action(_choice(actions))
    return steps


def _careful_game(seats: int) -> int:
    return len(play([bots.careful] * seats, seed=next(_seeds)).actions)


def _uno_game(uno: Any) -> int:
    (state, _), steps = uno.reset(), 0
    while not uno.is_over():
        state, _ = uno.step(_choice(list(state["legal_actions"])))
        steps += 1
    return steps


if __name__ == "__main__":
    main()
