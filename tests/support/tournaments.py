"""Holds tournaments on an `Instance`. A tournament is known by its path."""

from neu_service.usecases.tournaments import scheduler
from tests.support.servers import eventually


def create(creator, *entrants, start=False, **body):
    answer = creator.post("/v1/tournaments", body)
    assert answer.status_code == 201, answer.json
    path = f"/v1/tournaments/{answer.json['id']}"
    for entrant in entrants:
        assert entrant.post(f"{path}/entrants").status_code == 200
    if start:
        assert creator.post(f"{path}/start").status_code == 200
    return path


def open_games(player):
    return [f"/v1/games/{id}" for id in player.get("/v1/turns").json["unfinished_ids"]]


def games_of(player, path):
    return [t for t in player.every("/v1/games") if path.endswith(str(t["tournament_id"]))]


def settle(api):
    assert not scheduler.sweep(api.service)


def play_out(api, path, players, until=lambda tournament: tournament["status"] == "finished"):
    """Those who are later in `players` resign first, so that the list is the final ranking."""

    def is_done():
        for player in reversed(players[1:]):
            for game in open_games(player):
                player.post(f"{game}/resign")
        settle(api)
        return until(api.spectator.get(path).json)

    eventually(is_done, "the tournament to get that far")
    return api.spectator.get(path).json


def lines(tournament, *fields):
    return [tuple(line[field] for field in fields) for line in tournament["standings"]]
