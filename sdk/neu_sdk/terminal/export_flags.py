"""The flags that choose stored games, and that say where they are written."""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from neu_sdk.errors import InvalidValue
from neu_sdk.records.writing import claim_output, replacing
from neu_sdk.terminal.program import Arguments, Parser
from neu_sdk.text.dates import span


class Once(argparse.Action):
    """Refuses a second value, which argparse would put in place of the first without a word."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        value = self.const if self.nargs == 0 else values
        if getattr(namespace, self.dest) not in (None, value):
            raise argparse.ArgumentError(self, "it contradicts an earlier flag")
        setattr(namespace, self.dest, value)


def add_filter_flags(parser: Parser) -> None:
    about = "A game has to fit them all. A DATE is a month, a day or a time, by default in UTC."
    add = parser.add_argument_group("filters", about).add_argument
    add("--player", action="append", metavar="NAME", help="has a seat; repeat it for games of both")
    add("--since", action=Once, type=_date, metavar="DATE", help="finished then, or later")
    add("--until", action=Once, type=_date, metavar="DATE", help="finished then, or earlier")
    add("--rated", action=Once, nargs=0, const=True, help="matches only")
    add("--unrated", action=Once, nargs=0, const=False, dest="rated", help="all but matches")
    add("--tournament", action=Once, metavar="ID", help="a tournament's id or link")


def filters_of(arguments: Arguments) -> dict[str, Any]:
    """Return them as `Client.records` and `Archive.records` take them."""
    names = ("since", "until", "rated", "tournament")
    players = [name for name in arguments.player or () if name]
    return {"players": players} | {name: getattr(arguments, name) for name in names}


def add_output_flag(parser: Parser) -> None:
    about = "compressed if it ends in .gz; default: standard output"
    parser.add_argument("--output", metavar="FILE", help=about)


@contextmanager
def output_of(arguments: Arguments) -> Iterator[TextIO]:
    """A file appears only once it is whole, so that nobody takes a part for it."""
    if arguments.output in (None, "-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    with claim_output(arguments.output) as file, replacing(file, keep_old=True) as stream:
        yield stream


def _date(text: str) -> str:
    try:
        span(text)
    except InvalidValue as error:
        raise argparse.ArgumentTypeError(str(error).rstrip(".")) from None
    return text
