import json
import signal
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
from werkzeug.serving import make_server

from neu_sdk import Client, bots
from neu_sdk.cli import main
from neu_sdk.client.runner import Runner
from neu_sdk.client.tokens import sign_in
from tests.support.hosting import Instance
from tests.support.servers import PATIENCE, clean_environment, eventually, unique

NEU = Path(sys.executable).with_name("neu")


@pytest.fixture
def run(server, stack, tmp_path):
    def run(bot, name, options):
        process = subprocess.Popen(
            [NEU, "run", bot, f"--url={server.url}", f"--name={name}", *options.split()],
            cwd=tmp_path,
            env=clean_environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        return process

    return run


def reports(process):
    output, errors = process.communicate(timeout=PATIENCE)
    *games, summary = map(json.loads, output.splitlines())
    return games, summary, errors


def test_two_bots_in_their_own_processes_and_a_built_in_one_finish_their_games(run):
    names = [unique("ada"), unique("bob")]
    options = "--seats 3 --against expert --games 5 --parallel 3 --json"
    first, second = map(
        reports, [run("careful", names[0], options), run("random", names[1], options)]
    )
    assert {game["game"] for game in first[0]} == {game["game"] for game in second[0]}
    assert [set(game["ranking"]) for game in first[0]] == [{*names, "expert"}] * 5
    assert first[1]["won"] == sum(game["place"] == 1 for game in first[0])


def test_where_the_bot_fails_that_game_is_resigned_and_the_others_go_on(server, run, tmp_path):
    (tmp_path / "shaky.py").write_text(
        "faults = [lambda: 1 / 0, lambda: 'nonsense']\n"
        "def shaky(view):\n"
        "    return faults.pop()() if faults else (view.safe or view.legal)[0]\n"
    )
    process = run("shaky.py:shaky", name := unique("shaky"), "--against random --games 4 --json")
    games, summary, errors = reports(process)
    assert (process.returncode, summary["games"], summary["failures"]) == (1, 4, 2)
    client = sign_in(server.url, name)
    resigned = [g["game"] for g in games if client.record(g["game"]).actions[-1].action == "resign"]
    assert len(resigned) == 2
    assert all(f"Bot shaky failed in game {id} at step" in errors for id in resigned)
    assert "ZeroDivisionError" in errors


def test_it_takes_up_its_unfinished_games(server, run):
    client = sign_in(server.url, name := unique("ada"))
    left = {client.match(bots=["random"]).id, client.create_game(bots=["careful"]).id}
    client.create_game()  # An invitation that nobody takes up.
    games, _, errors = reports(run("careful", name, "--against random --games 2 --json"))
    assert {game["game"] for game in games} == left
    assert "It takes up 2 unfinished games." in errors


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_leaves_no_match_waiting(server, run, how):
    client = sign_in(server.url, name := unique("ada"))
    process = run("careful", name, "--seats 7 --parallel 3")
    eventually(lambda: client.turns().unfinished == 3)
    second = run("careful", name.upper(), "")
    assert "is running already" in second.communicate(timeout=PATIENCE)[1]
    process.send_signal(how)
    output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, client.turns().unfinished) == (0, 0)
    assert output == "Won 0 of 0 games. The rating is now 1000.\n"
    assert "Traceback" not in errors


def test_the_environments_token_is_used_and_a_mistake_is_one_line(server, monkeypatch, capsys):
    ada = server.register()
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("NEU_URL", server.url)
    monkeypatch.setenv("NEU_TOKEN", ada.token)
    assert main(["run", "careful", "--against", "random,careful", "--games", "1"]) == 0
    assert ada.me().matches_played == 1
    assert main(["run", "careful", "--against", "clever"]) == 1
    assert capsys.readouterr().err.endswith('Give random, careful or expert, not "clever".\n')


def test_a_bot_that_always_fails_is_stopped_and_its_traceback_shown_once(run, tmp_path):
    (tmp_path / "bad.py").write_text("def bad(view):\n    return view.nope\n")
    process = run("bad.py:bad", unique("bad"), "--against random --parallel 1 --json")
    _, summary, errors = reports(process)
    assert (summary["failures"], errors.count("Traceback")) == (10, 1)
    assert "no more were opened" in errors


def test_it_plays_as_many_games_at_once_as_the_server_allows(database_url, stack):
    api = stack.enter_context(Instance(database_url, max_unfinished_games=2))
    web = make_server("127.0.0.1", 0, api.app, threaded=True)
    Thread(target=web.serve_forever, args=[0.02]).start()
    stack.callback(web.shutdown)
    client = Client.register(f"127.0.0.1:{web.port}", "ada")
    runner = Runner(client, bots.careful, seats=None, against=["random"], parallel=5, games=3)
    assert [table.status for table in runner.run()] == ["finished"] * 3
