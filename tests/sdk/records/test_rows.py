"""`record.rows()`, and the same rows as CSV."""

import csv
import io
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise, product
from random import Random

import pandas as pd
import pytest

from neu_sdk import Action, Game, Move, Record, RecordError, Rules, bots, play
from neu_sdk.records.rows import CSV_HEADING, csv_rows
from tests.support.positions import wild_games

RELEASED = (
    "game step round seat player bot action card target draw total loser auto at place "
    "rated player_id tournament_id"
)
NEW = (
    "seats lives allow_bust floor_at_zero redeal hand total_before had_safe lost_round game_number"
)


def wild(seed, seats, rules):
    *_, game = wild_games(Game(seats, seed=seed, rules=rules), Random(seed))
    return game.record()


WILD = [
    wild(seed, 2 + seed % 6, Rules(2, *switches))
    for seed, switches in enumerate([*product([True, False], repeat=3)] * 3)
]
GAME = play([bots.careful, bots.random], seed="demo", rules=Rules(lives=1))


def as_csv(*records):
    return io.StringIO(CSV_HEADING + "".join(map(csv_rows, records)), newline="")


def test_a_row_has_the_released_columns_and_then_the_new_ones():
    game = Game(2, seed="34", rules=Rules(lives=1), first_seat=0)
    game.play(Move(101))
    game.apply(Action(1, "resign", auto=True))
    origin = {"id": "Vq3k", "rated": True, "player_ids": ("b7Kq", "bot-careful")}
    record = replace(game.record(["bob", "careful"]), **origin)
    first, second = record.rows(7)
    assert list(first) == f"{RELEASED} {NEW}".split()
    assert [*first.values()][:13] == [
        "Vq3k",
        1,
        1,
        0,
        "bob",
        0,
        "play",
        "101",
        None,
        1,
        101,
        None,
        0,
    ]
    assert [*second.values()][-4:] == [101, None, 0, 7]
    assert csv_rows(record, [datetime(2026, 1, 2, tzinfo=UTC)] * 2).splitlines() == [
        '"Vq3k",1,1,0,"bob",0,"play",101,"",1,101,"",0,"2026-01-02T00:00:00Z",1,1,"b7Kq","",'
        '2,1,1,0,1,"[-10 101 DOUBLE]",0,1,0,""',
        '"Vq3k",2,1,1,"careful",1,"resign","","","",101,"",1,"2026-01-02T00:00:00Z",2,1,'
        '"bot-careful","",2,1,1,0,1,"[2 2 101]",101,"",0,""',
    ]


@pytest.mark.parametrize("record", WILD, ids=lambda record: record.seed)
def test_rows_agree_with_the_frames_and_the_views(record):
    views = {view.step: view for view, _ in record.decisions()}
    for row, (before, after) in zip(record.rows(), pairwise(record.replay()), strict=True):
        entry = after.entry
        assert {name: row[name] for name in entry.__slots__} == {
            name: getattr(entry, name) for name in entry.__slots__
        }
        assert row["hand"].strip("[]").split() == list(before.hands[entry.seat])
        assert row["total_before"] == before.total
        assert row["had_safe"] == (bool(views[before.step].safe) if entry.card else None)
        has_lost = after.lives[entry.seat] < before.lives[entry.seat]
        assert row["lost_round"] == (has_lost and entry.action == "play")
        assert record.ranking[row["place"] - 1] == entry.seat
        assert {type(value) for value in row.values()} <= {int, str, type(None)}


def test_without_busting_a_card_loses_only_as_the_first_of_two():
    rules = Rules(allow_bust=False)
    records = [play([bots.random] * 4, seed=seed, rules=rules) for seed in range(30)]
    rows = [row for record in records for row in record.rows()]
    ends = [(before, row) for before, row in pairwise(rows) if row["loser"] is not None]
    own = [(before, row) for before, row in ends if row["lost_round"]]
    assert len(ends) == sum(record.verify().round for record in records)
    assert 0 < len(own) < len(ends) / 10
    assert {row["loser"] == row["seat"] for _, row in own} == {True}
    assert {before["card"] for before, _ in own} <= {"DOUBLE", "PASS", "TURN", "SHOT"}
    assert {row["had_safe"] for row in rows} == {1}


def test_a_double_is_no_safe_answer_to_a_double():
    views = (
        (record, view)
        for record in (play([bots.careful] * 2, seed=seed) for seed in range(1000))
        for view, _ in record.decisions()
    )
    record, view = next(
        (record, view) for record, view in views if "DOUBLE" in view.hand and not view.safe
    )
    row = [*record.rows()][view.step]
    assert (view.cards_owed, row["had_safe"], row["lost_round"]) == (2, 0, 1)


def test_a_shot_whose_target_goes_without_saying_has_it_in_its_row():
    record = next(r for r in WILD if len(r.players) == 2 and '"SHOT"' in r.to_json())
    data = record.to_dict()
    for action in data["actions"]:
        action.pop("target", None)
    targets = [(row["seat"], row["target"]) for row in Record.from_dict(data).rows()]
    assert {seat + target for seat, target in targets if target is not None} == {1}


def test_an_unfinished_game_has_rows_but_no_places():
    rows = list(GAME.game_at(3).record().rows())
    assert [(row["step"], row["place"]) for row in rows] == [(1, None), (2, None), (3, None)]
    assert (list(Game(2).record().rows()), csv_rows(Game(2).record())) == ([], "")


def test_offline_games_of_one_deal_have_ids_of_their_own_which_last():
    def id_of(record):
        [id] = {row["game"] for row in record.rows()}
        return id

    others = [replace(GAME, players=("ada", "ben")), play([bots.careful] * 2, seed="demo")]
    assert len({*map(id_of, [GAME, *others])}) == 3
    assert id_of(Record.from_dict(GAME.to_dict())) == id_of(GAME)
    row = next(GAME.rows())
    assert [row[name] for name in ("bot", "at", "rated", "player_id")] == [None] * 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"actions": (*GAME.actions[:2], Action(0, "draw"))}, "Step 3, where seat 0 draws"),
        ({"actions": (Action(5, "resign"),)}, "Step 1, where seat 5 resigns"),
        ({"ranking": GAME.ranking[::-1]}, "The ranking is"),
    ],
)
def test_a_wrong_record_gives_no_row(change, cause):
    with pytest.raises(RecordError, match=cause):
        next(replace(GAME, **change).rows())


def test_pandas_reads_the_same_values_from_the_rows_and_from_the_csv():
    direct = pd.DataFrame(row for record in WILD for row in record.rows())
    read = pd.read_csv(as_csv(*WILD))
    assert {"-10", "7", "PASS"} < set(read.card)
    assert {"play", "draw", "resign"} == set(read.action)
    pd.testing.assert_frame_equal(
        *(t.astype(object).where(t.notna(), None) for t in (direct, read))
    )


def test_whatever_a_file_says_stays_text_in_a_spreadsheet_and_a_terminal():
    names, ids = ("=1+1", 'a,"b"\x1b[2J\n\ud800'), ("@me", "-1")
    record = replace(GAME, players=names, id="=A1", player_ids=ids, tournament_id="+1")
    rows = {row["seat"]: row for row in csv.DictReader(as_csv(record))}
    columns = "\ufeffgame", "player", "player_id", "tournament_id"
    assert [[rows[seat][name] for name in columns] for seat in "01"] == [
        ["'=A1", "'=1+1", "'@me", "'+1"],
        ["'=A1", r'a,"b"\x1b[2J\n\ud800', "'-1", "'+1"],
    ]
    assert {row["player"] for row in record.rows()} == set(names)


@pytest.mark.parametrize(
    ("given", "cell"),
    [
        ("2026-01-02T09:00:00.120000+09:00", "2026-01-02T00:00:00.120000Z"),
        ("2026-01-02T00:00:00.000007+00:00", "2026-01-02T00:00:00.000007Z"),
    ],
)
def test_a_time_is_in_utc_with_its_microseconds(given, cell):
    record = play([bots.careful] * 2, seed="times")
    text = csv_rows(record, [datetime.fromisoformat(given)] * len(record.actions))
    assert [row[13] for row in csv.reader(io.StringIO(text))] == [cell] * len(record.actions)
