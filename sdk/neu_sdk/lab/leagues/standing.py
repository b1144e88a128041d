"""How a bot of a league does, and how it did before."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class EarlierVersion:
    """How a former version of a bot last stood, against the others as they were then."""

    version: str
    score: float
    low: float
    high: float
    games: int


@dataclass(frozen=True)
class LeagueStanding:
    """How one bot did. Its score is the share of its meetings in which it outlasted the other."""

    rank: int
    """From 1. Equal scores share a rank."""
    name: str
    games: int
    score: float
    low: float
    high: float
    """The ends of the score's confidence interval."""
    ahead_of_next: bool
    """Whether its lead over the next bot in the standings is more than luck."""
    forfeits: int
    retired: bool
    """Whether it hung or crashed so often that it forfeited the rest of its games."""
    ms_per_move: float = field(compare=False)
    slowest_ms: float = field(compare=False)
    version: str = field(default="", compare=False)
    """A short hash of all the bot's files."""
    earlier: tuple[EarlierVersion, ...] = ()
    """Oldest first."""
    reason: str = ""
    """Why it was retired, or else why it first forfeited."""
