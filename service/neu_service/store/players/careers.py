"""Reads what a player's finished games have left: its ratings, and whom it has met."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, cast, func, or_, select, tuple_

from neu_service.model import Cursor, Opponent, Page, RatedMatch
from neu_service.store.databases.database import Database
from neu_service.store.schema import games, meetings, players, ratings

_RATING, _MET = ratings.c, meetings.c


def rating_history(
    database: Database, player_id: str, limit: int, cursor: Cursor | None, *, newest_first: bool
) -> Page[RatedMatch]:
    number = _RATING.number
    game_id = select(games.c.id).where(games.c.number == _RATING.game_number).scalar_subquery()
    query = (
        select(number, game_id, *_RATING["at", "place", "rating_before", "rating_after"])
        .where(_RATING.player_id == player_id, _RATING.rating_after.is_not(None))
        .order_by(number.desc() if newest_first else number)
    )
    if cursor:
        query = query.where(number < cursor[0] if newest_first else number > cursor[0])
    page = Page.of([*database.read(query.limit(limit + 1))], limit, lambda row: (row[0],))
    return Page([RatedMatch(*row[1:]) for row in page.items], page.next)


def opponents(
    database: Database,
    player_id: str,
    limit: int,
    cursor: Cursor | None,
    *,
    caller_id: str | None,
    among: Sequence[str] | None = None,
) -> Page[Opponent]:
    """The most games come first. A private game counts only if the caller is one of the two."""
    count, outlasted = (cast(func.sum(each), BigInteger) for each in (_MET.games, _MET.outlasted))
    met = (
        select(_MET.opponent_id, count.label("games"), outlasted.label("outlasted"))
        .where(_MET.player_id == player_id)
        .group_by(_MET.opponent_id)
        .order_by(count.desc(), _MET.opponent_id)
        .limit(limit + 1)
    )
    if caller_id != player_id:
        met = met.where(or_(~_MET.private, _MET.opponent_id == (caller_id or "")))
    if among is not None:
        met = met.where(_MET.opponent_id.in_(among))
    if cursor:
        met = met.having(tuple_(-count, _MET.opponent_id) > (-cursor[0], cursor[1]))
    top = met.subquery()
    query = (
        select(*players.c["id", "name", "bot"], top.c.games, top.c.outlasted)
        .join_from(top, players, players.c.id == top.c.opponent_id)
        .order_by(top.c.games.desc(), top.c.opponent_id)
    )
    found = [Opponent(*row) for row in database.read(query)]
    return Page.of(found, limit, lambda opponent: (opponent.games, opponent.id))
