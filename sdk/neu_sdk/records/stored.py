"""What is kept of a game: a seed and the actions, from which everything else follows."""

from dataclasses import dataclass
from datetime import datetime

from neu_sdk.engine.moves import Action
from neu_sdk.engine.rules import STANDARD, Rules


@dataclass(frozen=True, slots=True)
class StoredGame:
    """The fields of the record format. `Record` adds replaying, loading and saving."""

    seed: str
    players: tuple[str, ...]
    actions: tuple[Action, ...]
    rules: Rules = STANDARD
    first_seat: int | None = None
    ranking: tuple[int, ...] | None = None
    """Seats, the winner first; None if the game is not finished."""
    id: str | None = None
    """The game's id, if it was played on a server."""
    finished_at: datetime | None = None
    rated: bool | None = None
    """Whether it was a match; None if it was played offline."""
    player_ids: tuple[str, ...] | None = None
    """A server's ids for `players`. Unlike names, they never change."""
    tournament_id: str | None = None
