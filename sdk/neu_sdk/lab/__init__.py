"""Measure bots and study games. The PettingZoo environment is apart, in `neu_sdk.lab.rl`."""

from neu_sdk.lab.contests import arena
from neu_sdk.lab.marks import Mark, Option, Review
from neu_sdk.lab.results import ArenaResult, Forfeit, Standing
from neu_sdk.lab.reviews import review

__all__ = ["ArenaResult", "Forfeit", "Mark", "Option", "Review", "Standing", "arena", "review"]
