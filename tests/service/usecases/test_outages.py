from datetime import datetime, timedelta

import pytest

from neu_service.usecases import outages
from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import scheduler
from tests.support.databases import sql
from tests.support.hosting import race
from tests.support.tournaments import create, lines

TIMED = {"bots": ["careful"], "first_seat": 0, "rules": {"lives": 9}}


@pytest.fixture
def serve(api, clock):
    """Lets seconds pass as they do for an instance that is up."""
    clock.advance(seconds=0)

    def serve(seconds):
        for _ in range(seconds):
            clock.advance(seconds=1)
            if outages.clock_time(api.service):
                clocks.sweep(api.service)
                scheduler.sweep(api.service)

    return serve


def seconds_left(player, game, clock):
    return (datetime.fromisoformat(player.table(game)["deadline"]) - clock()).total_seconds()


@pytest.mark.parametrize("outage", [2, 12, 35, 100, 86_400])
def test_a_clock_stands_still_during_an_outage(ada, serve, clock, outage):
    game = ada.create(turn_seconds=30, **TIMED)
    serve(10)
    clock.advance(seconds=outage)
    serve(1)
    assert seconds_left(ada, game, clock) == 20
    serve(19)
    assert ada.log(game) == []
    serve(1)
    assert ada.log(game)[0]["auto"]


def test_players_get_ten_seconds_to_reconnect_however_short_the_clock(ada, serve, clock):
    game = ada.create(turn_seconds=1, **TIMED)
    clock.advance(seconds=60)  # The server was killed before it had looked at this clock.
    serve(10)
    assert ada.log(game) == []
    serve(1)
    assert ada.log(game)[0]["auto"]


def test_a_turn_that_begins_before_the_outage_is_noticed_gains_nothing(ada, serve, clock):
    old = ada.create(turn_seconds=30, **TIMED)
    serve(10)
    clock.advance(hours=1)
    new = ada.create(turn_seconds=30, **TIMED)
    serve(1)
    assert [seconds_left(ada, game, clock) for game in (old, new)] == [20, 30]


def test_a_time_without_clocks_is_no_outage_and_nothing_is_written(api, ada, serve, clock):
    ada.create(bots=["careful"]), ada.create(turn_seconds=5)
    serve(3)
    assert sql(api.database_url, "SELECT * FROM heartbeat") == []
    for _ in range(2):
        game = ada.create(turn_seconds=2, **TIMED)
        serve(2)
        assert ada.log(game)[0]["auto"]
        ada.post(f"{game}/resign")
        clock.advance(hours=1)


def test_instances_that_come_back_together_give_the_time_back_once(api, host, ada, serve, clock):
    game, other = ada.create(turn_seconds=100, **TIMED), host()
    serve(50)
    clock.advance(seconds=20)
    race([lambda each=each: outages.clock_time(each.service) for each in (api, other) * 2])
    assert seconds_left(ada, game, clock) == 50


def test_a_tournament_waits_its_whole_time_again_after_an_outage(ada, bob, serve, clock):
    path = create(ada, away_seconds=20)
    bob.post(f"{path}/entrants", {"parallel": 0})
    ada.post(f"{path}/start")
    serve(15)
    clock.advance(hours=1)
    waiting = ada.post(f"{path}/entrants").json  # A request comes before the first sweep.
    serve(1)
    until = datetime.fromisoformat(ada.get(path).json["waits_until"])
    assert (lines(waiting, "left"), until) == ([(None,)] * 2, clock() + timedelta(seconds=20))
    serve(22)
    assert lines(ada.get(path).json, "name", "left") == [("ada", None), ("bob", "absent")]


def test_a_long_time_to_give_the_time_back_is_not_another_outage(
    api, ada, serve, clock, monkeypatch
):
    game, get = ada.create(turn_seconds=5, **TIMED), api.service.store.games.get
    clock.advance(seconds=60)
    with monkeypatch.context() as patch:
        patch.setattr(
            api.service.store.games, "get", lambda ids: clock.advance(seconds=4) or get(ids)
        )
        serve(1)
    serve(10)
    assert ada.log(game)[0]["auto"]


def test_a_system_clock_that_was_wrong_for_a_moment_stops_no_other_game(ada, serve, clock):
    ada.create(turn_seconds=30, **TIMED)
    clock.advance(hours=9)
    serve(1)
    clock.advance(hours=-9)
    game = ada.create(turn_seconds=5, **TIMED)
    serve(3)
    clock.advance(seconds=60)
    serve(1)
    assert seconds_left(ada, game, clock) == 2
    serve(10)
    assert ada.log(game)[0]["auto"]
