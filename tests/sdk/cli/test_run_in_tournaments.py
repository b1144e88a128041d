"""`neu run` in a tournament, when it is stopped, falls asleep, is too slow, or loses its server."""

import os
import signal
import time
from contextlib import contextmanager

import pytest

from neu_sdk import Rules
from neu_sdk.client.tokens import sign_in
from neu_sdk.hosting.usage import usage_of
from tests.support.commands import WAITS, reports
from tests.support.servers import PATIENCE, Server, eventually, unique


class Cup:
    """A tournament of Ada and a built-in bot, which starts when she enters."""

    def __init__(self, server, neu, **terms):
        self.ada, self._neu = sign_in(server.url, name := unique("ada")), neu
        terms = {"games": 3, "parallel": 8, "rules": Rules(lives=1), "invite": [name]} | terms
        self.teacher = server.register("teacher")
        self.id = self.teacher.create_tournament(bots=["random"], join=False, **terms).id
        self._options = [f"--url={server.url}", f"--name={name}", f"--tournament={self.id}"]

    def run(self, *words):
        return self._neu("run", *words, *self._options, "--json")

    @property
    def line(self):
        return next(line for line in self.ada.tournament(self.id).standings if not line.bot)


@pytest.fixture
def cup(server, neu, tmp_path):
    (tmp_path / "bot.py").write_text(WAITS)
    return lambda at=server, **terms: Cup(at, neu, **terms)


@contextmanager
def frozen(process):
    """Stop it with all that it has started, as closing a laptop does."""
    pids = usage_of(process.pid).pids
    try:
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def test_a_stop_pauses_and_finish_games_plays_out_what_is_open(cup, tmp_path):
    cup = cup()
    process = cup.run("bot.py:bot", "--parallel=7")
    eventually((tmp_path / "thinking").exists)
    process.terminate()
    assert (process.wait(PATIENCE), cup.line.away, cup.ada.turns().unfinished) == (0, True, 1)

    process = cup.run("bot.py:bot", "--finish-games")
    eventually(lambda: not cup.line.away)
    process.terminate()
    assert any("it is withdrawn after 300 s" in line for line in process.stderr)
    assert any("The bot plays out 1 game" in line for line in process.stderr)
    (tmp_path / "go").touch()
    assert (reports(process)[1]["games"], process.returncode) == (1, 0)
    assert (cup.line.away, cup.ada.turns().unfinished) == (True, 0)


@pytest.mark.parametrize("bot", ["bot", "waiting"])
def test_a_sleep_is_not_held_against_the_bot(cup, tmp_path, bot):
    cup = cup(turn_seconds=2, rules=Rules(), games=1)
    process = cup.run(f"bot.py:{bot}")
    eventually((tmp_path / "thinking").exists)
    with frozen(process):
        time.sleep(2.1)
        [id] = cup.ada.turns().unfinished_ids
        eventually(lambda: any(seat.timeouts for seat in cup.ada.table(id).seats))
    time.sleep(0.2)  # The bot is still at the move, with more than its limit behind it.
    (tmp_path / "go").touch()
    _, summary, errors = reports(process)
    assert (summary["failures"], cup.line.resigned) == (0, 0), errors
    assert "while this run was asleep" in errors
    assert "ran out of time" not in errors


def test_after_sleeping_through_the_start_it_comes_back_and_shows_the_game_it_lost(cup):
    cup = cup(turn_seconds=1, rules=Rules(), games=2, invite=[])
    process = cup.run("careful")
    assert any("Entered" in line for line in process.stderr)
    with frozen(process):
        cup.teacher.start_tournament(cup.id)
        eventually(lambda: cup.line.away)
    _, summary, _ = reports(process)
    assert (summary["games"], cup.line.games, cup.line.left) == (2, 2, None)
    assert (summary["lost_on_time"], process.returncode) == (cup.line.timeouts, 1)


def test_a_bot_that_is_too_slow_for_one_game_stays_away(cup):
    cup = cup(turn_seconds=1, games=100)
    process = cup.run("bot.py:waiting")
    _, _, errors = reports(process)
    assert "too slow for 1 s a card in game after game" in errors
    assert (process.returncode, cup.line.away, cup.line.games < 10) == (1, True, True)


def test_a_frozen_server_costs_no_move(cup, new_database, stack, tmp_path):
    server = stack.enter_context(Server(new_database("sqlite", stack)))
    cup = cup(server, turn_seconds=3, games=2)
    process = cup.run("bot.py:bot")
    eventually((tmp_path / "thinking").exists)
    with frozen(server.process):
        (tmp_path / "go").touch()
        time.sleep(3.5)  # Longer than the clock, and than the run waits for an answer.
    _, summary, errors = reports(process)
    assert (summary["games"], summary["timeouts"], cup.line.late_moves) == (2, 0, 0), errors
    assert process.returncode == 0


def test_a_tournaments_creator_does_not_decide_how_many_processes_start(cup, tmp_path):
    (tmp_path / "bot.sh").write_text(
        """echo >> started
        while read -r line; do
            case $line in '{"type": "move"'*)
                legal=${line#*'"legal": ['}
                echo "${legal%%\\}*}}"
            esac
        done"""
    )
    cup = cup(parallel=200, games=1_000, turn_seconds=600)
    process = cup.run("exec:sh bot.sh")
    eventually(lambda: cup.ada.tournament(cup.id).started_at and cup.line.parallel == 8)
    games = cup.line.games
    eventually(lambda: cup.line.games > games + 8)
    assert (cup.line.parallel, len((tmp_path / "started").read_text())) == (8, 8)
    cup.teacher.cancel_tournament(cup.id)
    assert reports(process)[1]["failures"] == 0
