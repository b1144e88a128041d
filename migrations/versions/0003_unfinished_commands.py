"""A note of each command that has begun and has more to do."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "unfinished_commands",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
    )
