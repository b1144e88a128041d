from collections import Counter
from random import Random

import pytest

from neu_sdk.confidence import fixed_bound, interval, sequential_bound

RUNS = 200


def errs_at_some_look(bound, rng):
    sample = Counter()
    for more in (10, 10, 10, 20, 20, 30, 50, 50, 100, 200, 500, 1000):
        sample.update(rng.choices([-1, 0, 1], k=more))
        if bound(sample, -1, 1, 0.05) > 0:
            return True
    return False


def test_only_the_sequential_bound_keeps_its_error_rate_when_one_looks_again_and_again():
    errors = {
        bound: sum(errs_at_some_look(bound, Random(run)) for run in range(RUNS))
        for bound in (sequential_bound, fixed_bound)
    }
    assert errors[sequential_bound] <= 0.05 * RUNS < errors[fixed_bound]


@pytest.mark.parametrize(("truth", "size"), [(0.5, 5), (0.57, 300), (0.98, 30)])
def test_a_fixed_interval_holds_the_truth_as_often_as_it_says(truth, size):
    rng, held = Random(0), 0
    for _ in range(1000):
        sample = Counter(rng.choices([0, 1], [1 - truth, truth], k=size))
        low, high = interval(fixed_bound, sample, 0.05)
        held += low <= truth <= high
    assert held >= 950


@pytest.mark.parametrize("bound", [fixed_bound, sequential_bound])
def test_deals_that_split_evenly_make_a_narrower_interval_than_deals_that_do_not(bound):
    low, high = interval(bound, {0: 50, 0.5: 900, 1: 50}, 0.05)
    wide_low, wide_high = interval(bound, {0: 500, 1: 500}, 0.05)
    assert low < 0.5 < high
    assert high - low < (wide_high - wide_low) / 2
