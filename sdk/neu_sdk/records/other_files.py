"""Recognises the files that people take for record files, and says what reads them."""

import json
import re

from neu_sdk.errors import RecordError

_BY_FIRST_BYTES = {
    rb"SQLite format 3\0": (
        "a SQLite database. `neu-server games --database FILE` lists its games, and "
        "`neu-server replay` and `neu-server export` read them"
    ),
    rb"\x37\x7f\x06[\x82\x83]": (
        "SQLite's write-ahead log. Keep it beside its database, and read that with "
        "`neu-server games --database FILE`"
    ),
    rb"PGDMP|--\r?\n-- PostgreSQL": (
        "a dump of a PostgreSQL database. Restore it, and read it with `neu-server export`"
    ),
    rb"PK\x03\x04.*xl/": "a spreadsheet. `neu-server export` without --csv writes records",
    rb"PK(\x03\x04|\x05\x06)": "a zip archive. Unpack it with `unzip`, and give a file from it",
    rb".{256}\0ustar": "a tar archive. Unpack it with `tar -xf`, and give a file from it",
    rb"BZh\d": "compressed with bzip2. Unpack it with `bunzip2`",
    rb"\xfd7zXZ": "compressed with xz. Unpack it with `unxz`",
    rb"\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it with `unzstd`",
    rb"\x1f\x8b": "compressed twice. Unpack it once with `gunzip`",
}
_BY_FIRST_TEXT = {
    r'"?\w[\w ]*+"?([,;\t]"?[\w .-]*+"?){2,}\r?\n': (
        "a CSV table, for a spreadsheet or pandas. `neu-server export` without --csv writes records"
    ),
    r"\s*<(!doctype )?html": "a web page. Open it in a browser",
}


def refuse_other_kinds(start: bytes) -> None:
    """Raise `RecordError` if a file that starts so is of a known kind that holds no records."""
    start = start[:4096]
    text = start.decode(json.detect_encoding(start), errors="replace")
    kinds = [kind for mark, kind in _BY_FIRST_BYTES.items() if re.match(mark, start, re.DOTALL)]
    kinds += [kind for mark, kind in _BY_FIRST_TEXT.items() if re.match(mark, text, re.IGNORECASE)]
    if kinds:
        raise RecordError(f"This is not a file of records. It is {kinds[0]}.")
