"""Tables with friends: invitations, rematches, and what a game's creator can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from neu_sdk.client.resources.games import GameRoutes
from neu_sdk.client.resources.table import Table


@dataclass(frozen=True, slots=True)
class Invitation:
    """A game or a tournament that waits for your answer."""

    id: str
    """The id of the game or the tournament."""
    type: str
    """Either "game" or "tournament"."""
    at: datetime
    creator_id: str
    creator_name: str
    name: str | None
    """The tournament's name."""
    game: Table | None


class FriendRoutes(GameRoutes):
    def invitations(self) -> Iterator[Invitation]:
        """Yield your invitations, newest first. `join` or `enter_tournament` accepts one."""
        return self._list(Invitation, "GET /v1/invitations")

    def decline(self, id: str) -> None:
        """Turn down your invitation to a game or a tournament, if you have one."""
        self._json("DELETE /v1/invitations/{id}", id)

    def start(self, id: str, *, fill: str | None = None) -> Table:
        """Start a game of yours with those who are there, or with `fill` in each free seat."""
        return self._ask(Table, "POST /v1/games/{id}/start", id, body={"fill": fill})

    def free_seat(self, id: str, seat: int, *, name: str | None = None) -> Table:
        """Send away whoever has a seat of your game, or is invited to it, before the start.

        With `name`, nothing changes unless the seat is that player's.
        """
        if name is None:  # Otherwise a retry could send away someone who has just sat down.
            names = {each.seat: each.name or each.kept_for for each in self.table(id).seats}
            name = names.get(seat)
        route = "DELETE /v1/games/{id}/seats/{seat}"
        return self._ask(Table, route, id, seat, query={"name": name}, repeatable=name is not None)

    def set_clock(self, id: str, turn_seconds: int) -> Table:
        """Give a clock to a game of yours that has none."""
        body = {"turn_seconds": turn_seconds}
        return self._ask(Table, "POST /v1/games/{id}/clock", id, body=body)

    def rematch(self, id: str) -> Table:
        """Sit down at the next game of a finished game's players. The others are invited."""
        return self._ask(Table, "POST /v1/games/{id}/rematch", id)
