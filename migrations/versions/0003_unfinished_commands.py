"""A note of each command that has more to do, every name in the search, and new digests."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

WORD_START = re.compile(r"^|(?<![^\W_])(?=[^\W_])|(?<=\D)(?=\d)|(?<=[a-z\d])(?=[^\W\da-z_])")
NOT_IN_THE_SEARCH = """
    SELECT id, name_key FROM players
    WHERE NOT EXISTS (SELECT 1 FROM name_parts WHERE part = name_key AND player_id = players.id)
"""


def upgrade() -> None:
    op.create_table(
        "unfinished_commands",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
    )
    fill_name_parts()
    # Digests are made in another way from here on. An empty one fits any request with its key.
    op.execute("UPDATE receipts SET digest = '' WHERE game_id <> ''")


def fill_name_parts() -> None:
    """The migration before this one made the table, and left it empty."""
    connection = op.get_bind()
    rows = [
        {"part": name[start.start() :], "id": id}
        for id, name in connection.execute(sa.text(NOT_IN_THE_SEARCH)).all()
        for start in WORD_START.finditer(name)
    ]
    if rows:
        insert = "INSERT INTO name_parts VALUES (:part, :id) ON CONFLICT DO NOTHING"
        connection.execute(sa.text(insert), rows)
