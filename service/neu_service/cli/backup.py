"""`neu-server copy`, `restore` and `migrate`: the commands that work on a whole database."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from neu_sdk.terminal.flags import add_json_flag
from neu_sdk.terminal.output import print_json
from neu_sdk.terminal.program import Program
from neu_sdk.text.words import counted
from neu_service.cli.database import add_command, settings_of
from neu_service.cli.verify import verify

if TYPE_CHECKING:
    from neu_service.usecases.admin.backup import Copied

_EXPOSED = "A server that starts on it cancels open matches, and deals tournament games anew."


def add_to(program: Program) -> None:
    example = "neu-server migrate --database postgresql://neu@localhost/neu"
    add_json_flag(add_command(program, "migrate", migrate, example))

    parser = add_command(program, "copy", copy, "neu-server copy --to sqlite:///backup.db")
    parser.add_argument("--to", required=True, metavar="URL", help="a new or empty database")
    move = "you will not serve the source again, so open matches continue in the copy"
    parser.add_argument("--move", action="store_true", help=move)
    add_json_flag(parser)

    parser = add_command(program, "restore", restore, "neu-server restore backup.db")
    parser.add_argument("url", metavar="BACKUP", help="a SQLite file, or a database's URL")
    add_json_flag(parser)


def migrate(database: str | None, as_json: bool) -> None:
    """Create the database's tables, or bring them up to this release."""
    from neu_service.usecases.admin import backup

    database, before, after, cancelled = backup.migrate(settings_of(database))
    if as_json:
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


def copy(database: str | None, to: str, move: bool, as_json: bool) -> int:
    """Copy everything to an empty database, and verify it there.

    Tokens and unfinished games are copied. The source is read as it is at one moment, so it can
    be in use. The copy is a backup, unless you give --move.
    """
    from neu_service.usecases.admin import backup

    copied = backup.copy(settings_of(database), to, is_move=move)
    if not as_json:
        print(f"Copied {_contents(copied)} to {copied.database}.")
        if not move:
            print(f"It is a backup. {_EXPOSED} To keep those in play, use --move.")
    return verify(to, as_json)


def restore(database: str | None, url: str, as_json: bool) -> int:
    """Replace the database with a backup, and verify it.

    Stop the server first. What the database held is kept in a new file, and the backup is only
    read. It may be from an older release.
    """
    from neu_service.usecases.admin import backup

    restored = backup.restore(settings_of(database), url)
    notes = sys.stderr if as_json else sys.stdout
    print(f"Restored {_contents(restored)} to {restored.database}. {_EXPOSED}", file=notes)
    if restored.kept:
        print(f"What it held before is kept in {restored.kept}", file=notes)
    return verify(database, as_json)


def _contents(copied: "Copied") -> str:
    return f"{counted(copied.players, 'player')} and {counted(copied.games, 'game')}"
