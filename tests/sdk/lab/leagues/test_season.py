"""A league that is resumed with other bots than it had."""

import csv
import io
import json
import os
import shlex
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from neu_sdk import InvalidValue, Record, Rules, bots
from neu_sdk.cli import main
from neu_sdk.lab import league

FILE = Path("season.jsonl")
WEEKLY = {"save": FILE, "resume": True, "rules": Rules(lives=1), "trust": True, "workers": 1}
SLOPPY = """
from neu_sdk.bots import careful

def bot(view):
    return view.rng.choice(view.legal) if view.rng.random() < {} else careful(view)
"""


def saved():
    return [json.loads(line) for line in FILE.read_text().splitlines()]


def recount(result):
    """Return the wins by pair, in the saved games that only the ranked versions played."""
    today = {(line.name, line.version) for line in result.standings}
    return Counter(
        (game["players"][winner], game["players"][loser])
        for game in saved()
        if today >= set(zip(game["players"], game["league"]["versions"], strict=True))
        for winner, loser in combinations(game["ranking"], 2)
    )


def figures(line):
    return line.version, line.score, line.low, line.high, line.games


def by_name(result):
    return {line.name: line for line in result.standings}


def test_six_weeks_of_forty_hand_ins(write):
    rng, last, history, met = Random(1), {}, {}, set()
    students = [f"s{number:02}" for number in range(40)]
    for week in range(6):
        present = students[: 34 + 2 * min(week, 3)]  # The others are late.
        changed = present if week == 0 else {*rng.sample(present, 8), *present[-2:]}
        for name in sorted(changed):
            write(f"class/{name}.py", SLOPPY.format(rng.random()))
        for name in rng.sample(present, 2):
            write(f"class/{name}.py", "def bot(view)")
        broken = {name for name in present if "return" not in Path(f"class/{name}.py").read_text()}
        before = FILE.read_bytes() if week else b""

        result = league("class", games=2, **WEEKLY)

        lines, wins = by_name(result), recount(result)
        pairs = set(combinations(sorted((name, lines[name].version) for name in lines), 2))
        assert FILE.read_bytes().startswith(before)
        assert result.new_games == len(saved()) - before.count(b"\n") == 2 * len(pairs - met)
        assert (result.games, result.other_games) == (2 * len(pairs), len(saved()) - result.games)
        assert result.cross == {a: {b: wins[a, b] / 2 for b in lines if b != a} for a in lines}
        for name, line in lines.items():
            assert line.score == sum(wins[name, other] for other in lines) / line.games
            if name in last and last[name].version != line.version:
                history.setdefault(name, []).append(figures(last[name]))
            assert list(map(figures, line.earlier)) == history.get(name, [])
        rows = list(csv.DictReader(io.StringIO(result.to_csv().lstrip("\ufeff"))))
        assert sorted(row["name"] for row in rows) == present
        left_out = {row["name"]: row["reason"] for row in rows if row["status"] == "left_out"}
        assert left_out.keys() == broken
        assert all("SyntaxError" in reason for reason in left_out.values())
        met, last = met | pairs, last | lines
    assert max(map(len, history.values())) >= 2
    assert len({game["seed"] for game in saved()}) == len(saved())
    again = league("class", games=2, **WEEKLY)
    assert (again, again.new_games) == (result, 0)


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_kill_at_any_point_of_a_later_week_changes_nothing(folder, seats):
    field = dict.fromkeys("abcde", "random")
    league(field, games=3, seats=seats, **WEEKLY)
    first_week = len(saved())
    field |= {"b": "careful", "f": "careful"}
    whole = league(field, games=3, seats=seats, **WEEKLY)
    records, text = list(Record.load_all(FILE)), FILE.read_text().splitlines(keepends=True)
    assert [len(line.earlier) for line in whole.standings].count(1) == 1
    for kept in range(first_week + 1, len(text)):
        FILE.write_text("".join(text[:kept]) + text[kept][: kept * 7])
        resumed = league(field, games=3, seats=seats, **WEEKLY)
        assert (resumed, resumed.new_games) == (whole, len(text) - kept)
        assert list(Record.load_all(FILE)) == records


def test_last_weeks_seed_tells_nothing_of_this_weeks_deals(folder):
    field = {"a": "random", "b": "random"}
    first, text = league(field, games=4, **WEEKLY), FILE.read_text()
    deals = []
    for _ in range(2):
        FILE.write_text(text)
        assert league(field | {"b": "careful"}, games=4, **WEEKLY).seed != first.seed
        deals += [game["seed"] for game in saved()[4:]]
    assert len(set(deals)) == 8


def test_with_the_same_seed_every_week_no_deal_comes_twice(folder):
    for bot in "random", "careful", "expert":
        league({"a": "random", "b": bot}, games=4, seed=1, **WEEKLY)
    assert len({game["seed"] for game in saved()}) == 12


def test_a_version_that_comes_back_has_its_games_again(folder):
    first = league({"a": "random", "b": "random"}, games=4, **WEEKLY)
    second = league({"a": "random", "b": "careful"}, games=4, **WEEKLY)
    third = league({"a": "random", "b": "random"}, games=4, **WEEKLY)
    assert (third.cross, third.new_games) == (first.cross, 0)
    assert list(map(figures, by_name(third)["b"].earlier)) == [figures(by_name(second)["b"])]


def test_a_bot_that_is_gone_is_named_and_counts_for_nobody(folder):
    league(dict.fromkeys("abc", "random"), games=4, **WEEKLY)
    result = league(dict.fromkeys("ba", "random"), games=4, **WEEKLY)
    assert (result.gone, result.games, result.new_games, result.other_games) == (("c",), 4, 0, 8)
    assert "c played before" in str(result)
    assert league({"a": "random"}, against=["careful"], games=2, **WEEKLY).gone == ("b", "c")


def test_more_games_are_added_and_with_fewer_every_opponent_still_weighs_the_same(folder):
    field = {"a": "careful", "b": "random"}
    league(field, games=10, **WEEKLY)
    assert league(field, games=30, **WEEKLY).new_games == 20
    assert league(field, games=4, **WEEKLY).games == 30
    result = league(field | {"c": "expert"}, games=4, **WEEKLY)
    assert result.new_games == 8
    for line in result.standings:
        assert line.score == pytest.approx(sum(result.cross[line.name].values()) / 2)


def crashes(view):
    os._exit(1)


def test_a_version_stays_retired_and_the_next_one_starts_afresh(folder):
    field = {"a": crashes, "b": "random"}
    league(field, games=8, **WEEKLY)
    result = league(field | {"b": "careful"}, games=8, **WEEKLY)
    assert [game["league"]["moves"] for game in saved()[8:]] == [[0, 0]] * 8
    _, row = csv.DictReader(io.StringIO(result.to_csv()))
    assert (row["name"], row["status"], row["forfeits"]) == ("a", "retired", "8")
    assert "It kept hanging or crashing" in row["reason"]
    mended = by_name(league({"a": "random", "b": "careful"}, games=8, **WEEKLY))["a"]
    assert (mended.retired, mended.forfeits, mended.earlier[0].score) == (False, 0, 0)


@pytest.mark.parametrize("seats", [2, 4])
def test_against_yardsticks_a_score_does_not_depend_on_the_class(folder, seats):
    terms = {"against": ["careful", "random"], "games": 6, "seats": seats, **WEEKLY}
    first = league({"a": "expert"}, **terms)
    second = league({"a": "expert", "b": lambda view: view.legal[0]}, **terms)
    assert second.new_games == first.games == 6 * len(first.against) // (seats - 1)
    assert figures(by_name(second)["a"]) == figures(first.standings[0])
    assert set(second.cross["a"]) == set(second.cross["b"]) == set(second.against)
    assert set(second.cross) == set(by_name(second)) == {"a", "b"}
    assert "against careful" in second.to_csv()


def test_a_round_robins_games_against_a_yardstick_are_not_played_again(folder):
    field = {"a": "random", "b": "expert"}
    whole = league(field | {"careful": bots.careful}, games=6, **WEEKLY)
    graded = league(field, against=["careful"], games=6, **WEEKLY)
    assert (graded.new_games, graded.other_games, graded.gone) == (0, 6, ())
    assert by_name(graded)["a"].score == whole.cross["a"]["careful"]


def test_earlier_scores_are_from_runs_against_the_same_yardsticks(folder):
    field, terms = {"a": "random", "b": "expert"}, {"games": 6, **WEEKLY}
    ranked, graded = league(field, **terms), league(field, against=["careful"], **terms)
    field["a"] = lambda view: view.legal[0]
    for before, against in (ranked, None), (graded, ["careful"]):
        [earlier] = by_name(league(field, against=against, **terms))["a"].earlier
        assert figures(earlier) == figures(by_name(before)["a"])


def test_scores_against_another_version_of_a_yardstick_are_not_earlier_ones(folder):
    league({"a": "random"}, against={"model": "random"}, games=2, **WEEKLY)
    result = league({"a": "expert"}, against={"model": "careful"}, games=2, **WEEKLY)
    assert result.standings[0].earlier == ()


def test_a_yardstick_that_keeps_crashing_gives_nobody_full_marks(folder):
    for _ in range(2):
        with pytest.raises(InvalidValue, match="cannot play against crashes: it keeps hanging"):
            league(["random"], against=[crashes], games=20, **WEEKLY)


def test_games_that_were_saved_out_of_turn_keep_their_numbers_when_a_bot_then_changes(capsys):
    league(field := dict.fromkeys("abc", "random"), games=4, **WEEKLY)
    lines = FILE.read_text().splitlines(keepends=True)
    FILE.write_text("".join(lines[:2] + lines[9:]))
    result = league(field | {"c": "careful"}, games=4, **WEEKLY)
    assert result.games == sum(recount(result).values()) == 12
    games = {game["league"]["game"]: game for game in saved()}
    assert len(games) == len(saved())
    for number in 10, 13:
        assert main(["export", str(FILE), "--csv"]) == 0
        rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
        steps = sum(row["game_number"] == str(number) for row in rows)
        assert main(["replay", str(FILE), f"--game={number}", "--json"]) == 0
        frames = capsys.readouterr().out.count("\n")
        assert steps == frames - 1 == len(games[number]["actions"])


def test_a_bot_plays_anew_once_the_package_that_it_lacked_is_installed(write, folder, monkeypatch):
    write("class/ada.py", "def bot(view):\n    import wizardry\n    return view.legal[0]")
    terms = {"against": ["random"], "games": 2, **WEEKLY}
    assert league("class", **terms).standings[0].forfeits == 2
    write("packages/wizardry.py", "")
    monkeypatch.syspath_prepend(folder / "packages")
    assert league("class", **terms).standings[0].forfeits == 0


def test_a_yardstick_that_does_not_load_stops_the_league(write):
    write("broken.py", "def bot(view)")
    with pytest.raises(InvalidValue, match=r"cannot play against broken.*SyntaxError"):
        league(["random"], against=["broken.py"], **WEEKLY)


@pytest.mark.parametrize("layout", [{"indent": 2}, {"ensure_ascii": True}])
def test_a_file_with_its_keys_sorted_is_resumed(folder, layout):
    field = {"ノイ": "careful", "b": "random", "a": "random"}
    whole = league(field, games=4, **WEEKLY)
    FILE.write_text("".join(f"{json.dumps(g, sort_keys=True, **layout)}\n" for g in saved()[:7]))
    for new_games in 5, 0:
        resumed = league(field, games=4, **WEEKLY)
        assert (resumed, resumed.new_games) == (whole, new_games)


def test_a_file_that_was_joined_to_itself_counts_each_game_once(folder):
    league({"a": "random", "b": "random", "c": "random"}, games=4, **WEEKLY)
    whole = league(field := {"a": "random", "b": "random", "c": "careful"}, games=4, **WEEKLY)
    FILE.write_text(FILE.read_text() * 2)
    assert league(field, games=4, **WEEKLY).standings == whole.standings


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"ranking": [0, 0]}, "line 2 is damaged"),
        ({"players": ["a", "a"]}, "line 2 is damaged"),
        ({"league": {"game": "2"}}, r"Line 2: Expected `int`, got `str` - at `\$.league.game`"),
    ],
)
def test_a_damaged_game_is_named(folder, damage, cause):
    league(field := {"a": "careful", "b": "random"}, games=2, **WEEKLY)
    first, second = saved()
    FILE.write_text(f"{json.dumps(first)}\n{json.dumps(second | damage)}\n")
    with pytest.raises(InvalidValue, match=cause):
        league(field, games=2, **WEEKLY)


@pytest.mark.parametrize("against", [[], ["--against", "careful"]])
def test_a_later_weeks_forfeit_is_repeated_from_the_file_also_with_a_print_added(
    write, capsys, against
):
    def forfeits(words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)["forfeits"]

    weekly = ["league", "class", "random", *against, "--games=6", f"--save={FILE}", "--resume"]
    write("class/ada.py", SLOPPY.format(0))
    assert forfeits(weekly) == []
    write("class/ada.py", code := SLOPPY.format("1 / (view.total < 90) - 1"))
    [forfeit] = forfeits(weekly)
    before = FILE.read_bytes()
    write("class/ada.py", f"{code}print('loaded')")
    assert forfeits(shlex.split(forfeit["command"])[1:]) == [forfeit]
    assert FILE.read_bytes() == before
