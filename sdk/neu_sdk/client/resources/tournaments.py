"""Round-robins on a server: for a class, for friends, or as a challenge."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from neu_sdk.client.connection import Connection
from neu_sdk.client.encoding import names_of, new_key
from neu_sdk.client.resources.table import Status, has_ended
from neu_sdk.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    """One entrant's line in a tournament."""

    rank: int
    player_id: str
    name: str
    bot: bool
    games: int
    games_left: int
    score: float | None
    """The share of its meetings in which it outlasted the other. None until one counts."""
    low: float | None
    high: float | None
    """The two ends of the score's 95% interval."""
    timeouts: int
    """The games that it lost on time."""
    withdrawn: bool


@dataclass(frozen=True, slots=True)
class Guest:
    """An invited player who has not answered yet."""

    player_id: str
    name: str


@dataclass(frozen=True)
class TournamentSummary:
    """A tournament without its standings."""

    id: str
    name: str
    status: Status
    version: int
    end_reason: str | None
    """Why it was cancelled."""
    creator_id: str
    created_at: datetime
    starts_at: datetime | None
    started_at: datetime | None
    finished_at: datetime | None
    private: bool
    by_invitation: bool
    rules: Rules
    games: int
    seats: int
    turn_seconds: int
    parallel: int
    entrants: int
    games_total: int
    games_finished: int
    you: str | None
    """Your part in it: "entrant", "invited", "withdrawn" or None."""

    def __repr__(self) -> str:
        games = f"{self.games_finished} of {self.games_total} games"
        return f"<Tournament {self.id} {self.name!r}: {self.status}, {games}>"

    @property
    def is_over(self) -> bool:
        """Whether it is finished or cancelled. A status of a later release is an error."""
        return has_ended(self.status, f"Tournament {self.id}")


@dataclass(frozen=True, repr=False)
class Tournament(TournamentSummary):
    """A tournament, and how its entrants stand."""

    creator_name: str
    invited: tuple[Guest, ...]
    standings: tuple[Standing, ...]
    """Best first."""
    cross: Mapping[str, Mapping[str, float]]
    """`cross[a][b]` is the score of the entrant named a against b, once they have met."""


class TournamentRoutes(Connection):
    def create_tournament(
        self,
        name: str | None = None,
        *,
        games: int | None = None,
        seats: int | None = None,
        turn_seconds: int | None = None,
        parallel: int | None = None,
        rules: Rules | None = None,
        bots: Sequence[str] = (),
        join: bool = True,
        invite: Sequence[str] = (),
        starts_at: datetime | str | None = None,
        private: bool = False,
        idempotency_key: str | None = None,
    ) -> Tournament:
        """Set up a round-robin, in which each two entrants meet in `games` games.

        With `invite`, only the players of those names may enter, and it starts when all have.
        """
        body = {
            "name": name,
            "games": games,
            "seats": seats,
            "turn_seconds": turn_seconds,
            "parallel": parallel,
            "rules": rules,
            "bots": names_of(bots),
            "join": join,
            "invite": names_of(invite),
            "starts_at": starts_at,
            "private": private,
        }
        key = new_key(idempotency_key)
        return self._ask(Tournament, "POST /v1/tournaments", body=body, key=key)

    def tournaments(
        self, *, status: Status | None = None, player: str | None = None
    ) -> Iterator[TournamentSummary]:
        """Yield tournaments, newest first. `player` is the name of a creator or an entrant."""
        return self._list(TournamentSummary, "GET /v1/tournaments", status=status, player=player)

    def tournament(
        self, id: str, *, wait: float = 0, after_version: int | None = None
    ) -> Tournament:
        """Return a tournament. `wait` holds it until it is over or, if given, a later version."""
        query = {"wait": wait or None, "after_version": after_version}
        return self._ask(Tournament, "GET /v1/tournaments/{id}", id, query=query)

    def standings_csv(self, id: str) -> bytes:
        """Return a tournament's standings as the content of a file for a spreadsheet."""
        return self._bytes("GET /v1/tournaments/{id}/standings.csv", id)

    def enter_tournament(self, id: str) -> Tournament:
        """Become an entrant, unless you are one."""
        return self._ask(Tournament, "POST /v1/tournaments/{id}/entrants", id)

    def withdraw(self, id: str, player_id: str = "me") -> Tournament:
        """Leave a tournament or, as its creator, remove the entrant with `player_id`."""
        route = "DELETE /v1/tournaments/{id}/entrants/{player_id}"
        return self._ask(Tournament, route, id, player_id)

    def start_tournament(self, id: str) -> Tournament:
        """Start a tournament of yours, with those who have entered."""
        return self._ask(Tournament, "POST /v1/tournaments/{id}/start", id)

    def cancel_tournament(self, id: str) -> Tournament:
        """Cancel a tournament of yours, and its open games."""
        return self._ask(Tournament, "DELETE /v1/tournaments/{id}", id)
