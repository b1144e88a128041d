"""How commands start, explain and fail."""

import os
import subprocess
import sys

import pytest

from neu_sdk import InvalidValue, __version__, bots, play
from neu_sdk.cli import main
from neu_sdk.terminal.program import Program

NEU = [sys.executable, "-c", "from neu_sdk.cli import main; raise SystemExit(main())"]


def run(work):
    program = Program("toy", "A toy.", "toy do")
    program.command("do", work, "toy do")
    return program.run(["do"])


def raising(error):
    def work():
        raise error

    return work


def test_a_users_mistake_is_one_safe_line_on_standard_error(capsys):
    assert run(raising(InvalidValue("No\n\x1b[31mgood."))) == 1
    assert capsys.readouterr() == ("", "toy: No\\n\\x1b[31mgood.\n")


def test_ctrl_c_ends_a_command_quietly(capsys):
    assert run(raising(KeyboardInterrupt())) == 130
    assert capsys.readouterr() == ("", "")


def test_a_bug_is_not_passed_off_as_a_users_mistake():
    with pytest.raises(KeyError):
        run(raising(KeyError()))


@pytest.mark.parametrize("command", ["", "play", "replay", "verify"])
def test_help_has_an_example(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert f"neu {command}" in capsys.readouterr().out.partition("example:")[2]


def test_without_a_command_neu_lists_them_and_it_knows_its_version(capsys):
    assert main([]) == 2
    assert "verify" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"neu {__version__}\n"


def test_starting_imports_nothing_beyond_the_standard_library():
    code = """if True:
        import contextlib, sys
        before = set(sys.modules)
        from neu_sdk.cli import main
        with contextlib.suppress(SystemExit), contextlib.redirect_stdout(None):
            main(["--help"])
        new = {name.split(".")[0] for name in set(sys.modules) - before if name[0] != "_"}
        print(*new - sys.stdlib_module_names)
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["neu_sdk"]


def test_a_reader_that_has_had_enough_gets_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    record = play([bots.careful] * 2, seed=1).to_json().encode()
    done = subprocess.run(
        [*NEU, "replay", "-"], input=record, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "ノイ".encode()), ("cp1252", rb"\u30ce\u30a4")]
)
def test_a_name_is_shown_whatever_the_terminals_encoding(encoding, shown):
    record = play([bots.careful] * 2, seed=1).verify().record(["ノイ", "ada"]).to_json().encode()
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    assert shown in subprocess.check_output([*NEU, "replay", "-"], input=record, env=environment)
