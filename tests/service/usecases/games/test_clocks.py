from datetime import datetime, timedelta
from functools import partial
from itertools import count

import pytest

from neu_sdk import Game, Record, bots
from neu_service.usecases.games import clocks
from tests.support.databases import sql
from tests.support.hosting import duel, race, refusal


@pytest.fixture
def later(api, clock):
    """Moves the service's time on, and sweeps."""
    clock.advance(seconds=0)

    def later(seconds, *, sweep=True):
        clock.advance(seconds=seconds)
        if sweep:
            clocks.sweep(api.service)
        return clock()

    return later


def deadline(table):
    return datetime.fromisoformat(table["deadline"])


def deeds(player, game):
    return [(entry["seat"], entry["action"], entry["auto"]) for entry in player.log(game)]


def test_when_time_is_up_the_server_plays_as_careful_would(ada, bob, later):
    game = duel(ada, bob, turn_seconds=30)
    later(29)
    assert ada.log(game) == []
    now = later(1)
    assert [(entry["card"], entry["auto"]) for entry in ada.log(game)] == [("10", True)]
    assert deadline(ada.table(game)) == now + timedelta(seconds=30)
    assert refusal(ada.post(f"{game}/moves", {"card": 10, "step": 0})) == (409, "stale_step")


def test_a_game_without_a_clock_waits_for_ever(ada, bob, later):
    game = duel(ada, bob)
    later(10**7)
    assert (ada.table(game)["step"], ada.table(game)["deadline"]) == (0, None)


def test_a_card_restarts_the_clock_and_a_draw_or_a_bystanders_resigning_does_not(
    api, ada, bob, later
):
    game, cy = duel(ada, bob, seats=3, turn_seconds=30), api.register("cy")
    cy.post(f"{game}/seats")
    played_at = later(10)
    ada.play_one(game, draw=False)
    later(10)
    ada.post(f"{game}/draw")
    assert deadline(cy.post(f"{game}/resign").json) == played_at + timedelta(seconds=30)


def test_the_clock_takes_an_open_draw_first(ada, bob, later):
    def opens_with_a_double(seed):
        first, second = Game(2, seed=seed).hands
        return "DOUBLE" in first and second[0].is_number

    game = duel(ada, bob, turn_seconds=30, seed=next(filter(opens_with_a_double, count())))
    ada.post(f"{game}/moves", {"card": "DOUBLE"})
    bob.play_one(game, draw=False)
    later(30)
    assert deeds(ada, game)[2:] == [(1, "draw", True), (1, "play", True)]


def test_the_third_timeout_in_a_row_resigns(ada, later):
    game = ada.create(bots=["careful"], turn_seconds=5, seed="idle")
    later(5), later(5)
    ada.play_one(game)
    later(5), later(5)
    assert ada.table(game)["status"] == "playing"
    later(5)
    assert deeds(ada, game)[-1] == (0, "resign", True)
    assert ada.get(f"{game}/record").json["actions"][-1]["auto"] is True


def match_of(player):
    return f"/v1/games/{player.post('/v1/matches', {'bots': ['careful']}).json['id']}"


def test_in_a_match_the_third_timeout_loses_even_with_moves_between(ada, later):
    game = match_of(ada)
    for timeouts in 1, 2:
        later(30)
        assert ada.play_one(game)["seats"][0]["timeouts"] == timeouts
    later(30)
    assert ada.table(game)["end_reason"] == "timeouts"


def test_in_a_match_the_server_plays_as_random_would(ada, later):
    games = [match_of(ada) for _ in range(20)]
    later(30)
    differs = 0
    for game in games:
        ada.post(f"{game}/resign")
        record = Record.from_dict(ada.get(f"{game}/record").json)
        step, played = next((n, each) for n, each in enumerate(record.actions) if each.auto)
        assert played.move == bots.random(record.game_at(step).view(0))
        differs += played.move != bots.careful(record.game_at(step).view(0))
    assert differs


def test_a_game_that_is_left_waiting_is_cancelled_after_a_day(ada, later):
    game = ada.create()
    later(86_390)
    assert ada.table(game)["status"] == "waiting"
    later(600)
    assert ada.table(game)["status"] == "cancelled"
    assert ada.get("/v1/turns").json["unfinished"] == 0


def test_of_a_move_and_two_sweepers_exactly_one_acts(api, host, ada, bob, later):
    other = host()
    for _ in range(10):
        game = duel(ada, bob, turn_seconds=30)
        later(30, sweep=False)
        answer, *_ = race(
            [
                partial(ada.post, f"{game}/moves", {"card": 2, "step": 0}),
                partial(clocks.sweep, api.service),
                partial(clocks.sweep, other.service),
            ]
        )
        assert deeds(ada, game) == [(0, "play", {200: False, 409: True}[answer.status_code])]
        ada.post(f"{game}/resign")


@pytest.mark.parametrize(
    "damage", ["snapshot = '['", "seating = replace(seating, 'careful', 'from-a-later-release')"]
)
def test_a_game_that_cannot_be_played_stops_no_other_clock(api, ada, later, damage, caplog):
    broken, sound = (ada.create(bots=["careful"], turn_seconds=5, first_seat=0) for _ in range(2))
    sql(api.database_url, f"UPDATE games SET {damage} WHERE number = 1")
    later(6)
    [fault] = caplog.messages
    assert broken.rpartition("/")[2] in fault
    assert deeds(ada, sound)[0] == (0, "play", True)


def test_a_turn_gets_its_full_time_from_when_it_is_saved(api, ada, bob, later):
    game, times = duel(ada, bob, turn_seconds=5), []
    submit = api.service.commits.submit
    api.service.commits.submit = lambda changes: (
        times.append(later(60, sweep=False)) or submit(changes)
    )
    assert deadline(ada.play_one(game)) == times[0] + timedelta(seconds=5)


def test_one_players_many_timeouts_do_not_come_before_anothers_one(
    api, ada, bob, later, monkeypatch
):
    monkeypatch.setattr(clocks, "_TABLES_PER_SWEEP", 3)
    timed = {"bots": ["careful"], "turn_seconds": 5, "first_seat": 0}
    many, one = [ada.create(**timed) for _ in range(6)], bob.create(**timed | {"turn_seconds": 6})
    later(6, sweep=False)
    assert clocks.Clocks(api.service).sweep(api.service.now())
    assert [bool(ada.log(game)) for game in (*many, one)].count(True) == 3
    assert bob.log(one)
