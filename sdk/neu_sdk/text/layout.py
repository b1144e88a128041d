"""Lays text out for a terminal, a page or a spreadsheet. Whatever it is given stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from unicodedata import category, east_asian_width

from neu_sdk.text.words import printable

# With these classes a notebook does not read what stands between two dollar signs as a formula.
_NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'

UTF8_MARK = "\ufeff"
"""At the start of a file, it tells Excel that the file is UTF-8."""

# What starts with a letter, and yet is a truth value, a gap or a date to a spreadsheet or pandas.
_NOT_TEXT = re.compile(
    r"true|false|n/?a|nan|null|none|inf(inity)?"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*",
    re.IGNORECASE,
)


def columns(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Lay rows out in columns that line up, also with Japanese in them."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  ".join(map(padded, row, widths)).rstrip()


def width_of(text: str) -> int:
    spacing = (char for char in text if category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in spacing)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def html_text(value: object) -> str:
    """Return a value as text that is safe in an element or in a quoted attribute."""
    return escape(printable(str(value)))


def html_paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p {_NO_MATH}>{html_text(line)}</p>" for line in lines)


def html_block(text: str) -> str:
    """Return text with its lines and indents kept, as for a traceback."""
    lines = "\n".join(map(html_text, text.splitlines()))
    return f"<pre {_NO_MATH}>{lines}</pre>"


def html_table(rows: Sequence[Sequence[object]]) -> str:
    """Return a table whose first row is the headings."""
    head, body = _row("th", rows[0]), "".join(_row("td", row) for row in rows[1:])
    return f"<table {_NO_MATH}><thead>{head}</thead><tbody>{body}</tbody></table>"


def _row(tag: str, cells: Sequence[object]) -> str:
    return f"<tr>{''.join(f'<{tag}>{html_text(cell)}</{tag}>' for cell in cells)}</tr>"


def as_text(name: str) -> str:
    """Put an apostrophe before a name that would be read as a formula, a number or a date."""
    return name if name[:1].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"
