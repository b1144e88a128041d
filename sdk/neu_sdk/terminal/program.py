"""What the `neu` and `neu-server` commands have in common: how they start, explain and fail."""

import argparse
import inspect
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from neu_sdk.errors import NeuError
from neu_sdk.files import why_not_writable
from neu_sdk.text.words import counted, grouped_number, printable, quoted
from neu_sdk.version import __version__

Arguments = argparse.Namespace


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}. See {self.prog} --help.\n")


class Group:
    """A command with subcommands. Given none, it shows its help."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self._commands = parser.add_subparsers(title="commands", metavar="COMMAND")
        parser.set_defaults(run=self._explain)

    def group(self, name: str, description: str, example: str) -> "Group":
        """Add a subcommand that has subcommands of its own."""
        return Group(
            self._commands.add_parser(
                name, help=description, description=description, epilog=f"example: {example}"
            )
        )

    def command(self, name: str, run: Callable[[Arguments], int | None], example: str) -> Parser:
        """Add a subcommand. `run`'s docstring is its help, and what it returns the exit status."""
        description = inspect.getdoc(run) or ""
        parser = self._commands.add_parser(
            name,
            help=description.partition("\n")[0],
            description=description,
            epilog=f"example:\n  {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.set_defaults(run=run)
        return parser

    def _explain(self, _: Arguments) -> int:
        self._parser.print_help()
        return 2


class Program(Group):
    def __init__(self, name: str, description: str, example: str) -> None:
        parser = Parser(name, description=description, epilog=f"example: {example}")
        parser.add_argument("--version", action="version", version=f"{name} {__version__}")
        super().__init__(parser)

    def run(self, argv: Sequence[str] | None = None) -> int:
        """Run the subcommand that `argv` names, and return the exit status."""
        if isinstance(sys.stdout, io.TextIOWrapper):
            # ASCII means that no locale is set, and UTF-8 is then the better guess.
            encoding = "utf-8" if sys.stdout.encoding == "ascii" else None
            sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
        arguments = self._parser.parse_args(argv)
        try:
            status: int | None = arguments.run(arguments)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return 130
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would flush again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        except (NeuError, OSError) as error:
            print(f"{self._parser.prog}: {printable(str(error))}", file=sys.stderr)
            return 1
        return status or 0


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
    parser.add_argument("--json", action="store_true", help="report as JSON")


def print_json(value: object) -> None:
    """Print one line of JSON. It is ASCII, so it is right in any terminal and any code page."""
    print(json.dumps(value))


def report_faults(
    arguments: Arguments, games: int, steps: int, faults: dict[str, str], unread: str = ""
) -> int:
    """Print what a `verify` command found, by game, and return its exit status.

    `unread` says why the game after the last one could not be read.
    """
    verdict = f"{len(faults):,} wrong" if faults else "all is in order"
    if unread:
        verdict += " up to there, and the rest cannot be read"
        faults = faults | {str(games + 1): unread}
    if arguments.json:
        found = [{"game": game, "detail": detail} for game, detail in faults.items()]
        print_json({"games": games, "steps": steps, "faults": found})
    else:
        for game, detail in faults.items():
            print(printable(f"Game {game}: {detail}"))
        print(f"Checked {counted(games, 'game')} and {counted(steps, 'step')}: {verdict}.")
    return 1 if faults else 0
