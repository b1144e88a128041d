import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from neu_sdk.files import FileInUse, claim
from tests.support.commands import UNPRIVILEGED
from tests.support.hosting import race


def write(path, text, **options):
    with claim(path) as file, file.draft(**options) as draft:
        draft.write_text(text)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_block_that_raises_leaves_the_old_file_and_nothing_else(tmp_path):
    write(tmp_path / "a.txt", "old")
    with pytest.raises(KeyError), claim(tmp_path / "a.txt") as file, file.draft(keep_old=True):
        raise KeyError
    assert contents(tmp_path) == {"a.txt": "old"}


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("games.jsonl", "games.{}.jsonl"),
        ("games.jsonl.gz", "games.{}.jsonl.gz"),
        ("week.3.json", "week.3.{}.json"),
        ("games", "games.{}"),
        ("ノイ.GZ", "ノイ.{}.GZ"),
    ],
)
def test_each_old_file_is_kept_under_a_name_of_its_own(tmp_path, capsys, name, kept):
    for text in ("", "first", "second", "third"):
        write(tmp_path / name, text, keep_old=True)
    assert contents(tmp_path) == {kept.format(1): "first", kept.format(2): "second", name: "third"}
    assert capsys.readouterr().err.splitlines() == [
        f"The earlier {tmp_path / name} is kept as {kept.format(number)}." for number in (1, 2)
    ]


@pytest.mark.usefixtures("_usual_umask")
def test_permissions_stay_and_a_secret_is_never_readable_by_all(tmp_path):
    write(path := tmp_path / "a.txt", "new")
    assert mode(path) == 0o644
    with claim(path) as file, file.draft(private=True) as draft:
        assert mode(draft) == 0o600
    assert mode(path) == 0o600
    path.chmod(0o640)
    write(path, "shared with a group", private=True)
    assert mode(path) == 0o640


def test_a_link_stays_a_link_and_is_the_same_file_to_a_second_writer(tmp_path):
    (link := tmp_path / "latest.txt").symlink_to("a.txt")
    write(link, "text")
    assert (link.is_symlink(), (tmp_path / "a.txt").read_text()) == (True, "text")
    with claim(link), pytest.raises(FileInUse, match=r"a\.txt: Another command is writing it"):
        write(tmp_path / "a.txt", "other")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as pool:
        read = pool.submit(pipe.read_text)
        write(pipe, "text", keep_old=True)
    assert (read.result(), pipe.is_fifo(), os.listdir(tmp_path)) == ("text", True, ["pipe"])


def test_a_path_that_cannot_be_written_is_explained(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"There is no folder .*nodir"):
        write(tmp_path / "nodir" / "games.gz", "")
    with pytest.raises(OSError, match="It is a folder"):
        write(tmp_path, "")


HOLDER = """
import os, sys
from neu_sdk.files import claim
with claim(sys.argv[1]) as file, file.draft():
    os.fork() or print("holding", flush=True)
    sys.stdin.read()
    os._exit(0)
"""


def test_a_killed_writer_holds_nothing_though_its_child_lives_on(tmp_path):
    command = [sys.executable, "-c", HOLDER, path := tmp_path / "a.txt"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"holding\n"
        with pytest.raises(FileInUse):
            write(path, "second")
        holder.kill()
        holder.wait()
        write(path, "third")
    assert contents(tmp_path) == {"a.txt": "third"}


COUNTER = """
import sys
from neu_sdk.files import claim
for _ in range(25):
    with claim(sys.argv[1], wait=60) as file, file.draft() as draft:
        draft.write_text(file.path.read_text() + "x")
"""


def test_writers_that_wait_take_turns(tmp_path):
    write(path := tmp_path / "a.txt", "")
    race([lambda: subprocess.run([sys.executable, "-c", COUNTER, path], check=True)] * 4)
    assert contents(tmp_path) == {"a.txt": "x" * 100}


def test_a_folder_that_cannot_be_written_to_is_named_as_the_cause(tmp_path):
    (folder := tmp_path / "locked").mkdir()
    (folder / "a.txt").write_text("old")
    folder.chmod(0o555)
    code = "import sys; from neu_sdk.files import claim; claim(sys.argv[1]).__enter__()"
    command = [*UNPRIVILEGED, sys.executable, "-c", code, folder / "a.txt"]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert f"You may not write to its folder, {folder}." in said
