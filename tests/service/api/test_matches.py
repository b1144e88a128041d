from functools import partial

from tests.support.databases import sql
from tests.support.hosting import play_until_each_has_played, race, refusal


def match(player, **body):
    return f"/v1/games/{player.post('/v1/matches', body).json['id']}"


def test_two_who_ask_meet_in_a_rated_game_with_a_clock(ada, bob):
    game = match(ada)
    assert match(bob) == game
    table = ada.table(game)
    assert (table["status"], table["rated"], table["turn_seconds"]) == ("playing", True, 30)
    assert table["deadline"] > table["created_at"]


def test_nobody_sits_twice_at_a_table_and_the_oldest_fills_first(ada, bob):
    first, second = match(ada), match(ada)
    assert first != second
    assert [match(bob), match(bob)] == [first, second]
    assert list(ada.post("/v1/matches", {"bots": ["careful"] * 2}).json["errors"]) == ["bots"]


def test_a_match_has_the_size_and_the_bots_that_were_asked_for(ada, bob):
    game = match(ada, seats=4, bots=["random", "careful"])
    assert game not in (match(bob), match(bob, seats=4), match(bob, seats=4, bots=["random"]))
    assert match(bob, seats=4, bots=["careful", "random"]) == game


def test_those_who_ask_at_once_on_two_instances_all_meet(api, host):
    instances = [api, host()]
    players = [api.register(f"p{n}").at(instances[n % 2]) for n in range(8)]
    games = race([partial(match, player) for player in players])
    assert [games.count(game) for game in games] == [2] * 8


def test_a_repeated_request_takes_one_seat(ada, bob):
    match(ada), match(ada)
    answers = race([lambda: bob.send("POST", "/v1/matches", {}, {"Idempotency-Key": "k"})] * 4)
    assert len({answer.json["id"] for answer in answers}) == 1
    assert bob.get("/v1/turns").json["unfinished"] == 1


def test_a_match_is_not_picked_or_cancelled_but_can_be_left(ada, bob):
    game = match(ada, seats=3, bots=["careful"])
    assert refusal(bob.post(f"{game}/seats")) == refusal(ada.delete(game)) == (403, "forbidden")
    assert ada.delete(f"{game}/seats/me").json["status"] == "cancelled"


def test_only_matches_are_rated_but_all_games_are_counted(api, ada, bob):
    ada.post(f"{ada.create(bots=['careful'])}/resign")
    assert api.spectator.get("/v1/leaderboard").json["items"] == []
    game = match(ada)
    match(bob)
    play_until_each_has_played(game, [ada, bob])
    for _ in range(2):
        bob.post(f"{game}/resign")
    winner, loser = api.spectator.every("/v1/leaderboard", limit=1)
    assert winner == ada.get("/v1/me").json
    assert (winner["games_played"], winner["games_won"], winner["matches_played"]) == (2, 1, 1)
    assert (loser["name"], loser["games_played"], loser["games_won"]) == ("bob", 1, 0)
    assert winner["rating"] > 1000 > loser["rating"]


def test_games_of_one_player_that_end_together_are_each_rated_once(api, host, ada, bob):
    games = [(match(ada), match(bob))[0] for _ in range(8)]
    for game in games:
        play_until_each_has_played(game, [ada, bob])
    instances = [api, host()]
    race([partial(bob.at(instances[n % 2]).post, f"{game}/resign") for n, game in enumerate(games)])
    cy, dee = api.register("cy"), api.register("dee")
    for _ in games:
        match(cy)
        play_until_each_has_played(game := match(dee), [cy, dee])
        dee.post(f"{game}/resign")
    results = "SELECT games_won, matches_played, mu, sigma FROM players WHERE name = :name"
    for together, in_turn in [("ada", "cy"), ("bob", "dee")]:
        assert sql(api.database_url, results, name=together) == sql(
            api.database_url, results, name=in_turn
        )
