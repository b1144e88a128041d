"""Opening games, finding them, and sitting down at them."""

from collections.abc import Iterator, Sequence
from itertools import chain

from neu_sdk.client.connection import Connection
from neu_sdk.client.encoding import as_list, names_of, new_key
from neu_sdk.client.errors import Forbidden
from neu_sdk.client.filters import filter_queries
from neu_sdk.client.resources.table import Status, Table
from neu_sdk.engine.rules import Rules
from neu_sdk.text.dates import When
from neu_sdk.text.words import folded


class GameRoutes(Connection):
    def create_game(
        self,
        *,
        seats: int | None = None,
        bots: Sequence[str] = (),
        invite: Sequence[str] = (),
        join: bool = True,
        rules: Rules | None = None,
        turn_seconds: int | None = None,
        seed: str | int | None = None,
        first_seat: int | None = None,
        private: bool = False,
        idempotency_key: str | None = None,
    ) -> Table:
        """Open a game, which starts once its seats are taken.

        `bots` names built-in bots, and `invite` the players for whom seats are kept.
        """
        body = {
            "seats": seats,
            "bots": names_of(bots),
            "invite": names_of(invite) or None,  # A server of release 1.0 has no such field.
            "join": join,
            "rules": rules,
            "turn_seconds": turn_seconds,
            "seed": seed,
            "first_seat": first_seat,
            "private": private,
        }
        return self._ask(Table, "POST /v1/games", body=body, key=new_key(idempotency_key))

    def match(
        self,
        *,
        seats: int | None = None,
        bots: Sequence[str] = (),
        idempotency_key: str | None = None,
    ) -> Table:
        """Sit down at a rated game, with whoever else asks for that size and those bots."""
        body = {"seats": seats, "bots": names_of(bots)}
        return self._ask(Table, "POST /v1/matches", body=body, key=new_key(idempotency_key))

    def games(
        self,
        *,
        status: Status | None = None,
        player: str | None = None,
        players: Sequence[str] = (),
        since: When | None = None,
        until: When | None = None,
        rated: bool | None = None,
        tournament: str | None = None,
        ids: Sequence[str] | None = None,
    ) -> Iterator[Table]:
        """Yield the server's games that fit every filter, newest first.

        `player` and `players` are names. `since` and `until` bound the time of a game's end.
        """
        names = as_list(player or None) + as_list(players)
        queries = filter_queries(names, since, until, rated, tournament, ids)
        tables = chain.from_iterable(
            self._list(Table, "GET /v1/games", status=status, **query) for query in queries
        )
        # A server of release 1.0 filters by only one of the names.
        wanted = set(map(folded, names)) if len(names) > 1 else set()
        return (t for t in tables if wanted <= {folded(seat.name or "") for seat in t.seats})

    def table(self, id: str, *, wait: float = 0, after_version: int | None = None) -> Table:
        """Return a table. `wait` holds it until your turn or, if given, a later version."""
        query = {"wait": wait or None, "after_version": after_version}
        return self._ask(Table, "GET /v1/games/{id}", id, query=query)

    def join(self, id: str) -> Table:
        """Take the seat that is kept for you, or the lowest free one, unless you have one."""
        return self._ask(Table, "POST /v1/games/{id}/seats", id)

    def leave(self, id: str) -> Table:
        """Give up your seat before the start, if you have one."""
        try:
            return self._ask(Table, "DELETE /v1/games/{id}/seats/me", id)
        except Forbidden:
            return self.table(id)  # Perhaps it was given up by a try whose answer was lost.

    def cancel(self, id: str) -> Table:
        """Cancel a game of yours before the start."""
        return self._ask(Table, "DELETE /v1/games/{id}", id)
