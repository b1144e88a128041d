import csv
import json
import re
import shlex
import signal
from types import SimpleNamespace

import pytest
import requests

from neu_sdk import Client, Record
from neu_sdk.cli import main
from neu_sdk.client.tokens import sign_in
from tests.support.commands import reports
from tests.support.servers import PATIENCE, eventually, unique


@pytest.fixture
def organise(server, capsys):
    """Runs `neu tournament` as one teacher, and returns the exit status and all that it printed."""
    teacher = unique("teacher")

    def run(command, *arguments):
        name = [] if command == "show" else [f"--name={teacher}"]
        url = [f"--url={server.url}"] if command in ("create", "list") else []
        status = main(["tournament", command, *arguments, *name, *url])
        return status, "".join(capsys.readouterr())

    return run


def test_the_lines_that_create_prints_lead_to_the_final_csv(server, organise, neu, tmp_path):
    _, printed = organise("create", "Class 5", "--games=4", "--bots", "random", "--lives=1")
    enter, start, show = (shlex.split(line) for line in re.findall("^  neu (.*)", printed, re.M))
    (tmp_path / "bot.py").write_text("def play(view): return (view.safe or view.legal)[0]")
    names = [unique("ada"), unique("=ben")]
    students = [neu(*[name if word == "NAME" else word for word in enter]) for name in names]
    watcher = neu(*show)
    eventually(lambda: Client(server.url).tournament(start[2]).entrants == 3)
    assert main(start) == 0

    outputs = [process.communicate(timeout=PATIENCE)[0] for process in (watcher, *students)]
    assert [process.returncode for process in (watcher, *students)] == [0, 0, 0]
    final = outputs[0][outputs[0].index("Class 5 is finished, after 12 games.") :]
    assert all(final in output and "of 8 games.\n" in output for output in outputs[1:])
    with (tmp_path / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["name"]: row["games"] for row in csv.DictReader(file)}
    assert rows == {names[0]: "8", f"'{names[1]}": "8", "random": "8"}


def test_an_organiser_lists_removes_and_cancels(server, organise):
    ada, ben = server.register(), server.register("ben")
    link = json.loads(organise("create", "Cup", "--json")[1])["link"]
    assert organise("start", link)[0] == 1
    ada.enter_tournament(link), ben.enter_tournament(link)
    assert organise("list")[1] == f"{link}  Cup has not started, and has 2 entrants so far.\n"
    assert organise("remove", link, "eve") == (1, 'neu: Cup has no entrant "eve".\n')
    assert f"Entered: {ada.me().name}." in organise("remove", link, ben.me().name.upper())[1]
    assert organise("cancel", f"<{link}>.")[1].startswith("Cup was cancelled by its creator.")


def test_json_gives_the_standings_as_the_api_does_also_after_a_withdrawal(server, organise, neu):
    ada, name = server.register(), unique("ben")
    link = json.loads(organise("create", "--bots", "random", "--games=1", "--json")[1])["link"]
    ada.enter_tournament(link)
    ben = neu("run", "careful", f"--name={name}", f"--tournament={link}", "--json")
    eventually(lambda: ada.tournament(link).entrants == 3)
    organise("start", link)
    ada.withdraw(link)

    reported = reports(ben)[0][-1]
    shown = json.loads(organise("show", link, "--json")[1])
    served = requests.get(f"{server.url}/v1/tournaments/{shown['id']}", timeout=PATIENCE).json()
    assert reported["standings"] == shown["standings"] == served["standings"]
    assert served["standings"][-1]["left_at"]


def test_a_file_that_cannot_be_written_is_refused_before_the_watching(capsys):
    with pytest.raises(SystemExit):
        main(["tournament", "show", "id", "--watch", "--csv=nowhere/x.csv"])
    assert "no folder" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["list", "start id", "cancel id", "remove id ada"])
def test_only_create_registers_a_name(server, capsys, command):
    name = unique("typo")
    assert main(["tournament", *command.split(), f"--url={server.url}", f"--name={name}"]) == 1
    assert f"no token of {name}" in capsys.readouterr().err
    assert not list(Client(server.url).players(name))


def test_two_commands_play_a_challenge_of_a_hundred_games(pair, neu, tmp_path):
    ada, ben, eve = (unique(name) for name in ("ada", "ben", "eve"))
    guest = sign_in(pair[1].url, ben)
    stranger = sign_in(pair[1].url, eve).create_game(invite=ben).id

    def run(server, name, options):
        return neu("run", "careful", f"--url={server.url}", f"--name={name}", *options.split())

    options = "--games 100 --json"
    sides = [
        run(pair[1], ben, f"--accept {ada.upper()} {options}"),
        run(pair[0], ada, f"--challenge {ben} --parallel 50 --save games.jsonl {options}"),
    ]
    (theirs, their_sum, _), (ours, our_sum, _) = (reports(side, 3 * PATIENCE) for side in sides)
    assert [side.returncode for side in sides] == [0, 0]
    assert ours[-1]["standings"] == theirs[-1]["standings"]
    assert {line["name"]: line["score"] for line in ours[-1]["standings"]} == {
        ada: our_sum["won"] / 100,
        ben: their_sum["won"] / 100,
    }
    assert len({record.id for record in Record.load_all(tmp_path / "games.jsonl")}) == 100
    assert [invitation.id for invitation in guest.invitations()] == [stranger]


@pytest.fixture
def challenging(server, neu):
    """Gives a challenger's command, and the client of the player whom it challenges."""
    ben = sign_in(server.url, unique("ben"))
    command = ["run", "careful", f"--url={server.url}", "--games=2"]
    ada = [f"--name={unique('ada')}", f"--challenge={ben.me().name}"]
    return lambda *more: neu(*command, *(more or ada)), ben


def test_a_challenge_is_taken_up_again_after_a_crash_and_taken_back_at_ctrl_c(challenging):
    start, ben = challenging
    for how in (signal.SIGKILL, signal.SIGINT):
        process = start()
        assert any("Entered Challenge" in line for line in process.stderr)
        assert len(list(ben.invitations())) == 1
        process.send_signal(how)
        process.wait(PATIENCE)
    assert list(ben.invitations()) == []


def test_a_challenge_that_is_declined_ends_the_run(challenging):
    start, ben = challenging
    process = start()
    assert any("Entered Challenge" in line for line in process.stderr)
    ben.decline(next(ben.invitations()).id)
    output, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Challenge was cancelled" in output) == (1, True)


def test_two_who_challenge_each_other_play_one_challenge(challenging):
    start, ben = challenging
    first = start()
    [invitation] = eventually(lambda: list(ben.invitations()))
    second = start(f"--name={ben.me().name}", f"--challenge={invitation.creator_name}")
    assert [first.wait(PATIENCE), second.wait(PATIENCE), ben.me().games_played] == [0, 0, 2]


def test_an_invitation_to_one_game_is_accepted_from_anyone(server, neu):
    ada, name = server.register(), sign_in(server.url, unique("ben")).me().name
    options = ["--accept", "anyone", "--games=1", f"--url={server.url}", f"--name={name}"]
    process = neu("run", "careful", *options)
    assert "accepts invitations from anyone" in process.stderr.readline()
    assert ada.play(ada.create_game(invite=name).id, "random").status == "finished"
    assert process.wait(PATIENCE) == 0


def test_on_windows_the_lines_that_create_prints_have_its_quotes(server, monkeypatch, capsys):
    monkeypatch.setattr("neu_sdk.text.commands.sys", SimpleNamespace(platform="win32"))
    name = unique("Ms Ada")
    assert main(["tournament", "create", f"--name={name}", f"--url={server.url}"]) == 0
    assert f'--name "{name}"\n' in capsys.readouterr().out


def test_create_takes_late_entry_and_the_wait_and_says_how_many_fit(server, organise):
    _, printed = organise("create", "--games=200", "--late-entry", "--away-seconds=60")
    tournament = Client(server.url).tournament(re.search(r"Its page: (\S+)", printed)[1])
    assert (tournament.late_entry, tournament.away_seconds) == (True, 60)
    assert "It has room for 71 entrants" in printed


def test_show_says_what_happened_to_each_entrant_and_for_whom_it_waits(server, organise):
    ada, ben, eve = (server.register(name) for name in ("ada", "ben", "eve"))
    link = json.loads(organise("create", "--games=1", "--json")[1])["link"]
    for player, parallel in [(ada, 1), (ben, 1), (eve, 0)]:
        player.enter_tournament(link, parallel=parallel)
    assert f"{eve.me().name} (away)." in organise("show", link)[1]
    organise("start", link)
    ben.resign(ben.turns().unfinished_ids[0])
    until = eventually(lambda: ada.tournament(link).waits_until)
    _, headings, *rows, waiting = organise("show", link)[1].splitlines()
    assert headings.split()[-3:] == ["games", "resigned", "status"]
    assert [row.split()[-2:] for row in rows] == [["1", "0"], ["1", "1"], ["0", "away"]]
    assert f"It waits for {eve.me().name} until {until:%Y-%m-%d %H:%M:%S} UTC." in waiting
    organise("remove", link, eve.me().name)
    assert organise("show", link, "--watch")[1].endswith(f"removed\n{ada.me().name} wins.\n")


def test_where_no_game_counts_nobody_is_first(server, organise):
    link = json.loads(organise("create", "--bots", "random", "--json")[1])["link"]
    (ada := server.register()).enter_tournament(link, parallel=0)
    organise("start", link)
    ada.withdraw(link)
    *_, first, second, outcome = organise("show", link, "--watch")[1].splitlines()
    assert (first[0], second[0], second.split()[-1]) == ("-", "-", "withdrew")
    assert outcome == "No game counts, so there is no winner."
