"""Writes records and reports as UTF-8, and never at the cost of games that were saved before.

A file is compressed if its name ends in .gz.
"""

import gzip
import io
import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from threading import Lock
from typing import TextIO

from neu_sdk import files
from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.files import ClaimedFile, is_named_gz
from neu_sdk.records import json_format, reader
from neu_sdk.text.words import encoding_of, printable

_COMPRESSION = 6
_RECORD_START = b'{"format":"neu-record",'


@contextmanager
def claim_output(name: str | os.PathLike[str], *, wait: float = 0) -> Iterator[ClaimedFile]:
    """As `files.claim`. It refuses a database, which cannot be renamed while it is in use."""
    with files.claim(name, wait=wait) as file:
        if _start_of(file).startswith(b"SQLite format 3\0"):
            raise InvalidValue(f"Cannot write {file.name}: It is a database. Name another file.")
        yield file


@contextmanager
def replacing(file: ClaimedFile, *, keep_old: bool, sync: bool = True) -> Iterator[TextIO]:
    """Yield a stream, which becomes the file unless the block raises. Line ends stay as written."""
    with (
        file.draft(keep_old=keep_old, sync=sync) as draft,
        _opened(draft, file.name) as raw,
        io.TextIOWrapper(raw, "utf-8", "backslashreplace", newline="") as stream,
    ):
        yield stream


def write_report(name: str | os.PathLike[str], text: str) -> None:
    """Write a page or a table. It replaces an earlier one, but a file of games is kept."""
    with claim_output(name) as file:
        holds_games = file.has_contents and reader.has_records(file.path)
        with replacing(file, keep_old=holds_games) as stream:
            stream.write(text)


class RecordWriter:
    """Saves records as their games end. Between two of them, the file is whole. Close it."""

    def __init__(self, file: ClaimedFile, *, append: bool) -> None:
        """Without `append`, an earlier file is kept under another name.

        With it, `InvalidValue` is raised for a file in which the records would be unreadable.
        """
        self._file, self._lock = file, Lock()
        with file.explaining():
            kept = None if append else file.keep_old()
            if file.has_contents:
                _make_ready_for_more(file)
            self._raw = file.path.open("ab", buffering=0)
            if kept:
                files.copy_permissions(kept, file.path)

    def add(self, line: str) -> None:
        data = f"{line}\n".encode(errors="backslashreplace")
        if is_named_gz(self._file.name):
            data = gzip.compress(data, _COMPRESSION)  # A gzip file is a series of such parts.
        with self._lock, self._file.explaining():
            written = 0
            try:
                while written < len(data):
                    written += self._raw.write(data[written:])
            except OSError:
                if written and not self._file.is_stream:
                    self._raw.truncate(self._raw.tell() - written)
                raise

    def close(self) -> None:
        with self._lock, self._file.explaining(), self._raw:
            if not self._file.is_stream:
                os.fsync(self._raw.fileno())


def _make_ready_for_more(file: ClaimedFile) -> None:
    is_cut = False
    try:
        try:
            _check_records(file.path)
        except reader.CutShort:
            is_cut = True
        if _start_of(file).startswith(reader.GZIP_MARK) != is_named_gz(file.name):
            raise RecordError("Rename it: .gz is for compressed files.")
        chunks = filter(None, reader.bytes_up_to_cut(file.path))
        first = next(chunks, b"\n")
        if not encoding_of(first).startswith("utf-8"):
            raise RecordError("Save it as UTF-8, or name a new file.")
        [last] = deque(chain([first], chunks), maxlen=1)
        if is_cut or not last.endswith(b"\n") or _ends_in_zeros(file.path):
            _end_with_a_whole_line(file)
    except RecordError as error:
        raise InvalidValue(f"Cannot add to {file.name}. {error}") from None


def _ends_in_zeros(path: Path) -> bool:
    """A power cut can leave them. Python reads past them, but `gunzip` would drop what follows."""
    with path.open("rb") as stream:
        stream.seek(max(path.stat().st_size - 4, 0))
        return stream.read() == bytes(4)


def _end_with_a_whole_line(file: ClaimedFile) -> None:
    """A record that a kill cut short is dropped. Any other last line gets its line end."""
    last = bytearray()
    with file.draft() as draft:
        with _opened(draft, file.name) as new:
            for chunk in reader.bytes_up_to_cut(file.path):
                lines, line_end, rest = chunk.rpartition(b"\n")
                if line_end:
                    new.write(last + lines + line_end)
                    last.clear()
                last += rest
            last = last.rstrip(b"\0")
            is_dropped = last and _is_part_of_a_record(last)
            if last and not is_dropped:
                new.write(last + b"\n")
        _check_records(draft)
    if is_dropped:
        said = f"The last game in {file.name} was cut short, and is removed. The others stay."
        print(printable(said), file=sys.stderr)


def _is_part_of_a_record(line: bytearray) -> bool:
    with suppress(json.JSONDecodeError):
        json.JSONDecoder().raw_decode(line.decode(errors="replace"))
        return False
    return _RECORD_START.startswith(line[: len(_RECORD_START)])


@dataclass
class _NoField:
    pass


def _check_records(path: Path) -> None:
    """The file must be whole JSON, and start with a record. Checking them all would be slow."""
    with suppress(reader.EmptyFile):
        for _, value in islice(reader.read(path), 1):
            json_format.read(value)
        deque(reader.skim(path, _NoField), maxlen=0)


def _start_of(file: ClaimedFile) -> bytes:
    if not file.has_contents:
        return b""
    with file.explaining(), file.path.open("rb") as stream:
        return stream.read(16)


@contextmanager
def _opened(draft: Path, name: Path) -> Iterator[io.BufferedWriter | gzip.GzipFile]:
    with draft.open("wb") as plain:
        if is_named_gz(name):
            with gzip.GzipFile(name.name, "wb", _COMPRESSION, plain) as compressed:
                yield compressed
        else:
            yield plain
