"""What finished games leave behind: counts, ratings and who has met whom."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import bindparam, select

from neu_service.model import RatedSeat, Results, Skill, Table
from neu_service.store.commits.unit_of_work import UnitOfWork
from neu_service.store.databases.database import Database
from neu_service.store.players.accounts import skill_columns
from neu_service.store.rows import as_json
from neu_service.store.schema import games, meetings, moves, players, ratings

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


class GameResults:
    def __init__(self, database: Database) -> None:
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
