"""The --html flag of the commands that read a record."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from neu_sdk.errors import InvalidValue
from neu_sdk.records.record import Record
from neu_sdk.terminal.program import Arguments, Parser


def add_html_flag(parser: Parser) -> None:
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write the replay viewer as one file"
    )


def write_html(
    arguments: Arguments, record: Record, marks: Sequence[Mapping[str, Any]] = ()
) -> None:
    from neu_sdk.viewer import replay_page

    if arguments.html.resolve() == Path(arguments.source).resolve():
        raise InvalidValue("That would write over the record. Give --html another file.")
    arguments.html.write_text(replay_page(record, marks), encoding="utf-8")
    if not arguments.json:
        print(f"Open {arguments.html.resolve().as_uri()}")
