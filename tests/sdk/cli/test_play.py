"""`neu play`, with a scripted person at the keyboard."""

import io
import re
import shlex
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from neu_sdk import Action, Client, Move, Record, Rules, bots
from neu_sdk.cli import main
from neu_sdk.cli.console import Console
from neu_sdk.client.tokens import sign_in
from tests.support.positions import position
from tests.support.servers import PATIENCE, eventually, unique


class Person:
    """Types the given lines, then plays the first card that the screen does not warn of.

    A function among the lines is called, and types what it returns; an exception is raised.
    """

    def __init__(self, capsys):
        self.capsys, self.lines, self.screen = capsys, [], ""

    def look(self):
        out, err = self.capsys.readouterr()
        self.screen += out + err
        return self.screen

    def __call__(self, prompt):
        self.look()
        line = self.lines.pop(0) if self.lines else self.choose(prompt)
        if isinstance(line, BaseException):
            raise line
        line = line() if callable(line) else line
        self.screen += f"{prompt}{line}\n"
        return line

    def choose(self, prompt):
        if prompt.startswith("At whom?"):
            return re.search(r"\d", prompt)[0]
        held = re.findall(r"^You hold  (.*)", self.screen, re.M)[-1]
        safe = re.findall(r"\[([-\w]+)\](?! loses| not allowed)", held)
        return (safe or re.findall(r"\[([-\w]+)\] loses", held))[0]

    def plays(self, *options, typing=()):
        self.lines, self.screen = list(typing), ""
        status = main(["play", *map(str, options)])
        self.look()
        return status


@pytest.fixture
def person(capsys, monkeypatch):
    monkeypatch.setattr("builtins.input", person := Person(capsys))
    return person


def ask(person, lines, hand="7 -10 SHOT", **state):
    game = position([hand, "1 2 3", "1 2 3", "4 5 6"], **state)
    person.lines = list(lines)
    action = Console(["ada", "bo", "Bob", "ノイ"], 0, game.rules).ask(game.view(0))
    assert not person.lines
    return action


# The prompt


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("+7", Move(7)),
        (" [7] ", Move(7)),
        ("－１０", Move(-10)),
        ("Shot 2", Move("SHOT", 2)),
        ("shot at seat 3", Move("SHOT", 3)),
        ("shot bo", Move("SHOT", 1)),
        ("shot BOB", Move("SHOT", 2)),
        ("ショット　ノ", Move("SHOT", 3)),
    ],
)
def test_a_card_may_be_typed_as_the_api_allows_and_a_target_by_number_or_name(person, typed, move):
    assert ask(person, [typed]) == Action(0, "play", move)


def test_a_shot_without_a_target_asks_at_whom(person):
    assert ask(person, ["shot", "2"]).move == Move("SHOT", 2)
    assert "At whom? 1 for bo, 2 for Bob or 3 for ノイ: " in person.screen


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("seven", '"seven" is not a card'),
        ("9", "You hold 7, -10 and SHOT, not 9."),
        ("shot b", '"b" names no one seat'),
        ("shot 0", '"0" names no one seat'),
        ("\x1b[2J", "is not a card"),
        ("help", "reverses the direction"),
    ],
)
def test_a_mistyped_card_is_explained_and_asked_for_again(person, typed, answer):
    assert ask(person, [typed, "7"]).move == Move(7)
    assert answer in person.screen


def test_each_card_is_shown_with_what_it_would_do(person):
    ask(person, ["-10"], "7 -10 DOUBLE", total=99, cards_owed=2)
    assert "The total is 99. You owe two cards" in person.screen
    assert "You hold    [7] loses    [-10] makes 89    [DOUBLE] not allowed" in person.screen


def test_a_losing_card_needs_a_yes_only_if_a_safe_one_is_held(person):
    assert ask(person, ["7", "", "-10"], total=99).move == Move(-10)
    assert ask(person, ["7", "Y"], total=99).move == Move(7)
    assert ask(person, ["7"], "7 8 9", total=99).move == Move(7)


def test_resigning_needs_a_yes(person):
    assert ask(person, ["resign", "no", "resign", "yes"]) == Action(0, "resign")


def test_an_open_draw_is_taken_without_asking(person):
    assert ask(person, [], "7 8", may_draw=0) == Action(0, "draw")


# Offline


def test_a_whole_game_is_played_against_bots_and_saved(person, tmp_path):
    saved = tmp_path / "game.json"
    options = ["--against", "random", "careful", "--seats", 4, "--name", "ada", "--seed", "s"]
    assert person.plays(*options, "--save", saved) == 0
    game = (record := Record.load(saved)).verify()
    assert record.players == ("ada", "random", "careful", "random")
    assert len(re.findall(r"^ +-?\d+  ", person.screen, re.M)) == game.step
    assert len(re.findall(r"^Round ", person.screen, re.M)) == game.round
    assert re.search(rf"{record.players[game.winner]}( \(\d\))? wins after", person.screen)


def test_a_class_plays_with_its_notes_and_a_bot_that_exits_forfeits(person, tmp_path):
    (bot := tmp_path / "bot.py").write_text(
        "import os\n"
        "def quitter(view): os._exit(0)\n"
        "class Mine:\n"
        "    def __init__(self, word, times): self.word = word * times\n"
        "    def __call__(self, view): return view.note(self.word) or view.legal[0]\n"
        "    def game_over(self, record): record.save(__file__ + '.json')\n"
    )
    against = [f"me={bot}:Mine('ha', 2)", f"{bot}:quitter"]
    assert person.plays("--against", *against, "--seed=s", "--save", tmp_path / "game.json") == 0
    assert "quitter forfeits the game at step" in person.screen
    record = Record.load(tmp_path / "game.json")
    assert record == Record.load(f"{bot}.json")
    assert {action.note for action in record.actions if action.seat == 1} == {"haha"}
    assert (record.players[1], record.ranking[-1]) == ("me", 2)


def test_the_house_rules_are_options(person, tmp_path):
    options = ["--lives", 1, "--no-bust", "--floor-at-zero", "--no-redeal", "--seed", "s"]
    assert person.plays(*options, "--save", tmp_path / "game.json") == 0
    assert Record.load(tmp_path / "game.json").rules == Rules(1, False, True, False)


@pytest.mark.parametrize(
    ("leaving", "status"), [("quit", 0), (EOFError(), 0), (KeyboardInterrupt(), 130)]
)
def test_a_game_that_is_left_is_still_saved(person, tmp_path, leaving, status):
    saved = tmp_path / "game.json"
    assert person.plays("--seed", "demo", "--save", saved, typing=["1", leaving]) == status
    assert Record.load(saved).verify().step == 3


def test_bytes_that_are_no_text_are_only_a_mistyped_card(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xff\n"), encoding="utf-8"))
    assert main(["play", "--seed", "demo"]) == 0
    assert "is not a card" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--against nobody", '"nobody" is not a bot'),
        ("--against careful random --seats 2", "You and 2 bots do not fit in 2 seats"),
        ("--save no/such/folder.json", "There is no folder no/such"),
        ("--match --lives 1", "for a new game"),
        ("--join Vq3k --seats 3", "Leave out"),
    ],
)
def test_a_wrong_option_is_one_line_before_any_card_is_dealt(person, options, cause):
    assert person.plays(*options.split()) == 1
    (line,) = person.screen.splitlines()
    assert cause in line


# On a server


def link_in(screen):
    return re.search(r"http\S+/games/(\w+)", screen)


def test_a_whole_game_is_played_on_a_server_as_it_is_offline(person, server, tmp_path):
    options = ["--name", "online", "--seed", "s", "--lives", 2, "--against", "careful", "random"]
    assert person.plays(*options) == 0
    offline = person.screen
    assert person.plays(*options, "--url", server.url, "--save", tmp_path / "game.json") == 0
    assert person.screen.startswith(offline)
    assert Record.load(tmp_path / "game.json").id == link_in(person.screen)[1]


def test_a_game_that_was_left_is_taken_up_by_its_link_or_id(person, server):
    name = ["--name", "returning"]
    assert person.plays(*name, "--url", server.url, "--seed", "demo", typing=["1", "quit"]) == 0
    link = link_in(person.screen)
    to_return = shlex.split(person.screen.partition("To return: neu play")[2])
    assert person.plays(*to_return, typing=["quit"]) == 0
    assert "returning plays 1" in person.screen
    assert person.plays(*name, "--url", server.url, "--join", link[1]) == 0
    assert " wins after " in person.screen


def test_an_invitation_is_played_against_another_player(person, server):
    with Client.register(server.url, "host") as host, ThreadPoolExecutor() as pool:
        game_id = host.create_game(rules=Rules(lives=1), seed="s", private=True).id
        hosting = pool.submit(host.play, game_id, bots.careful)
        assert person.plays("--name", "guest", "--join", f"{server.url}/#/games/{game_id}") == 0
        winner = ["host", "guest"][hosting.result().winner]
    assert f"{winner} wins after" in person.screen


def test_a_match_shows_the_clock_and_is_rated(person, server):
    options = ["--name", "matched", "--url", server.url, "--match", "--against", "careful"]
    assert person.plays(*options) == 0
    assert re.search(r"You have \d+ seconds", person.screen)
    with Client(server.url) as client:
        assert client.table(link_in(person.screen)[1]).rated


def test_a_card_typed_after_the_game_has_moved_on_is_not_played(person, server):
    with Client.register(server.url, "quitter") as other:
        game_id = other.create_game(seed="demo", first_seat=1).id

        def too_late():
            other.resign(game_id)
            return "8"

        options = ["--name", "late", "--url", server.url, "--join", game_id]
        assert person.plays(*options, typing=[too_late]) == 0
    assert "That was not played" in person.screen
    assert "late wins after 1 step, ahead of quitter. Well played!" in person.screen


@pytest.mark.parametrize("options", [["--seats", 3], ["--match", "--seats", 7]])
def test_ctrl_c_while_waiting_for_players_gives_up_the_seat(person, server, monkeypatch, options):
    waited_on, table = [], Client.table

    def interrupted(client, game_id, **wait):
        waited_on.append(game_id)
        raise KeyboardInterrupt

    monkeypatch.setattr(Client, "table", interrupted)
    assert person.plays("--name", f"impatient {options[-1]}", "--url", server.url, *options) == 130
    assert "Waiting for " in person.screen
    with Client(server.url) as client:
        assert table(client, waited_on[0]).status == "cancelled"


def test_a_link_without_http_still_names_its_server(person, server):
    with server.register() as host:
        link = f"127.0.0.1:{server.port}/#/games/{host.create_game(first_seat=1).id}"
        assert person.plays("--name", unique("guest"), "--join", link, typing=["quit"]) == 0
    assert "You hold" in person.screen


def test_the_wait_ends_when_the_creator_frees_the_seat(person, server, monkeypatch):
    host, table = server.register(), Client.table
    game_id, name = host.create_game(seats=3).id, unique("guest")

    def sent_away(client, game_id, **wait):
        host.free_seat(game_id, 1, name=name)
        return table(client, game_id, **wait)

    monkeypatch.setattr(Client, "table", sent_away)
    assert person.plays("--name", name, "--url", server.url, "--join", game_id) == 1
    assert "You no longer have a seat" in person.screen


def test_a_game_that_is_cancelled_with_its_tournament_ends_the_command(person, server):
    host, guest = server.register(), sign_in(server.url, name := unique("guest"))
    tournament = host.create_tournament(bots=["random"], join=False, invite=[name]).id
    guest.enter_tournament(tournament)
    [table] = eventually(lambda: guest.turns(wait=1).items)

    def too_late():
        host.cancel_tournament(tournament)
        eventually(lambda: guest.table(table.id).is_over)
        return person.choose("")

    options = ["--name", name, "--url", server.url, "--join", table.id]
    assert person.plays(*options, typing=[too_late]) == 1
    assert "The game was cancelled." in person.screen


def test_it_follows_the_match_that_a_late_renewal_gives(person, server, monkeypatch):
    renew, new = Client.renew_leases, []

    def after_a_lapse(client, ids, seconds):
        client.leave(*ids)
        new.append(client.match(bots=["careful"]).id)
        return replace(renew(client, new, seconds), ids=tuple(new))

    monkeypatch.setattr(Client, "renew_leases", after_a_lapse)
    assert person.plays("--name", unique("late"), "--url", server.url, "--match", "--seats=5") == 0
    assert [link_in(person.screen)[1]] == new


def test_closing_the_terminal_gives_up_the_seat_in_a_match_that_waits(server, neu):
    client = sign_in(server.url, name := unique("gone"))
    process = neu("play", "--match", "--seats=6", f"--name={name}", f"--url={server.url}")
    assert "Waiting for" in process.stdout.readline()
    process.send_signal(signal.SIGHUP)
    assert (process.wait(PATIENCE), client.turns().unfinished) == (130, 0)
