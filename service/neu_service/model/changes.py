"""What a request does to a table, before it is saved."""

from datetime import timedelta
from typing import NamedTuple

from neu_sdk import LogEntry
from neu_service.model.players import Player
from neu_service.model.stamps import Clock
from neu_service.model.tables import Table


class Receipt(NamedTuple):
    """An Idempotency-Key, and a digest of the request that it came with."""

    player_id: str
    key: str
    digest: str


class Change:
    """It is saved only if nobody else has changed the table since it was read."""

    def __init__(self, table: Table, now: Clock) -> None:
        self.now = now
        self.table = table.copy()
        """The one that is given stays as it is, since other requests may have it too."""
        self.is_new = not table.number
        self.read_version = table.version
        self.read_status = table.status
        self.read_seats = table.seats
        self.read_invited = [] if self.is_new else table.invited
        self.at = now()
        self.log: list[LogEntry] = []
        self.restarts_clock = False
        self.is_saved = False

    def stamp(self) -> None:
        """Start the turn's clock. Saving does it, so no time is lost to the work before that."""
        table = self.table
        if self.restarts_clock and table.status == "playing":
            table.turn_since, seconds = self.now(), table.turn_seconds
            table.deadline = table.turn_since + timedelta(seconds=seconds) if seconds else None

    @property
    def is_empty(self) -> bool:
        return self.table.version == self.read_version

    @property
    def changes_seats(self) -> bool:
        """Whether the seats or the status differ from what is stored."""
        table = self.table
        return self.is_new or table.status != self.read_status or table.seats != self.read_seats

    @property
    def seats_someone(self) -> bool:
        seats = self.table.seats
        return self.is_new or (
            seats is not self.read_seats and not {*seats} <= {*self.read_seats, None}
        )

    @property
    def is_only_play(self) -> bool:
        """Whether all that happened is some actions in a game that goes on."""
        return bool(self.log) and not self.changes_seats

    @property
    def starts_game(self) -> bool:
        return self.read_status == "waiting" and self.table.game is not None

    @property
    def ends_game(self) -> bool:
        return self.table.is_over and self.table.status != self.read_status

    @property
    def newly_invited(self) -> list[Player]:
        known = {player.id for player in self.read_invited}
        return [player for player in self.table.invited if player.id not in known]
