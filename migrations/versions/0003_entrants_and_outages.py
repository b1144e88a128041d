"""Tournaments with no stored schedule, a heartbeat, leases, unfinished commands, plain names."""

import json
import unicodedata
from collections import Counter
from itertools import groupby, permutations
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

TIME = sa.DateTime(timezone=True).with_variant(sa.Text, "sqlite")
FINISHED = sa.text("finished_at IS NOT NULL")
RANKED = sa.text("matches_played > 0 AND banned_at IS NULL")
NO_ACCENTS = str.maketrans("øłđı", "oldi", "".join(map(chr, range(0x300, 0x370))))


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
    op.drop_index("players_by_rating")
    op.create_index(
        "players_by_rating",
        "players",
        ["rating", "id"],
        sqlite_where=RANKED,
        postgresql_where=RANKED,
    )
    _add_plain_names()
    # Digests are made in another way from here on. An empty one fits any request with its key.
    op.execute("UPDATE receipts SET digest = '' WHERE game_id <> ''")
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", TIME, nullable=False),
        sa.Column("back_at", TIME),
    )
    _add_leases()
    _replace_schedules()
    for (id,) in _rows("SELECT id FROM tournaments"):
        _upgrade_tournament(id)


def _rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def _add_plain_names() -> None:
    op.execute("DELETE FROM name_parts")
    by_code_point = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.add_column("name_parts", sa.Column("plain", by_code_point))
    op.execute("INSERT INTO name_parts SELECT name_key, id, name_key FROM players")
    accented = []
    for part, id in _rows("SELECT name_key, id FROM players"):
        bare = unicodedata.normalize("NFD", part).translate(NO_ACCENTS)
        if (plain := unicodedata.normalize("NFC", bare)) != part:
            accented.append({"part": part, "id": id, "plain": plain})
    if accented:
        update = "UPDATE name_parts SET plain = :plain WHERE part = :part AND player_id = :id"
        op.get_bind().execute(sa.text(update), accented)
    op.create_index("name_parts_by_plain", "name_parts", ["plain"])


def _add_leases() -> None:
    op.create_table(
        "leases",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("until", TIME, nullable=False),
        sa.Column("lapsed", sa.Boolean, nullable=False),
    )
    op.create_index("leases_by_time", "leases", ["until"])
    op.add_column("games", sa.Column("away", sa.Text))
    op.add_column("games", sa.Column("seats_since", sa.Text))


def _replace_schedules() -> None:
    op.drop_table("schedules")
    op.execute("UPDATE tournaments SET schedule_id = NULL, unopened = NULL")
    # SQLite drops a column only from 3.35 on.
    op.execute("ALTER TABLE tournaments RENAME COLUMN unopened TO meetings")
    op.execute("ALTER TABLE tournaments RENAME COLUMN schedule_id TO waiting_since")
    if op.get_bind().dialect.name == "postgresql":
        op.alter_column("tournaments", "waiting_since", type_=TIME, postgresql_using="NULL")
    for column in (
        sa.Column("late_entry", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("away_seconds", sa.Integer, nullable=False, server_default="300"),
    ):
        op.add_column("tournaments", column)


def _upgrade_tournament(id: str) -> None:
    ((status, parallel, entrants, removed),) = _rows(
        "SELECT status, parallel, entrants, removed FROM tournaments WHERE id = :id", id=id
    )
    try:
        entrants = _entrants(id, json.loads(entrants), parallel, json.loads(removed))
        meetings = _meetings(id, [each["id"] for each in entrants]) if status == "playing" else None
    except (ValueError, LookupError, TypeError):
        return  # It was damaged already. `verify` reports it, and it must not stop the upgrade.
    op.get_bind().execute(
        sa.text("UPDATE tournaments SET entrants = :entrants, meetings = :meetings WHERE id = :id"),
        {"id": id, "entrants": json.dumps(entrants), "meetings": meetings and json.dumps(meetings)},
    )


def _entrants(id: str, old: list[Any], parallel: int, removed: list[str]) -> list[dict[str, Any]]:
    lapses = Counter(
        (player_id, action, bool(auto))
        for player_id, action, auto in _rows(
            "SELECT player_id, action, auto FROM games "
            "JOIN moves ON moves.game_number = games.number "
            "JOIN seats ON seats.game_number = games.number AND seats.seat = moves.seat "
            "WHERE tournament_id = :id AND counted AND finished_at IS NOT NULL "
            "AND (auto OR action = 'resign')",
            id=id,
        )
    )

    def why_left(entrant: dict[str, Any]) -> str:
        if entrant["id"] in removed:
            return "removed"
        if entrant["timeouts_in_a_row"] >= 3:
            return "absent"
        banned = "SELECT 1 FROM players WHERE id = :id AND banned_at IS NOT NULL"
        return "banned" if _rows(banned, id=entrant["id"]) else "withdrew"

    kept = "id", "bot", "must_resign", "playing", "unopened", "timeouts"
    return [
        {name: entrant[name] for name in kept}
        | {
            "parallel": 0 if entrant["withdrawn"] else parallel,
            "left": why_left(entrant) if entrant["withdrawn"] else None,
            "late_moves": lapses[entrant["id"], "play", True],
            "resigned": lapses[entrant["id"], "resign", False],
        }
        for entrant in old
    ]


def _meetings(id: str, entrants: list[str]) -> dict[str, list[list[int]]]:
    """Count who has met whom, and in which seats, in the games that the tournament has opened."""
    places = {player_id: place for place, player_id in enumerate(entrants)}
    met, after, sat = ([[0] * n for _ in entrants] for n in (len(entrants), len(entrants), 7))
    seats = _rows(
        "SELECT number, player_id FROM games JOIN seats ON game_number = number "
        "WHERE tournament_id = :id AND (counted IS NULL OR finished_at IS NOT NULL) "
        "ORDER BY number, seat",
        id=id,
    )
    for _, game in groupby(seats, lambda row: row[0]):
        seated = [places[player_id] for _, player_id in game]
        for a, b in permutations(seated, 2):
            met[a][b] += 1
            after[a][b] -= 1
        for seat, entrant in enumerate(seated):
            sat[entrant][seat] += 1
            if seat or len(seated) > 2:
                after[seated[seat - 1]][entrant] += len(seated) - 1
    return {"met": met, "after": after, "sat": sat}
