"""A note of each command that has more to do, an index, every name, and new digests."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

FINISHED = sa.text("finished_at IS NOT NULL")


def upgrade() -> None:
    op.create_table(
        "unfinished_commands",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
    )
    op.create_index(
        "games_by_kind_and_end",
        "games",
        ["private", "rated", "finished_at", "number"],
        sqlite_where=FINISHED,
        postgresql_where=FINISHED,
    )
    # The migration before this one left the table empty. SQLite needs a WHERE before ON CONFLICT.
    op.execute(
        "INSERT INTO name_parts SELECT name_key, id FROM players WHERE TRUE ON CONFLICT DO NOTHING"
    )
    # Digests are made in another way from here on. An empty one fits any request with its key.
    op.execute("UPDATE receipts SET digest = '' WHERE game_id <> ''")
