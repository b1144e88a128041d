"""`neu-server players`, `player`, `token` and `rerate`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Literal, NamedTuple

from neu_sdk.terminal.flags import add_json_flag, number
from neu_sdk.terminal.output import print_json
from neu_sdk.terminal.program import Parser, Program
from neu_sdk.text.commands import join_command
from neu_sdk.text.layout import columns
from neu_sdk.text.words import counted, printable
from neu_service.cli.database import add_command, opened
from neu_service.model import Account, Player
from neu_service.refusals import Unavailable

if TYPE_CHECKING:
    from neu_service.usecases.service import Service

_RERATE = "Run `neu-server rerate` to take its matches out of the others' ratings."


def add_to(program: Program) -> None:
    parser = add_command(program, "players", list_players, "neu-server players ada")
    parser.add_argument("text", nargs="?", default="", metavar="TEXT", help="a part of the name")
    parser.add_argument("--banned", action="store_true", help="only banned and removed players")
    parser.add_argument(
        "--limit", type=number(1, 1_000_000), default=50, metavar="N", help="default: 50"
    )
    add_json_flag(parser)

    about = "Rename, ban, unban or remove a player."
    group = program.group("player", about, "neu-server player ban ada")
    for run in (rename, ban, unban, remove):
        example = f"neu-server player {run.__name__} ada{' Ada.L' if run is rename else ''}"
        parser = add_command(group, run.__name__, run, example)
        _add_player_flags(parser)
        if run is rename:
            parser.add_argument("name", metavar="NEW_NAME")

    _add_player_flags(add_command(program, "token", token, "neu-server token ada"))
    add_json_flag(add_command(program, "rerate", rerate, "neu-server rerate"))


def _add_player_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("player", metavar="PLAYER", help="the player's name or id")
    add("--by", choices=("name", "id"), help="what PLAYER is, if it could be either")
    add_json_flag(parser)
    parser.bundle("who", _Who)


class _Who(NamedTuple):
    player: str
    by: Literal["name", "id"] | None

    def find(self, service: "Service") -> Player:
        from neu_service.usecases.admin import moderation

        return moderation.find(service, printable(self.player), self.by)


def list_players(database: str | None, text: str, banned: bool, limit: int, as_json: bool) -> None:
    """List the registered players, newest first."""
    from neu_service.usecases.admin import moderation

    with opened(database, read_only=True) as service:
        found = moderation.accounts(service, printable(text), only_banned=banned, limit=limit + 1)
    if as_json:
        for account in found[:limit]:
            print_json(account._asdict() | {"rating": round(account.rating, 1)})
    elif found:
        heading = ("id", "name", "registered (UTC)", "games", "matches", "rating", "banned (UTC)")
        print(*columns([heading, *map(_row, found[:limit])]), sep="\n")
        if len(found) > limit:
            print("There are older ones. Raise --limit to see them.")
    else:
        print("No players.")


def rename(database: str | None, who: _Who, name: str, as_json: bool) -> None:
    """Give a player another name, in its stored games too.

    Its token, its games and its rating stay. The old name is free again.
    """
    from neu_service.api.players import Registration
    from neu_service.usecases.admin import moderation

    name = Registration().read({"name": name})["name"]
    with _chosen(database, who, "rename", name) as (service, player):
        games = moderation.rename(service, player, name)
    said = f"Renamed {player.name} to {name}, also in {counted(games, 'game')}."
    _report(as_json, said, player, name=name, games=games)


def ban(database: str | None, who: _Who, as_json: bool) -> None:
    """Refuse a player's token, and take it out of open games, tournaments and the leaderboard.

    It resigns the games that have started. Its name stays taken, and stays in its games.
    """
    from neu_service.usecases.admin import moderation

    with _chosen(database, who, "ban") as (service, player):
        games = moderation.ban(service, player)
    said = f"Banned {player.name}, and took it out of {counted(games, 'open game')}. {_RERATE}"
    _report(as_json, said, player, games=games)


def unban(database: str | None, who: _Who, as_json: bool) -> None:
    """Lift a ban. The player's token works again."""
    from neu_service.usecases.admin import moderation

    with _chosen(database, who, "unban") as (service, player):
        moderation.unban(service, player)
    said = f"{player.name} is not banned. If you ran `neu-server rerate` meanwhile, run it again."
    _report(as_json, said, player)


def remove(database: str | None, who: _Who, as_json: bool) -> None:
    """Ban a player, and erase its name and its token.

    Its games stay, under an anonymous name. The tournaments that it created lose their names.
    """
    from neu_service.usecases.admin import moderation

    with _chosen(database, who, "remove") as (service, player):
        name = moderation.remove(service, player)
    said = f"Removed {player.name}. Its games now show {name}. {_RERATE}"
    _report(as_json, said, player, name=name)


def token(database: str | None, who: _Who, as_json: bool) -> None:
    """Give a player a new token, and print it. The old one stops working."""
    from neu_service.usecases import players

    with opened(database) as service:
        player = who.find(service)
        new = players.replace_token(service, player)
    _report(as_json, new, player, token=new)


def rerate(database: str | None, as_json: bool) -> None:
    """Rebuild all ratings from the stored matches, without those of banned players.

    It is safe beside a running server.
    """
    from neu_service.usecases.admin.rerate import rerate as rerate_all

    with opened(database) as service:
        summary = rerate_all(service)
    if as_json:
        print_json(asdict(summary))
    else:
        print(
            f"Matches rated: {summary.matches:,}. Left out for a ban: {summary.left_out:,}. "
            f"Players whose rating changed: {summary.players_changed:,}."
        )


@contextmanager
def _chosen(
    database: str | None, who: _Who, verb: str, *rest: str
) -> Iterator[tuple["Service", Player]]:
    """Find the player. If the work is cut short, say how to finish it: the name may be gone."""
    with opened(database) as service:
        player = who.find(service)
        try:
            yield service, player
        except (KeyboardInterrupt, Unavailable):
            again = join_command(["neu-server", "player", verb, player.id, *rest, "--by=id"])
            print(f"This is not finished. To finish it, run: {again}", file=sys.stderr)
            raise


def _report(as_json: bool, said: str, player: Player, **facts: object) -> None:
    if as_json:
        print_json({"id": player.id, "name": player.name} | facts)
    else:
        print(printable(said))


def _row(account: Account) -> tuple[object, ...]:
    id, name, created_at, banned_at, rating, games, matches = account
    banned = f"{banned_at:%Y-%m-%d %H:%M}" if banned_at else "-"
    return id, name, f"{created_at:%Y-%m-%d %H:%M}", games, matches, round(rating), banned
