"""`neu-server games`, `replay` and `export`: the commands that read stored games."""

from dataclasses import asdict
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, get_args

from neu_sdk.answers import Status
from neu_sdk.engine.view_format import frame_json
from neu_sdk.records.rows import CSV_HEADING
from neu_sdk.terminal.flags import (
    Filters,
    Once,
    add_export_flags,
    add_filter_flags,
    add_json_flag,
    number,
)
from neu_sdk.terminal.narration import narrate
from neu_sdk.terminal.output import open_output, print_json
from neu_sdk.terminal.program import Program
from neu_sdk.text.layout import columns
from neu_sdk.text.words import timestamp
from neu_service.cli.database import add_command

if TYPE_CHECKING:
    from neu_service.archive import Archive, GameSummary


def add_to(program: Program) -> None:
    parser = add_command(program, "games", list_games, "neu-server games --player ada")
    parser.add_argument("--status", action=Once, type=str.lower, choices=get_args(Status))
    parser.add_argument(
        "--limit", type=number(1, 100_000), default=50, metavar="N", help="default: 50"
    )
    add_json_flag(parser)
    add_filter_flags(parser)

    parser = add_command(program, "replay", replay, "neu-server replay Vq3kX9c2mT7hLw5d")
    parser.add_argument("id", metavar="ID", help="a game's id or link")
    add_json_flag(parser)

    example = "neu-server export --csv --player ada --since 2026-12-01 --output ada.csv"
    add_export_flags(add_command(program, "export", export, example))


def list_games(
    database: str | None, status: Status | None, limit: int, as_json: bool, filters: Filters
) -> int:
    """List the stored games, newest first and private ones too."""
    with _archive(database) as archive:
        found = archive.games(status=status, **filters)
        games, has_more = list(islice(found, limit)), next(found, None)
    if as_json:
        for game in games:
            fields = asdict(game).items()
            print_json({k: timestamp(v) if isinstance(v, datetime) else v for k, v in fields})
    elif games:
        heading = ("id", "created (UTC)", "status", "steps", "winner", "players")
        print(*columns([heading, *map(_row, games)]), sep="\n")
        if has_more:
            print("There are older ones. Raise --limit to see them.")
    else:
        print("No games.")
    return 1 if archive.damaged else 0


def replay(database: str | None, id: str, as_json: bool) -> None:
    """Tell a stored game from its log, a line a step.

    It shows every hand, also of a game that is still being played.
    """
    with _archive(database) as archive:
        record = archive.record(id)
    if as_json:
        for frame in record.replay():
            print_json(frame_json(frame))
    else:
        print(*narrate(record), sep="\n")


def export(database: str | None, as_csv: bool, output: str | None, filters: Filters) -> int:
    """Write the finished games as JSON Lines, or their moves as CSV.

    It streams, oldest game first. A damaged game is named and left out, and it then exits with 1.
    """
    with _archive(database) as archive, open_output(output) as stream:
        if as_csv:
            stream.write(CSV_HEADING)
            stream.writelines(archive._csv_rows(**filters))
        else:
            stream.writelines(f"{record.to_json()}\n" for record in archive.records(**filters))
        return 1 if archive.damaged else 0


def _archive(database: str | None) -> "Archive":
    from neu_service.archive import Archive

    return Archive(database or None)


def _row(game: "GameSummary") -> tuple[object, ...]:
    names = [name or "(free)" for name in game.players]
    won = "-" if game.winner is None else names[game.winner]
    return (
        game.id,
        f"{game.created_at:%Y-%m-%d %H:%M}",
        game.status,
        game.step,
        won,
        ", ".join(names),
    )
