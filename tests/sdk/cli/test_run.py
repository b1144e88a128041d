import os
import pty
import signal
import sys
import time
from contextlib import suppress

import pytest

from neu_sdk import Record, Rules
from neu_sdk.cli import main
from neu_sdk.client.tokens import sign_in
from tests.support.commands import WAITS, reports
from tests.support.servers import PATIENCE, Server, eventually, unique


@pytest.fixture
def run(server, neu):
    def run(bot, name, options, **streams):
        return neu("run", bot, f"--url={server.url}", f"--name={name}", *options.split(), **streams)

    return run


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
        "import os, sys\n"
        "faults = [lambda: 1 / 0, lambda: print('hi'), lambda: os.write(1, b'ho'), sys.exit]\n"
        "def shaky(view):\n"
        "    return faults.pop()() if faults else (view.safe or view.legal)[0]\n"
    )
    process = run("shaky.py:shaky", name := unique("shaky"), "--against random --games 6 --json")
    games, summary, errors = reports(process)
    assert (process.returncode, summary["games"], summary["failures"]) == (1, 6, 4)
    client = sign_in(server.url, name)
    resigned = [g["game"] for g in games if client.record(g["game"]).actions[-1].action == "resign"]
    assert len(resigned) == 4
    assert all(f"Bot shaky failed in game {id} at step" in errors for id in resigned)
    assert "ZeroDivisionError" in errors


def test_it_takes_up_its_unfinished_games(server, run):
    client = sign_in(server.url, name := unique("ada"))
    left = {client.match(bots=["random"]).id, client.create_game(bots=["careful"]).id}
    client.create_game()  # An invitation that nobody takes up.
    games, _, errors = reports(run("careful", name, "--against random --games 2 --json"))
    assert {game["game"] for game in games} == left
    assert "The bot takes up 2 unfinished games." in errors


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_leaves_no_match_waiting(server, run, how):
    client = sign_in(server.url, name := unique("ada"))
    process = run("careful", name, "--seats 7 --parallel 3")
    eventually(lambda: client.turns().unfinished)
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


LOYAL = """
import os
class Loyal:
    alive = 0
    def __init__(self):
        self.game, Loyal.alive = None, Loyal.alive + 1
    def __call__(self, view):
        self.game = self.game or view.game_id
        assert self.game == view.game_id and 0 < view.seconds_left < 30
        view.note(f"{self.game} {view.step} {view.players[view.seat]} {os.getpid()}")
        return (view.safe or view.legal)[0]
    def game_over(self, record):
        with open("over.txt", "a") as file:
            file.write(f"{self.game} {record.id} {Loyal.alive}\\n")
        Loyal.alive -= 1
"""


@pytest.mark.parametrize("workers", [0, 1, 2])
def test_of_fifty_games_at_once_each_has_its_own_instance_and_notes(server, run, tmp_path, workers):
    (tmp_path / "loyal.py").write_text(LOYAL)
    client = sign_in(server.url, name := unique("ada"))
    ids = sorted(client.match(bots=["random"]).id for _ in range(50))
    options = "--against random --games 50 --parallel 50 --save games.jsonl --json"
    process = run("loyal.py", name, f"{options} --workers {workers}")
    workers = workers or 1
    _, summary, errors = reports(process)
    assert (process.returncode, summary["games"]) == (0, 50), errors
    over = [line.split() for line in (tmp_path / "over.txt").read_text().splitlines()]
    assert sorted(own for own, shown, _ in over if own == shown) == ids
    assert max(int(alive) for *_, alive in over) == 50 / workers
    processes = set()
    for record in Record.load_all(tmp_path / "games.jsonl"):
        for step, action in enumerate(record.actions):
            if record.players[action.seat] == name and action.move:
                assert action.note.startswith(f"{record.id} {step} {name} ")
                processes.add(action.note.split()[-1])
    assert len(processes) == workers


@pytest.mark.parametrize(
    ("fault", "options", "reason"),
    [
        ("while True: pass", "", "longer than 2 s"),
        ("ctypes.PyDLL(None).sleep(999)", "--workers 2", "longer than 2 s"),
        ("os._exit(3)", "", "process ended"),
    ],
)
def test_a_bot_that_hangs_or_dies_loses_only_that_game(
    server, run, tmp_path, fault, options, reason
):
    client = sign_in(server.url, name := unique("ada"))
    lost = client.create_game(bots=["random"], first_seat=0).id
    (tmp_path / "bot.py").write_text(
        "import ctypes, os, time\n"
        "from neu_sdk import Client\n"
        "def bot(view):\n"
        f"    if view.game_id == {lost!r} and view.step:\n"
        f"        {fault}\n"
        f"    if view.game_id == {lost!r}:\n"
        f"        Client({server.url!r}, {client.token!r}).set_clock({lost!r}, 2)\n"
        "    return (view.safe or view.legal)[0]\n"
    )
    process = run("bot.py", name, f"--against random --games 2 --json {options}")
    _, summary, errors = reports(process)
    assert (summary["games"], summary["failures"]) == (2, 1), errors
    assert f"failed in game {lost}" in errors
    assert reason in errors


SLOW_TO_START = """
import json, os, sys, time
time.sleep(2.5)
for line in sys.stdin:
    if (message := json.loads(line))["type"] == "move":
        print(json.dumps(message["view"]["legal"][0] | {"note": os.getpid()}), flush=True)
"""


def test_a_program_that_is_slow_to_start_is_ready_before_any_clock_runs(server, run, tmp_path):
    (tmp_path / "bot.py").write_text(SLOW_TO_START)
    with server.register() as teacher:
        plan = {"games": 8, "parallel": 3, "turn_seconds": 2, "rules": Rules(1)}
        id = teacher.create_tournament(bots=["random"], join=False, **plan).id
        options = f"--tournament {id} --json --save games.jsonl"
        process = run(f"exec:{sys.executable} bot.py", unique("ada"), options)
        assert any("Entered" in line for line in process.stderr)
        teacher.start_tournament(id)
    _, summary, errors = reports(process)
    assert (summary["games"], summary["failures"], summary["timeouts"]) == (8, 0, 0), errors
    actions = [a for record in Record.load_all(tmp_path / "games.jsonl") for a in record.actions]
    assert not any(action.auto for action in actions)
    assert len({action.note for action in actions} - {None}) == 3


@pytest.mark.parametrize("patience", ["", "--patience 1"])
def test_it_rides_out_an_outage_and_says_so_unless_its_patience_ends(
    new_database, stack, neu, patience
):
    server = stack.enter_context(Server(new_database("sqlite", stack)))
    words = f"careful --url {server.url} --against random --parallel 1 {patience}"
    process = neu("run", *words.split())
    assert process.stdout.readline()
    server.kill()
    if patience:
        assert "Cannot reach" in process.communicate(timeout=PATIENCE)[1]
        assert process.returncode == 1
        return
    assert any("The run keeps trying" in line for line in process.stderr)
    server.start()
    assert any("The server answers again" in line for line in process.stderr)
    with sign_in(server.url, "my-careful") as client:
        before = client.me().games_played
        eventually(lambda: client.me().games_played > before + 1)


def test_the_first_ctrl_c_plays_out_what_is_open(server, run, tmp_path):
    (tmp_path / "bot.py").write_text(WAITS)
    process = run("bot.py", name := unique("ada"), "--against random --json")
    eventually((tmp_path / "thinking").exists)
    process.send_signal(signal.SIGINT)
    assert any("The bot plays out 1 game" in line for line in process.stderr)
    (tmp_path / "go").touch()
    games, _, _ = reports(process)
    client = sign_in(server.url, name)
    assert (process.returncode, len(games), client.turns().unfinished) == (0, 1, 0)


def test_it_plays_out_also_when_ctrl_c_has_ended_the_reader_of_its_pipe(server, run, tmp_path):
    (tmp_path / "bot.py").write_text(WAITS)
    process = run("bot.py", name := unique("ada"), "--against random")
    eventually((tmp_path / "thinking").exists)
    process.stdout.close()
    process.stderr.close()
    process.send_signal(signal.SIGINT)
    time.sleep(0.5)  # The notice of the last game comes first.
    (tmp_path / "go").touch()
    process.wait(PATIENCE)
    client = sign_in(server.url, name)
    assert (client.me().games_played, client.turns().unfinished) == (1, 0)


def test_a_second_ctrl_c_names_who_was_thinking_and_ends_the_workers(run, tmp_path):
    (tmp_path / "bot.py").write_text(WAITS)
    process = run("bot.py", unique("ada"), "--against random --workers 2")
    eventually((tmp_path / "thinking").exists)
    process.send_signal(signal.SIGINT)
    assert any("A second Ctrl-C stops at once" in line for line in process.stderr)
    time.sleep(0.6)  # Two signals in half a second are one press.
    for _ in range(2):
        process.send_signal(signal.SIGINT)
    errors = process.stderr.read()  # A worker would hold the pipe open.
    process.wait(PATIENCE)
    assert (process.returncode, "bot was thinking in game" in errors) == (0, True)
    assert "1 game left unfinished" in errors


def test_a_terminal_shows_games_score_and_rating_as_it_goes(run):
    screen, terminal = pty.openpty()
    process = run("careful", unique("ada"), "--against random --games 2 --json", stderr=terminal)
    os.close(terminal)
    shown = b""
    with open(screen, "rb", buffering=0) as file, suppress(OSError):
        while more := file.read(4096):
            shown += more
    _, summary, _ = reports(process)
    assert f"\r2 games, score {summary['won'] / 2:.1%}, rating " in shown.decode()


def test_two_peoples_files_of_one_name_never_share_a_player(server, tmp_path, capsys):
    file = f"{unique('bot')}.py"
    for person in ("ada", "ben"):
        (tmp_path / person).mkdir()
        (tmp_path / person / file).write_text("def bot(view): return view.legal[0]")

    def run(bot):
        return main(["run", bot, f"--url={server.url}", "--against=random", "--games=1"])

    assert [run(f"{tmp_path / person / file}:bot") for person in ("ada", "ben", "ada")] == [0, 1, 0]
    assert f"player of another bot: {tmp_path / 'ada' / file}." in capsys.readouterr().err
    assert run(f"{(name := unique('ben'))}={tmp_path / 'ben' / file}") == 0
    assert sign_in(server.url, name).me().games_played == 1


def test_records_are_added_to_a_file_of_records_and_to_no_other(server, tmp_path, capsys):
    command = ["run", "careful", f"--name={unique('ada')}", f"--url={server.url}", "--games=1"]
    games, notes = tmp_path / "games.jsonl.gz", tmp_path / "notes.txt"
    notes.write_text("my notes")
    statuses = [
        main([*command, "--against=random", f"--save={to}"]) for to in (games, games, notes)
    ]
    assert (statuses, len(list(Record.load_all(games)))) == ([0, 0, 1], 2)
    assert (notes.read_text(), "Cannot add to" in capsys.readouterr().err) == ("my notes", True)


def test_flags_that_exclude_each_other_are_refused(capsys):
    with pytest.raises(SystemExit):
        main(["run", "careful", "--tournament", "x", "--games", "5"])
    assert "--games does not go with --tournament" in capsys.readouterr().err


STOPS = {
    # The system may hand a signal to any thread. That does not wake a main thread that waits.
    "in another thread": """
import os, signal, threading, time
def stop():
    while not os.path.exists("stop"):
        time.sleep(0.01)
    signal.pthread_kill(threading.get_ident(), signal.SIGINT)
threading.Thread(target=stop, daemon=True).start()
def bot(view):
    return view.legal[0]
""",
    "caught by the bot": """
import signal
def bot(view):
    try:
        signal.raise_signal(signal.SIGTERM)
    except:
        pass
    return view.legal[0]
""",
}


@pytest.mark.parametrize("where", STOPS)
def test_a_stop_is_never_lost(server, run, tmp_path, where):
    (tmp_path / "bot.py").write_text(STOPS[where])
    with server.register("ben") as ben:
        process = run("bot.py", unique("ada"), f"--challenge {ben.me().name} --json --workers 0")
        assert any("Entered Challenge" in line for line in process.stderr)
        [invitation] = ben.invitations()
        if where == "caught by the bot":
            ben.enter_tournament(invitation.id)
        (tmp_path / "stop").touch()
        assert reports(process)[1]["games"] == 0
        assert list(ben.invitations()) == []
