"""The schema of the first release."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TIME = sa.DateTime(timezone=True).with_variant(sa.Text(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("token_hash", sa.Text),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("games_played", sa.Integer, nullable=False),
        sa.Column("games_won", sa.Integer, nullable=False),
        sa.Column("matches_played", sa.Integer, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
    )
    op.create_index("players_by_name", "players", ["name_key", "bot"], unique=True)
    op.create_index("players_by_token", "players", ["token_hash"], unique=True)
    op.create_index("players_by_rating", "players", ["rating", "id"], **where("matches_played > 0"))

    op.create_table(
        "games",
        sa.Column("number", SERIAL, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("format_version", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("creator_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("finished_at", TIME),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("lives", sa.Integer, nullable=False),
        sa.Column("allow_bust", sa.Boolean, nullable=False),
        sa.Column("floor_at_zero", sa.Boolean, nullable=False),
        sa.Column("redeal", sa.Boolean, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("seed_given", sa.Boolean, nullable=False),
        sa.Column("first_seat", sa.Integer),
        sa.Column("turn_seconds", sa.Integer),
        sa.Column("match_key", sa.Text),
        sa.Column("turn_player_id", sa.Text),
        sa.Column("turn_since", TIME),
        sa.Column("deadline", TIME),
        sa.Column("timeouts", sa.Text, nullable=False),
        sa.Column("seating", sa.Text, nullable=False),
        sa.Column("snapshot", sa.Text),
    )
    op.create_index("games_by_id", "games", ["id"], unique=True)
    op.create_index("games_by_status", "games", ["status", "number"])
    for name, columns in {
        "games_by_match": ["match_key", "number"],
        "games_by_deadline": ["deadline"],
        "games_by_turn": ["turn_player_id", "turn_since", "number"],
    }.items():
        op.create_index(name, "games", columns, **where(f"{columns[0]} IS NOT NULL"))

    op.create_table(
        "seats",
        sa.Column("game_number", sa.BigInteger, sa.ForeignKey("games.number"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("place", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_index("seats_by_player", "seats", ["player_id", "game_number"])
    op.create_index("seats_by_player_and_status", "seats", ["player_id", "status", "game_number"])

    op.create_table(
        "moves",
        sa.Column("game_number", sa.BigInteger, sa.ForeignKey("games.number"), primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("card", sa.Text),
        sa.Column("target", sa.Integer),
        sa.Column("draw", sa.Boolean),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("loser", sa.Integer),
        sa.Column("auto", sa.Boolean, nullable=False),
        sa.Column("at", TIME, nullable=False),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "receipts",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
    )
    op.create_index("receipts_by_age", "receipts", ["created_at"])

    op.create_table(
        "rate_counts",
        sa.Column("minute", sa.BigInteger, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
    )

    op.create_table(
        "notices",
        sa.Column("number", SERIAL, primary_key=True),
        sa.Column("payload", sa.Text, nullable=False),
    )


def where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}
