"""Ratings, by openskill."""

from openskill.models import PlackettLuce

from neu_service.model import Skill

# Neu is mostly luck: `beta`, the chance in one game, is more than the spread among newcomers, and
# makes 100 points a 64% chance to win, as in Elo. A small `tau` lets long records stay steady.
_MODEL = PlackettLuce(mu=Skill().mu, sigma=Skill().sigma, beta=123.0, tau=0.5)


def rate(ranked: list[Skill]) -> list[Skill]:
    """Return the players' skills after a match. Both lists have the winner first."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in ranked]
    return [Skill(rating.mu, rating.sigma) for (rating,) in _MODEL.rate(teams)]
