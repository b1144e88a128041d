"""Whole games on workers: the time limit, and bots that harm their process."""

import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from neu_sdk import Record, Rules, bots
from neu_sdk.lab import arena
from neu_sdk.running.entrants import enter
from neu_sdk.running.parallel import play_games
from neu_sdk.running.referee import Contest, Failure, GamePlan

pytestmark = pytest.mark.slow
LIMIT = 1.0  # No quick bot takes this long, even on a busy machine.


def loop():
    while True:
        pass


def c_call():
    ctypes.PyDLL(None).sleep(600)  # It keeps the interpreter's lock.


def fails_at_50(harm):
    def bot(view):
        if view.total == 50:
            harm()
        return bots.careful(view)

    return bot


def games_of(bot, **options):
    table = {"mine": bot, "random": "random", "careful": "careful"}
    result = arena(table, games=6, seed=1, rules=Rules(1), save="games", **options)
    return result, [record.actions for record in Record.load_all("games")]


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (loop, "It took longer than 1 s."),
        (c_call, "It took longer than 1 s."),
        (lambda: os._exit(0), "Its process ended with status 0."),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "Its process ended by SIGKILL."),
    ],
)
def test_a_bot_that_hangs_or_dies_loses_just_the_games_that_raising_would(harm, reason):
    raised, expected = games_of(fails_at_50(lambda: 1 / 0), workers=1)
    result, games = games_of(fails_at_50(harm), workers=2, move_seconds=LIMIT)
    assert (games, result.standings) == (expected, raised.standings)
    assert 0 < sum(standing.forfeits for standing in result.standings) < 6
    assert [(each.bot, each.reason) for each in result.forfeits] == [("mine", reason)]
    assert not multiprocessing.active_children()


def test_the_limit_holds_on_an_executor():
    with ThreadPoolExecutor(2) as threads:
        _, games = games_of(fails_at_50(c_call), executor=threads, workers=2, move_seconds=LIMIT)
    assert games == games_of(fails_at_50(lambda: 1 / 0), workers=1)[1]


def test_the_limit_is_for_each_move_and_loading_is_free(write):
    write(
        "slow.py",
        f"""
        import time
        time.sleep({LIMIT * 1.2})
        def bot(view):
            assert view.seconds_left == {LIMIT}
            time.sleep({LIMIT / 4} * (view.step < 10))
            return (view.safe or view.legal)[0]
        """,
    )
    contest = Contest(enter(["slow.py", "careful"]), "seed", move_seconds=LIMIT)
    (outcome,) = play_games(contest, [GamePlan(0, "deal", (0, 1))])
    assert outcome.forfeits == []
    assert outcome.seconds[0] > LIMIT


def test_a_forfeit_stands_even_if_the_game_goes_otherwise_the_second_time():
    late = Failure(0, 10_000, "It took too long.")
    contest = Contest(enter(["careful", "random"]), "seed")
    (outcome,) = play_games(contest, [GamePlan(0, "deal", (0, 1), forfeits=(late,))], workers=1)
    assert (outcome.ranking, outcome.forfeits) == ((1, 0), [late._replace(step=0)])


class Diarist:
    def __call__(self, view):
        return bots.careful(view)

    def game_over(self, record):
        with open("diary", "a") as file:
            print(record.to_json(), file=file)


def test_each_game_is_told_once_though_workers_die():
    arena([Diarist, fails_at_50(lambda: os._exit(1))], games=20, seed=1, workers=2, save="games")
    told, played = (sorted(Path(name).read_text().splitlines()) for name in ("diary", "games"))
    assert told == played
    assert 0 < sum("resign" in game for game in played) < 20


@pytest.mark.parametrize("harm", [lambda: 1 / 0, lambda: os._exit(1), lambda: time.sleep(600)])
def test_a_failure_in_game_over_is_told_once_and_costs_no_game(harm, capsys):
    class Sulky(Diarist):
        def game_over(self, record):
            harm()

    result = arena({"mine": Sulky, "b": "random"}, games=2, seed=1, workers=2, move_seconds=LIMIT)
    assert result == arena({"mine": "careful", "b": "random"}, games=2, seed=1, workers=1)
    assert capsys.readouterr().err.count("mine failed in game_over.") == 1


def test_a_worker_ends_as_python_would_so_that_a_bot_can_save_its_files(write):
    write(
        "bot.py",
        """
        import atexit
        log = open("log", "a")
        atexit.register(lambda: log.write("end"))
        def bot(view): return log.write(".") and view.legal[0]
        """,
    )
    arena(["bot.py", "random"], games=2, workers=1, isolate=True)
    assert Path("log").read_text().lstrip(".") == "end" != Path("log").read_text()


def test_a_record_of_any_size_comes_back():
    def talkative(view):
        view.note("語" * 2000)
        return bots.careful(view)

    arena([talkative] * 4, games=4, seed=1, rules=Rules(9), workers=2, save="games")
    assert os.path.getsize("games") > 4 << 20
    assert len([record.verify() for record in Record.load_all("games")]) == 4


def test_more_workers_than_can_be_waited_on_all_play(monkeypatch):
    monkeypatch.setattr("neu_sdk.running.parallel._MAX_PIPES", 1)
    assert games_of(bots.careful, workers=3) == games_of(bots.careful, workers=1)


NOTEBOOK = """
import multiprocessing, os
from neu_sdk import bots
from neu_sdk.lab import arena
multiprocessing.set_start_method("spawn")
HOME = os.getpid()

class Mine:
    def __call__(self, view):
        assert os.getpid() != HOME
        return bots.careful(view)

result = arena([Mine, lambda view: bots.random(view)], games=20, seed=1, workers=2, move_seconds=60)
print([standing.wins for standing in result.standings], result.forfeits)
"""


@pytest.mark.parametrize("words", [["-c", NOTEBOOK], ["script.py"]], ids=["notebook", "script"])
def test_a_bot_with_no_module_plays_in_workers_that_start_afresh(write, words):
    write("script.py", NOTEBOOK)
    expected = arena(["careful", "random"], games=20, seed=1, workers=1)
    printed = subprocess.check_output([sys.executable, *words], text=True)
    assert printed == f"{[standing.wins for standing in expected.standings]} ()\n"
