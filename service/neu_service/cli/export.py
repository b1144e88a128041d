"""`neu-server export`."""

import csv
from collections.abc import Iterable
from functools import lru_cache
from typing import TextIO

from neu_sdk import Record
from neu_sdk.terminal.export_flags import add_filter_flags, add_output_flag, filters_of, output_of
from neu_sdk.terminal.program import Arguments, Program
from neu_sdk.text.spreadsheets import UTF8_MARK, as_text
from neu_sdk.text.words import timestamp
from neu_service.cli.database_flag import add_command, archive_of, status_of
from neu_service.model import Logged, Player

_HEADING = """
    game step round seat player bot action card target draw total loser auto at place
    rated player_id tournament_id
"""
_timestamp = lru_cache(maxsize=1)(timestamp)  # Bots' replies have the time of the move before.


def add_to(program: Program) -> None:
    example = "neu-server export --csv --player ada --since 2026-12-01 --output ada.csv"
    parser = add_command(program, "export", run, example)
    parser.add_argument("--csv", action="store_true", help="one row a move, instead of records")
    add_output_flag(parser)
    add_filter_flags(parser)


def run(arguments: Arguments) -> int:
    """Write the finished games as JSON Lines, or their moves as CSV.

    It streams, oldest game first. A damaged game is named and left out, and it then exits with 1.
    """
    filters = filters_of(arguments)
    with archive_of(arguments) as archive, output_of(arguments) as output:
        if arguments.csv:
            _write_csv(output, archive.logs(**filters))
        else:
            output.writelines(f"{record.to_json()}\n" for record in archive.records(**filters))
        return status_of(archive)


def _write_csv(output: TextIO, games: Iterable[tuple[Record, list[Logged]]]) -> None:
    output.write(UTF8_MARK + ",".join(_HEADING.split()) + "\r\n")
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    for record, log in games:
        seats = list(zip(record.players, record.player_ids or (), strict=True))
        players = [(as_text(name), int(id == Player.built_in(name).id)) for name, id in seats]
        places = {seat: place for place, seat in enumerate(record.ranking or (), 1)}
        for entry, at in log:
            card = entry.card.points if entry.card and entry.card.is_number else entry.card
            draw = None if entry.draw is None else int(entry.draw)
            writer.writerow(
                (
                    *(record.id, entry.step, entry.round, entry.seat, *players[entry.seat]),
                    *(entry.action, card, entry.target, draw, entry.total, entry.loser),
                    *(int(entry.auto), _timestamp(at), places[entry.seat]),
                    *(int(bool(record.rated)), seats[entry.seat][1], record.tournament_id),
                )
            )
