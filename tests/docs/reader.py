"""Follows a page of the manual as its reader does: in a clone, command after command."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import chdir, redirect_stdout, suppress
from io import StringIO
from pathlib import Path

import requests

import neu_sdk.cli
import neu_service.cli
from tests.docs.pages import ROOT, blocks, commands
from tests.support.servers import PATIENCE, clean_environment, eventually

# Every other command in an `sh` block is run. test_commands.py checks what these ones name.
NOT_RUN = {
    r"make test|pytest": "it runs these tests",
    r"pip install .*": "it would change the tests' own environment; tests/installing covers it",
    r"cd examples/typescript|npm .*": "it downloads packages; test_typescript.py runs it once",
}
# Servers and these bots get a terminal of their own. The page goes on once a bot prints this.
SERVER = r"make run|.*neu-server serve.*"
WAITING_BOTS = {
    r"neu run .* --accept .*": "accepts invitations",
    r"neu run .* --tournament .*": "Entered",
}
# The page says to stop the server before these.
AFTER_A_STOP = r"neu-server copy --move .*"
# What a test changes: less work, a free port on loopback, and no installing.
CHANGES = {
    r"--games \d\d+": "--games 4",
    r"^neu league class/ .*": r"\g<0> --seed 1",  # In so few games, ada might lose none.
    r"--decisions \d+": "--decisions 256",
    r"neu-server serve.*": r"\g<0> --host 127.0.0.1 --port 0",
    r"^make ": "make --assume-old=.venv/service PORT=0 ",
}
_PROGRAMS = {"neu": neu_sdk.cli.main, "neu-server": neu_service.cli.main}
_NEEDS_NO_SHELL = r"(neu-server|neu(?! play| run)) [^$|<>;&*~]*"
_PROMPT = "Ready for the next command."


def look_up(table, command):
    return next((value for key, value in table.items() if re.fullmatch(key, command)), None)


class Terminal:
    """A shell that exits when a command fails."""

    def __init__(self, folder, stack):
        self._screen = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._command, self._start = "", 0
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self._shell = subprocess.Popen(
            ["bash", "-euo", "pipefail"],
            cwd=folder,
            env=clean_environment(PATH=path, MAKEFLAGS="", PYTEST_DISABLE_PLUGIN_AUTOLOAD=1),
            stdin=subprocess.PIPE,
            stdout=self._screen,
            stderr=subprocess.STDOUT,
            bufsize=0,
            start_new_session=True,
        )
        stack.enter_context(self._shell)
        stack.callback(self._kill)

    def _read(self):
        file = self._screen.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    def type(self, command):
        self._command, self._start = command, len(self._read())
        self._shell.stdin.write(f"{{ {command}\n}} </dev/null; echo '{_PROMPT}'\n".encode())
        return self

    def wait_for(self, pattern=_PROMPT):
        """Return the match in what the last command has printed. By default, wait for its end."""

        def match():
            has_failed = self._shell.poll() is not None
            printed = self._read()[self._start :]
            assert not has_failed, f"{self._command}\n{printed}"
            return re.search(pattern, printed)

        return eventually(match, self._command)

    def interrupt(self):
        """Press Ctrl-C, and wait for the command to end."""
        os.killpg(self._shell.pid, signal.SIGINT)
        self.wait_for()

    def _kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self._shell.pid, signal.SIGKILL)


class Reader:
    """`placeholders` has a function for each text that a reader replaces, such as an address."""

    def __init__(self, folder, stack, placeholders=()):
        self.folder, self.url, self.printed = folder, None, ""
        self._stack, self._placeholders = stack, dict(placeholders)
        self._terminal, self._bots = Terminal(folder, stack), []
        shutil.copytree(ROOT / "examples", folder / "examples", ignore=lambda *_: ["typescript"])
        for name in ("Makefile", "training"):
            (folder / name).symlink_to(ROOT / name)
        (folder / ".venv").symlink_to(sys.prefix)

    def share_server(self, other):
        """Use the server that another reader has started with `make run`, and its database."""
        self.url = other.url
        (self.folder / "neu.db").symlink_to(other.folder / "neu.db")

    def follow(self, page):
        """Return what the page prints. Its Python blocks are one program, run at the first."""
        python = [text for language, text in blocks(page) if language == "python"]
        for language, text in blocks(page):
            if language == "sh":
                for command in commands(text):
                    self.run(command)
            elif language == "python" and text == python[0]:
                (self.folder / "page.py").write_text(self._filled_in("\n".join(python)), "utf-8")
                self.run("python page.py")
        for bot in self._bots:
            bot.wait_for()
        return self.printed

    def run(self, command):
        if look_up(NOT_RUN, command) or (command == "make run" and self.url):
            return
        typed = self._filled_in(command)
        for written, changed in CHANGES.items():
            typed = re.sub(written, changed, typed)
        if re.fullmatch(AFTER_A_STOP, command):
            self._server.interrupt()
        if re.fullmatch(SERVER, command):
            self._start_server(typed)
        elif ready := look_up(WAITING_BOTS, command):
            self._bots.append(bot := Terminal(self.folder, self._stack))
            bot.type(typed).wait_for(ready)
        elif re.fullmatch(_NEEDS_NO_SHELL, typed):
            self.printed += self._call(typed)
        else:
            self.printed += self._terminal.type(typed).wait_for().string

    def _call(self, command):
        """Run it in this process, because a new one would spend most of its time on imports."""
        program, *arguments = shlex.split(command)
        with chdir(self.folder), redirect_stdout(StringIO()) as output:
            assert _PROGRAMS[program](arguments) == 0, command
        return output.getvalue()

    def _start_server(self, command):
        """The rest of the page uses this server, and no longer the shared one or its database."""
        if (database := self.folder / "neu.db").is_symlink():
            database.unlink()
        self._server = Terminal(self.folder, self._stack).type(command)
        self.url = self._server.wait_for(r"Neu is at (\S+)\n")[1]
        requests.get(f"{self.url}/healthz", timeout=PATIENCE).raise_for_status()

    def _filled_in(self, text):
        if self.url:
            text = re.sub(r"http://(127.0.0.1|HOST):8000", self.url, text)
        if link := re.search(r"http\S+/tournaments/\w+", self.printed):
            text = text.replace("LINK", link[0])
        for placeholder, value in self._placeholders.items():
            if placeholder in text:
                text = text.replace(placeholder, value())
        return text
