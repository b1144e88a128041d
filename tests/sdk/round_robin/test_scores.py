from random import Random

import pytest

from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.round_robin.scores import Scores


def scores_of(*rankings):
    scores = Scores(len(rankings[0]))
    for ranking in rankings:
        scores.add(["abcde".index(name) for name in ranking])
    return scores


def brief(standings):
    return [(line.rank, line.name, line.games, line.score) for line in standings]


def test_a_score_is_the_share_of_meetings_in_which_the_other_was_outlasted():
    scores = scores_of("abc", "bad")
    assert brief(scores.standings("abcde")) == [
        (1, "a", 2, 0.75),
        (1, "b", 2, 0.75),
        (3, "c", 1, 0),
        (3, "d", 1, 0),
        (5, "e", 0, None),
    ]
    assert scores.cross("abcde")["a"] == {"b": 0.5, "c": 1, "d": 1}
    assert scores.cross("abcde")["c"] == {"a": 0, "b": 0}


def test_a_withdrawn_entrant_is_last_and_its_meetings_count_for_nobody():
    scores = scores_of("ab", "ac", "cb", "da")
    assert brief(scores.standings("abcd", withdrawn={0})) == [
        (1, "c", 2, 1),
        (2, "b", 2, 0),
        (3, "d", 1, None),
        (3, "a", 3, None),
    ]
    assert scores.cross("abcd", withdrawn={0}) == {"b": {"c": 0}, "c": {"b": 1}, "d": {}}


def test_the_counts_of_single_games_add_up_to_those_of_all():
    one, other = scores_of("abc"), scores_of("cad")
    added = Scores(
        3, one.outlasted + other.outlasted, one.games + other.games, one.squares + other.squares
    )
    assert added.standings("abcd") == scores_of("abc", "cad").standings("abcd")


@pytest.mark.parametrize(
    ("seats", "games", "withdrawn"),
    [(2, 2, ()), (2, 10, ()), (4, 20, ()), (7, 60, ()), (4, 20, {0})],
)
def test_among_equals_the_intervals_miss_no_more_often_than_they_say(seats, games, withdrawn):
    rng, tables, lines = Random(0), list(Schedule(8, seats, games)), []
    for _ in range(100):
        scores = Scores(seats)
        for table in tables:
            scores.add(rng.sample(table, seats))
        lines += scores.standings("abcdefgh", withdrawn)[: 8 - len(withdrawn)]
    assert sum(not line.low <= 0.5 <= line.high for line in lines) <= 0.05 * len(lines)


def test_steady_places_make_a_narrower_interval_than_first_or_last():
    steady, wild = scores_of(*["bac"] * 100), scores_of(*["abc", "bca"] * 50)
    one, other = (scores.standings("abc")[1] for scores in (steady, wild))
    assert (one.name, one.score, other.name, other.score) == ("a", 0.5, "a", 0.5)
    assert one.high - one.low < (other.high - other.low) / 3
