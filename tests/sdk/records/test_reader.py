"""Record files, however they were saved."""

import bz2
import gzip
import io
import json
import os
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from neu_sdk import Record, RecordError, Rules, bots, play

RECORD = replace(play([bots.careful] * 2, seed=1, rules=Rules(lives=1)), players=("Zoë", "ノイ"))
LINE = RECORD.to_json()
INDENTED = json.dumps(RECORD.to_dict(), indent=2, ensure_ascii=False)


def load_all(data):
    return list(Record.load_all(io.BytesIO(data.encode() if isinstance(data, str) else data)))


@pytest.fixture(params=[2**18, 61], ids=["whole", "in pieces"])
def _any_chunks(request, monkeypatch):
    monkeypatch.setattr("neu_sdk.records.reader._CHUNK", request.param)


@pytest.mark.parametrize("name", ["ノイ", "line\nbreak\u2028", "\ud800"], ids=ascii)
def test_a_saved_record_loads_as_it_was(tmp_path, name):
    record = replace(RECORD, players=("ada", name))
    record.save(tmp_path / "game.json")
    assert Record.load(str(tmp_path / "game.json")) == record


@pytest.mark.usefixtures("_any_chunks")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_may_be_utf_8_or_utf_16_with_or_without_a_mark(encoding):
    assert load_all(f"\r\n{LINE}\r\n".encode(encoding)) == [RECORD]


@pytest.mark.usefixtures("_any_chunks")
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"{LINE}\n{LINE}", id="JSON Lines"),
        pytest.param(f"\r\n{LINE}\r\n\r\n  \r\n{LINE}\r\n\x1a", id="CRLF and blank lines"),
        pytest.param(f"{INDENTED}\n{INDENTED}\n", id="indented"),
        pytest.param(f"[{INDENTED},\n{LINE}]", id="a list"),
        pytest.param(f"\ufeff{LINE}\n\ufeff{LINE}\n", id="joined with cat"),
        pytest.param(f"```json\n{LINE}\n{LINE}\n```", id="fenced"),
        pytest.param(f"# {'long ' * 30}\n{LINE}\n// lost\n{LINE}\n", id="notes"),
        pytest.param(f"{LINE}\n{LINE}\n# {'last ' * 30}", id="a note with no line end"),
        pytest.param(f"{LINE}\n{LINE} // last", id="a note after the last"),
    ],
)
def test_several_records_may_be_laid_out_in_many_ways(text):
    assert load_all(text) == [RECORD, RECORD]


@pytest.mark.usefixtures("_any_chunks")
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(" \n", "holds no record", id="empty"),
        pytest.param(f"{LINE}\n{LINE[:-9]}", "Line 2, .* cut short", id="cut short"),
        pytest.param(f"{LINE[:-1]},}}", "Line 1, .* comma", id="trailing comma"),
        pytest.param(f"{LINE}\n\n<html>\n", 'Line 3, column 1 .* at "<html>"', id="not JSON"),
        pytest.param(f"{LINE}\n\n{{}}", "Record 2, from line 3: This is not a Neu", id="no record"),
        pytest.param('{"a":' * 500_000, "too deep", id="deep"),
        pytest.param(LINE.replace("ノイ", "").encode("cp1252"), "Save it as UTF-8", id="cp1252"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_place_and_the_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        load_all(data)


@pytest.mark.parametrize(
    ("written", "edited"),
    [
        ("", ""),
        ('"draw":true', '"draw":true,"note":"a},{b"'),
        ('"draw":true', '"draw":true,"mine":[{"a":1},{"b":2}]'),
        ('"draw":true', '"draw":1'),
        ('"seat":1', '"seat":2'),
        ('"target":null', '"target":NaN'),
        ('"actions":[', '"actions":[],"old":['),
        ('"actions":[', '"actions":{ "seat":0,"action":"draw" },"old":['),
        ('"ranking"', '"actions":[{"seat":0,"action":"draw"}],"ranking"'),
        ('"lives":1', '"lives":true'),
        ('"lives":1', '"lives":[1]'),
        ('"version":1', '"version":2'),
        ('"players":[', '"players":[],"old":['),
    ],
)
def test_a_line_gives_what_its_parsed_json_gives_however_it_was_edited(written, edited):
    def outcome(read):
        try:
            return read().to_json()
        except RecordError as error:
            return str(error).removeprefix("Record 1, from line 1: ")

    line = LINE.replace(written, edited, 1)
    expected = outcome(lambda: Record.from_dict(json.loads(line)))
    assert outcome(lambda: load_all(f"{line}\n")[0]) == expected
    assert (expected == LINE) == (written == "" or "mine" in edited)


def test_a_record_over_the_size_limit_is_refused_but_a_longer_file_is_not(monkeypatch):
    monkeypatch.setattr("neu_sdk.records.reader._CHUNK", 500)
    monkeypatch.setattr("neu_sdk.records.reader.MAX_RECORD_SIZE", len(LINE.encode()))
    assert len(load_all(f"{LINE}\n" * 5)) == 5
    with pytest.raises(RecordError, match="16 MiB"):
        load_all(replace(RECORD, id="x" * 2000).to_json())


@pytest.mark.parametrize("letter", ["x", "ノ"])
@pytest.mark.parametrize("after", ["", f"\n{LINE}\n"], ids=["alone", "before another"])
def test_a_record_may_have_16_mib_and_not_a_byte_more(letter, after):
    room = 16 * 2**20 - len(replace(RECORD, id="x").to_json().encode()) + 1
    letters, rest = divmod(room, len(letter.encode()))
    largest = replace(RECORD, id=letter * letters + "x" * rest)
    assert load_all(largest.to_json() + after)[0] == largest
    with pytest.raises(RecordError, match="Line 1: A record may take 16 MiB"):
        load_all(replace(largest, id=f"{largest.id}x").to_json() + after)


def test_load_does_not_pick_one_of_several_records_silently():
    with pytest.raises(RecordError, match="load_all"):
        Record.load(io.BytesIO(f"{LINE}\n{LINE}".encode()))


def test_a_missing_file_a_folder_and_a_text_stream_are_refused(tmp_path):
    for source, cause in [
        (tmp_path / "gone.json", "gone.json: No such file"),
        (tmp_path, "Cannot read"),
        (io.StringIO(LINE), "binary mode"),
    ]:
        with pytest.raises(RecordError, match=cause):
            Record.load(source)


@pytest.mark.usefixtures("_any_chunks")
def test_a_gzip_file_may_have_several_parts():
    assert load_all(gzip.compress(f"{LINE}\n".encode()) * 2) == [RECORD, RECORD]


@pytest.mark.usefixtures("_any_chunks")
def test_what_was_flushed_to_a_gzip_file_is_read_before_the_cut_is_reported():
    with gzip.open(written := io.BytesIO(), "wt", encoding="utf-8") as file:
        print(LINE, LINE, sep="\n", file=file, flush=True)
        records = Record.load_all(io.BytesIO(written.getvalue()))
    assert [next(records), next(records)] == [RECORD, RECORD]
    with pytest.raises(RecordError, match="gzip file is cut short"):
        next(records)


def test_a_record_that_is_cut_at_any_byte_is_called_cut_short():
    data = replace(RECORD, actions=RECORD.actions[:2]).to_json().encode()
    for end in range(1, len(data)):
        with pytest.raises(RecordError, match="cut short"):
            load_all(data[:end])


def test_another_kind_of_file_is_refused_with_what_records_are(tmp_path):
    with closing(sqlite3.connect(tmp_path / "neu.db")) as database:
        database.execute("CREATE TABLE games (id)")
    with zipfile.ZipFile(tmp_path / "games.zip", "w") as archive:
        archive.writestr("games.jsonl", LINE)
    for data in [
        (tmp_path / "neu.db").read_bytes(),
        gzip.compress((tmp_path / "neu.db").read_bytes()),
        (tmp_path / "games.zip").read_bytes(),
        bz2.compress(LINE.encode()),
        "\ufeffgame,step,round\r\n",
        '"game";"step";"round"\n"Zoë"'.encode("cp1252"),
        "<!DOCTYPE html>",
    ]:
        with pytest.raises(RecordError, match="Records are JSON, plain or gzipped"):
            load_all(data)


def test_a_gzip_file_with_a_wrong_checksum_is_damaged_and_not_cut_short():
    with pytest.raises(RecordError, match="gzip file is damaged"):
        load_all(gzip.compress(LINE.encode())[:-8] + bytes(8))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_pipe_is_read_and_left_open(pack):
    reading_end, writing_end = os.pipe()
    with open(writing_end, "wb") as pipe:
        pipe.write(pack(LINE.encode()))
    with open(reading_end, "rb") as pipe:
        assert (Record.load(pipe), pipe.closed) == (RECORD, False)


@pytest.fixture
def parsed(monkeypatch):
    """How much text each try of the JSON parser was given."""
    sizes, parse = [], json.JSONDecoder.raw_decode

    def counting(self, text, start=0):
        sizes.append(len(text) - start)
        return parse(self, text, start)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", counting)
    return sizes


def test_the_largest_record_is_parsed_only_a_few_times_over(parsed):
    record = replace(RECORD, id="x" * (16 * 2**20 - 2 * len(LINE)))
    assert load_all(record.to_json()) == [record]
    assert sum(parsed) < 3 * 16 * 2**20


@pytest.mark.parametrize(
    ("start", "filling", "cause", "most_mib"),
    [
        (b'{"actions":[', b"[],", "a million lists", 9),
        (b"", b"[],", "1 MiB of text without a record", 1),
        (b"", b"\n", "1 MiB of text without a record", 1),
        (b'{"seed":"', b"x", "16 MiB", 50),
    ],
)
def test_a_gzip_bomb_is_refused_near_its_start(parsed, start, filling, cause, most_mib):
    bomb = gzip.compress(start) + gzip.compress(filling * 2**20) * 2000
    with pytest.raises(RecordError, match=cause):
        load_all(bomb)
    assert sum(parsed) < most_mib * 2**20
