"""Where the bots' output goes: to a file for each, or after their names to standard error."""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from zlib import crc32

from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import printable

MAX_BYTES = 1 << 20
"""Of one bot's output in one run."""
TAIL_BYTES = 2000
_TAIL_LINES = 10
_CUT = "The rest of its output is cut, since it passed 1 MiB.\n"

Output = Callable[[str, str], None]
"""It is given a bot's name and some text that the bot has printed, in any thread."""


class Logs:
    """`write` is an `Output`. What a terminal would obey is escaped, also in the files."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = None if folder is None else Path(folder)
        self._lock = Lock()
        self._sizes: Counter[str] = Counter()
        self._files: dict[str, Path] = {}
        self._in_a_line: str | None = None
        """The bot whose last line on standard error has no end yet."""

    def add(self, name: str) -> None:
        """Start a bot's file, in place of that of an earlier run."""
        if self._folder is None or name in self._files:
            return
        stem = re.sub(r"[^\w #=(),-]", "_", name)[:50]
        if stem != name or stem.casefold() in (f.stem.casefold() for f in self._files.values()):
            stem += f"-{crc32(name.encode(errors='replace')):08x}"
        self._files[name] = self._folder / f"{stem}.log"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._files[name].write_bytes(b"")
        except OSError as error:
            raise InvalidValue(f"Cannot write logs to {self._folder}: {error.strerror}.") from None

    def write(self, name: str, text: str) -> None:
        if self._sizes[name] >= MAX_BYTES:
            return
        with self._lock:
            if name in self._files:
                with self._files[name].open("ab") as file:
                    file.write(self._within_limit(name, _escaped(text), "").encode())
                return
            prefix, lines = f"{printable(name)}: ", _escaped(text)
            shown = re.sub("(?<=\n)(?!$)|(?<=\n)(?=\n)", lambda _: prefix, lines)
            if self._in_a_line != name:
                shown = ("" if self._in_a_line is None else "\n") + prefix + shown
            shown = self._within_limit(name, shown, prefix)
            self._in_a_line = None if shown.endswith("\n") else name
            print(shown, end="", file=sys.stderr, flush=True)

    def _within_limit(self, name: str, text: str, prefix: str) -> str:
        room, data = max(MAX_BYTES - self._sizes[name], 0), text.encode()
        self._sizes[name] += len(data)
        if len(data) < room:
            return text
        return f"{data[:room].decode(errors='ignore')}\n{prefix}{_CUT}" if room else ""


def last_lines(tail: bytes) -> str:
    return "\n".join(tail.decode(errors="replace").splitlines()[-_TAIL_LINES:])


def _escaped(text: str) -> str:
    return "\n".join(map(printable, text.replace("\r\n", "\n").expandtabs().split("\n")))
