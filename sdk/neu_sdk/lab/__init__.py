"""Measure bots and study games. Reinforcement learning is apart, in `neu_sdk.lab.rl`."""

from neu_sdk.lab.arenas.arena import arena
from neu_sdk.lab.arenas.results import ArenaResult, Standing
from neu_sdk.lab.contests.bot_stats import Forfeit
from neu_sdk.lab.leagues.league import league
from neu_sdk.lab.leagues.lineup import LeftOut
from neu_sdk.lab.leagues.results import LeagueProgress, LeagueResult
from neu_sdk.lab.leagues.standing import EarlierVersion, LeagueStanding
from neu_sdk.reviews.deep import review
from neu_sdk.reviews.marks import Mark, Option, Review
from neu_sdk.reviews.quick import quick_review
from neu_sdk.reviews.reasons import Reason

__all__ = [
    "ArenaResult",
    "EarlierVersion",
    "Forfeit",
    "LeagueProgress",
    "LeagueResult",
    "LeagueStanding",
    "LeftOut",
    "Mark",
    "Option",
    "Reason",
    "Review",
    "Standing",
    "arena",
    "league",
    "quick_review",
    "review",
]
