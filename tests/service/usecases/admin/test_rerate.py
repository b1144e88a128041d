"""Rating the stored matches again."""

from itertools import combinations

import pytest

import neu_service.store.admin.rerate as stored
import neu_service.usecases.admin.rerate as rerating
from neu_service.usecases.admin import moderation
from neu_service.usecases.admin.batches import in_batches
from neu_service.usecases.admin.rerate import Summary, rerate
from tests.support.databases import sql
from tests.support.hosting import play_until_each_has_played


@pytest.fixture(autouse=True)
def _small_slices(monkeypatch):
    monkeypatch.setattr(rerating, "_MATCHES_PER_COMMIT", 2)
    monkeypatch.setattr(stored, "_HISTORY", stored._HISTORY.limit(3))


@pytest.fixture
def eve(api):
    return api.register("eve")


def match(*players, played=True):
    """The first of them wins."""
    [id] = {player.post("/v1/matches", {"seats": len(players)}).json["id"] for player in players}
    if played:
        play_until_each_has_played(f"/v1/games/{id}", players)
    for player in reversed(players[1:]):
        player.post(f"/v1/games/{id}/resign")
    return id


def ratings(api):
    """All that is stored of ratings: the players', the games' and the history."""
    return [
        sql(api.database_url, query)
        for query in (
            "SELECT name, mu, sigma, rating, matches_played, games_played FROM players ORDER BY id",
            "SELECT ratings FROM games ORDER BY number",
            "SELECT player_id, place, rating_before, rating_after FROM ratings ORDER BY number",
        )
    ]


def spoil(api):
    sql(api.database_url, "UPDATE players SET mu = 1, rating = 1, matches_played = 9")
    sql(api.database_url, "UPDATE ratings SET rating_after = 1")
    sql(api.database_url, "UPDATE games SET ratings = NULL")


def test_without_a_ban_it_gives_the_ratings_that_there_were(api, ada, bob, eve):
    for pair in combinations([ada, bob, eve], 2):
        match(*pair)
    match(eve, ada, bob)
    match(bob, ada, played=False)
    before = ratings(api)
    assert rerate(api.service) == Summary(matches=5)
    assert ratings(api) == before
    spoil(api)
    rerate(api.service)
    assert ratings(api) == before


def test_the_matches_of_a_banned_player_count_again_only_after_the_ban(api, ada, bob, eve):
    match(ada, bob)
    honest = [player.get("/v1/me").json["rating"] for player in (ada, bob)]
    farmed = match(bob, eve)
    before, cheat = ratings(api), moderation.find(api.service, "eve")

    moderation.ban(api.service, cheat)
    assert rerate(api.service) == Summary(1, left_out=1, players_changed=2)
    assert [player.get("/v1/me").json["rating"] for player in (ada, bob)] == honest
    assert bob.table(f"/v1/games/{farmed}")["seats"][0]["rating_after"] is None

    moderation.unban(api.service, cheat)
    rerate(api.service)
    assert ratings(api) == before


def test_a_match_that_ends_meanwhile_is_not_lost(api, ada, bob, monkeypatch):
    for _ in range(2):
        match(ada, bob)
    spoil(api)

    def with_a_match_after(*arguments):
        yield from in_batches(*arguments)
        match(bob, ada)

    with monkeypatch.context() as patch:
        patch.setattr(rerating, "in_batches", with_a_match_after)
        assert rerate(api.service).matches == 3
    after = ratings(api)
    assert rerate(api.service) == Summary(matches=3)
    assert ratings(api) == after
