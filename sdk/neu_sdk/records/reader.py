"""Reads the JSON values in a record file, however it was saved."""

import codecs
import gzip
import io
import json
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from types import SimpleNamespace
from typing import Any, BinaryIO, TypeVar

from neu_sdk.errors import RecordError
from neu_sdk.records.json_format import FORMAT, parse_line
from neu_sdk.text.words import encoding_of, printable, quoted

Source = str | os.PathLike[str] | BinaryIO
Value = TypeVar("Value")
_ValueAt = Callable[[str, int], tuple[Value, int]]
"""Reads the JSON value that starts at a place in a text, and returns it with its end."""

_any_value: _ValueAt[object] = json.JSONDecoder().raw_decode

MAX_RECORD_SIZE = 16 * 2**20
MAX_BRACKETS = 1_000_000  # A record of the largest size has room for 600,000 actions.
MAX_GAP_SIZE = 2**20
GZIP_MARK = b"\x1f\x8b"
_CHUNK = 2**18
_ONLY_JSON = "Records are JSON, plain or gzipped, and not an archive, a table or a database."
_NEXT_RECORD = re.compile(r"\}\r?\n(?:\{|\Z)")
_BETWEEN_RECORDS = re.compile(
    r"""(?x)(?:
        [\s\[\],]++        # Records may stand one a line, indented, or in a list.
      | [\ufeff\x1a]       # Files joined with `cat` have marks in the middle; DOS adds Ctrl-Z.
      | ```(?:\w*\r?\n)?   # A record copied from a chat may bring its fence.
      | (?://|\#).*\n      # People write notes above one.
    )*+"""
)
_LAST_NOTE = re.compile(r"((//|#).*)?")  # It needs no line end.
# What is left of a token that the end of the file cuts: a word, a number or an escape.
_CUT_TOKEN = re.compile(r"t(ru?)?|f(a(ls?)?)?|n(ul?)?|[.eE]?[-+]?|\\?u[0-9a-f]{0,4}")


class EmptyFile(RecordError):
    """A file holds no record, and nothing else either."""


class CutShort(RecordError):
    """A file ends too early. All the records before that place have been read."""


def read(source: Source) -> Iterator[tuple[int, object]]:
    """Yield each value for `json_format.read`, after its line: at least one, or `RecordError`."""
    return ((line, value) for line, (value, _) in _read(source, _record_at))


def parse(text: str) -> object:
    """As `read`, for a text that `skim` has yielded."""
    return _record_at(f"{text}\n", 0)[0][0]


def skim(source: Source, kind: type[Value]) -> Iterator[tuple[int, Value, str]]:
    """As `read`, but only the fields that the class `kind` has, and then the value's text."""
    import msgspec  # Commands and bots start sooner without it.

    head_at = partial(_value_at, [msgspec.json.Decoder(kind).decode])
    for line, (value, text) in _read(source, head_at):
        try:
            fields = value if isinstance(value, dict) else {}
            head = value if isinstance(value, kind) else msgspec.convert(fields, kind)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise RecordError(f"Line {line}: {printable(str(error))}.") from None
        yield line, head, text


def _record_at(text: str, start: int) -> tuple[tuple[object, str], int]:
    import msgspec

    return _value_at([parse_line, msgspec.json.decode], text, start)


def _value_at(
    line_parsers: Iterable[Callable[[str], object]], text: str, start: int
) -> tuple[tuple[object, str], int]:
    """These are many times quicker, but only `json` finds a value's end, and a fault's place."""
    import msgspec

    if (end := text.find("\n", start)) > 0:
        line = text[start:end]
        for parser in line_parsers:
            try:
                return (parser(line), line), end
            except (msgspec.DecodeError, ValueError):
                pass
    value, end = _any_value(text, start)
    return (value, text[start:end]), end


def _read(source: Source, value_at: _ValueAt[Value]) -> Iterator[tuple[int, Value]]:
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as stream:
                yield from _values(_text(_unpacked(stream)), value_at)
        else:
            yield from _values(_text(_unpacked(source)), value_at)
    except OSError as error:
        name = printable(str(error.filename or "the file"))
        raise RecordError(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise CutShort("The file is cut short, inside a character.") from None
        raise RecordError(
            f"The file is not UTF-8 or UTF-16 text. Save it as UTF-8. {_ONLY_JSON}"
        ) from None


def has_records(path: os.PathLike[str], *, least: int = 1) -> bool:
    """Whether a file has that many records near its start. They may be damaged."""
    text = ""
    with suppress(RecordError), open(path, "rb") as stream:
        for piece in _text(_unpacked(stream), errors="replace"):
            text += piece
            if text.count(f'"{FORMAT}"') >= least:
                return True
            if len(text) > MAX_GAP_SIZE:
                break
    return False


def bytes_up_to_cut(path: os.PathLike[str]) -> Iterator[bytes]:
    """Yield a file's contents, unpacked if it is compressed, as far as they go."""
    with suppress(CutShort), open(path, "rb") as stream:
        yield from _unpacked(stream)


def _unpacked(stream: BinaryIO) -> Iterator[bytes]:
    start = stream.read(len(GZIP_MARK))
    if isinstance(start, str):
        raise RecordError("Give the file's path, or open it in binary mode: open(path, 'rb').")
    if start != GZIP_MARK:
        yield start + stream.read(_CHUNK)
        yield from iter(partial(stream.read, _CHUNK), b"")
        return
    mark = io.BytesIO(start)  # A pipe cannot be wound back.
    whole: Any = SimpleNamespace(read=lambda size: mark.read(size) or stream.read(size))
    try:
        with gzip.open(whole) as file:  # Unlike `read`, `read1` yields all that is before a cut.
            yield from iter(partial(file.read1, _CHUNK), b"")
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        # A cut after the first byte of a part is reported as a wrong mark.
        if isinstance(error, EOFError) or repr(GZIP_MARK[:1]) in str(error):
            raise CutShort("The gzip file is cut short.") from None
        raise RecordError("The gzip file is damaged. Copy it again.") from None


def _text(chunks: Iterator[bytes], errors: str = "strict") -> Iterator[str]:
    first = next(chunks, b"")
    return codecs.iterdecode(chain([first], chunks), encoding_of(first), errors)


def _values(chunks: Iterator[str], value_at: _ValueAt[Value]) -> Iterator[tuple[int, Value]]:
    text, end, line, gap_size, found = "", 0, 1, 0, False
    while True:
        gap = _BETWEEN_RECORDS.match(text, end)
        start = gap.end() if gap else end
        line, gap_size = line + text.count("\n", end, start), gap_size + start - end
        if gap_size > MAX_GAP_SIZE:
            raise RecordError(f"Line {line}: There is over 1 MiB of text without a record.")
        try:
            value, end = value_at(text, start)
        except json.JSONDecodeError as error:
            text, end = text[start:], 0
            # No JSON token spans lines. If a line ends after the error, more text cannot fix it.
            more = "" if "\n" in error.doc[error.pos :] else _more(chunks, text, line)
            if not more and _LAST_NOTE.fullmatch(text):
                break
            if not more:
                in_record = json.JSONDecodeError(error.msg, text, error.pos - start)
                raise _not_json(in_record, line) from None
            text += more
        except (RecursionError, ValueError):
            raise RecordError(f"Line {line}: The JSON is too deep, or a number too long.") from None
        else:
            if 4 * (end - start) > MAX_RECORD_SIZE:  # A character takes up to four bytes.
                _check_size(text[start:end], line)
            yield line, value
            if text.find("\n", start, end) > 0:  # To find none is far quicker than to count none.
                line += text.count("\n", start, end)
            gap_size, found = 0, True
    if not found:
        raise EmptyFile("The file holds no record.")


def _more(chunks: Iterator[str], so_far: str, line: int) -> str:
    """Read more of a record. Doubling its text keeps the total parsing time linear."""
    _check_size(so_far, line)
    if so_far.count("[") + so_far.count("{") > MAX_BRACKETS:
        raise RecordError(f"Line {line}: A record may hold a million lists and objects at most.")
    pieces, missing = [], min(len(so_far), MAX_RECORD_SIZE - len(so_far))
    for piece in chunks:
        pieces.append(piece)
        missing -= len(piece)
        # Whole records must come out before a fault further on in the file is raised.
        if missing < 0 or _NEXT_RECORD.search(piece):
            break
    return "".join(pieces)


def _check_size(record: str, line: int) -> None:
    if len(record.encode(errors="replace")) > MAX_RECORD_SIZE:
        raise RecordError(f"Line {line}: A record may take 16 MiB at most.")


def _not_json(error: json.JSONDecodeError, first_line: int) -> RecordError:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    after = after.rstrip("\0")  # A power cut can leave zeros in place of what was written last.
    start = f"Line {first_line + error.lineno - 1}, column {error.colno} is not valid JSON"
    if _CUT_TOKEN.fullmatch(after) or error.msg.startswith("Unterminated"):
        return CutShort(f"{start}: The record is cut short.")
    if before.endswith(",") and after[0] in "]}":
        return RecordError(f"{start}: Remove the comma before {after[0]}.")
    found = quoted(after.splitlines()[0][:20])
    cause = f"{start}: {error.msg.removesuffix(' at')}, at {found}."
    return RecordError(cause if before else f"{cause} {_ONLY_JSON}")
