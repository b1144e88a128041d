from random import Random

import pytest

from neu_sdk import play
from neu_sdk.bots import BUILT_IN
from neu_service.model import Skill
from neu_service.usecases.ratings import rate


@pytest.mark.slow
def test_a_league_ranks_the_built_in_bots_in_order():
    rng, skills = Random(1), dict.fromkeys(BUILT_IN, Skill())
    for seed in range(600):
        names = rng.sample(list(BUILT_IN), rng.choice([2, 2, 3]))
        ranked = [names[seat] for seat in play([BUILT_IN[n] for n in names], seed=seed).ranking]
        skills.update(zip(ranked, rate([skills[name] for name in ranked]), strict=True))
    assert sorted(skills, key=lambda name: skills[name].rating) == ["random", "careful", "expert"]


def test_one_game_moves_a_settled_rating_far_less_than_a_newcomers():
    def gain(winner, loser):
        return rate([winner, loser])[0].rating - winner.rating

    first = second = Skill()
    for _ in range(500):
        second, first = rate([first, second])
    assert 0 < gain(first, second) < gain(Skill(), Skill()) / 5
