"""`neu replay` and `neu verify`, and the sources that they read."""

import io
import json
from dataclasses import replace

import pytest

from neu_sdk import Action, Client, Rules, bots, play
from neu_sdk.cli import main
from neu_sdk.terminal.narration import narrate

GAMES = [play([bots.careful, bots.random], seed=seed, rules=Rules(lives=2)) for seed in range(3)]
ILLEGAL = replace(GAMES[0], actions=(*GAMES[0].actions[:2], Action(0, "draw")), id="Vq3k")


@pytest.fixture
def neu(tmp_path, capsys):
    """Run a command on a file of these records, and return its status, output and errors."""

    def run(command, records, *options):
        path = tmp_path / "games.jsonl"
        path.write_text("".join(f"{record.to_json()}\n" for record in records))
        return main([command, str(path), *options]), *capsys.readouterr()

    return run


def test_replay_tells_the_game(neu):
    assert neu("replay", GAMES[:1]) == (0, "\n".join(narrate(GAMES[0])) + "\n", "")


def test_replay_as_json_is_a_line_for_the_deal_and_for_each_step(neu):
    _, out, _ = neu("replay", GAMES[:1], "--json")
    deal, first, *_, last = frames = [json.loads(line) for line in out.splitlines()]
    move = GAMES[0].actions[0].move
    assert [frame["step"] for frame in frames] == list(range(len(GAMES[0].actions) + 1))
    assert (deal["entry"], deal["hands"]) == (None, list(map(list, GAMES[0].game_at(0).hands)))
    assert first["plays"] == [{"seat": deal["turn"], "card": move.card, "target": move.target}]
    assert set(last["last_round"]) == {"loser", "total", "plays"}
    assert last["ranking"] == list(GAMES[0].ranking)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_replay_prints_nothing_of_an_illegal_record_but_the_step(neu, options):
    status, out, err = neu("replay", [ILLEGAL], *options)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("neu: Step 3, where seat 0 draws, is not legal")


def test_replay_takes_the_nth_game_of_several_and_never_guesses(neu):
    assert "Seed 1;" in neu("replay", GAMES, "--game", "2")[1]
    assert "holds 3 games. Pick one with --game N" in neu("replay", GAMES, "--game", "4")[2]
    assert "holds several games. Pick one with --game N" in neu("review", GAMES, "--quick")[2]


def test_verify_counts_what_it_checked(neu):
    steps = sum(len(game.actions) for game in GAMES)
    assert neu("verify", GAMES) == (0, f"Checked 3 games and {steps} steps: all is in order.\n", "")


def test_verify_names_each_wrong_game_and_goes_on(neu):
    records = [ILLEGAL, GAMES[1], replace(GAMES[2], ranking=GAMES[2].ranking[::-1])]
    status, out, _ = neu("verify", records)
    first, second, verdict = out.splitlines()
    assert first.startswith("Game 1 (Vq3k): Step 3")
    assert second.startswith("Game 3: The ranking is")
    assert (status, verdict.endswith("2 wrong.")) == (1, True)

    status, out, _ = neu("verify", records, "--json")
    report = json.loads(out)
    assert (status, report["games"], len(report["faults"])) == (1, 3, 2)


def test_verify_counts_the_games_before_a_line_that_is_cut(tmp_path, capsys):
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join(game.to_json() for game in GAMES)[:-40])
    assert main(["verify", str(path)]) == 1
    fault, verdict = capsys.readouterr().out.splitlines()
    assert fault.startswith("Game 3: Line 3")
    assert verdict.startswith("Checked 2 games")
    assert verdict.endswith("the rest cannot be read.")

    assert main(["verify", str(path), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], [fault["game"] for fault in report["faults"]]) == (2, ["3"])


def test_html_names_the_folder_that_is_missing(neu, capsys):
    with pytest.raises(SystemExit):
        neu("replay", GAMES[:1], "--html", "nodir/x.html")
    assert "There is no folder nodir" in capsys.readouterr().err


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    piped = io.TextIOWrapper(io.BytesIO(GAMES[0].to_json().encode("utf-16")))
    monkeypatch.setattr("sys.stdin", piped)
    assert main(["verify", "-"]) == 0
    assert "Checked 1 game " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("source", "cause"), [("gone.json", "No such file"), ("http://127.0.0.1/", "names no game")]
)
def test_a_source_that_is_not_there_is_one_line(source, cause, capsys):
    assert main(["verify", source]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_finished_game_is_read_from_its_url_and_an_unfinished_one_is_not(server, capsys):
    with Client.register(server.url, "replayer") as client:
        game_id = client.create_game(bots=["careful"], first_seat=0).id
        assert main(["verify", f"{server.url}/v1/games/{game_id}"]) == 1
        assert len(capsys.readouterr().err.splitlines()) == 1
        client.resign(game_id)
    assert main(["replay", f"{server.url}/#/games/{game_id}"]) == 0
    assert "careful wins after 1 step, ahead of replayer." in capsys.readouterr().out


@pytest.mark.parametrize("command", ["replay", "replay --json", "review --quick", "verify"])
@pytest.mark.parametrize("is_legal", [True, False])
def test_nothing_in_a_record_reaches_the_terminal_as_a_code(tmp_path, capsys, command, is_legal):
    codes = "\x1b[2J\x9b31m\x07\r\b\u202e"
    record = play([lambda view: view.note(codes) or view.legal[0]] * 3, seed=codes)
    actions = record.actions if is_legal else record.actions[1:]
    replace(record, players=(codes, codes, f"a{codes}"), id=codes, actions=actions).save(
        path := tmp_path / "game.json"
    )
    assert main([*command.split(), str(path)]) == (not is_legal)
    printed = "".join(capsys.readouterr())
    assert printed
    assert printed.replace("\n", "").isprintable()
