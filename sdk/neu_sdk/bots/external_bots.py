"""A program in any language as a bot: a line of JSON in, a line of JSON out."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import weakref
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import perf_counter
from typing import IO, Any

from neu_sdk.engine.moves import Move
from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.game import Record, View
from neu_sdk.process_groups import ProcessGroup, describe_exit, interrupts_held
from neu_sdk.text.words import quoted

START_SECONDS = 10.0
_EXIT_SECONDS = 2.0
_LONGEST_ANSWER = 1 << 20


class ProgramFailed(NeuError):
    """A program gave no answer that can be read. It has been ended."""


class ProgramTimedOut(ProgramFailed):
    """A program gave no answer in time."""


def external(
    command: str | Sequence[str | os.PathLike[str]], *, cwd: str | os.PathLike[str] | None = None
) -> "External":
    """Return a bot that is a program, as in `external(["node", "bot.js"])`. No shell runs it.

    It is started in the folder `cwd`, by default the current one, when it is first needed.
    """
    words = _split(command) if isinstance(command, str) else command
    if not isinstance(words, Sequence) or not all(isinstance(w, str | os.PathLike) for w in words):
        raise InvalidValue(f'Give a command as in ["node", "bot.js"], not {quoted(command)}.')
    if not words:
        raise InvalidValue('The command is empty. Give one as in "node bot.js".')
    return External(tuple(map(str, words)), str(Path(cwd or ".").resolve()))


def _split(command: str) -> list[str]:
    try:
        if sys.platform == "win32":  # There a backslash is part of a path.
            return [word.strip('"') for word in shlex.split(command, posix=False)]
        return [os.path.expanduser(word) for word in shlex.split(command)]
    except ValueError as error:
        raise InvalidValue(f"Cannot read the command {quoted(command)}: {error}.") from None


@dataclass(frozen=True)
class External:
    """Runners give each seat a process. Called directly, as in a test, it keeps one of its own."""

    command: tuple[str, ...]
    folder: str

    def __call__(self, view: View) -> Move:
        return self._program(view)

    def __reduce__(self) -> tuple[Any, ...]:
        return External, (self.command, self.folder)

    @cached_property
    def _program(self) -> "Program":
        program = Program(self)
        weakref.finalize(self, program.close)
        return program

    @property
    def name(self) -> str:
        """After the first file that it is given, or else after the program."""
        files = (word for word in self.command[1:] if os.path.isfile(Path(self.folder, word)))
        return Path(next(files, self.command[0])).stem

    def arguments(self) -> list[str]:
        """Return the command with the program's whole path. Raises `InvalidValue` without one."""
        name, *rest = self.command
        beside = os.path.join(self.folder, name)
        if found := (not os.path.dirname(name) and shutil.which(name)) or shutil.which(beside):
            return [os.path.abspath(found), *rest]
        if os.path.isfile(beside):
            raise InvalidValue(f"{name} is not executable. Name what runs it, as in: node {name}")
        raise InvalidValue(f"There is no program called {quoted(name)}. Is it installed?")


@dataclass
class _Process:
    popen: subprocess.Popen[bytes]
    group: ProcessGroup
    started: float = field(default_factory=perf_counter)
    lines: SimpleQueue[tuple[bytes, bool] | None] = field(default_factory=SimpleQueue)
    """What is to be sent, and whether it takes an answer. None ends the input."""
    answers: SimpleQueue[bytes] = field(default_factory=SimpleQueue)

    def exchange_lines(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        """Run in a thread, since no other way to wait on a pipe with a timeout is portable."""
        with suppress(OSError), stdin:
            for line, is_question in iter(self.lines.get, None):
                stdin.write(line)
                stdin.flush()
                if is_question:
                    while (answer := stdout.readline(_LONGEST_ANSWER)).isspace():
                        pass
                    self.answers.put(answer)
        self.answers.put(b"")
        with stdout:
            while stdout.read1():  # type: ignore[attr-defined]
                pass


class Program:
    """One process of an external bot. After a failure, the next move starts a new one."""

    def __init__(self, bot: External, move_seconds: float | None = None) -> None:
        self._bot = External(bot.command, bot.folder)
        self._move_seconds = move_seconds
        self._start_seconds = START_SECONDS
        self._process: _Process | None = None
        self._has_answered = False
        self.start_up = 0.0
        """How long the last move took if the process was new, and otherwise 0."""

    def __call__(self, view: View) -> Move:
        start, seconds = perf_counter(), self._move_seconds
        process = self._send({"type": "move", "view": view.to_dict()}, is_question=True)
        is_new = not self._has_answered
        if seconds is not None and is_new:
            seconds += self._start_seconds
        try:
            move, note = _read(self._answer(process, seconds))
        except BaseException:
            self.kill()
            raise
        self._has_answered, self.start_up = True, perf_counter() - start if is_new else 0.0
        if is_new:  # So that a program which often hangs is not waited for long each time.
            self._start_seconds = min(START_SECONDS, 1 + 3 * (perf_counter() - process.started))
        if note is not None:
            view.note(note)
        return move

    def game_over(self, game_id: str, seat: int, record: Record) -> None:
        message = {"type": "game_over", "game_id": game_id, "seat": seat}
        self._send(message | {"record": record.to_dict()}, is_question=False)

    def end_input(self) -> None:
        if self._process:
            self._process.lines.put(None)

    def close(self, seconds: float = _EXIT_SECONDS) -> None:
        """End its input, and kill it unless it then ends by itself."""
        try:
            if self._process:
                self.end_input()
                with suppress(subprocess.TimeoutExpired):
                    self._process.popen.wait(seconds)
        finally:
            self.kill()

    def kill(self) -> None:
        if process := self._process:
            process.group.kill()
            process.popen.wait()
            self.end_input()
            self._process, self._has_answered = None, False

    def _send(self, message: dict[str, Any], *, is_question: bool) -> _Process:
        if (process := self._process) is None:
            with interrupts_held():
                process = self._process = self._start()
        process.lines.put((f"{json.dumps(message)}\n".encode(), is_question))
        return process

    def _start(self) -> _Process:
        try:
            popen = subprocess.Popen(
                self._bot.arguments(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self._bot.folder,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise ProgramFailed(f"Its program cannot be started: {error}") from None
        process = _Process(popen, ProcessGroup(popen.pid))
        Thread(target=process.exchange_lines, args=[popen.stdin, popen.stdout], daemon=True).start()
        return process

    def _answer(self, process: _Process, seconds: float | None) -> bytes:
        try:
            if answer := process.answers.get(timeout=seconds):
                return answer
        except Empty:
            hint = "" if self._has_answered else " Does it flush its output after each line?"
            raise ProgramTimedOut(f"It took longer than {self._move_seconds:g} s.{hint}") from None
        self.close()
        ending = describe_exit(process.popen.returncode)
        raise ProgramFailed(f"Its program ended {ending}, and gave no answer.")


def _read(line: bytes) -> tuple[Move, object]:
    text = line.decode("utf-8-sig", "replace").strip()
    try:
        answer = json.loads(text)
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict) or "card" not in answer:
        raise ProgramFailed(
            f'It wrote {quoted(text)}, and an answer is a line such as {{"card": "7"}}. '
            "Write everything else to standard error."
        )
    try:
        draw = answer.get("draw")
        move = Move(answer["card"], answer.get("target"), True if draw is None else draw)
    except InvalidValue as error:
        raise ProgramFailed(f"It answered {quoted(text)}. {error}") from None
    return move, answer.get("note")
