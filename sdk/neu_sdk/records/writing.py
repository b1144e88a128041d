"""Opens a file for records or a report, or says why it cannot be written."""

import gzip
import io
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Literal, TextIO

from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.records import json_format, reading
from neu_sdk.text.words import printable


def open_for_writing(path: str | os.PathLike[str], mode: Literal["w", "a", "x"] = "w") -> TextIO:
    """Open a UTF-8 file, which is compressed if its name ends in .gz. Line ends stay as written.

    What has been flushed can be read, even if the process is then killed. An `OSError` keeps its
    type, and says in plain words what is wrong.
    """
    try:
        if _is_named_gz(path):
            compressed = gzip.GzipFile(path, mode, compresslevel=6)
            return io.TextIOWrapper(compressed, "utf-8", "backslashreplace", newline="")
        return open(path, mode, encoding="utf-8", errors="backslashreplace", newline="")
    except OSError as error:
        exists = isinstance(error, FileExistsError) and "It exists. Remove it, or name another file"
        cause = why_not_writable(path) or exists or error.strerror
        explained = type(error)(f"Cannot write {printable(os.fspath(path))}: {cause}.")
        explained.errno = error.errno
        raise explained from None


def open_for_appending(path: Path) -> TextIO:
    """Open a file of records to add lines to. Raises `InvalidValue` if they would be unreadable."""
    if not (path.is_file() and path.stat().st_size):
        return open_for_writing(path, "a")
    try:
        _check_records(path)
    except RecordError as error:
        raise InvalidValue(f"Cannot add to {path}. {error}") from None
    with path.open("rb") as raw:
        start = raw.read(4)
        raw.seek(-1, os.SEEK_END)
        last_byte = raw.read()
    if start.startswith(reading.GZIP_MARK) != _is_named_gz(path):
        raise InvalidValue(f"Cannot add to {path}. Rename it: .gz is for compressed files.")
    if not (_is_named_gz(path) or json.detect_encoding(start).startswith("utf-8")):
        raise InvalidValue(f"Cannot add to {path}. Save it as UTF-8, or name a new file.")
    file = open_for_writing(path, "a")
    if not _is_named_gz(path) and last_byte != b"\n":
        file.write("\n")
    return file


def why_not_writable(path: str | os.PathLike[str]) -> str | None:
    """Say what is wrong with a path to write to, as far as that shows without writing."""
    if os.path.isdir(path):
        return "It is a folder, not a file"
    if not os.path.isdir(folder := Path(path).parent):
        return f"There is no folder {printable(str(folder))}"
    return None


def _is_named_gz(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".gz")


def _check_records(path: Path) -> None:
    """The file must be whole JSON, and start with a record. Checking them all would be slow."""
    with suppress(reading.EmptyFile):
        for place, (_, value) in enumerate(reading.read(path)):
            if place == 0:
                json_format.read(value)
