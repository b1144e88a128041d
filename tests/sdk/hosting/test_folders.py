import pytest

from neu_sdk import InvalidValue
from neu_sdk.hosting.folders import command_in, main_file


def make(folder, paths):
    for path in paths.split():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).touch()


@pytest.mark.parametrize(
    ("paths", "main"),
    [
        ("bot.py command.txt", "command.txt"),
        ("Command.txt.txt bot.js", "Command.txt.txt"),
        ("brain.py Bot.py main.py", "Bot.py"),
        ("brain.py ada.py", "ada.py"),
        ("mine.py __init__.py notes.md", "mine.py"),
        ("hand-in/bot.py __MACOSX/hand-in/._bot.py", "hand-in/bot.py"),
        ("mine.py test_mine.py conftest.py tests/bot.py", "mine.py"),
        ("mine.py mine.ipynb", "mine.py"),
        ("Untitled.ipynb bot.ipynb", "bot.ipynb"),
        ("setup.py data/w.json env/pyvenv.cfg env/bin/a.py src/a/bot.py.txt", "src/a/bot.py.txt"),
    ],
)
def test_a_subfolder_starts_from_its_main_file(tmp_path, paths, main):
    make(tmp_path / "ada", paths)
    assert main_file(tmp_path / "ada") == tmp_path / "ada" / main


def test_of_several_files_it_starts_from_the_one_that_has_a_bot(tmp_path):
    make(tmp_path, "agent.py train.py")
    (tmp_path / "agent.py").write_text("def choose(view): ...")
    assert main_file(tmp_path) == tmp_path / "agent.py"


@pytest.mark.parametrize(
    ("paths", "entry", "cause"),
    [("ada/a.py ada/b.py", "ada", "no command.txt, bot.py"), ("a.js", "a.js", "needs a folder")],
)
def test_an_entry_with_no_clear_start_is_refused(tmp_path, paths, entry, cause):
    make(tmp_path, paths)
    with pytest.raises(InvalidValue, match=cause):
        main_file(tmp_path / entry)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_command_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "c").write_bytes("# Mine\r\n\r\n node ボット.js \r\n\r\n".encode(encoding))
    assert command_in(tmp_path / "c") == "node ボット.js"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "has 0"), (b"make\n./bot", "has 2"), (b"caf\xe9 x", "UTF-8"), (b"x" * 9000, "8,192")],
    ids=range(4),
)
def test_a_wrong_command_file_says_why(tmp_path, data, cause):
    (tmp_path / "c").write_bytes(data)
    with pytest.raises(InvalidValue, match=cause):
        command_in(tmp_path / "c")
