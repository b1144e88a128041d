"""The standings as text for a terminal, and as CSV for a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Protocol

from neu_sdk.round_robin.scores import ERROR_RATE
from neu_sdk.text.layout import UTF8_MARK, as_text, columns


class Line(Protocol):
    """What a line of the standings has, whether it was counted here or read from a server."""

    @property
    def rank(self) -> int | None: ...
    @property
    def name(self) -> str: ...
    @property
    def games(self) -> int: ...
    @property
    def score(self) -> float | None: ...
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...


Columns = Mapping[str, Sequence[object]]
"""More columns, by heading, each with a value for every line."""


def standings_rows(
    lines: Sequence[Line], more: Columns | None = None, error_rate: float = ERROR_RATE
) -> list[list[str]]:
    """Return the headings, and then the cells of each line, as people read them."""
    more = more or {}
    rows = [["rank", "name", "score", f"{confidence(error_rate)} interval", "games", *more]]
    for line, *cells in zip(lines, *more.values(), strict=True):
        if line.score is not None:
            score = [f"{line.score:.1%}", f"{line.low:.1%} to {line.high:.1%}"]
        else:
            score = ["-", "withdrawn" if getattr(line, "withdrawn", False) else "-"]
        rows.append(
            [str(_rank(line) or "-"), line.name, *score, f"{line.games:,}", *map(str, cells)]
        )
    return rows


def standings_text(lines: Sequence[Line], more: Columns | None = None) -> str:
    """Return the standings in columns. Names are safe to print."""
    return "\n".join(columns(standings_rows(lines, more)))


def standings_csv(lines: Sequence[Line], more: Columns | None = None) -> str:
    """Return a CSV file, to be written as UTF-8 with its line ends unchanged."""
    more = more or {}
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(as_text, ["rank", "name", "games", "score", "low", "high", *more]))
    for line, *cells in zip(lines, *more.values(), strict=True):
        values = (_rank(line), line.name, line.games, line.score, line.low, line.high, *cells)
        writer.writerow(map(_cell, values))
    return UTF8_MARK + file.getvalue()


def confidence(error_rate: float) -> str:
    return f"{100 * (1 - error_rate):.10g}%"


def _rank(line: Line) -> int | None:
    """One with no score, such as one that is withdrawn, has earned no place."""
    return None if line.score is None else line.rank


def _cell(value: object) -> object:
    match value:
        case str():
            return as_text(value)
        case bool():
            return int(value)
        case float():
            return f"{value:.4f}"
    return value
