import pytest

from neu_service.usecases.games import clocks
from tests.support.damage import TO_THE_ROW, damage_log, damage_row, delete_player, id_of
from tests.support.hosting import duel, refusal

DAMAGED = (500, "internal_error")


def ids(page):
    return [table["id"] for table in page["items"]]


def test_a_damaged_row_spoils_only_its_own_game(api, kind, ada, bob, caplog):
    only_in_sqlite = ["created_at = 'yesterday'", "version = 'two'", "lives = 'many'"]
    damages = [*TO_THE_ROW, "format_version = 99", *(only_in_sqlite if kind == "sqlite" else [])]
    *broken, sound = (duel(ada, bob) for _ in range(len(damages) + 1))
    for game, damage in zip(broken, damages, strict=True):
        damage_row(api.database_url, game, damage)

    assert [table["id"] for table in ada.every("/v1/games", limit=2)] == [id_of(sound)]
    assert ids(ada.get("/v1/turns", limit=1).json) == [id_of(sound)]
    moves = [{"game": id_of(game), "card": 2, "step": 0} for game in (*broken, sound)]
    *refused, played = ada.post("/v1/turns", {"moves": moves}).json["results"]
    assert ({result["status"] for result in refused}, played["status"]) == ({500, 503}, 200)
    assert "verify --repair" in ada.get(broken[0]).json["detail"]
    logged = [line.split()[1] for line in caplog.messages]
    assert sorted(logged) == sorted(map(id_of, broken))


def test_a_damaged_match_does_not_block_the_matchmaking(api, ada, bob):
    broken = ada.post("/v1/matches").json["id"]
    damage_row(api.database_url, broken, "seating = '['")
    opened = bob.post("/v1/matches").json
    assert ada.post("/v1/matches").json["id"] == opened["id"] != broken


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM moves WHERE step = 2",
        "DELETE FROM moves WHERE step > 5",
        "UPDATE moves SET card = 'JOKER' WHERE step = 2",
        "UPDATE moves SET seat = 1 - seat WHERE step = 2",
    ],
)
def test_a_wrong_record_is_never_given_out(api, ada, damage):
    broken, sound = (ada.create(bots=["careful", "random"], join=False) for _ in range(2))
    damage_log(api.database_url, broken, damage)
    for part in ("record", "replay"):
        assert refusal(ada.get(f"{broken}/{part}")) == DAMAGED
        assert ada.get(f"{sound}/{part}").status_code == 200


def test_a_page_of_the_log_with_a_gap_is_refused(api, ada):
    game = ada.create(bots=["careful", "random"], join=False)
    damage_log(api.database_url, game, "DELETE FROM moves WHERE step = 2")
    assert refusal(ada.get(f"{game}/moves")) == DAMAGED


def test_a_change_that_cannot_be_saved_fails_no_other_in_its_commit(api, ada, bob, caplog):
    cy = api.register("cy")
    games = [duel(player, bob, turn_seconds=600) for player in (cy, ada, cy)]
    delete_player(api.database_url, ada.id)
    for game in games:
        damage_row(api.database_url, game, "timeouts = '[3,0]', deadline = created_at")
    clocks.sweep(api.service)
    assert [bob.table(game)["status"] for game in games] == ["finished", "playing", "finished"]
    [line] = [record.getMessage() for record in caplog.records if record.name == "neu"]
    assert line.startswith(f"Game {id_of(games[1])} is damaged. It cannot be saved")
