import pytest

from neu_service.model import Change
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.games import play
from tests.support.databases import sql
from tests.support.hosting import duel, play_until_each_has_played, refusal


def match(*players):
    [*_, table] = [player.post("/v1/matches", {"seats": len(players)}).json for player in players]
    return f"/v1/games/{table['id']}"


def rating(player):
    return player.get("/v1/me").json["rating"]


def stored(api, game):
    return api.service.table(game.rpartition("/")[2])


def test_a_seat_that_never_played_a_card_loses_rating_and_lifts_nobodys(ada, bob):
    for _ in range(3):
        bob.post(f"{match(ada, bob)}/resign")
    assert rating(ada) == 1000 > rating(bob)


def test_at_a_larger_table_the_others_are_rated_as_if_that_seat_had_not_been_there(api, ada, bob):
    idle, cy, dee = map(api.register, ["idle", "cy", "dee"])
    three, two = match(ada, bob, idle), match(cy, dee)
    idle.post(f"{three}/resign")
    for game, players in [(three, [ada, bob]), (two, [cy, dee])]:
        play_until_each_has_played(game, players)
        players[1].post(f"{game}/resign")
    assert rating(ada) == rating(cy) > 1000 > rating(bob) == rating(dee) > rating(idle)


def test_a_match_keeps_each_seats_rating_before_and_after(api, ada, bob):
    play_until_each_has_played(game := match(ada, bob), [ada, bob])
    ada.post(f"{game}/resign")
    kept = [(before, round(after, 1)) for before, after in stored(api, game).ratings]
    assert kept == [(1000, rating(ada)), (1000, rating(bob))]


def test_a_table_knows_why_it_ended(api, ada, bob):
    played_out = ada.create(bots=["random", "random"], join=False)
    resigned, cancelled, abandoned = (
        duel(ada, bob),
        ada.create(),
        ada.post("/v1/matches").json["id"],
    )
    bob.post(f"{resigned}/resign")
    ada.delete(cancelled)
    ada.delete(f"/v1/games/{abandoned}/seats/me")
    reasons = [
        stored(api, game).end_reason for game in (played_out, resigned, cancelled, abandoned)
    ]
    assert reasons == ["no_lives", "resigned", "cancelled_by_creator", "abandoned"]


def test_a_unit_of_work_saves_all_of_its_tables_and_events_or_none(api, ada):
    games = [ada.create(), ada.create()]
    changes = [Change(stored(api, game), api.service.now) for game in games]
    for change in changes:
        play.cancel(change, "expired")
    ada.delete(f"{games[1]}/seats/me")
    sql(api.database_url, "DELETE FROM outbox")
    with pytest.raises(Overtaken), api.service.unit_of_work() as work:
        work.save_all(changes)
    assert [ada.table(game)["status"] for game in games] == ["waiting", "waiting"]
    assert sql(api.database_url, "SELECT event FROM outbox") == []


def test_a_plain_move_writes_no_event(api, ada, bob):
    game = duel(ada, bob)
    sql(api.database_url, "DELETE FROM outbox")
    assert ada.play_one(game)["step"] == 1
    assert sql(api.database_url, "SELECT event FROM outbox") == []


def test_a_game_in_a_later_format_is_not_played(api, ada, bob):
    game = duel(ada, bob)
    sql(api.database_url, "UPDATE games SET format_version = 99")
    assert refusal(ada.post(f"{game}/moves", {"card": 10})) == (503, "unavailable")
    assert sql(api.database_url, "SELECT count(*) FROM moves") == [(0,)]
