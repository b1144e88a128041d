"""The tables of the database. `migrations/` builds them."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)
from sqlalchemy.types import UserDefinedType

# SQLite numbers rows by itself only for a key that is spelled INTEGER.
Serial = BigInteger().with_variant(Integer(), "sqlite")
_ByCodePoint = Text().with_variant(Text(collation="C"), "postgresql")


class _TimeAsText(UserDefinedType[datetime]):
    """SQLite keeps a time as ISO 8601 text, which sorts as time does."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "TEXT"

    def bind_processor(self, dialect: Dialect) -> Callable[[datetime | None], str | None]:
        return _spell_time

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[Any], Any]:
        return _read_time


@lru_cache(maxsize=1_024)  # The moves of one commit share their times.
def _spell_time(time: datetime | None) -> str | None:
    if not isinstance(time, datetime):
        return time  # None, or a damaged value that a backup keeps as it is.
    return time.astimezone(UTC).isoformat("T", "microseconds")


def _read_time(text: Any) -> Any:
    try:
        return text and datetime.fromisoformat(text)
    except (ValueError, TypeError):
        return text  # To raise here would fail the other rows of the query too.


Time = DateTime(timezone=True).with_variant(_TimeAsText(), "sqlite")
"""A time in UTC, which is also the time zone of our sessions on PostgreSQL."""


def _required(name: str, *details: Any, **options: Any) -> Column[Any]:
    return Column(name, *details, nullable=False, **options)


def _index_where(condition: str, name: str, *columns: str) -> Index:
    return Index(name, *columns, sqlite_where=text(condition), postgresql_where=text(condition))


metadata = MetaData()
IS_UNFINISHED = "status IN ('waiting', 'playing')"  # A query has to spell it so to use the index.
UNCOUNTED = "tournament_id IS NOT NULL AND counted IS NULL AND status IN ('finished', 'cancelled')"
FINISHED = "finished_at IS NOT NULL"
_NOT_COPIED = {"copied": False}  # For rows that matter for a minute at most.

players = Table(
    "players",
    metadata,
    _required("id", Text, primary_key=True),
    _required("name", Text),
    _required("name_key", Text),
    _required("bot", Boolean),
    Column("token_hash", Text),
    _required("created_at", Time),
    _required("games_played", Integer),
    _required("games_won", Integer),
    _required("matches_played", Integer),
    _required("mu", Double),
    _required("sigma", Double),
    _required("rating", Double),
    Column("banned_at", Time),
    Index("players_by_name", "name_key", "bot", unique=True),
    Index("players_by_token", "token_hash", unique=True),
    _index_where("matches_played > 0 AND banned_at IS NULL", "players_by_rating", "rating", "id"),
)

# Folded names, sorted by code point, for ranges. The rows are short, so a scan of all is quick.
name_parts = Table(
    "name_parts",
    metadata,
    _required("part", _ByCodePoint, primary_key=True),
    _required("player_id", Text, primary_key=True),
    # `part` without accents. Release 1.1.0 leaves it null, and adds rows for a name's later words.
    Column("plain", _ByCodePoint),
    Index("name_parts_by_plain", "plain"),
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    _required("number", Serial, primary_key=True),
    _required("id", Text),
    _required("format_version", Integer),
    _required("status", Text),
    _required("version", Integer),
    Column("creator_id", Text, ForeignKey("players.id")),
    _required("created_at", Time),
    Column("finished_at", Time),
    _required("private", Boolean),
    _required("rated", Boolean),
    _required("lives", Integer),
    _required("allow_bust", Boolean),
    _required("floor_at_zero", Boolean),
    _required("redeal", Boolean),
    _required("seed", Text),
    _required("seed_given", Boolean),
    Column("first_seat", Integer),
    Column("turn_seconds", Integer),
    Column("match_key", Text),
    Column("turn_player_id", Text),
    Column("turn_since", Time),
    Column("deadline", Time),
    _required("timeouts", Text),
    # These two repeat `seats` and `moves` as JSON, so that a move reads this one row.
    _required("seating", Text),
    Column("snapshot", Text),
    Column("end_reason", Text),
    Column("tournament_id", Text),
    Column("rematch_id", Text),
    Column("kept", Text),
    Column("ratings", Text),
    Column("counted", Boolean),  # True once a tournament's standings include this game.
    Column("away", Text),
    Column("seats_since", Text),
    _index_where(UNCOUNTED, "games_to_count", "tournament_id", "number"),
    Index("games_by_id", "id", unique=True),
    Index("games_by_status", "status", "number"),
    _index_where("tournament_id IS NOT NULL", "games_by_tournament", "tournament_id", "number"),
    _index_where(FINISHED, "games_by_end", "finished_at", "number"),
    _index_where(FINISHED, "games_by_kind", "private", "rated", "number"),
    _index_where(FINISHED, "games_by_kind_and_end", "private", "rated", "finished_at", "number"),
    _index_where(FINISHED, "games_by_creator", "creator_id", "number"),
    _index_where("match_key IS NOT NULL", "games_by_match", "match_key", "number"),
    _index_where(IS_UNFINISHED, "unfinished_games_by_creator", "creator_id"),
    _index_where("deadline IS NOT NULL", "games_by_deadline", "deadline"),
    _index_where(
        "turn_player_id IS NOT NULL", "games_by_turn", "turn_player_id", "turn_since", "number"
    ),
)

seats = Table(
    "seats",
    metadata,
    _required("game_number", BigInteger, ForeignKey("games.number"), primary_key=True),
    _required("seat", Integer, primary_key=True),
    _required("player_id", Text, ForeignKey("players.id")),
    # The game's status, repeated so that one index finds a player's games of one status.
    _required("status", Text),
    Column("place", Integer),
    Index("seats_by_player", "player_id", "game_number"),
    Index("seats_by_player_and_status", "player_id", "status", "game_number"),
    sqlite_with_rowid=False,
)

moves = Table(
    "moves",
    metadata,
    _required("game_number", BigInteger, ForeignKey("games.number"), primary_key=True),
    _required("step", Integer, primary_key=True),
    _required("round", Integer),
    _required("seat", Integer),
    _required("action", Text),
    Column("card", Text),
    Column("target", Integer),
    Column("draw", Boolean),
    _required("total", Integer),
    Column("loser", Integer),
    _required("auto", Boolean),
    _required("at", Time),
    sqlite_with_rowid=False,
)

# Each seat of each finished match. `number` is the order in which they were rated.
ratings = Table(
    "ratings",
    metadata,
    _required("number", Serial, primary_key=True),
    _required("game_number", BigInteger, ForeignKey("games.number")),
    _required("player_id", Text, ForeignKey("players.id")),
    _required("place", Integer),
    _required("played", Boolean),
    _required("at", Time),
    Column("rating_before", Double),
    Column("rating_after", Double),
    Index("ratings_by_player", "player_id", "number"),
)

# The finished games that two players shared, and in how many the first outlasted the second.
meetings = Table(
    "meetings",
    metadata,
    _required("player_id", Text, ForeignKey("players.id"), primary_key=True),
    _required("opponent_id", Text, ForeignKey("players.id"), primary_key=True),
    _required("private", Boolean, primary_key=True),
    _required("games", Integer),
    _required("outlasted", Integer),
    sqlite_with_rowid=False,
)

tournaments = Table(
    "tournaments",
    metadata,
    _required("number", Serial, primary_key=True),
    _required("id", Text),
    _required("name", Text),
    _required("status", Text),
    _required("version", Integer),
    _required("creator_id", Text, ForeignKey("players.id")),
    _required("created_at", Time),
    Column("starts_at", Time),
    Column("started_at", Time),
    Column("finished_at", Time),
    Column("end_reason", Text),
    _required("private", Boolean),
    _required("games", Integer),
    _required("seats", Integer),
    _required("turn_seconds", Integer),
    _required("parallel", Integer),
    _required("games_opened", Integer),
    _required("games_finished", Integer),
    _required("games_unopened", Integer),
    Column("due_at", Time),
    Column("waiting_since", Time),
    # The next seven hold JSON.
    _required("rules", Text),
    _required("entrants", Text),
    _required("guests", Text),
    _required("invited", Text),
    _required("removed", Text),
    Column("scores", Text),
    Column("meetings", Text),
    _required("late_entry", Boolean),
    _required("away_seconds", Integer),
    Index("tournaments_by_id", "id", unique=True),
    Index("tournaments_by_status", "status", "number"),
    Index("tournaments_by_creator", "creator_id", "status"),
    _index_where("due_at IS NOT NULL", "tournaments_by_due_time", "due_at"),
)

# It repeats `tournaments.entrants`, to find a player's tournaments.
entrants = Table(
    "entrants",
    metadata,
    _required("player_id", Text, ForeignKey("players.id"), primary_key=True),
    _required("tournament_number", BigInteger, ForeignKey("tournaments.number"), primary_key=True),
    sqlite_with_rowid=False,
)

# One row. While any clock runs, the instances note here that one of them is up.
heartbeat = Table(
    "heartbeat",
    metadata,
    _required("id", Integer, primary_key=True, autoincrement=False),
    _required("at", Time),
    Column("back_at", Time),  # When the last outage ended.
)

# The games and tournaments that wait for a player's answer.
invitations = Table(
    "invitations",
    metadata,
    _required("id", Text, primary_key=True),
    _required("player_id", Text, ForeignKey("players.id"), primary_key=True),
    _required("type", Text),
    _required("at", Time),
    Index("invitations_by_player", "player_id", "at", "id"),
)

# The places at games and in tournaments that are held only while their players keep in touch.
leases = Table(
    "leases",
    metadata,
    _required("id", Text, primary_key=True),
    _required("player_id", Text, primary_key=True),
    _required("until", Time),
    _required("lapsed", Boolean),
    Index("leases_by_time", "until"),
)

# Events are written here, in the commit of what they tell. Their order is settled later.
outbox = Table(
    "outbox",
    metadata,
    _required("number", Serial, primary_key=True),
    _required("event", Text),
)

# Events in their order, numbered without gaps.
events = Table(
    "events",
    metadata,
    _required("number", Serial, primary_key=True, autoincrement=False),
    _required("event", Text),
)

# Finds events by their type, and by who has a part in them or may know of them.
event_topics = Table(
    "event_topics",
    metadata,
    _required("topic", Text, primary_key=True),
    _required("number", BigInteger, primary_key=True),
    sqlite_with_rowid=False,
)

receipts = Table(
    "receipts",
    metadata,
    _required("player_id", Text, ForeignKey("players.id"), primary_key=True),
    _required("key", Text, primary_key=True),
    _required("digest", Text),
    _required("game_id", Text),
    _required("created_at", Time),
    Index("receipts_by_age", "created_at"),
)

# `player_id` is empty for a command that is about no player.
unfinished_commands = Table(
    "unfinished_commands",
    metadata,
    _required("name", Text, primary_key=True),
    _required("player_id", Text, primary_key=True),
)

rate_counts = Table(
    "rate_counts",
    metadata,
    _required("minute", BigInteger, primary_key=True),
    _required("key", Text, primary_key=True),
    _required("count", Integer),
    info=_NOT_COPIED,
)

# What NOTIFY is to PostgreSQL, where this table stays empty.
notices = Table(
    "notices",
    metadata,
    _required("number", Serial, primary_key=True),
    _required("payload", Text),
    info=_NOT_COPIED,
)
