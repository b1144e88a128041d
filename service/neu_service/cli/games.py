"""`neu-server games` and `neu-server replay`."""

from dataclasses import asdict
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, get_args

from neu_sdk.answers import Status
from neu_sdk.engine.view_format import frame_json
from neu_sdk.terminal.export_flags import Once, add_filter_flags, filters_of
from neu_sdk.terminal.narration import columns, narrate
from neu_sdk.terminal.program import Arguments, Program, add_json_flag, number, print_json
from neu_sdk.text.words import timestamp
from neu_service.cli.database_flag import add_command, archive_of, status_of

if TYPE_CHECKING:
    from neu_service.archive import GameSummary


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


def list_games(arguments: Arguments) -> int:
    """List the stored games, newest first and private ones too."""
    with archive_of(arguments) as archive:
        found = archive.games(status=arguments.status, **filters_of(arguments))
        games, has_more = list(islice(found, arguments.limit)), next(found, None)
    if arguments.json:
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
    return status_of(archive)


def replay(arguments: Arguments) -> None:
    """Tell a stored game from its log, a line a step.

    It shows every hand, also of a game that is still being played.
    """
    with archive_of(arguments) as archive:
        record = archive.record(arguments.id)
    if arguments.json:
        for frame in record.replay():
            print_json(frame_json(frame))
    else:
        print(*narrate(record), sep="\n")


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
