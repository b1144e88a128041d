"""`neu-server games` and `neu-server replay`."""

from typing import get_args

from neu_sdk.for_service import (
    Arguments,
    Program,
    add_json_flag,
    columns,
    frame_json,
    narrate,
    number,
    print_json,
    printable,
    timestamp,
)
from neu_service.cli.database_flag import add_command, opened
from neu_service.model import Status, Table


def add_to(program: Program) -> None:
    parser = add_command(program, "games", list_games, "neu-server games --player ada")
    parser.add_argument("--status", type=str.lower, choices=get_args(Status))
    parser.add_argument("--player", metavar="NAME", help="only the games of this player")
    parser.add_argument(
        "--limit", type=number(1, 100_000), default=50, metavar="N", help="default: 50"
    )
    add_json_flag(parser)

    parser = add_command(program, "replay", replay, "neu-server replay Vq3kX9c2mT7hLw5d")
    parser.add_argument("id", metavar="ID", help="a game's id, as `neu-server games` shows it")
    add_json_flag(parser)


def list_games(arguments: Arguments) -> None:
    """List the stored games, newest first and private ones too."""
    from neu_service.usecases import finding_games

    with opened(arguments, read_only=True) as service:
        page = finding_games.page(
            service,
            finding_games.operators_search(
                service,
                finding_games.Filter(
                    status=arguments.status, player=[arguments.player] if arguments.player else []
                ),
            ),
            arguments.limit,
            None,
            newest_first=True,
        )
    if arguments.json:
        for table in page.items:
            print_json(_summary(table))
    elif page.items:
        heading = ("id", "created (UTC)", "status", "steps", "winner", "players")
        print(*columns([heading, *map(_row, page.items)]), sep="\n")
        if page.next:
            print("There are older ones. Raise --limit to see them.")
    else:
        print("No games.")


def replay(arguments: Arguments) -> None:
    """Tell a stored game from its log, a line a step.

    It shows every hand, also of a game that is still being played.
    """
    from neu_service.usecases import history

    with opened(arguments, read_only=True) as service:
        table = service.table(printable(arguments.id.strip()))
        history.checked(service, table, log := history.log_of(service, table))
        record = history.record_of(table, log)
    if arguments.json:
        for frame in record.replay():
            print_json(frame_json(frame))
    else:
        print(*narrate(record), sep="\n")


def _summary(table: Table) -> dict[str, object]:
    return {
        "id": table.id,
        "created_at": timestamp(table.created_at),
        "status": table.status,
        "step": table.game.step if table.game else 0,
        "winner": table.game and table.game.winner,
        "players": [player and player.name for player in table.seats],
    }


def _row(table: Table) -> tuple[object, ...]:
    names = [player.name if player else "(free)" for player in table.seats]
    step, winner = (table.game.step, table.game.winner) if table.game else (0, None)
    created = f"{table.created_at:%Y-%m-%d %H:%M}"
    won = "-" if winner is None else names[winner]
    return table.id, created, table.status, step, won, ", ".join(names)
