"""How the `neu` and `neu-server` commands start, explain themselves, fail and stop."""

import argparse
import inspect
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import NoReturn

from neu_sdk.errors import NeuError
from neu_sdk.signals import stop_signals
from neu_sdk.text.words import printable
from neu_sdk.version import __version__

Command = Callable[..., int | None]
"""It takes its flags as arguments, and may return an exit status. Its docstring is its help."""

_CLEAN_UP_SECONDS = 5


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Report a mistake in one line."""
        self.exit(2, f"{self.prog}: {printable(message)}. See {self.prog} --help.\n")

    def bundle(self, name: str, build: Callable[..., object]) -> None:
        """Call `build` with the flags that it takes, and give the command the result as `name`."""
        self.set_defaults(bundles=(self.get_default("bundles") or {}) | {name: build})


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

    def command(self, name: str, run: Command, example: str) -> Parser:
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

    def _explain(self) -> int:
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
        given = vars(self._parser.parse_args(argv))
        run: Command = given.pop("run")
        try:
            for name, build in given.pop("bundles", {}).items():
                flags = inspect.signature(build).parameters
                given[name] = build(**{flag: given.pop(flag) for flag in flags})
            status = run(**given)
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


@contextmanager
def orderly_stop() -> Iterator[Callable[[], None]]:
    """Treat `kill` and a closed terminal as Ctrl-C, and let no second one cut the clean-up short.

    The notes on the `KeyboardInterrupt`, which say who was thinking, are printed. It yields a
    function that raises it again, for where a bot's `except:` or a finaliser may have swallowed it.
    """
    ignore_until = 0.0

    def stop(*_: object) -> None:
        nonlocal ignore_until
        if monotonic() >= ignore_until:
            ignore_until = monotonic() + _CLEAN_UP_SECONDS
            raise KeyboardInterrupt

    def check() -> None:
        if ignore_until:
            raise KeyboardInterrupt

    numbers = stop_signals()
    # One that is ignored, as under nohup, stays so.
    before = {n: signal.signal(n, stop) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield check
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", ()):
            print(printable(note), file=sys.stderr)
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
