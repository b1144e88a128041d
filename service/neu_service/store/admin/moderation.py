"""What an operator reads and changes of players: their list, their names and their bans."""

from contextlib import suppress
from datetime import datetime

import orjson
from sqlalchemy import bindparam, func, literal, select, union
from sqlalchemy.exc import IntegrityError

from neu_sdk.text.words import folded
from neu_service.model import UNFINISHED, Account, Player
from neu_service.store.admin.unfinished_commands import Command, note
from neu_service.store.databases.database import Database
from neu_service.store.players import REMOVED, replace_name
from neu_service.store.rows import as_json
from neu_service.store.schema import Time, games, invitations, leases, players, seats, tournaments
from neu_service.store.unit_of_work import UnitOfWork

_PLAYER, _GAME = players.c, games.c
_UPDATE_GAME = (
    games.update().where(_GAME.number == bindparam("game_number")).values(version=_GAME.version + 1)
)


class Moderation:
    def __init__(self, database: Database) -> None:
        self._database = database

    def accounts(self, part_of_name: str, *, only_banned: bool, limit: int) -> list[Account]:
        """Return registered players, newest first."""
        query = select(*[_PLAYER[name] for name in Account._fields]).where(
            ~_PLAYER.bot, _PLAYER.name_key.contains(folded(part_of_name), autoescape=True)
        )
        if only_banned:
            query = query.where(_PLAYER.banned_at.is_not(None))
        query = query.order_by(_PLAYER.created_at.desc(), _PLAYER.id).limit(limit)
        return [Account(*row) for row in self._database.read(query)]

    def set_banned(self, work: UnitOfWork, player: Player, at: datetime | None) -> None:
        """A player who is banned already keeps the time of that ban."""
        _update(work, player, banned_at=at and func.coalesce(_PLAYER.banned_at, literal(at, Time)))

    def forget_token(self, work: UnitOfWork, player: Player) -> None:
        """It never works again. It is still known as banned, so that no bot registers anew."""
        spoiled = literal(REMOVED) + func.replace(_PLAYER.token_hash, REMOVED, "")
        _update(work, player, token_hash=spoiled)

    def set_name(self, player: Player, name: str) -> bool:
        """Return False, and change nothing, if another player has that name."""
        try:
            with self._database.write() as connection:
                note(self._database, connection, Command("rename", player.id))
                own = _PLAYER.id == player.id
                # An update alone would not wait for seats in flight if only the case changes.
                connection.execute(select(_PLAYER.id).where(own).with_for_update())
                connection.execute(
                    players.update().where(own).values(name=name, name_key=folded(name))
                )
                replace_name(self._database, connection, player.id, folded(name))
        except IntegrityError:
            return False
        return True

    def open_games(self, player: Player) -> list[str]:
        """Return the ids of the unfinished games that the player is in, is asked to, or created."""
        ids = select(_GAME.id)
        query = union(
            ids.join(seats).where(seats.c.player_id == player.id, seats.c.status.in_(UNFINISHED)),
            ids.join(invitations, invitations.c.id == _GAME.id).where(
                invitations.c.player_id == player.id
            ),
            ids.join(leases, leases.c.id == _GAME.id).where(leases.c.player_id == player.id),
            ids.where(_GAME.status == "waiting", _GAME.creator_id == player.id),
        )
        return [id for (id,) in self._database.read(query)]

    def tournaments_of(self, creator: Player) -> list[str]:
        query = select(tournaments.c.id).where(tournaments.c.creator_id == creator.id)
        return [id for (id,) in self._database.read(query)]

    def games_that_name(self, player: Player) -> list[int]:
        """Return the numbers of the games in which the player has a seat, or one is kept."""
        query = union(
            select(seats.c.game_number).where(seats.c.player_id == player.id),
            select(_GAME.number).where(_GAME.kept.contains(f'["{player.id}",', autoescape=True)),
        )
        return sorted(number for (number,) in self._database.read(query))

    def spread_name(self, work: UnitOfWork, player: Player, numbers: list[int]) -> int:
        """Write the player's present name into these games, and return how many lacked it.

        Their versions rise, so that a move that was decided on the old row cannot be saved.
        """
        name = work.connection.scalar(select(_PLAYER.name).where(_PLAYER.id == player.id))
        stored = work.connection.execute(
            select(_GAME.number, _GAME.id, _GAME.status, _GAME.seating, _GAME.kept)
            .where(_GAME.number.in_(numbers))
            .order_by(_GAME.number)
            .with_for_update(key_share=True)
        )
        rows = []
        for number, id, status, *lists in stored.all():
            seating, kept = renamed = [_renamed(each, player.id, name) for each in lists]
            if renamed != lists:
                rows.append({"game_number": number, "seating": seating, "kept": kept})
                work.wake([id] if status in UNFINISHED else [])
        work.write(_UPDATE_GAME, rows)
        return len(rows)


def _update(work: UnitOfWork, player: Player, **values: object) -> None:
    work.connection.execute(players.update().where(_PLAYER.id == player.id).values(values))


def _renamed(stored: str | None, id: str, name: str | None) -> str | None:
    """A list that is damaged stays as it is: `verify` reports it."""
    with suppress(ValueError, TypeError, LookupError):
        by_seat = orjson.loads(stored or "")
        return as_json([[id, name, *p[2:]] if p and p[0] == id else p for p in by_seat])
    return stored
