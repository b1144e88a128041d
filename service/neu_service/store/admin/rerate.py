"""Reads and rewrites the history of ratings, for rating the stored matches again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, func, select

from neu_service.model import RatedSeat, RatingChange
from neu_service.store.databases.database import Database, Row
from neu_service.store.rows import as_json
from neu_service.store.schema import games, players, ratings, seats
from neu_service.store.unit_of_work import UnitOfWork

_RATING, _GAME = ratings.c, games.c
_ROWS_PER_READ = 5_000
_OTHER_SEATS = seats.alias()
_HISTORY = (
    select(
        ratings,
        seats.c.seat,
        select(func.count())
        .where(_OTHER_SEATS.c.game_number == _RATING.game_number)
        .scalar_subquery()
        .label("size"),
    )
    .join(
        seats,
        (seats.c.game_number == _RATING.game_number) & (seats.c.player_id == _RATING.player_id),
    )
    .where(_RATING.number > bindparam("after"), _RATING.number <= bindparam("until"))
    .order_by(_RATING.number)
    .limit(_ROWS_PER_READ)
)
_UPDATE_RATING = ratings.update().where(_RATING.number == bindparam("row_number"))
# The version rises, so that nobody saves the old ratings back with another change.
_UPDATE_GAME = (
    games.update().where(_GAME.number == bindparam("game_number")).values(version=_GAME.version + 1)
)


@dataclass(slots=True)
class StoredMatch:
    """Its lists have the winner first."""

    rows: list[Row]
    ratings: Sequence[RatingChange] = ()
    """Empty if the match does not count."""

    @property
    def ranked(self) -> list[RatedSeat]:
        return [RatedSeat(row.player_id, row.played) for row in self.rows]

    @classmethod
    def of(cls, rows: list[Row]) -> "StoredMatch":
        rows.sort(key=lambda row: row.place)
        stored = [RatingChange(row.rating_before, row.rating_after) for row in rows]
        return cls(rows, () if rows[0].rating_after is None else stored)


class Rerating:
    def __init__(self, database: Database) -> None:
        self._database = database

    def player_ids(self, work: UnitOfWork) -> Sequence[str]:
        return work.connection.scalars(select(players.c.id)).all()

    def banned_ids(self) -> set[str]:
        query = select(players.c.id).where(players.c.banned_at.is_not(None))
        return {id for (id,) in self._database.read(query)}

    def hold_ratings(self, work: UnitOfWork) -> int:
        """Keep any match from being rated until `work` ends, and return where the history ends.

        A match is rated with its players locked. So all up to that end are committed, and all
        later ones come after it.
        """
        everyone = select(players.c.id).order_by(players.c.id).with_for_update(key_share=True)
        work.connection.execute(everyone).all()
        return work.connection.scalar(select(func.max(_RATING.number))) or 0

    def matches(
        self, after: int, until: int, work: UnitOfWork | None = None
    ) -> Iterator[StoredMatch]:
        """Yield a part of the history, in the order in which it was rated."""
        # The rows of matches that have no player in common can lie mixed.
        partial: dict[int, list[Row]] = defaultdict(list)
        while True:
            values = {"after": after, "until": until}
            if work:
                rows = work.connection.execute(_HISTORY, values).all()
            else:
                rows = self._database.read(_HISTORY, values)
            if not rows:
                return
            for row in rows:
                partial[row.game_number].append(row)
                if len(partial[row.game_number]) == row.size:
                    yield StoredMatch.of(partial.pop(row.game_number))
            after = rows[-1].number

    def save(self, work: UnitOfWork, matches: Iterable[StoredMatch]) -> None:
        history, by_game = [], []
        for match in matches:
            changes: Sequence[tuple[float | None, ...]]
            changes = match.ratings or [(None, None)] * len(match.rows)
            by_seat = {}
            for row, (before, after) in zip(match.rows, changes, strict=True):
                by_seat[row.seat] = before, after
                history.append(
                    {"row_number": row.number, "rating_before": before, "rating_after": after}
                )
            shown = as_json([by_seat[seat] for seat in sorted(by_seat)]) if match.ratings else None
            by_game.append({"game_number": match.rows[0].game_number, "ratings": shown})
        work.write(_UPDATE_RATING, history)
        work.write(_UPDATE_GAME, by_game)
