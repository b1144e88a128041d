import json
import os
import sys
from dataclasses import replace

import pytest

from neu_sdk import BotError, InvalidValue, Move, Record, View, bots, play, position
from neu_sdk.running.entrants import entrant
from neu_sdk.running.hosting import Host

VIEW = position(["3 10 SHOT", None], total=50).view(0)
PROGRAM = """
import json, os, sys, time
{start}
with open(f"log-{{os.getpid()}}", "w", buffering=1) as log:
    for line in sys.stdin:
        log.write(line)
        if (view := json.loads(line).get("view")) is not None:
            first = json.dumps(view["legal"][0])
            {answer}
            sys.stdout.flush()
    log.write('"the end"')
"""


@pytest.fixture
def program(tmp_path):
    def program(answer="print(first)", start=""):
        (tmp_path / "my bot.py").write_text(PROGRAM.format(answer=answer, start=start), "utf-8")
        return bots.external([sys.executable, "-SE", "my bot.py"], cwd=tmp_path)

    return program


def logs(folder):
    return [list(map(json.loads, log.read_text().splitlines())) for log in folder.glob("log-*")]


def test_a_program_is_sent_its_views_then_the_record_then_the_end(program, tmp_path):
    record = play([program(), bots.random], seed=1)
    [[*moves, over, end]] = logs(tmp_path)
    views = [View.from_dict(message["view"]) for message in moves]
    assert views == [view for view, _ in record.decisions() if view.seat == 0]
    assert {message["type"] for message in moves} == {"move"}
    assert (over["type"], over["game_id"], over["seat"]) == ("game_over", views[0].game_id, 0)
    assert (Record.from_dict(over["record"]), end) == (record, "the end")
    assert record.players[0] == "my bot"


def test_a_process_has_one_game_at_a_time_and_several_in_turn(program, tmp_path):
    with Host(entrant(program())) as host:
        for game in "aba":
            host.ask(replace(VIEW, game_id=game))
        host.game_over("a", 0, play([bots.random] * 2))
        host.ask(replace(VIEW, game_id="c"))
    seen = ["".join(m.get("view", m)["game_id"] for m in log[:-1]) for log in logs(tmp_path)]
    assert sorted(seen) == ["aaac", "b"]


@pytest.mark.parametrize(
    ("line", "move", "note"),
    [
        ('{"card": 10}', Move(10), None),
        ('\ufeff{"card": "shot", "note": "ばん", "mood": 1}\r', Move("SHOT", 1), "ばん"),
        ('\n{"card": "3", "target": null, "draw": false}', Move(3, draw=False), None),
    ],
)
def test_an_answer_is_read_as_the_api_reads_a_move(program, line, move, note):
    with Host(entrant(program(f"sys.stdout.buffer.write({line.encode()!r} + b'\\n')"))) as host:
        action = host.ask(replace(VIEW))
    assert (action.move, action.note) == (move, note)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("print('thinking')", 'It wrote "thinking".*standard error'),
        ("print(7)", 'It wrote "7"'),
        ("print('[' * 2_000_000)", "It wrote"),
        ("print(json.dumps({'card': 'joker'}))", "It answered .*joker"),
        ("print(json.dumps({'card': 50}))", "It chose 50."),
        ("sys.exit(3)", "Its program ended with status 3"),
    ],
)
def test_a_failure_is_explained_and_the_next_game_is_played(program, answer, reason):
    with Host(entrant(program(f"{answer} if view['game_id'] == 'a' else print(first)"))) as host:
        with pytest.raises(BotError, match=reason):
            host.ask(replace(VIEW, game_id="a"))
        host.game_over("a", 0, play([bots.random] * 2))
        assert host.ask(VIEW).move == Move(3)


@pytest.mark.slow
def test_start_up_is_free_and_a_program_that_then_hangs_is_killed(program, tmp_path):
    bot = program("time.sleep(600 * view['step']); print(first)", start="time.sleep(0.3)")
    with Host(entrant(bot), move_seconds=0.1) as host:
        assert host.ask(VIEW).move == Move(3)
        with pytest.raises(BotError, match=r"It took longer than 0\.1 s") as caught:
            host.ask(replace(VIEW, step=1))
        assert caught.value.timed_out
        [log] = tmp_path.glob("log-*")
        with pytest.raises(ProcessLookupError):
            os.kill(int(log.name.removeprefix("log-")), 0)


def test_it_can_be_called_in_a_unit_test(program):
    assert program()(VIEW) == Move(3)


def test_a_file_that_cannot_be_run_is_refused_with_the_cure(tmp_path):
    (tmp_path / "bot.js").touch()
    with pytest.raises(InvalidValue, match=r"not executable.*node bot\.js"):
        play([bots.external("bot.js", cwd=tmp_path), bots.random])
