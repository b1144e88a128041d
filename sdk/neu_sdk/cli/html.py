"""The --html flag of `neu replay` and `neu review`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from neu_sdk.errors import InvalidValue
from neu_sdk.game import Record
from neu_sdk.records.writing import write_report
from neu_sdk.terminal.program import Arguments, Parser, file_to_write


def add_html_flag(parser: Parser) -> None:
    parser.add_argument(
        "--html", type=file_to_write, metavar="FILE", help="write the replay viewer as one file"
    )


def write_html(
    arguments: Arguments, record: Record, marks: Sequence[Mapping[str, Any]] = ()
) -> None:
    from neu_sdk.viewer import replay_page

    if arguments.html.resolve() == Path(arguments.source).resolve():
        raise InvalidValue("That would write over the record. Give --html another file.")
    write_report(arguments.html, replay_page(record, marks))
    if not arguments.json:
        print(f"Open {arguments.html.resolve().as_uri()}")
