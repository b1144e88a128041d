"""Listing and choosing the games of a file, and `neu export FILE`."""

import csv
import gzip
import io
import json
import os
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from neu_sdk import Action, Game, Record, Rules, bots, play
from neu_sdk.cli import main


def won_by(winner, players, **fields):
    """The others resign."""
    names = players.split()
    game = Game(len(names), seed=players)
    for seat, name in enumerate(names):
        if name != winner:
            game.resign(seat)
    return replace(game.record(names), **fields)


PLAYED = play([bots.careful, bots.random], seed="demo", rules=Rules(lives=1))
CLASS = [
    won_by("Ada", "Ada ben"),
    won_by("ben", "Ada ben"),
    won_by("ben", "ben エイダ"),
    won_by("エイダ", "Ada ben エイダ"),
    Game(2).record(["Ada", "ben"]),
]


@pytest.fixture
def neu(tmp_path, monkeypatch, capsys):
    """Run a command on games.jsonl with these records, and return its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, records, *options):
        lines = (each if isinstance(each, str) else each.to_json() for each in records)
        Path("games.jsonl").write_text("\n".join(lines), "utf-8", "backslashreplace")
        return main([command, "games.jsonl", *options]), *capsys.readouterr()

    return run


def numbers(printed):
    return [json.loads(line)["game"] for line in printed.splitlines()]


def test_several_games_are_listed_with_why_someone_resigned(neu):
    timed_out = replace(CLASS[0], actions=(Action(1, "resign", auto=True),))
    status, out, err = neu("replay", [PLAYED, timed_out, CLASS[2], CLASS[4]])
    assert out.splitlines() == [
        "   game  players          result",
        f"      1  careful, random  random wins after {len(PLAYED.actions)} steps",
        "      2  Ada, ben         Ada wins after 1 step; ben resigns at step 1 (out of time)",
        "      3  ben, エイダ      ben wins after 1 step; エイダ resigns at step 1",
        "      4  Ada, ben         no result after 0 steps",
    ]
    assert (status, err.startswith("Add --game N to see one")) == (0, True)
    assert json.loads(neu("replay", [timed_out], "--json", "--list")[1]) == {
        "game": 1,
        "id": None,
        "players": ["Ada", "ben"],
        "ranking": [0, 1],
        "steps": 1,
        "resigned": [{"seat": 1, "step": 1, "reason": "out of time"}],
    }


def test_a_leagues_file_tells_why_a_bot_forfeited_and_has_rows(neu, capsys):
    Path("ada.py").write_text("def bot(view): return 1 / 0")
    league = "league ada.py careful --games=2 --trust --workers=1 --save=league.jsonl"
    main(league.split())
    capsys.readouterr()
    assert main(["replay", "league.jsonl", "--lost-by=ada"]) == 0
    assert capsys.readouterr().out.count("ZeroDivisionError") == 2
    assert main(["export", "league.jsonl", "--csv"]) == 0
    assert capsys.readouterr().out.count('"ada","","resign"') == 2


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("--player=ＡＤＡ", [1, 2, 4, 5]),
        ("--player=ada --player=ｴｲﾀﾞ", [4]),
        ("--lost-by=ada", [2, 4]),
        ("--lost-by=BEN", [1, 4]),
        ("--lost-by=ben --player=エイダ", [4]),
        ("--lost-by=ada --game=4", [4]),
    ],
)
def test_names_choose_games_which_keep_their_numbers(neu, options, wanted):
    assert numbers(neu("replay", CLASS, "--json", "--list", *options.split())[1]) == wanted


def test_a_name_with_two_seats_has_lost_only_if_neither_won(neu):
    games = [won_by("ben", "ada ada ben"), replace(CLASS[0], players=("ada", "ada"))]
    assert numbers(neu("replay", games, "--json", "--list", "--lost-by=ada")[1]) == [1]


def test_the_only_game_that_fits_is_shown(neu):
    assert neu("replay", CLASS, "--lost-by=エイダ") == neu("replay", CLASS, "--game=3")


def test_html_and_review_take_the_first_game_that_fits_a_name(neu):
    assert "Game 2 is the first" in neu("replay", CLASS, "--lost-by=ada", "--html=first.html")[2]
    neu("replay", CLASS, "--game=2", "--html=second.html")
    assert Path("first.html").read_bytes() == Path("second.html").read_bytes()
    status, out, err = neu("review", [*CLASS, PLAYED], "--lost-by=careful", "--quick", "--json")
    assert (status, out) == neu("review", [PLAYED], "--quick", "--json")[:2]
    assert err.startswith("Game 6 is the first")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--lost-by=adda", 'no player called "adda". Did you mean "Ada"?'),
        ("--player=エ", 'Did you mean "エイダ"?'),
        ("--player=ben --player=zoe", '"zoe". The players include "Ada", "ben" and "エイダ".'),
        ("--lost-by=", 'no player called ""'),
        ("--lost-by=ada --game=1", 'Game 1 does not fit --lost-by "ada".'),
        ("--player=ada --game=3", 'Game 3 does not fit --player "ada".'),
        ("--lost-by=エイダ --player=ada", 'No game fits --lost-by "エイダ" --player "ada".'),
        ("--html=game.html", "holds several games. Pick one with --game N"),
        ("--html=game.html --list", "Give one of the two"),
    ],
)
def test_a_choice_that_finds_no_game_says_why(neu, options, cause):
    status, out, err = neu("replay", CLASS, *options.split())
    assert (status, out, os.listdir()) == (1, "", ["games.jsonl"])
    assert cause in err


def test_a_list_for_a_name_or_a_terminal_stops_without_reading_on(neu, monkeypatch):
    games = CLASS[:2] * 25
    status, out, err = neu("replay", [*games, "{damaged}"], "--lost-by=ada", "--json")
    assert (status, numbers(out)) == (0, [*range(2, 41, 2)])
    assert err == "These are the first 20. Add --list for all of them.\n"
    assert len(numbers(neu("replay", games, "--lost-by=ada", "--json", "--list")[1])) == 25
    assert len(numbers(neu("replay", games, "--json")[1])) == 50
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert len(numbers(neu("replay", games, "--json")[1])) == 20


@pytest.mark.parametrize("wrong", ["7", '{"players": [7]}', '{"players": ["ada", "ben"]}'])
def test_what_is_no_record_ends_the_list_with_its_place(neu, wrong):
    status, out, err = neu("replay", [*CLASS[:2], "", wrong], "--player=ada", "--json")
    assert (status, numbers(out)) == (1, [1, 2])
    assert err.startswith("neu: Record 3, from line 4: This is not a Neu record")


@pytest.mark.parametrize("command", ["replay", "replay --lost-by=x", "export --csv"])
def test_names_and_reasons_are_printed_as_text(neu, command):
    codes = "\x1b[2J\x9b31m\x07\r\b\u202e\ud800"
    actions = (Action(1, "resign", note=codes),)
    record = replace(CLASS[0], players=(codes, f"a{codes}"), actions=actions)
    name, *options = command.split()
    _, out, err = neu(name, [record] * 2, *options)
    assert r"a\x1b[2J" in (out + err).replace(r"\u001b", r"\x1b")
    assert "".join((out.removeprefix("\ufeff") + err).replace("\r\n", "").split("\n")).isprintable()


@pytest.mark.parametrize("command", ["replay", "export --csv"])
def test_a_closed_pipe_stops_it_quietly(tmp_path, command):
    (file := tmp_path / "games.jsonl").write_text(f"{CLASS[0].to_json()}\n" * 5_000)
    words = [Path(sys.executable).with_name("neu"), *command.split(), file]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"game" in process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_file_is_exported_with_the_rows_of_its_records(neu, monkeypatch, capsys):
    games = [PLAYED, CLASS[4], PLAYED]
    status, out, _ = neu("export", games, "--csv")
    assert [*csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))] == [
        {name: "" if value is None else str(value) for name, value in row.items()}
        for number, record in enumerate(games, 1)
        for row in record.rows(number)
    ]
    piped = io.BytesIO(gzip.compress(Path("games.jsonl").read_bytes()))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped))
    assert main(["export", "-", "--csv", "--output=moves.csv.gz"]) == status == 0
    assert capsys.readouterr().err == "Saved 3 games to moves.csv.gz.\n"
    assert gzip.decompress(Path("moves.csv.gz").read_bytes()).decode() == out


def served(id, day, rated=False, tournament_id=None, players="ada ben"):
    end = datetime(2020, 2, day, 23, 30, tzinfo=UTC)
    return won_by("ada", players, id=id, finished_at=end, rated=rated, tournament_id=tournament_id)


SERVED = [
    served("match", 1, rated=True),
    served("cup", 2, tournament_id="Tq3k"),
    served("eve", 3, players="ada eve"),
    replace(CLASS[4], id="playing", rated=False),
]


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("--player=EVE", "eve"),
        ("--since=2020-02-02", "cup eve"),
        ("--until=2020-02-02", "match cup"),
        ("--since=2021-01", ""),
        ("--rated", "match"),
        ("--unrated --player=ben", "cup playing"),
        ("--tournament=http://127.0.0.1/#/tournaments/Tq3k", "cup"),
    ],
)
def test_the_filters_work_on_a_servers_records_in_a_file(neu, options, wanted):
    status, out, _ = neu("export", SERVED, *options.split())
    records = [Record.from_dict(json.loads(line)) for line in out.splitlines()]
    assert (status, records) == (0, [each for each in SERVED if each.id in wanted.split()])


def test_no_games_are_a_heading_alone(neu):
    [heading] = neu("export", SERVED, "--csv", "--since=2021-01")[1].splitlines()
    assert heading.startswith("\ufeffgame,step,")


ILLEGAL = replace(PLAYED, actions=(*PLAYED.actions[:2], Action(0, "draw")))


@pytest.mark.parametrize(
    ("records", "options", "cause"),
    [
        (CLASS, "--since=2020-01", "Cannot use --since and --until here: game 1 does not say"),
        ([*SERVED, PLAYED], "--unrated", "Cannot use --rated and --unrated here: game 5"),
        (CLASS, "--tournament=Tq3k", "Cannot use --tournament here"),
        (SERVED, "--tournament=other", 'No game of this file is of the tournament "other"'),
        (CLASS, "--player=bem", 'Did you mean "ben"?'),
        (CLASS, "--url=http://127.0.0.1", "--url and --name are for a server"),
        (CLASS, "--name=ada", "--url and --name are for a server"),
        ([PLAYED, "", ILLEGAL], "--csv", "Record 2, from line 3: Step 3, where seat 0 draws"),
        ([PLAYED, "", ILLEGAL], "", "Record 2, from line 3: Step 3, where seat 0 draws"),
    ],
)
def test_an_export_that_is_refused_says_why_and_leaves_no_file(neu, records, options, cause):
    status, _, err = neu("export", records, "--output=out", *options.split())
    assert (status, os.listdir()) == (1, ["games.jsonl"])
    assert cause in err


@pytest.mark.parametrize("output", ["games.jsonl", "./games.jsonl", "link"])
def test_the_output_is_never_the_file_that_is_read(neu, monkeypatch, output):
    Path("link").symlink_to("games.jsonl")
    assert "would write over the records" in neu("export", CLASS, "--csv", f"--output={output}")[2]
    with open("games.jsonl") as redirected:
        monkeypatch.setattr("sys.stdin", redirected)
        assert main(["export", "-", f"--output={output}"]) == 1
    assert list(Record.load_all("games.jsonl")) == CLASS


def test_a_name_after_csv_is_not_taken_for_the_output(capsys):
    assert main(["export", "--csv", "moves.csv"]) == 1
    assert "To write moves.csv, use --output." in capsys.readouterr().err


def test_memory_does_not_grow_with_the_file(neu, monkeypatch):
    def peak(count):
        neu("export", [PLAYED] * count, "--csv", "--output=moves.csv")
        tracemalloc.start()
        assert main(["export", "games.jsonl", "--csv", "--output=moves.csv"]) == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    monkeypatch.setattr("neu_sdk.records.reader._CHUNK", 4_096)
    assert peak(50) * 1.5 > peak(500)
