import json

from neu_sdk import Record, bots, play
from neu_sdk.cli import main


def explaining(view):
    if view.step == 0:
        view.note("first line")
        view.note("\x1b[2J二行目")
    elif view.step < 3:
        view.note("x" * 5000)
    return bots.careful(view)


def test_notes_are_saved_but_are_no_part_of_the_game(tmp_path):
    record = play([explaining] * 2, seed=1)
    record.save(tmp_path / "game.json")
    first, second, _, fourth, *_ = Record.load(tmp_path / "game.json").actions
    assert (first.note, fourth.note) == ("first line\n\x1b[2J二行目", None)
    assert second.note == "x" * 1999 + "…"
    assert record.actions == play([bots.careful] * 2, seed=1).actions
    assert record.to_dict()["version"] == 1
    assert record.verify().record().actions[0].note == first.note


def test_replay_shows_them_as_text(tmp_path, capsys):
    play([explaining] * 2, seed=1).save(file := str(tmp_path / "game.json"))
    assert main(["replay", file]) == 0
    printed = capsys.readouterr().out
    assert "\n        > first line\n        > " in printed
    assert "\x1b" not in printed
    assert main(["replay", file, "--json"]) == 0
    frames = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [frame["step"] for frame in frames if "note" in frame] == [1, 2, 3]
