import gzip

import pytest

from neu_sdk import InvalidValue, Rules, bots, play
from neu_sdk.records.writing import open_for_appending, open_for_writing

LINE = play([bots.careful] * 2, seed=1, rules=Rules(lives=1)).to_json()


def test_a_path_that_cannot_be_written_is_explained(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"There is no folder .*nodir"):
        open_for_writing(tmp_path / "nodir" / "games.gz")
    with pytest.raises(OSError, match="It is a folder"):
        open_for_writing(tmp_path)


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_an_added_record_gets_a_line_of_its_own(tmp_path, ending):
    (path := tmp_path / "games.jsonl").write_bytes(f"{LINE}{ending}".encode("utf-8-sig"))
    with open_for_appending(path) as file:
        file.write(f"{LINE}\n")
    assert path.read_text("utf-8-sig").splitlines() == [LINE, LINE]


def test_records_are_added_to_a_compressed_file_that_has_none_yet(tmp_path):
    for text in ("", f"{LINE}\n"):
        with open_for_appending(tmp_path / "games.gz") as file:
            file.write(text)
    assert gzip.decompress((tmp_path / "games.gz").read_bytes()).decode() == f"{LINE}\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("games.jsonl", LINE.encode("utf-16"), "Save it as UTF-8"),
        ("games.jsonl", gzip.compress(LINE.encode()), "Rename it"),
        ("games.jsonl.gz", LINE.encode(), "Rename it"),
        ("games.jsonl", f"{LINE}\n{LINE[:99]}".encode(), "cut short"),
        ("package.json", b'{"name": "no record"}', "not a Neu record"),
    ],
    ids=["UTF-16", "compressed", "unpacked by a browser", "cut short", "other JSON"],
)
def test_nothing_is_added_where_it_could_not_be_read_again(tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(InvalidValue, match=cause):
        open_for_appending(path)
    assert path.read_bytes() == content
