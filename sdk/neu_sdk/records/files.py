"""Finds the JSON values in a record file, however it was saved."""

import codecs
import json
import os
import re
from collections.abc import Iterator
from typing import BinaryIO

from neu_sdk.errors import RecordError
from neu_sdk.text.words import printable, quoted

Source = str | os.PathLike[str] | BinaryIO

MAX_RECORD_SIZE = 16 * 2**20
_CHUNK = 2**18
_BETWEEN_RECORDS = re.compile(
    r"""(?x)(?:
        [\s\[\],]          # Records may stand one a line, indented, or in a list.
      | [\ufeff\x1a]       # Files joined with `cat` have marks in the middle; DOS adds Ctrl-Z.
      | ```(?:\w*\r?\n)?   # A record copied from a chat may bring its fence.
      | (?://|\#).*\n      # People write notes above one.
    )*+"""
)


def read(source: Source) -> Iterator[tuple[int, object]]:
    """Yield each value with the line that it starts on: at least one, or `RecordError`."""
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as stream:
                yield from _values(_text(stream))
        else:
            yield from _values(_text(source))
    except OSError as error:
        name = printable(str(error.filename or "the file"))
        raise RecordError(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeError:
        raise RecordError("The file is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def _text(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(_CHUNK)
    if isinstance(chunk, str):
        raise RecordError("Give the file's path, or open it in binary mode: open(path, 'rb').")
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))()
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _values(chunks: Iterator[str]) -> Iterator[tuple[int, object]]:
    decoder = json.JSONDecoder()
    text, line, found = "", 1, False
    while True:
        gap = _BETWEEN_RECORDS.match(text)
        start = gap.end() if gap else 0
        text, line = text[start:], line + text.count("\n", 0, start)
        try:
            value, end = decoder.raw_decode(text)
        except json.JSONDecodeError as error:
            # No token spans lines, so with a line's end after it, more text cannot mend an error.
            more = None if "\n" in text[error.pos :] else next(chunks, None)
            if more is None and not text:
                break
            if more is None:
                raise _not_json(error, line) from None
            if len(text) > MAX_RECORD_SIZE:
                raise RecordError(f"Line {line}: A record may take 16 MiB at most.") from None
            text += more
        except (RecursionError, ValueError):
            raise RecordError(f"Line {line}: The JSON is too deep, or a number too long.") from None
        else:
            yield line, value
            text, line, found = text[end:], line + text.count("\n", 0, end), True
    if not found:
        raise RecordError("The file holds no record.")


def _not_json(error: json.JSONDecodeError, first_line: int) -> RecordError:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after or error.msg.startswith("Unterminated"):
        cause = "The record is cut short"
    elif before.endswith(",") and after[0] in "]}":
        cause = f"Remove the comma before {after[0]}"
    else:
        cause = f"{error.msg.removesuffix(' at')}, at {quoted(after.splitlines()[0][:20])}"
    place = f"Line {first_line + error.lineno - 1}, column {error.colno}"
    return RecordError(f"{place} is not valid JSON: {cause}.")
