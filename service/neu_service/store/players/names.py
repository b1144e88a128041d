"""Finds players by the start of their name, or of a word in it."""

import re
from collections.abc import Iterable, Iterator

from sqlalchemy import Connection, exists, select, tuple_

from neu_service.model import Cursor
from neu_service.store.databases.database import Database
from neu_service.store.schema import name_parts, players

_PLAYER, _PART = players.c, name_parts.c
# A word starts after a blank or a sign, and where a name turns to digits or to another script.
_WORD_START = re.compile(r"^|(?<![^\W_])(?=[^\W_])|(?<=\D)(?=\d)|(?<=[a-z\d])(?=[^\W\da-z_])")
_LAST_CHARACTER = "\U0010ffff"


def parts_of(name_key: str) -> set[str]:
    """Return a folded name from each of its words to its end."""
    return {name_key[start.start() :] for start in _WORD_START.finditer(name_key)}


def add_names(database: Database, connection: Connection, names: Iterable[tuple[str, str]]) -> None:
    """`names` are ids with their folded names."""
    if rows := [{"part": part, "player_id": id} for id, key in names for part in parts_of(key)]:
        connection.execute(database.insert_if_absent(name_parts), rows)


def add_missing_names(database: Database, connection: Connection) -> None:
    """Catch up with the players that an older release has registered."""
    is_there = exists().where(_PART.part == _PLAYER.name_key, _PART.player_id == _PLAYER.id)
    missing = connection.execute(select(_PLAYER.id, _PLAYER.name_key).where(~is_there))
    add_names(database, connection, [(id, key) for id, key in missing])


def replace_name(database: Database, connection: Connection, id: str, name_key: str) -> None:
    connection.execute(name_parts.delete().where(_PART.player_id == id))
    add_names(database, connection, [(id, name_key)])


def starting_with(
    database: Database, start: str, size: int, cursor: Cursor | None
) -> Iterator[list[tuple[str, str]]]:
    """Yield, `size` at a time or fewer, the part that fits and the id. Each player comes once."""
    query = (
        select(_PART.part, _PART.player_id, _PLAYER.name_key, _PLAYER.banned_at)
        .join_from(name_parts, players, _PLAYER.id == _PART.player_id)
        .where(_PART.part < start + _LAST_CHARACTER)
        .order_by(_PART.part, _PART.player_id)
        .limit(size)
    )
    after = max(cursor or (), (start, ""))
    while True:
        rows = database.read(query.where(tuple_(_PART.part, _PART.player_id) > after))
        yield [
            (part, id)
            for part, id, name_key, banned_at in rows
            if not banned_at and part == _best_part(name_key, start)
        ]
        if len(rows) < size:
            return
        after = tuple(rows[-1][:2])


def _best_part(name_key: str, start: str) -> str | None:
    fitting = (part for part in parts_of(name_key) if part.startswith(start))
    return max(fitting, key=len, default=None)
