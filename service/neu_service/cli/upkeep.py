"""`neu-server migrate`, `copy`, `restore` and `token`."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from neu_sdk.terminal.program import Arguments, Program, add_json_flag, print_json
from neu_sdk.text.words import counted
from neu_service.cli import verify
from neu_service.cli.database_flag import add_command, opened, settings_of
from neu_service.cli.players import add_player_argument, chosen_player

if TYPE_CHECKING:
    from neu_service.usecases.admin.backup import Copied

_EXPOSED = "A server that starts on it cancels open matches, and deals tournament games anew."


def add_to(program: Program) -> None:
    example = "neu-server migrate --database postgresql://neu@localhost/neu"
    add_json_flag(add_command(program, "migrate", migrate, example))

    parser = add_command(program, "copy", copy, "neu-server copy --to sqlite:///backup.db")
    parser.add_argument("--to", required=True, metavar="URL", help="a new or empty database")
    move = "the source is stopped for good, so matches and tournament games go on in the copy"
    parser.add_argument("--move", action="store_true", help=move)
    add_json_flag(parser)

    parser = add_command(program, "restore", restore, "neu-server restore backup.db")
    parser.add_argument("backup", metavar="BACKUP", help="a SQLite file, or a database's URL")
    add_json_flag(parser)

    parser = add_command(program, "token", token, "neu-server token ada")
    add_player_argument(parser)
    add_json_flag(parser)


def migrate(arguments: Arguments) -> None:
    """Create the database's tables, or bring them up to this release."""
    from neu_service.usecases.admin import backup

    database, before, after, cancelled = backup.migrate(settings_of(arguments))
    if arguments.json:
        print_json({"database": database, "from": before, "to": after})
    elif before == after:
        print(f"{database} is up to date.")
    elif before:
        print(f"Migrated {database} to revision {after}.")
    else:
        where = f" in {Path.cwd()}" if re.match("sqlite:///[^/~]", database) else ""
        print(f"Created {database}{where}. It has no players and no games yet.")
    if cancelled:
        games = counted(cancelled, "unfinished game")
        print(
            f"It is a backup, so the cards of {games} may be known. "
            "Matches are cancelled, and tournament games are dealt anew.",
            file=sys.stderr,
        )


def copy(arguments: Arguments) -> int:
    """Copy everything to an empty database, and verify it there.

    Tokens and unfinished games come along. The source is read as it is at one moment, so it can
    be in use. The copy is a backup, unless you give --move.
    """
    from neu_service.usecases.admin import backup

    copied = backup.copy(settings_of(arguments), arguments.to, is_move=arguments.move)
    if not arguments.json:
        print(f"Copied {_contents(copied)} to {copied.database}.")
        if not arguments.move:
            print(f"It is a backup. {_EXPOSED} To keep those in play, use --move.")
    arguments.database = arguments.to
    return verify.check(arguments)


def restore(arguments: Arguments) -> int:
    """Replace the database with a backup, and verify it.

    Stop the server first. What the database held is kept in a new file, and the backup is only
    read. It may be from an older release.
    """
    from neu_service.usecases.admin import backup

    restored = backup.restore(settings_of(arguments), arguments.backup)
    notes = sys.stderr if arguments.json else sys.stdout
    print(f"Restored {_contents(restored)} to {restored.database}. {_EXPOSED}", file=notes)
    if restored.kept:
        print(f"What it held before is kept in {restored.kept}", file=notes)
    return verify.check(arguments)


def _contents(copied: "Copied") -> str:
    return f"{counted(copied.players, 'player')} and {counted(copied.games, 'game')}"


def token(arguments: Arguments) -> None:
    """Give a player a new token, and print it. The old one stops working."""
    from neu_service.usecases import players

    with opened(arguments) as service:
        player = chosen_player(service, arguments)
        new = players.replace_token(service, player)
    if arguments.json:
        print_json({"id": player.id, "name": player.name, "token": new})
    else:
        print(new)
