"""Players, their tokens, and the search for their names."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    func,
    literal_column,
    select,
    tuple_,
)

from neu_sdk.bots import BUILT_IN
from neu_sdk.text.words import folded
from neu_service.model import Clock, Cursor, Page, Player, Profile, Skill
from neu_service.store.databases.database import Database, Row
from neu_service.store.schema import name_parts, players, receipts

_COLUMN = players.c
_PLAYERS = select(_COLUMN.id, _COLUMN.name, _COLUMN.bot)
_PROFILES = _PLAYERS.add_columns(
    *_COLUMN["rating", "sigma", "games_played", "games_won", "matches_played"],
    _COLUMN.banned_at.is_not(None),
)
# A bound 0 would keep the planner from seeing that the partial index fits.
_IS_RANKED = and_(_COLUMN.matches_played > literal_column("0"), _COLUMN.banned_at.is_(None))
_WITH_TOKENS = _PLAYERS.add_columns(_COLUMN.banned_at, _COLUMN.token_hash)
_BY_NAME = _PLAYERS.where(_COLUMN.name_key == bindparam("name_key")).order_by(_COLUMN.bot)
_BY_IDS = _COLUMN.id.in_(bindparam("ids", expanding=True))
_UPDATE = players.update().where(_COLUMN.id == bindparam("player_id"))
REMOVED = "removed:"
"""Stands before the hash of a removed player's token."""
_SALT_KEY = ""  # No request's receipt has an empty key.

_PART = name_parts.c
_LAST_CHARACTER = "\U0010ffff"
# These accents leave the marks of Japanese alone. The letters with a stroke have no separate mark.
_NO_ACCENTS = str.maketrans("øłđı", "oldi", "".join(map(chr, range(0x300, 0x370))))
# As a value, not as a join, so that only the players who fit are read.
_NAME_UNLESS_BANNED = (
    select(_COLUMN.name_key)
    .where(_COLUMN.id == _PART.player_id, _COLUMN.banned_at.is_(None))
    .scalar_subquery()
)


class Fit(IntEnum):
    """How a name holds a text. The closest comes first."""

    START = 0
    START_BUT_FOR_ACCENTS = 1
    INSIDE = 2


class NamePart:
    """What someone searches for. SQL finds the candidates, and `fit` decides."""

    def __init__(self, text: str) -> None:
        self.text = folded(text)
        self._plain = _without_accents(self.text) or self.text

    def fit(self, name_key: str) -> Fit | None:
        if name_key.startswith(self.text):
            return Fit.START
        if (place := _without_accents(name_key).find(self._plain)) < 0:
            return None
        return Fit.INSIDE if place else Fit.START_BUT_FOR_ACCENTS

    def candidates(self, fit: Fit | None = None) -> ColumnElement[bool]:
        """Return a condition on `name_parts`. It lets a row pass that has no `plain` to test."""
        exactly, plainly = _starts(_PART.part, self.text), _starts(_PART.plain, self._plain)
        holds = _PART.plain.contains(self._plain, autoescape=True)
        unknown = _PART.plain.is_(None)
        return {
            Fit.START: exactly,
            Fit.START_BUT_FOR_ACCENTS: plainly & ~exactly | unknown,
            Fit.INSIDE: holds & ~plainly | unknown,
            None: holds | unknown,
        }[fit]


class Players:
    def __init__(self, database: Database, now: Clock) -> None:
        self._database, self._now = database, now
        self._by_id = database.lookup(_PLAYERS, _COLUMN.id)
        self._by_token = database.lookup(_WITH_TOKENS, _COLUMN.token_hash)

    def add(self, player: Player, token_hash: str, salt: str) -> bool:
        """Return False, and add nobody, if another player has that name."""
        row = new_player_row(player, token_hash, at := self._now())
        with self._database.write() as connection:
            if not connection.execute(self._database.insert_if_absent(players), row).rowcount:
                return False
            add_names(self._database, connection, [(player.id, folded(player.name))])
            receipt = {"player_id": player.id, "key": _SALT_KEY, "digest": salt, "game_id": ""}
            connection.execute(receipts.insert(), receipt | {"created_at": at})
        return True

    def salt(self, player: Player) -> str | None:
        """Return the salt of the player's first token, for as long as receipts are kept."""
        is_salt = receipts.c.player_id == player.id, receipts.c.key == _SALT_KEY
        rows = self._database.read(select(receipts.c.digest).where(*is_salt))
        return rows[0][0] if rows else None

    def set_token(self, player: Player, token_hash: str, old_hash: str | None) -> None:
        """Given `old_hash`, change nothing unless that is still the player's."""
        statement = _UPDATE.where(_COLUMN.token_hash == old_hash) if old_hash else _UPDATE
        with self._database.write() as connection:
            connection.execute(statement, {"player_id": player.id, "token_hash": token_hash})

    def with_token(self, token_hash: str) -> tuple[Player, bool] | None:
        """Return its owner, and whether that player is banned or was removed."""
        for id, name, bot, banned_at, _ in self._by_token([token_hash]):
            return Player(id, name, bot), banned_at is not None
        for id, name, bot, *_ in self._by_token([REMOVED + token_hash]):
            return Player(id, name, bot), True
        return None

    def named(self, name: str) -> list[Player]:
        """Return the player of that name, then the built-in bot of that name."""
        return [Player(*row) for row in self._database.read(_BY_NAME, {"name_key": folded(name)})]

    def with_names(self, names: Sequence[str]) -> dict[str, Player]:
        """Return those that exist, in one query. A player hides the built-in bot of its name."""
        keys = {name: folded(name) for name in names}
        query = select(_COLUMN.name_key, _COLUMN.id, _COLUMN.name, _COLUMN.bot)
        query = query.where(_COLUMN.name_key.in_({*keys.values()})).order_by(_COLUMN.bot.desc())
        found = {key: Player(*player) for key, *player in self._database.read(query)}
        return {name: found[key] for name, key in keys.items() if key in found}

    def with_ids(self, ids: list[str]) -> dict[str, Player]:
        """An id whose row is lost stands in for the name, so that it spoils nothing else."""
        found = map(Player._make, self._by_id(ids))
        return {id: Player(id, id) for id in ids} | {player.id: player for player in found}

    def banned_among(self, ids: list[str]) -> set[str]:
        query = select(_COLUMN.id).where(_BY_IDS, _COLUMN.banned_at.is_not(None))
        return {id for (id,) in self._database.read(query, {"ids": ids})}

    def profiles(self, ids: list[str]) -> dict[str, Profile]:
        rows = self._database.read(_PROFILES.where(_BY_IDS), {"ids": ids})
        return {row.id: _profile(row) for row in rows}

    def by_name(self, limit: int, cursor: Cursor | None) -> Page[Profile]:
        key = _COLUMN.name_key, _COLUMN.bot
        query = _PROFILES.add_columns(_COLUMN.name_key).order_by(*key).limit(limit + 1)
        rows = self._database.read(query.where(tuple_(*key) > cursor) if cursor else query)
        page = Page.of(list(rows), limit, lambda row: (row.name_key, row.bot))
        return Page([_profile(row[:-1]) for row in page.items], page.next)

    def by_rating(self, limit: int, cursor: Cursor | None) -> Page[Profile]:
        query = _PROFILES.where(_IS_RANKED)
        if cursor:
            query = query.where(tuple_(_COLUMN.rating, _COLUMN.id) < cursor)
        query = query.order_by(_COLUMN.rating.desc(), _COLUMN.id.desc()).limit(limit + 1)
        found = [_profile(row) for row in self._database.read(query)]
        return Page.of(found, limit, lambda profile: (profile.rating, profile.id))

    def rank(self, player: Profile) -> int | None:
        """Return the place in `by_rating`, or None for a player who has none."""
        if player.banned or not player.matches_played:
            return None
        is_ahead = tuple_(_COLUMN.rating, _COLUMN.id) > (player.rating, player.id)
        [(ahead,)] = self._database.read(select(func.count()).where(_IS_RANKED, is_ahead))
        return int(ahead) + 1

    def matching(self, part: NamePart, size: int, cursor: Cursor | None) -> Iterator[list[Cursor]]:
        """Yield folded names with their ids, `size` at a time or fewer, but no banned player's.

        They are in the order of their `Fit`, and then of their names.
        """
        key = _PART.part, _PART.player_id
        first = (cursor and part.fit(cursor[0])) or Fit.START
        for fit in [*Fit][first:] if part.text else [Fit.START]:
            # With a plain column, PostgreSQL would scan in the index's order, which is far slower.
            order = _PART.part if fit is Fit.START else _PART.part + ""
            query = select(*key, _NAME_UNLESS_BANNED).order_by(order, _PART.player_id).limit(size)
            while True:
                # The cursor comes first, since SQLite starts at the first bound that it finds.
                past = [tuple_(*key) > cursor] if cursor else []
                rows = self._database.read(query.where(*past, part.candidates(fit)))
                yield [
                    (name, id) for name, id, own in rows if name == own and part.fit(name) is fit
                ]
                cursor = tuple(rows[-1][:2]) if len(rows) == size else None
                if not cursor:
                    break


def add_built_in_bots(database: Database, connection: Connection, at: datetime) -> None:
    rows = [new_player_row(Player.built_in(name), None, at) for name in BUILT_IN]
    connection.execute(database.insert_if_absent(players), rows)
    add_names(database, connection, [(row["id"], row["name_key"]) for row in rows])


def new_player_row(player: Player, token_hash: str | None, at: datetime) -> dict[str, Any]:
    return {
        **player._asdict(),
        **skill_columns(Skill()),
        "name_key": folded(player.name),
        "token_hash": token_hash,
        "created_at": at,
        "games_played": 0,
        "games_won": 0,
        "matches_played": 0,
    }


def skill_columns(skill: Skill) -> dict[str, float]:
    return {"mu": skill.mu, "sigma": skill.sigma, "rating": skill.rating}


def add_names(database: Database, connection: Connection, names: Iterable[tuple[str, str]]) -> None:
    """`names` are ids with their folded names."""
    if rows := [
        {"part": key, "player_id": id, "plain": _without_accents(key)} for id, key in names
    ]:
        connection.execute(database.insert_if_absent(name_parts), rows)


def replace_name(database: Database, connection: Connection, id: str, name_key: str) -> None:
    connection.execute(name_parts.delete().where(_PART.player_id == id))
    add_names(database, connection, [(id, name_key)])


def _profile(row: Row) -> Profile:
    return Profile(*row[:-1], banned=row[-1])


def _starts(column: ColumnElement[str], start: str) -> ColumnElement[bool]:
    return and_(column >= start, column < start + _LAST_CHARACTER)


def _without_accents(name: str) -> str:
    """`name_parts` stores the result, so it cannot change without a migration."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).translate(_NO_ACCENTS))
