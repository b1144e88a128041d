"""Shows how far a long command has come, on standard error."""

import shutil
import sys
from time import monotonic
from typing import Self

from neu_sdk.text.words import printable

_LOG_SECONDS = 10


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
