import json

import pytest

from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import scheduler
from tests.support.damage import TO_THE_ROW, damage_log, damage_row, delete_player, id_of
from tests.support.databases import sql
from tests.support.hosting import duel


@pytest.fixture
def playing(ada, bob):
    game = duel(ada, bob, turn_seconds=600, private=True)
    ada.play_one(game), bob.play_one(game), ada.play_one(game, draw=False)
    return game


@pytest.fixture
def finished(ada):
    return ada.create(bots=["careful", "random"], join=False, rules={"lives": 1}, seed="whole")


@pytest.fixture
def verify(neu_server):
    return lambda *flags, status=0: json.loads(
        neu_server("verify", "--json", *flags, status=status)
    )


def repairs(report):
    return [(fault["game"], fault["repair"]) for fault in report["repaired"]]


def unchanging(table):
    return {name: value for name, value in table.items() if name not in ("version", "deadline")}


def test_what_the_service_has_stored_passes_and_is_left_alone(
    neu_server, api, ada, playing, finished
):
    ada.delete(ada.create())
    ada.post("/v1/matches")
    before = sql(api.database_url, "SELECT * FROM games ORDER BY number")
    assert neu_server("verify").startswith("Checked 4 games and ")
    assert neu_server("verify", "--repair").endswith("steps: all is in order.\n")
    assert sql(api.database_url, "SELECT * FROM games ORDER BY number") == before


def test_a_damaged_row_is_found_and_rebuilt(verify, api, ada, bob, playing, finished):
    waiting, results = ada.create(seats=3), ada.get("/v1/bots").json
    wrong_position = "snapshot = replace(snapshot, '\"direction\":', '\"direction\":-')"
    cases = [(game, damage) for game in (playing, finished) for damage in TO_THE_ROW]
    cases += [(playing, "status = 'finished'"), (finished, "status = 'playing'")]
    cases += [(playing, "deadline = NULL"), (playing, wrong_position), (waiting, "seating = '['")]
    for game, damage in cases:
        before = ada.table(game)
        damage_row(api.database_url, game, damage)
        assert repairs(verify("--repair")) == [(id_of(game), "rebuilt")], damage
        assert unchanging(ada.table(game)) == unchanging(before), damage
    assert verify()["faults"] == []
    assert ada.get("/v1/bots").json == results
    assert bob.play_one(playing)["step"] == 4


def test_a_deleted_seat_is_put_back(verify, api, bob, playing):
    sql(api.database_url, "DELETE FROM seats WHERE seat = 1")
    [fault] = verify(status=1)["faults"]
    assert "seats" in fault["detail"]
    verify("--repair")
    assert bob.get("/v1/turns").json["unfinished_ids"] == [id_of(playing)]


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE moves SET card = '50' WHERE step = 2", "step 2 is not legal"),
        ("UPDATE moves SET total = 99 WHERE step = 2", "step 2 is not what"),
        ("UPDATE moves SET card = 'JOKER' WHERE step = 1", "cannot be read"),
        ("DELETE FROM moves WHERE step = 2", "lacks step 2"),
        ("DELETE FROM moves WHERE step = 3", "ends at step 2"),
    ],
)
def test_a_game_whose_log_is_damaged_is_set_aside_with_its_rows(
    verify, api, ada, playing, damage, found
):
    damage_log(api.database_url, playing, damage)
    rows = "SELECT step, card, snapshot FROM moves, games ORDER BY step"
    before = sql(api.database_url, rows)
    [fault] = verify(status=1)["faults"]
    assert (fault["game"], found in fault["detail"]) == (id_of(playing), True)

    assert repairs(verify("--repair")) == [(id_of(playing), "set_aside")]

    table = ada.table(playing)
    assert (table["status"], table["end_reason"]) == ("cancelled", "damaged")
    assert ada.get("/v1/turns").json["unfinished"] == 0
    assert sql(api.database_url, rows) == before
    assert verify()["faults"] == []


def test_a_finished_game_that_lost_its_end_and_its_snapshot_is_not_reopened(
    neu_server, api, ada, playing
):
    ada.post(f"{playing}/resign")
    damage_log(api.database_url, playing, "DELETE FROM moves WHERE step = 4")
    damage_row(api.database_url, playing, "snapshot = NULL")
    assert "Set aside" in neu_server("verify", "--repair")
    assert ada.get(f"{playing}/record").status_code == 409


def test_a_deleted_player_gets_a_stand_in_and_the_game_can_end(verify, api, ada, bob, playing):
    delete_player(api.database_url, bob.id)
    assert bob.id in verify(status=1)["faults"][0]["detail"]
    verify("--repair")
    damage_row(api.database_url, playing, "timeouts = '[0,3]', deadline = created_at")
    clocks.sweep(api.service)
    table = ada.table(playing)
    assert (table["winner"], table["seats"][1]["name"]) == (0, f"deleted-{bob.id}")
    assert verify()["faults"] == []


def test_a_game_of_a_later_release_is_neither_passed_nor_touched(verify, api, playing):
    damage_row(api.database_url, playing, "format_version = 99")
    before = sql(api.database_url, "SELECT * FROM games")
    [fault] = verify("--repair", status=1)["faults"]
    assert "format 99" in fault["detail"]
    assert sql(api.database_url, "SELECT * FROM games") == before


def test_a_tournament_is_counted_again(verify, api, ada):
    made = ada.post("/v1/tournaments", {"bots": ["careful", "random"], "join": False}).json
    path = f"/v1/tournaments/{made['id']}"
    ada.post(f"{path}/start")
    while ada.get(path).json["status"] != "finished":
        scheduler.sweep(api.service)
    sql(api.database_url, "UPDATE tournaments SET games_finished = 1")
    assert verify(status=1)["faults"][0]["tournament"] == made["id"]
    verify("--repair")
    assert ada.get(path).json["games_finished"] == 2
