"""Measure bots and study games. The PettingZoo environment is apart, in `neu_sdk.lab.rl`."""

from neu_sdk.lab.contests.arena import arena
from neu_sdk.lab.contests.results import ArenaResult, Forfeit, Standing
from neu_sdk.reviews.deep import review
from neu_sdk.reviews.marks import Mark, Option, Review
from neu_sdk.reviews.quick import quick_review

__all__ = [
    "ArenaResult",
    "Forfeit",
    "Mark",
    "Option",
    "Review",
    "Standing",
    "arena",
    "quick_review",
    "review",
]
