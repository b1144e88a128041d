import subprocess
import sys
from pathlib import Path

import pytest

from neu_sdk import Rules, bots, play
from neu_sdk.lab import arena

EXAMPLES = Path(__file__).parents[2] / "examples"
BOTS = [
    "first_bot.py:greedy",
    "card_counter.py:counter",
    "look_ahead.py:look_ahead",
    "hand_reader.py",
]


def run(example, *words):
    command = [sys.executable, EXAMPLES / example, *words]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("bot", BOTS)
def test_an_example_plays_a_game_when_it_is_run(bot):
    assert " wins after " in run(bot.partition(":")[0]).stdout


@pytest.mark.parametrize("name", BOTS)
def test_an_example_plays_at_a_larger_table_under_house_rules(name):
    rules = Rules(lives=1, allow_bust=False, redeal=False)
    record = play([f"{EXAMPLES}/{name}", bots.random, bots.careful], seed=1, rules=rules)
    assert all(move in view.safe for view, move in record.decisions())


def test_the_card_counter_is_stronger_than_careful():
    assert arena([f"{EXAMPLES}/{BOTS[1]}", "careful"], seed=1).winner == "counter"


def test_the_hand_reader_is_stronger_than_careful():
    assert arena([f"{EXAMPLES}/hand_reader.py", "careful"], seed=1).winner == "hand_reader"


def test_a_short_training_gives_a_bot_that_an_untrained_one_loses_to(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # Its threads spin while other tests run.
    entrants = {}
    for name, decisions in ("trained", "200000"), ("untrained", "1"):
        file = tmp_path / f"{name}.npz"
        run("train_policy.py", file, "--decisions", decisions).check_returncode()
        entrants[name] = f"{EXAMPLES}/train_policy.py:trained({str(file)!r})"
    assert arena(entrants, seed=1).winner == "trained"


def test_a_bot_learns_from_stored_games(tmp_path):
    arena([f"{EXAMPLES}/{BOTS[1]}", "careful"], games=200, seed=1, save=tmp_path / "games.jsonl")
    learned = run("learn_from_games.py", tmp_path / "games.jsonl", "counter")
    assert "Mimic is stronger than careful" in learned.stdout
    assert (
        "Nobody called 'ada'" in run("learn_from_games.py", tmp_path / "games.jsonl", "ada").stderr
    )
