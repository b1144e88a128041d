"""What a run tells of itself as it goes."""

from collections.abc import Callable
from typing import NamedTuple

from neu_sdk.answers import ShortTurn, Table, Tournament
from neu_sdk.errors import BotError
from neu_sdk.game import Record

_TIMEOUTS_TO_LOSE = 3


class Finished(NamedTuple):
    table: Table
    record: Record | None
    """With the bot's notes. It is fetched only if it is to be kept, or the bot asks for it."""


class Failed(NamedTuple):
    error: BotError
    resigned: bool

    def __str__(self) -> str:
        return f"{str(self.error).rstrip('.')}.{' The game is resigned.' if self.resigned else ''}"


class Missed(NamedTuple):
    """The server has counted a timeout against the player."""

    table: Table | ShortTurn
    was_slow: bool
    """Whether the bot had the turn in good time. If so, `table` is as the bot saw it."""

    def __str__(self) -> str:
        if not self.was_slow:
            return f"A turn ran out in game {self.table.id} while this run was asleep or cut off."
        return f"The bot ran out of time in game {self.table.id} at step {self.table.step}."


class Entered(NamedTuple):
    tournament: Tournament


class Notice(NamedTuple):
    text: str


Report = Finished | Failed | Missed | Entered | Notice | Tournament
"""A tournament is reported when it is over for this player."""
Reporter = Callable[[Report], None]


def is_lost_on_time(table: Table) -> bool:
    return table.you is not None and table.seats[table.you.seat].timeouts >= _TIMEOUTS_TO_LOSE
