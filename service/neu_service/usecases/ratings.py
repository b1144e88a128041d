"""Ratings, by openskill."""

from collections.abc import Mapping, Sequence

from openskill.models import PlackettLuce

from neu_service.model import RatedSeat, Results, Skill

# Neu is mostly luck: `beta`, the chance in one game, is more than the spread among newcomers, and
# makes 100 points a 64% chance to win, as in Elo. A small `tau` lets long records stay steady.
_MODEL = PlackettLuce(mu=Skill().mu, sigma=Skill().sigma, beta=123.0, tau=0.5)


def rate_match(ranked: Sequence[RatedSeat], results: Mapping[str, Results]) -> None:
    """Add a match, whose winner is first in `ranked`, to its players' results.

    To outlast a seat that never played a card counts for nothing, or else a second account could
    lift a rating by resigning.
    """
    before = [results[seat.player_id].skill for seat in ranked]
    after_each: dict[tuple[int, ...], list[Skill]] = {}
    for place, seat in enumerate(ranked):
        counted = tuple(n for n, other in enumerate(ranked) if n <= place or other.played)
        result = results[seat.player_id]
        result.matches_played += 1
        if len(counted) > 1:
            if counted not in after_each:
                after_each[counted] = rate([before[n] for n in counted])
            result.skill = after_each[counted][place]


def rate(ranked: list[Skill]) -> list[Skill]:
    """Return the players' skills after a match. Both lists have the winner first."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in ranked]
    return [Skill(rating.mu, rating.sigma) for (rating,) in _MODEL.rate(teams)]
