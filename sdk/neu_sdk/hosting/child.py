"""The operating system's side of a bot's process: its start, its channel, its output, its end."""

import os
import pickle
import signal
import subprocess
import sys
from codecs import getincrementaldecoder
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from io import BufferedWriter, FileIO, RawIOBase
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any, Literal

from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.logs import TAIL_BYTES, Logs, Output, last_lines
from neu_sdk.hosting.protocol import MAX_LINE_BYTES, Setup
from neu_sdk.hosting.sandbox import import_path
from neu_sdk.hosting.usage import Usage, usage_of
from neu_sdk.process_groups import ProcessGroup, allow_open_files, describe_exit
from neu_sdk.threads import WAKE_SECONDS

# With -P, a file in the current folder cannot take the place of a module of Python's own.
_MAIN = (
    "-Pc",
    "import sys; _, sdk, *numbers = sys.argv; del sys.argv[1:]; sys.path.insert(0, sdk); "
    "from neu_sdk.hosting.child_main import main; del sys.path[0]; main(*map(int, numbers))",
    str(Path(__file__).parents[2]),
)
_OPEN_FILES = 10_000  # Each child takes four, and macOS starts with 256.
_CHUNK = 1 << 16
_SIGNALLED = 128  # A sandbox ends with this, plus the signal that ended its program.


@dataclass(frozen=True)
class Launch:
    """How a bot's process is started."""

    output: Output = field(default_factory=lambda: Logs().write)
    load_seconds: float | None = None
    tries_program: bool = True
    """Whether a program is ready only once it has answered a trial move."""
    is_seeded: bool = False
    """Whether its random generators are seeded, so that a run repeats."""
    keyboard: bool = False
    """Whether it has this process's standard input, for a debugger."""


class Child:
    """It is a new Python and no fork, so it has nothing of this process's.

    Ctrl-C does not reach it. Nothing here waits for it, except to see it end.
    """

    def __init__(self, entrant: Entrant, launch: Launch) -> None:
        allow_open_files(_OPEN_FILES)
        self._is_confined = entrant.sandbox is not None
        (self.input, their_input), (self.answers, their_answers) = _pipe("wb"), _pipe("rb")
        with their_input, their_answers:
            numbers = [their_input.fileno(), their_answers.fileno()]
            self._process = _start(entrant, numbers, launch.keyboard)
        self.pid = self._process.pid
        self._group = ProcessGroup(self.pid)
        self._tail = b""
        self._copier = Thread(target=self._copy, args=[partial(launch.output, entrant.name)])
        self._copier.daemon = True
        self._copier.start()
        path = import_path() if entrant.sandbox else [*map(os.path.abspath, sys.path)]
        options = launch.tries_program, launch.is_seeded, launch.keyboard
        setup = Setup(entrant.name, entrant.bot, path, entrant.folder, *options)
        self.unsent = bytearray(pickle.dumps(setup))
        self.has_had_jobs = False
        self._unread = b""
        self._next_look = 0.0
        self._cause: str | None = None
        self._pids: list[int] = []
        self._paused: set[int] = set()

    def send(self, jobs: bytes) -> None:
        self.has_had_jobs = True
        self.unsent += jobs
        self.flush()

    def flush(self) -> bool:
        """Return whether it has taken more of what is `unsent`."""
        size = len(self.unsent)
        try:
            if size:
                del self.unsent[: self.input.write(self.unsent) or 0]
        except OSError:  # It has ended, as `receive` will tell.
            self.unsent.clear()
        return len(self.unsent) < size

    def receive(self) -> bytes:
        """Return the whole lines that have come. Raises `EOFError` once it has ended."""
        is_gone = False
        if monotonic() > self._next_look:  # What it has started may be holding the channel open.
            is_gone, self._next_look = self.has_ended(0), monotonic() + WAKE_SECONDS
        try:
            data = self.answers.read(_CHUNK)
        except ConnectionError:
            data = b""
        if data is None and not is_gone:
            return b""
        if not data:
            raise EOFError
        lines, _, self._unread = (self._unread + data).rpartition(b"\n")
        if len(self._unread) > MAX_LINE_BYTES:
            raise ValueError("The line is too long.")
        return lines

    def usage(self) -> Usage:
        usage = usage_of(self.pid)
        self._pids = usage.pids
        return usage

    def pause(self) -> None:
        """Stop all the processes that `usage` has last found."""
        self._paused.update(self._pids)
        for pid in self._pids:
            with suppress(OSError):
                os.kill(pid, signal.SIGSTOP)

    def resume(self) -> None:
        while self._paused:
            with suppress(OSError):
                os.kill(self._paused.pop(), signal.SIGCONT)

    def ask_to_end(self) -> None:
        self.resume()
        self._hang_up()

    def has_ended(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(max(seconds, 0))
        return self._process.returncode is not None

    def ending(self) -> str:
        """Say why its channel has ended."""
        if not self.has_ended(1):
            return "It closed the channel on which Neu answers for it."
        status = self._process.returncode
        if self._is_confined and status > _SIGNALLED:
            status = _SIGNALLED - status
        return self._cause or f"Its process ended {describe_exit(status)}."

    def kill(self, cause: str | None = None) -> None:
        self._cause = cause
        self._group.kill()
        self.resume()  # A process that has left the group must not stay stopped for ever.

    def close(self) -> str:
        """Kill it, and return the last lines that it printed."""
        self.kill()
        self._process.kill()
        self._process.wait()
        self._hang_up()
        self._copier.join(1)
        return last_lines(self._tail)

    def _hang_up(self) -> None:
        self.input.close()
        self.answers.close()

    def _copy(self, write: Callable[[str], None]) -> None:
        assert self._process.stdout
        decode = getincrementaldecoder("utf-8")("replace").decode
        with self._process.stdout as stream:
            while data := stream.read(_CHUNK):
                self._tail = (self._tail + data)[-TAIL_BYTES:]
                with suppress(OSError, ValueError):  # A full disk must not block the bot.
                    write(decode(data))


def _pipe(mode: Literal["rb", "wb"]) -> tuple[RawIOBase, RawIOBase]:
    """Return this process's end, which never blocks, and the child's."""
    reader, writer = map(FileIO, os.pipe(), "rw")
    ours, theirs = (reader, writer) if mode == "rb" else (writer, reader)
    if sys.platform == "win32":
        return relayed(ours, mode), theirs
    os.set_blocking(ours.fileno(), False)
    return ours, theirs


def relayed(pipe: RawIOBase, mode: Literal["rb", "wb"]) -> RawIOBase:
    """Return a socket to use in place of a pipe, since Windows can wait only for sockets."""
    import socket

    def relay(source: RawIOBase, target: RawIOBase) -> None:
        with suppress(OSError), source, BufferedWriter(target) as stream:
            while data := source.read(_CHUNK):
                stream.write(data)
                stream.flush()

    near, far = socket.socketpair()
    with near, far:  # They stay open for as long as their files do.
        near.setblocking(False)
        ends = [pipe, far.makefile("wb", 0)] if mode == "rb" else [far.makefile("rb", 0), pipe]
        Thread(target=relay, args=ends, daemon=True).start()
        return near.makefile(mode, 0)


def _start(entrant: Entrant, pipes: list[int], keyboard: bool) -> "subprocess.Popen[bytes]":
    own: dict[str, Any]
    if sys.platform == "win32":
        import msvcrt

        pipes = list(map(msvcrt.get_osfhandle, pipes))
        for handle in pipes:
            os.set_handle_inheritable(handle, True)
        handles = subprocess.STARTUPINFO(lpAttributeList={"handle_list": pipes})
        own = {"startupinfo": handles, "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    else:
        own = {"pass_fds": pipes, "start_new_session": True}
    command = [sys.executable, *_MAIN, *map(str, [*pipes, os.getpid()])]
    environment = dict(os.environ)
    if sandbox := entrant.sandbox:
        command, environment = sandbox.command(command), sandbox.environment()
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=None if keyboard else subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # So that a set of cards has the same order in every process.
        env={"PYTHONHASHSEED": "0"} | environment,
        **own,
    )
