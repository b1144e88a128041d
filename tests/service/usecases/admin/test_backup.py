"""After a backup, the server plays on and reveals seeds. No game that counts goes on with one."""

import pytest

from neu_service.cli import main
from neu_service.usecases.admin import backup
from neu_service.usecases.tournaments import scheduler
from tests.support.databases import sql
from tests.support.hosting import Instance, duel, play_all_turns, race

SHORT = {"lives": 1}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def open_games(player):
    return {f"/v1/games/{id}" for id in player.get("/v1/turns").json["unfinished_ids"]}


def start_tournament(creator, *others, **plan):
    plan = {"games": 4, "parallel": 2, "rules": SHORT} | plan
    path = f"/v1/tournaments/{creator.post('/v1/tournaments', plan).json['id']}"
    for player in others:
        player.post(f"{path}/entrants")
    creator.post(f"{path}/start")
    return path


def finish(api, path, players):
    while (tournament := api.spectator.get(path).json)["status"] == "playing":
        play_all_turns([player.at(api) for player in players])
        assert not scheduler.sweep(api.service)
    return tournament


def seeds(url, condition):
    return {seed for (seed,) in sql(url, f"SELECT seed FROM games WHERE {condition}")}


def back_up(api):
    assert main(["copy", "--database", api.database_url, "--to", "backup.db"]) == 0


@pytest.mark.parametrize("way_back", ["restore", "serve the backup"])
def test_matches_are_cancelled_and_a_tournament_plays_its_games_anew(
    api, ada, bob, stack, way_back
):
    cup = start_tournament(ada, bob, bots=["careful"])
    play_all_turns([ada, bob])
    assert not scheduler.sweep(api.service)  # One move can end a game, and the next has to open.
    in_play = open_games(ada) | open_games(bob)
    [match] = {f"/v1/games/{player.post('/v1/matches').json['id']}" for player in (ada, bob)}
    waiting_match = f"/v1/games/{ada.post('/v1/matches').json['id']}"
    friendly = duel(ada, bob)
    known = seeds(api.database_url, "status IN ('waiting', 'playing')")
    back_up(api)
    finish(api, cup, [ada, bob])
    api.close()

    url = api.database_url if way_back == "restore" else "backup.db"
    if way_back == "restore":
        assert main(["restore", "backup.db", "--database", url]) == 0
    again = stack.enter_context(Instance(url))

    for game in (*in_play, match, waiting_match):
        assert again.spectator.table(game)["end_reason"] == "restored"
    assert again.spectator.table(friendly)["status"] == "playing"
    assert not scheduler.sweep(again.service)
    anew = (open_games(ada.at(again)) | open_games(bob.at(again))) - {friendly}
    assert len(anew) == len(in_play) > 0
    assert ada.at(again).get(cup).json["games_total"] == 12
    assert backup.make_ready(again.service).cancelled == 0  # A restart is no second restore.

    standings = finish(again, cup, [ada, bob])["standings"]
    assert [line["games"] for line in standings] == [8, 8, 8]
    leads = """SELECT count(*) FROM seats JOIN games ON number = game_number
               WHERE seat = 0 AND tournament_id IS NOT NULL AND games.status = 'finished'
               GROUP BY player_id"""
    assert sql(url, leads) == [(4,)] * 3
    assert not known & seeds(url, "status = 'finished' AND (rated OR tournament_id IS NOT NULL)")
    assert ada.at(again).get("/v1/me").json["matches_played"] == 0
    assert main(["verify", "--database", url]) == 0


def test_one_who_has_withdrawn_is_not_waited_for_in_the_new_game(api, ada, bob, stack):
    eve = api.register("eve")
    cup = start_tournament(ada, bob, eve, seats=3, games=2)
    eve.delete(f"{cup}/entrants/{eve.id}")
    assert not scheduler.sweep(api.service)
    assert not scheduler.sweep(api.service)
    back_up(api)
    again = stack.enter_context(Instance("backup.db"))
    assert not scheduler.sweep(again.service)
    assert open_games(ada.at(again))
    assert not open_games(eve.at(again))
    assert finish(again, cup, [ada, bob])["games_finished"] == 2
    assert main(["verify", "--database", "backup.db"]) == 0


def test_of_servers_that_start_together_one_deals_anew(api, ada, bob, stack):
    start_tournament(ada, bob)
    back_up(api)
    api.close()
    assert main(["restore", "backup.db", "--database", api.database_url]) == 0
    started = race([lambda: backup.migrate(api.service.settings)] * 3)
    assert sorted(each.cancelled for each in started) == [0, 0, 2]


@pytest.mark.parametrize("to", ["sqlite", "postgres"])
@pytest.mark.parametrize(
    ("options", "status"),
    [([], "cancelled"), (["--move"], "playing"), (["--move", "--database=backup.db"], "cancelled")],
    ids=["a copy", "a move", "a move of a backup"],
)
def test_a_match_goes_on_only_after_a_move(api, ada, new_database, stack, to, options, status):
    match = f"/v1/games/{ada.post('/v1/matches', {'bots': ['random']}).json['id']}"
    back_up(api)
    api.close()
    target = new_database(to, stack)
    assert main(["copy", "--database", api.database_url, "--to", target, *options]) == 0
    assert stack.enter_context(Instance(target)).spectator.table(match)["status"] == status


def test_a_database_in_use_is_not_moved(api, ada, capsys):
    assert main(["copy", "--database", api.database_url, "--to", "moved.db", "--move"]) == 1
    assert "is in use. Stop every server" in capsys.readouterr().err
