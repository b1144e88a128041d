"""Where a command's results go, and the line on standard error that shows its progress."""

import io
import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from time import monotonic
from typing import Self, TextIO

from neu_sdk.records.writer import claim_output, replacing
from neu_sdk.text.words import printable, timestamp

_LOG_SECONDS = 10


def print_json(value: object, file: TextIO | None = None) -> None:
    """Print one line of JSON, with times as the API has them. It is ASCII, for any terminal."""
    print(json.dumps(value, default=timestamp), file=file)


@contextmanager
def open_output(name: str | None) -> Iterator[TextIO]:
    """Open what --output names. A file appears only once it is whole."""
    if name is None or name == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
        yield sys.stdout
        return
    with claim_output(name) as file, replacing(file, keep_old=True) as stream:
        yield stream


@contextmanager
def reserved_stdout() -> Iterator[TextIO]:
    """Yield standard output. Whatever else is printed, even by C code, goes to standard error."""
    with ExitStack() as stack:
        output: TextIO = sys.stdout
        if (real := sys.__stdout__) and real is sys.stdout:
            real.flush()
            output = stack.enter_context(
                open(os.dup(1), "w", encoding=real.encoding, errors=real.errors)
            )
            stack.callback(os.dup2, output.fileno(), 1)
            os.dup2(2, 1)
        stack.enter_context(redirect_stdout(sys.stderr))
        yield output


class Progress:
    """On a terminal, one line that is rewritten and then wiped. In a log, a line now and then."""

    def __init__(self) -> None:
        self._text, self._shown, self._logged = "", 0, monotonic()

    def show(self, text: str) -> None:
        self._text = text = printable(text)
        if sys.stderr.isatty():
            line = text[: shutil.get_terminal_size().columns - 1]
            print(f"\r{line:<{self._shown}}", end="", file=sys.stderr, flush=True)
            self._shown = len(line)
        elif monotonic() - self._logged >= _LOG_SECONDS:
            print(text, file=sys.stderr, flush=True)
            self._logged = monotonic()

    def wipe(self) -> None:
        """Clear the line, so that something else can be printed."""
        if self._shown:
            print(f"\r{'':{self._shown}}\r", end="", file=sys.stderr, flush=True)
            self._shown = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.wipe()
        if kind is KeyboardInterrupt and self._text:
            print(f"Stopped after {self._text}", file=sys.stderr)
