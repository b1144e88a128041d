"""The flags that several commands have: numbers, files, names, house rules and filters."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict

from neu_sdk.engine.rules import HOUSE_RULES, HouseRule, Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.files import why_not_writable
from neu_sdk.terminal.program import Parser
from neu_sdk.text.dates import span
from neu_sdk.text.words import grouped_number, printable, quoted


class UsualLimit(float):
    """A time limit that the user has not asked for. A game played alone is not held to it."""


USUAL_LIMIT = UsualLimit(30)


def number(least: int, most: int | None = None) -> Callable[[str], int]:
    """Return an argument type for a whole number within bounds."""

    def read(text: str) -> int:
        value = grouped_number(text)
        if value is None or value < least or (most is not None and value > most):
            bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"give a whole number {bounds}, not {quoted(text)}")
        return value

    return read


def file_to_write(text: str) -> Path:
    """An argument type, so that a wrong path is refused before the work and not after it."""
    if cause := why_not_writable(text):
        raise argparse.ArgumentTypeError(f"cannot write {printable(text)}: {cause}")
    return Path(text)


def add_names_flag(parser: Parser, flag: str, metavar: str, help: str) -> None:
    """Add a flag for a list of names, which may be repeated."""
    parser.add_argument(flag, nargs="+", action="extend", default=[], metavar=metavar, help=help)


def add_json_flag(parser: Parser) -> None:
    parser.add_argument("--json", dest="as_json", action="store_true", help="report as JSON")


def add_logs_flag(parser: Parser) -> None:
    about = "write what each bot prints to a file there; default: standard error"
    parser.add_argument("--logs", type=Path, metavar="DIR", help=about)


def add_export_flags(parser: Parser) -> None:
    about = "one row for each action, instead of records"
    parser.add_argument("--csv", dest="as_csv", action="store_true", help=about)
    about = "compressed if it ends in .gz; default: standard output"
    parser.add_argument("--output", metavar="FILE", help=about)
    add_filter_flags(parser)


def add_rule_flags(parser: Parser) -> None:
    """The command gets them as `rules`."""
    add = parser.add_argument_group("house rules").add_argument
    for rule in HOUSE_RULES:
        flag, name, default = _flag(rule), rule.name, rule.default
        if rule.bounds:
            about = f"{rule.about} (default: {default})"
            kind = number(*rule.bounds)
            add(flag, dest=name, default=default, type=kind, metavar="N", help=about)
        else:
            add(flag, dest=name, action="store_false" if default else "store_true", help=rule.about)
    parser.bundle("rules", Rules)


def flags_for(rules: Rules) -> list[str]:
    return [
        f"{_flag(rule)}={value}" if rule.bounds else _flag(rule)
        for rule in HOUSE_RULES
        if (value := getattr(rules, rule.name)) != rule.default
    ]


def _flag(rule: HouseRule) -> str:
    return rule.flag or ("--no-" if rule.default is True else "--") + rule.name.replace("_", "-")


class Once(argparse.Action):
    """Refuses a second value, which argparse would put in place of the first without a word."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        value = self.const if self.nargs == 0 else values
        if getattr(namespace, self.dest) not in (None, value):
            raise argparse.ArgumentError(self, "it contradicts an earlier flag")
        setattr(namespace, self.dest, value)


class Filters(TypedDict):
    """As `Client.records` and `Archive.records` take them."""

    players: list[str]
    since: str | None
    until: str | None
    rated: bool | None
    tournament: str | None


def add_filter_flags(parser: Parser) -> None:
    """The command gets them as `filters`."""
    about = "A game has to fit them all. A DATE is a month, a day or a time, by default in UTC."
    add = parser.add_argument_group("filters", about).add_argument
    add("--player", action="append", metavar="NAME", help="games of NAME; repeat it for a pair")
    add("--since", action=Once, type=_date, metavar="DATE", help="finished then, or later")
    add("--until", action=Once, type=_date, metavar="DATE", help="finished then, or earlier")
    add("--rated", action=Once, nargs=0, const=True, help="matches only")
    add("--unrated", action=Once, nargs=0, const=False, dest="rated", help="all but matches")
    add("--tournament", action=Once, metavar="ID", help="a tournament's id or link")
    parser.bundle("filters", _filters)


def _filters(
    player: list[str] | None,
    since: str | None,
    until: str | None,
    rated: bool | None,
    tournament: str | None,
) -> Filters:
    players = [name for name in player or () if name]
    return Filters(players=players, since=since, until=until, rated=rated, tournament=tournament)


def _date(text: str) -> str:
    try:
        span(text)
    except InvalidValue as error:
        raise argparse.ArgumentTypeError(str(error).rstrip(".")) from None
    return text
