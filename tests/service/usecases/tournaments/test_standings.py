import pytest

from neu_service.cli import main
from neu_service.usecases.tournaments import scheduler, standings
from tests.support.databases import sql
from tests.support.hosting import Instance


@pytest.fixture
def half_played(api, ada, bob):
    """Two games are counted, one is over and not counted yet, and one is open."""
    id = ada.post("/v1/tournaments", {"games": 6, "parallel": 2, "invite": ["bob"]}).json["id"]
    bob.post(f"/v1/tournaments/{id}/entrants")
    resign(bob)
    scheduler.sweep(api.service)
    resign(ada, 1)
    return id


def resign(player, most=None):
    for game in player.get("/v1/turns").json["unfinished_ids"][:most]:
        player.post(f"/v1/games/{game}/resign")


def final_scores(api, bob, id):
    for _ in range(3):
        resign(bob)
        assert not scheduler.sweep(api.service)
    tournament = bob.get(f"/v1/tournaments/{id}").json
    assert (tournament["status"], tournament["games_finished"]) == ("finished", 6)
    return tournament["cross"]["ada"]["bob"]


@pytest.mark.parametrize("damage", ["scores = NULL", "scores = '{'", "games_finished = 5"])
def test_wrong_standings_are_found_and_rebuilt_from_the_games(api, bob, half_played, damage):
    assert standings.verify(api.service, half_played) is None
    sql(api.database_url, f"UPDATE tournaments SET {damage}")
    assert "standings" in standings.verify(api.service, half_played)
    assert "standings" in standings.verify(api.service, half_played, repair=True)
    assert standings.verify(api.service, half_played) is None
    assert final_scores(api, bob, half_played) == 5 / 6


def test_a_damaged_tournament_holds_up_no_other(api, ada, bob, half_played):
    sql(api.database_url, "UPDATE tournaments SET entrants = '['")
    other = ada.post("/v1/tournaments", {"join": False, "bots": ["random", "careful"]}).json["id"]
    ada.post(f"/v1/tournaments/{other}/start")
    for _ in range(3):
        [fault] = scheduler.sweep(api.service)
    assert half_played in fault
    assert [(t["id"], t["status"]) for t in ada.every("/v1/tournaments")] == [(other, "finished")]
    assert "cannot be read" in standings.verify(api.service, half_played)


@pytest.mark.parametrize("to", ["sqlite", "postgres"])
def test_a_copy_carries_a_running_tournament(api, bob, half_played, to, new_database, stack):
    target = new_database(to, stack)
    assert main(["copy", "--database", api.database_url, "--to", target]) == 0
    copy = stack.enter_context(Instance(target))
    assert final_scores(copy, bob.at(copy), half_played) == 5 / 6
    assert bob.at(copy).post("/v1/tournaments").status_code == 201
