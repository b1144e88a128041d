"""`neu-server export`."""

import argparse
import csv
import io
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import TextIO

from neu_sdk import NeuError
from neu_sdk.for_service import UTF8_MARK, Arguments, Program, as_text, printable, quoted, timestamp
from neu_service.cli.database_flag import add_command, opened, players_named
from neu_service.model import Logged, Table

_HEADING = "game step round seat player bot action card target draw total loser auto at place"


def add_to(program: Program) -> None:
    example = "neu-server export --csv --player ada --since 2026-12-01 --output ada.csv"
    parser = add_command(program, "export", run, example)
    parser.add_argument("--csv", action="store_true", help="one row a move, instead of records")
    parser.add_argument("--player", metavar="NAME", help="only the games of this player")
    parser.add_argument(
        "--since", type=_start, metavar="DATE", help="finished on this day, or time, or later"
    )
    parser.add_argument(
        "--until", type=_end, metavar="DATE", help="finished on this day, or time, or earlier"
    )
    parser.add_argument("--output", metavar="FILE", help="a new file; default: standard output")


def run(arguments: Arguments) -> None:
    """Write the finished games as JSON Lines, or their moves as CSV.

    It streams, oldest game first. Dates and times are in UTC unless they name an offset.
    """
    from neu_service.store.archive import finished_games
    from neu_service.usecases.history import record_of

    with opened(arguments, read_only=True) as service:
        stored = finished_games(
            service.store.database,
            players=players_named(service, arguments.player) if arguments.player else None,
            since=arguments.since,
            before=arguments.until,
        )
        games = ((game.table(), game.log()) for game in stored)
        with _output(arguments.output) as output:
            if arguments.csv:
                _write_csv(output, games)
            else:
                output.writelines(f"{record_of(*game).to_json()}\n" for game in games)


@contextmanager
def _output(path: str | None) -> Iterator[TextIO]:
    if path in (None, "-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    try:
        with open(str(path), "x", encoding="utf-8", newline="") as file:
            yield file
    except FileExistsError:
        raise NeuError(f"{printable(str(path))} exists. Remove it, or name another file.") from None


def _write_csv(output: TextIO, games: Iterable[tuple[Table, list[Logged]]]) -> None:
    output.write(UTF8_MARK + ",".join(_HEADING.split()) + "\r\n")
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    for table, log in games:
        players = [(as_text(player.name), int(player.bot)) for player in table.players]
        ranking = (table.game and table.game.ranking) or ()
        for entry, at in log:
            card = entry.card.points if entry.card and entry.card.is_number else entry.card
            draw = None if entry.draw is None else int(entry.draw)
            writer.writerow(
                (
                    *(table.id, entry.step, entry.round, entry.seat, *players[entry.seat]),
                    *(entry.action, card, entry.target, draw, entry.total, entry.loser),
                    *(int(entry.auto), timestamp(at), ranking.index(entry.seat) + 1),
                )
            )


def _start(text: str) -> datetime:
    return _span(text)[0]


def _end(text: str) -> datetime:
    return _span(text)[1]


def _span(typed: str) -> tuple[datetime, datetime]:
    """Return the first moment of a day or a time, and the first one after it."""
    text = unicodedata.normalize("NFKC", typed).strip().upper()
    try:
        if day := re.fullmatch(r"(\d{4})\D(\d\d?)\D(\d\d?)日?|(\d{4})(\d\d)(\d\d)", text):
            year, month, date = (int(part) for part in day.groups() if part)
            start = datetime(year, month, date, tzinfo=UTC)
            return start, start + timedelta(days=1)
        time = datetime.fromisoformat(text)
        start = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
        return start, start + timedelta(microseconds=1)
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError(
            f"give the year first, as in 2026-12-25 or 2026-12-25T09:30, not {quoted(typed)}"
        ) from None
