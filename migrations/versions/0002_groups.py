"""What groups need: invitations, tournaments, events, bans and the history of ratings.

Instances of the first release keep running on this schema, so its tables only gain columns that
may be null.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op
from openskill.models import PlackettLuce

revision = "0002"
down_revision = "0001"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TIME = sa.DateTime(timezone=True).with_variant(sa.Text(), "sqlite")
MATCHES_PER_WRITE = 1_000


def upgrade() -> None:
    op.add_column("players", sa.Column("banned_at", TIME))
    for name in ("end_reason", "tournament_id", "rematch_id", "kept", "ratings"):
        op.add_column("games", sa.Column(name, sa.Text))
    add_careers()
    add_invitations()
    add_tournaments()
    add_events()
    add_name_parts()
    index_games()
    fill_end_reasons()
    fill_meetings()
    fill_ratings()


def required(name: str, *details: Any) -> sa.Column[Any]:
    return sa.Column(name, *details, nullable=False)


def index_where(condition: str, name: str, table: str, *columns: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, list(columns), sqlite_where=where, postgresql_where=where)


def add_careers() -> None:
    op.create_table(
        "ratings",
        sa.Column("number", SERIAL, primary_key=True),
        required("game_number", sa.BigInteger, sa.ForeignKey("games.number")),
        required("player_id", sa.Text, sa.ForeignKey("players.id")),
        required("place", sa.Integer),
        required("played", sa.Boolean),
        required("at", TIME),
        sa.Column("rating_before", sa.Double),
        sa.Column("rating_after", sa.Double),
    )
    op.create_index("ratings_by_player", "ratings", ["player_id", "number"])
    op.create_table(
        "meetings",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("opponent_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("private", sa.Boolean, primary_key=True),
        required("games", sa.Integer),
        required("outlasted", sa.Integer),
        sqlite_with_rowid=False,
    )


def add_invitations() -> None:
    op.create_table(
        "invitations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        required("type", sa.Text),
        required("at", TIME),
    )
    op.create_index("invitations_by_player", "invitations", ["player_id", "at", "id"])


def add_tournaments() -> None:
    op.create_table(
        "tournaments",
        sa.Column("number", SERIAL, primary_key=True),
        *(required(name, sa.Text) for name in ("id", "name", "status")),
        required("version", sa.Integer),
        required("creator_id", sa.Text, sa.ForeignKey("players.id")),
        required("created_at", TIME),
        *(sa.Column(name, TIME) for name in ("starts_at", "started_at", "finished_at")),
        sa.Column("end_reason", sa.Text),
        required("private", sa.Boolean),
        *(required(name, sa.Integer) for name in ("games", "seats", "turn_seconds", "parallel")),
        *(required(f"games_{state}", sa.Integer) for state in ("opened", "finished", "unopened")),
        sa.Column("due_at", TIME),
        sa.Column("schedule_id", sa.Text),
        *(required(name, sa.Text) for name in ("rules", "entrants", "guests", "invited")),
        required("removed", sa.Text),
        sa.Column("scores", sa.Text),
        sa.Column("unopened", sa.Text),
    )
    op.create_index("tournaments_by_id", "tournaments", ["id"], unique=True)
    op.create_index("tournaments_by_status", "tournaments", ["status", "number"])
    op.create_index("tournaments_by_creator", "tournaments", ["creator_id", "status"])
    index_where("due_at IS NOT NULL", "tournaments_by_due_time", "tournaments", "due_at")
    tournament = sa.ForeignKey("tournaments.number")
    op.create_table(
        "entrants",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("tournament_number", sa.BigInteger, tournament, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "schedules", sa.Column("id", sa.Text, primary_key=True), required("seatings", sa.Text)
    )
    op.add_column("games", sa.Column("counted", sa.Boolean))
    index_where(
        "tournament_id IS NOT NULL AND counted IS NULL AND status IN ('finished', 'cancelled')",
        "games_to_count",
        "games",
        "tournament_id",
        "number",
    )


def add_events() -> None:
    op.create_table(
        "outbox", sa.Column("number", SERIAL, primary_key=True), required("event", sa.Text)
    )
    op.create_table(
        "events",
        sa.Column("number", SERIAL, primary_key=True, autoincrement=False),
        required("event", sa.Text),
    )
    op.create_table(
        "event_topics",
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sqlite_with_rowid=False,
    )


def add_name_parts() -> None:
    by_code_point = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.create_table(
        "name_parts",  # Servers fill it when they start.
        sa.Column("part", by_code_point, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )


def index_games() -> None:
    unfinished = "status IN ('waiting', 'playing')"
    index_where(unfinished, "unfinished_games_by_creator", "games", "creator_id")
    finished = "finished_at IS NOT NULL"
    for name, columns, condition in [
        ("games_by_tournament", ["tournament_id"], "tournament_id IS NOT NULL"),
        ("games_by_end", ["finished_at"], finished),
        ("games_by_kind", ["private", "rated"], finished),
        ("games_by_creator", ["creator_id"], finished),
    ]:
        index_where(condition, name, "games", *columns, "number")


def fill_end_reasons() -> None:
    """Why a game was cancelled was not stored, and stays unknown."""
    op.execute(
        """
        UPDATE games SET end_reason = (
            SELECT CASE WHEN action <> 'resign' THEN 'no_lives'
                        WHEN auto THEN 'timeouts' ELSE 'resigned' END
            FROM moves WHERE game_number = games.number ORDER BY step DESC LIMIT 1
        ) WHERE status = 'finished'
        """
    )


def fill_meetings() -> None:
    """A built-in bot can have several seats at one table. Its best one counts."""
    op.execute(
        """
        WITH best AS (
            SELECT game_number, player_id, min(place) AS place
            FROM seats JOIN players ON players.id = player_id
            WHERE status = 'finished' GROUP BY game_number, player_id
        )
        INSERT INTO meetings (player_id, opponent_id, private, games, outlasted)
        SELECT one.player_id, other.player_id, games.private, count(*),
               sum(CASE WHEN one.place < other.place THEN 1 ELSE 0 END)
        FROM best AS one
        JOIN best AS other
          ON other.game_number = one.game_number AND other.player_id <> one.player_id
        JOIN games ON games.number = one.game_number
        GROUP BY one.player_id, other.player_id, games.private
        """
    )


def fill_ratings() -> None:
    """Rate the stored matches again as the first release did, in the order of their ends."""
    model = PlackettLuce(mu=1200.0, sigma=100.0, beta=123.0, tau=0.5)
    skills: dict[str, Any] = defaultdict(model.rating)
    history: list[dict[str, Any]] = []
    by_game: list[dict[str, Any]] = []
    for number, ranked in finished_matches():
        before = [skills[seat.player_id] for seat in ranked]
        ratings = [skill.mu - 2 * skill.sigma for skill in before]
        by_seat = {}
        for seat, old, (skill,) in zip(
            ranked, ratings, model.rate([[skill] for skill in before]), strict=True
        ):
            skills[seat.player_id], new = skill, skill.mu - 2 * skill.sigma
            by_seat[seat.seat] = old, new
            history.append(seat._asdict() | {"old": old, "new": new})
        by_game.append(
            {"number": number, "json": orjson.dumps([*map(by_seat.get, sorted(by_seat))]).decode()}
        )
        if len(by_game) == MATCHES_PER_WRITE:
            write_ratings(history, by_game)
    write_ratings(history, by_game)


def finished_matches() -> Iterator[tuple[int, list[Any]]]:
    seats = op.get_bind().execute(
        sa.text(
            """
            SELECT number, finished_at, seat, player_id, place
            FROM games JOIN seats ON game_number = number JOIN players ON players.id = player_id
            WHERE rated AND games.status = 'finished' ORDER BY finished_at, number, place
            """
        )
    )
    for number, group in groupby(seats.all(), lambda seat: seat.number):
        if len(ranked := list(group)) > 1:
            yield number, ranked


def write_ratings(history: list[dict[str, Any]], by_game: list[dict[str, Any]]) -> None:
    if by_game:
        add = """
            INSERT INTO ratings
                (game_number, player_id, place, played, at, rating_before, rating_after)
            VALUES (:number, :player_id, :place, TRUE, :finished_at, :old, :new)
        """
        op.get_bind().execute(sa.text(add), history)
        update = "UPDATE games SET ratings = :json WHERE number = :number"
        op.get_bind().execute(sa.text(update), by_game)
        history.clear()
        by_game.clear()
