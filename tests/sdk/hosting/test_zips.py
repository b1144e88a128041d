import random
import stat
import tempfile
import zipfile
from pathlib import Path
from unicodedata import normalize

import pytest

from neu_sdk import NeuError
from neu_sdk.hosting import zips
from neu_sdk.lab.leagues.lineup import line_up
from tests.support.hand_ins import BOT, found, put, zipped

GOOD = zipped({"bot.py": BOT})


@pytest.fixture(autouse=True)
def temporary(folder, monkeypatch):
    (path := folder / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(path))
    yield path
    assert list(path.iterdir()) == []


def unpacked(data):
    put({"class/ada.zip": data})
    with line_up("class", trust=False) as lineup:
        [top] = lineup.entrants[0].files
        return sorted(str(path.relative_to(top)) for path in top.rglob("*") if path.is_file())


def with_mode(name, mode):
    info = zipfile.ZipInfo(name)
    info.external_attr = mode << 16
    return info


def with_field(data, place, value):
    """Change the last entry of the index."""
    start = data.rindex(b"PK\1\2") + place
    return data[:start] + value + data[start + len(value) :]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("表/ボット.py", None),
        (normalize("NFD", "表/ボット.py"), "utf-8"),
        ("表\\ボット.py", "cp932"),
    ],
)
def test_names_are_read_as_each_system_writes_them(name, encoding):
    assert unpacked(zipped({name: BOT}, encoding)) == ["表/ボット.py"]


def test_a_name_that_only_windows_can_hold_is_shortened():
    assert unpacked(zipped({"あ" * 99 + ".py": BOT})) == ["あ" * 84 + ".py"]


def test_what_was_zipped_by_mistake_is_not_unpacked():
    link = with_mode("env/bin/python", stat.S_IFLNK)
    names = ".venv/a.py env/pyvenv.cfg env/Lib/a.py .git/HEAD node_modules/a/b.js lib/a.py"
    files = {"bot.py": BOT, link: "/usr/bin/python", **dict.fromkeys(names.split(), "")}
    assert unpacked(zipped(files)) == ["bot.py", "lib/a.py"]
    program = {"command.txt": "node a.js", "node_modules/a/b.js": ""}
    assert unpacked(zipped(program)) == [*program]


def test_only_this_user_can_reach_what_is_unpacked(temporary):
    put({"ada.zip": zipped({"command.txt": "./run", with_mode("run", 0o4777): ""})})
    with line_up(["ada=ada.zip"], trust=False) as lineup:
        [top], [own] = temporary.iterdir(), lineup.entrants[0].files
        modes = [path.stat().st_mode & 0o7777 for path in (top, own, *sorted(own.iterdir()))]
    assert modes == [0o700, 0o755, 0o644, 0o755]


def test_nothing_is_left_after_an_interrupt(temporary, monkeypatch):
    def interrupt(*_):
        assert list(temporary.rglob("bot.py"))
        raise KeyboardInterrupt

    put({"ada.zip": GOOD})
    monkeypatch.setattr(zips.shutil, "copyfileobj", interrupt)
    with pytest.raises(KeyboardInterrupt):
        found("ada.zip")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (GOOD[:-30], "eve.zip is cut off"),
        (with_field(GOOD, 8, b"\1"), "It has a password."),
        (with_field(GOOD, 16, b"\0\0"), '"bot.py" is damaged.'),
        (with_field(GOOD, 24, b"\1\0\0\0"), '"bot.py" is damaged.'),
        (with_field(GOOD, 24, b"\0\0\0\x7f"), "more than 256 MiB"),
        (
            zipped({f"a/{n}/" + "a/" * 24: "" for n in range(401)} | {"bot.py": BOT}),
            "more than 10,000 files",
        ),
        (zipped({"a/" * 40 + "bot.py": BOT}), "folders more than 32 deep"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": GOOD})})}), "more than 3 deep"),
        (zipped({"bot.py": BOT}, compression=zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"../../../x.py": BOT}), 'path of "x.py" leaves its folder'),
        (zipped({"..\\x.py": BOT}), "leaves its folder"),
        (zipped({"/x.py": BOT}), "leaves its folder"),
        (zipped({"C:\\x.py": BOT}), "leaves its folder"),
        (zipped({with_mode("up", stat.S_IFLNK): "..", "up/x.py": BOT}), '"up" is a link'),
        (zipped({"a": "", "a/bot.py": BOT}), 'Cannot unpack "a": File exists.'),
    ],
    ids=range(15),
)
def test_a_bad_zip_is_refused_and_harms_no_other(data, reason):
    files = {"ada.zip": GOOD, "eve.zip": data, "zoe.py": BOT}
    put(files, "class")
    put({"class.zip": zipped(files)})
    for given in ["class"], ["class.zip"], [f"class/{name}" for name in files]:
        bots, left_out = found(*given)
        assert (list(bots), list(left_out)) == (["ada", "zoe"], ["eve"])
        assert reason in left_out["eve"]
    assert not list(Path().rglob("x.py"))


def test_in_a_class_zip_each_hand_in_has_limits_of_its_own():
    files = {"top/ada.py": BOT, "top/eve/../../x.py": "", "../out.py": "", "top/big/bot.py": BOT}
    put({"class.zip": with_field(zipped(files), 24, b"\0\0\0\x7f")})
    bots, left_out = found("class.zip")
    assert (list(bots), list(left_out)) == (["ada"], ["big", "eve", "out"])


def test_a_class_has_limits_too(monkeypatch):
    monkeypatch.setattr(zips, "MAX_CLASS_FILES", 2)
    put(files := {f"class/{name}.zip": GOOD for name in "abc"})
    put({"class.zip": zipped(files)})
    assert "A league unpacks up to" in found("class.zip")[1]["class"]
    with pytest.raises(NeuError, match="A league unpacks up to"):
        found("class")


def test_a_huge_index_is_not_read(monkeypatch):
    monkeypatch.setattr(zips, "_MAX_INDEX_BYTES", 50)
    put({"ada.zip": GOOD})
    assert found("ada.zip")[1]["ada"].startswith("It has too many files")


def test_no_damage_to_a_zip_raises():
    whole, rng = zipped({"ada/ボット.py": BOT, "ben.zip": GOOD}), random.Random(1)
    for _ in range(150):
        data = bytearray(whole)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.randrange(256)
        put({"class.zip": data})
        assert any(found("class.zip"))
