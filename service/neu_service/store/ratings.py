"""What finished games leave behind: counts, ratings, and who has met whom."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import BigInteger, bindparam, cast, func, or_, select, tuple_

from neu_sdk.answers import Opponent, RatedMatch
from neu_sdk.text.words import folded
from neu_service.model import Cursor, Page, RatedSeat, Results, Skill, Table
from neu_service.store.databases.database import Database
from neu_service.store.players import NamePart, skill_columns
from neu_service.store.rows import as_json
from neu_service.store.schema import games, meetings, moves, name_parts, players, ratings
from neu_service.store.unit_of_work import UnitOfWork

Meetings = Mapping[tuple[str, str, bool], Sequence[int]]
"""By player, opponent and whether in private: their games, and those that the player outlasted."""

# In the order of their ids, so that writers cannot deadlock; and FOR NO KEY UPDATE, which does not
# wait for those who are only seating these players.
_LOCK = (
    select(players)
    .where(players.c.id.in_(bindparam("ids")))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)
_UPDATE_PLAYER = players.update().where(players.c.id == bindparam("player_id"))
_UPDATE_GAME = games.update().where(games.c.number == bindparam("game_number"))
_WHO_PLAYED = (
    select(moves.c.game_number, moves.c.seat)
    .where(moves.c.game_number.in_(bindparam("numbers")), moves.c.action == "play", ~moves.c.auto)
    .distinct()
)

_RATING, _MET = ratings.c, meetings.c


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.insert(meetings)
        self._add_meetings = insert.on_conflict_do_update(
            index_elements=list(meetings.primary_key),
            set_={
                name: meetings.c[name] + insert.excluded[name] for name in ("games", "outlasted")
            },
        )

    def lock(self, work: UnitOfWork, ids: Iterable[str]) -> dict[str, Results]:
        """Return these players' results, which nobody else can change until `work` ends."""
        return {
            row.id: Results(
                row.games_played, row.games_won, row.matches_played, Skill(row.mu, row.sigma)
            )
            for row in work.connection.execute(_LOCK, {"ids": list(ids)})
        }

    def save(self, work: UnitOfWork, results: Mapping[str, Results]) -> None:
        rows = [
            {
                "player_id": id,
                "games_played": result.games_played,
                "games_won": result.games_won,
                "matches_played": result.matches_played,
                **skill_columns(result.skill),
            }
            for id, result in results.items()
        ]
        work.write(_UPDATE_PLAYER, rows)

    def who_played(self, work: UnitOfWork, tables: Sequence[Table]) -> dict[int, set[int]]:
        """Return, by the game's number, the seats that played a card themselves."""
        found = defaultdict(set)
        numbers = [table.number for table in tables]
        for number, seat in work.connection.execute(_WHO_PLAYED, {"numbers": numbers}):
            found[number].add(seat)
        return found

    def add_ratings(self, work: UnitOfWork, table: Table, ranked: Sequence[RatedSeat]) -> None:
        """Save a match's `ratings`, and add them to its players' histories."""
        work.write(_UPDATE_GAME, [{"game_number": table.number, "ratings": as_json(table.ratings)}])
        rows = [
            {
                "game_number": table.number,
                **rated._asdict(),
                "place": place,
                "at": table.finished_at,
                "rating_before": table.ratings[seat].before,
                "rating_after": table.ratings[seat].after,
            }
            for place, (seat, rated) in enumerate(zip(table.ranking, ranked, strict=True), 1)
        ]
        work.add(ratings, rows)

    def add_meetings(self, work: UnitOfWork, added: Meetings) -> None:
        """Call it with the players locked."""
        names = meetings.columns.keys()
        rows = [dict(zip(names, (*key, *counts), strict=True)) for key, counts in added.items()]
        work.write(self._add_meetings, rows)

    def history(
        self, player_id: str, limit: int, cursor: Cursor | None, *, newest_first: bool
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
        page = Page.of([*self._database.read(query.limit(limit + 1))], limit, lambda row: (row[0],))
        return Page([RatedMatch(*row[1:]) for row in page.items], page.next)

    def opponents(
        self,
        player_id: str,
        limit: int,
        cursor: Cursor | None,
        *,
        caller_id: str | None,
        among: Sequence[str] | None = None,
        part: NamePart | None = None,
    ) -> Page[Opponent]:
        """The most games come first. A private game counts only if the caller is one of the two."""
        count, outlasted = (
            cast(func.sum(each), BigInteger) for each in (_MET.games, _MET.outlasted)
        )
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
        if part:
            named = select(name_parts.c.player_id).where(part.candidates())
            met = met.where(_MET.opponent_id.in_(named))
        if cursor:
            met = met.having(tuple_(-count, _MET.opponent_id) > (-cursor[0], cursor[1]))
        top = met.subquery()
        query = (
            select(*players.c["id", "name", "bot"], top.c.games, top.c.outlasted)
            .join_from(top, players, players.c.id == top.c.opponent_id)
            .order_by(top.c.games.desc(), top.c.opponent_id)
        )
        found = [
            Opponent(**row._asdict(), score=row.outlasted / row.games)
            for row in self._database.read(query)
        ]
        page = Page.of(found, limit, lambda opponent: (opponent.games, opponent.id))
        fitting = [o for o in page.items if not part or part.fit(folded(o.name)) is not None]
        return Page(fitting, page.next)
