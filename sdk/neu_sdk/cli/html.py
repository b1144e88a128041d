"""The --html flag, and the check of a file that a command is to write."""

from argparse import ArgumentTypeError
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from neu_sdk.errors import InvalidValue
from neu_sdk.game import Record
from neu_sdk.records.files import open_for_writing, why_not_writable
from neu_sdk.terminal.program import Arguments, Parser
from neu_sdk.text.words import printable


def add_html_flag(parser: Parser) -> None:
    parser.add_argument(
        "--html", type=file_to_write, metavar="FILE", help="write the replay viewer as one file"
    )


def file_to_write(text: str) -> Path:
    """An argument type, so that a wrong path is refused before the work and not after it."""
    if cause := why_not_writable(text):
        raise ArgumentTypeError(f"cannot write {printable(text)}: {cause}")
    return Path(text)


def write_html(
    arguments: Arguments, record: Record, marks: Sequence[Mapping[str, Any]] = ()
) -> None:
    from neu_sdk.viewer import replay_page

    if arguments.html.resolve() == Path(arguments.source).resolve():
        raise InvalidValue("That would write over the record. Give --html another file.")
    page = replay_page(record, marks)
    with open_for_writing(arguments.html) as file:
        file.write(page)
    if not arguments.json:
        print(f"Open {arguments.html.resolve().as_uri()}")
