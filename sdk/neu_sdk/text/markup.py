"""Text as HTML, for notebooks and reports. Whatever it is given stays text."""

from collections.abc import Iterable, Sequence
from html import escape

from neu_sdk.text.words import printable

# With these classes a notebook does not read what stands between two dollar signs as a formula.
_NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'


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
