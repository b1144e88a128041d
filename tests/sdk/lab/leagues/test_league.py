import os
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import pytest

from neu_sdk import InvalidValue, Record, Rules, bots, play
from neu_sdk.lab import arena, league

SHORT = {"rules": Rules(lives=1), "workers": 1, "move_seconds": None}
THREE = {"a": "careful", "b": bots.random, "c": lambda view: view.legal[0]}


def crashes_late(view):
    if view.total == 101:
        os._exit(1)
    return bots.careful(view)


def test_every_game_has_a_deal_of_its_own_and_each_pair_leads_in_turn(tmp_path):
    result = league(THREE, games=6, save=tmp_path / "games.jsonl", **SHORT)
    deals, wins = defaultdict(list), Counter()
    for record in Record.load_all(tmp_path / "games.jsonl"):
        deals[record.players].append(record.seed)
        wins[tuple(record.players[seat] for seat in record.verify().ranking)] += 1
    assert len(deals) == 6
    assert {len(seeds) for seeds in deals.values()} == {3}
    assert len({seed for seeds in deals.values() for seed in seeds}) == 18
    assert len(result.seed) == 32  # 128 bits, which no bot can find from a deal.
    assert result.cross == {a: {b: wins[a, b] / 6 for b in THREE if b != a} for a in THREE}


def test_at_a_larger_table_a_score_is_the_share_of_others_outlasted(tmp_path):
    field = [*THREE.values(), "random", "careful"]
    result = league(field, games=9, seats=4, save=tmp_path / "games.jsonl", **SHORT)
    won = Counter(
        record.players[first]
        for record in Record.load_all(tmp_path / "games.jsonl")
        for first, _ in combinations(record.ranking, 2)
    )
    assert len(result.standings) == 5
    for line in result.standings:
        assert line.low < line.score == won[line.name] / (3 * line.games) < line.high


def test_among_equal_bots_intervals_miss_no_more_often_than_they_say():
    equals = ["random"] * 3
    results = [league(equals, games=30, error_rate=0.3, seed=seed, **SHORT) for seed in range(40)]
    lines = [line for result in results for line in result.standings]
    assert 0 < sum(not line.low <= 0.5 <= line.high for line in lines) <= 0.3 * len(lines)
    assert sum(">" in result.verdict for result in results) <= 0.3 * len(results)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_retirement_comes_at_the_same_game_however_the_league_is_run(tmp_path, seats):
    field, path = [crashes_late, "careful", "random"], tmp_path / "games.jsonl"
    options = {"games": 20, "seats": seats, "seed": 1, "isolate": True, "save": path}
    whole = league(field, workers=3, **options)
    assert [line.name for line in whole.standings if line.retired] == ["crashes_late"]
    lines = path.read_bytes().splitlines(keepends=True)
    for kept in (3, len(lines) - 2):
        path.write_bytes(b"".join(lines[:kept]) + lines[kept][:99])
        assert league(field, workers=1, resume=True, **options) == whole
        assert len(list(Record.load_all(path))) == len(lines)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seats": 3, "bots": ["random"] * 3}, "its games have seats = 2, and not 3"),
        ({"rules": Rules()}, "its games have lives = 1, and not 3"),
        ({"move_seconds": 2}, "its games have move_seconds = None, and not 2"),
        ({"save": "other.py"}, "other.py: Line 1, column 1 is not valid JSON"),
        ({"save": "arena.jsonl"}, "does not start with a league's first game"),
    ],
)
def test_another_league_is_not_resumed_and_the_file_stays(tmp_path, monkeypatch, change, cause):
    monkeypatch.chdir(tmp_path)
    for file in "mine.py", "other.py":
        (tmp_path / file).write_text("from neu_sdk.bots import careful as bot")
    options = {"bots": ["mine.py", "random"], "games": 2, "seed": 1, "save": "g.jsonl", **SHORT}
    league(**options)
    arena(["random", "random"], games=2, save="arena.jsonl", workers=1)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InvalidValue, match=cause):
        league(**options | change, resume=True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_only_the_games_that_a_file_lacks_are_played(tmp_path):
    whole = league(THREE, games=2, save=(path := tmp_path / "games.jsonl"), **SHORT)
    records, lines = list(Record.load_all(path)), path.read_text().splitlines(keepends=True)
    path.write_text("".join(lines[::2]))
    for _ in range(2):
        assert league(THREE, games=2, save=path, resume=True, **SHORT) == whole
        assert list(Record.load_all(path)) == records[::2] + records[1::2]


def test_a_game_that_was_saved_out_of_turn_does_not_count_if_its_bot_is_then_retired(tmp_path):
    def fickle(view):
        return os._exit(1) if os.path.exists("crash") else bots.careful(view)

    options = {"bots": [fickle, "random"], "games": 12, "seed": 1, "save": "games", "workers": 1}
    league(**options)
    lines = Path("games").read_text().splitlines(keepends=True)
    Path("games").write_text(lines[0] + lines[-1])
    Path("crash").touch()
    for _ in range(2):
        last = league(**options, resume=True).standings[-1]
        assert (last.retired, last.forfeits, last.games) == (True, 11, 12)


def test_a_hand_in_does_not_take_a_built_in_bots_name(write):
    for name in "careful.py", "random/bot.py":
        write(f"class/{name}", "def bot(view): return view.legal[0]")
    result = league(["class", "careful", bots.random], games=2, trust=True, **SHORT)
    assert list(result.cross) == ["careful.py", "random/", "careful", "random"]


def test_the_games_after_a_damaged_line_are_not_dropped(tmp_path):
    league(THREE, games=2, save=(path := tmp_path / "games.jsonl"), **SHORT)
    first, second, *rest = path.read_text().splitlines(keepends=True)
    path.write_text(damaged := "".join([first, second[:99], *rest]))
    with pytest.raises(InvalidValue, match=r"Line 2, column \d+ is not valid JSON"):
        league(THREE, games=2, save=path, resume=True, **SHORT)
    assert path.read_text() == damaged


def test_games_that_were_added_to_a_finished_league_stay(tmp_path):
    whole = league(THREE, games=2, save=(path := tmp_path / "games.jsonl"), **SHORT)
    path.write_text(longer := f"{path.read_text()}{play([bots.careful] * 2).to_json()}\n")
    assert league(THREE, games=2, save=path, resume=True, **SHORT) == whole
    assert path.read_text() == longer


def test_progress_runs_from_the_start_to_the_end():
    seen = []
    league({**THREE, "d": 7}, games=4, progress=seen.append, **SHORT)
    assert (seen[0].games, seen[0].games_total, seen[0].seconds_left) == (0, 12, None)
    assert (seen[-1].games, seen[-1].seconds_left) == (12, 0)
    assert [bot.name for bot in seen[0].left_out] == ["d"]


def test_a_game_over_that_keeps_crashing_is_given_up(tmp_path):
    class Crashing:
        def __call__(self, view):
            return bots.careful(view)

        def game_over(self, record):
            (tmp_path / record.seed / record.players[0]).mkdir(parents=True)
            os._exit(1)

    result = league([Crashing, "random"], games=20, isolate=True, **SHORT)
    assert (result.games, result.forfeits) == (20, ())
    assert len(list(tmp_path.glob("*/*"))) == 3
