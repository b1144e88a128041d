"""Keeps a spreadsheet from misreading a CSV file."""

import re

UTF8_MARK = "\ufeff"
"""At the start of a file, it tells Excel that the file is UTF-8."""

# What starts with a letter, and yet is a truth value, a gap or a date to a spreadsheet or pandas.
_NOT_TEXT = re.compile(
    r"true|false|n/?a|nan|null|none|inf(inity)?"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*",
    re.IGNORECASE,
)


def as_text(name: str) -> str:
    """Put an apostrophe before a name that would be read as a formula, a number or a date."""
    return name if name[:1].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"
