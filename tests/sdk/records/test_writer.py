import gzip
import json
import zlib
from contextlib import closing, suppress

import pytest

from neu_sdk import InvalidValue, Record, RecordError, Rules, bots, play
from neu_sdk.records.writer import RecordWriter, claim_output

RECORD = play([bots.careful] * 2, seed=1, rules=Rules(lives=1))
LINE = RECORD.to_json()
# It has every kind of token in which a cut can fall.
SHORT = json.dumps(
    RECORD.to_dict() | {"actions": [], "more": [-1.5, 1e-07, True, False, None, "\x1bノ"]},
    separators=(",", ":"),
    ensure_ascii=False,
)


def append(path, *lines):
    with claim_output(path) as file, closing(RecordWriter(file, append=True)) as writer:
        for line in lines:
            writer.add(line)


def readable(path):
    found = []
    with suppress(RecordError):
        found.extend(Record.load_all(path))
    return found


@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "\n# The end"])
def test_an_added_record_gets_a_line_of_its_own(tmp_path, ending):
    (path := tmp_path / "games.jsonl").write_bytes(f"{LINE}{ending}".encode("utf-8-sig"))
    append(path, LINE)
    assert path.read_text("utf-8-sig").splitlines() == [*f"{LINE}{ending}".splitlines(), LINE]


def test_a_compressed_file_is_whole_after_each_record(tmp_path):
    append(path := tmp_path / "games.gz")
    with claim_output(path) as file, closing(RecordWriter(file, append=True)) as writer:
        for count in (1, 2):
            writer.add(LINE)
            assert gzip.decompress(path.read_bytes()).decode() == f"{LINE}\n" * count


def in_one_stream(lines):
    """As release 1.1.0 wrote a compressed file."""
    stream = zlib.compressobj(wbits=31)
    return b"".join(stream.compress(line) + stream.flush(zlib.Z_SYNC_FLUSH) for line in lines)


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("games.jsonl", b"".join),
        ("games.jsonl.gz", lambda lines: b"".join(map(gzip.compress, lines))),
        ("games.jsonl.gz", in_one_stream),
    ],
    ids=["plain", "a part for each", "one stream"],
)
def test_a_file_that_is_cut_at_any_byte_keeps_its_games_and_takes_more(tmp_path, name, pack):
    path, whole = tmp_path / name, pack([f"{SHORT}\n".encode()] * 2)
    for end in range(2, len(whole) + 1):
        path.write_bytes(whole[:end])
        before = readable(path)
        append(path, LINE)
        assert list(Record.load_all(path)) == [*before, RECORD]
    assert (len(before), list(tmp_path.iterdir())) == (2, [path])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f"{LINE}\n".encode()),
        ("a.jsonl", f"{LINE}\n{LINE[:99]}".encode()),
        ("a.gz", gzip.compress(f"{LINE}\n".encode())),
    ],
    ids=["after a record", "inside one", "compressed"],
)
def test_the_zeros_that_a_power_cut_leaves_are_removed(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content + bytes(500))
    append(path, LINE)
    assert list(Record.load_all(path)) == [RECORD, RECORD]
    assert bytes(500) not in path.read_bytes()


def test_a_record_that_is_removed_for_being_cut_short_is_told_of(tmp_path, capsys):
    (path := tmp_path / "games.jsonl").write_text(f"# Week 1\n{LINE}\n{LINE[:99]}")
    append(path)
    assert path.read_text() == f"# Week 1\n{LINE}\n"
    assert "was cut short, and is removed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        pytest.param("a.jsonl", LINE.encode("utf-16"), "Save it as UTF-8", id="UTF-16"),
        pytest.param("a.gz", gzip.compress(LINE.encode("utf-16")), "as UTF-8", id="both"),
        pytest.param("a.jsonl", gzip.compress(LINE.encode()), "Rename it", id="compressed"),
        pytest.param("a.gz", LINE.encode(), "Rename it", id="unpacked by a browser"),
        pytest.param("a.json", b'{"name": "no record"}', "not a Neu record", id="other JSON"),
        pytest.param("a.json", b'{"name": "no rec', "not valid JSON", id="other JSON, cut"),
        pytest.param("a.json", f"[{LINE},{LINE[:99]}".encode(), "Line 1", id="a list, cut"),
        pytest.param("a.json", f"{LINE}{LINE[:99]}".encode(), "Line 1", id="on one line, cut"),
        pytest.param("a.jsonl", f"{LINE[:99]}\n{LINE}\n".encode(), "Line 1", id="damaged inside"),
        pytest.param("a.jsonl", f"{LINE[:-1]},}}".encode(), "Remove the comma", id="mistyped"),
        pytest.param("a.jsonl", f"{LINE}\n\0\0{LINE}".encode(), "Line 2", id="zeros inside"),
        pytest.param("a.gz", b"?".join([gzip.compress(LINE.encode())] * 2), "damaged", id="in gz"),
        pytest.param("a.db", b"SQLite format 3\0", "It is a database", id="a database"),
    ],
)
def test_nothing_is_added_where_it_could_not_be_read_again(tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(InvalidValue, match=cause):
        append(path, LINE)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (content, [path])


@pytest.mark.parametrize("name", ["games.jsonl", "games.jsonl.gz"])
def test_save_replaces_one_record_and_keeps_a_file_of_several(tmp_path, name):
    append(path := tmp_path / name, LINE, LINE)
    RECORD.save(path)
    RECORD.save(path)
    counts = {file.name: len(readable(file)) for file in tmp_path.iterdir()}
    assert counts == {name: 1, name.replace("games", "games.1"): 2}
