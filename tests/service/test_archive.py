"""`Archive`, and that the routes and the commands find the same games as it does."""

import csv
import json
import tracemalloc
from contextlib import ExitStack
from datetime import UTC, date, datetime
from threading import Thread
from types import SimpleNamespace

import pytest
from werkzeug.serving import make_server

from neu_sdk import Client, InvalidValue, NeuError, Record
from neu_sdk.cli import main as neu
from neu_service import Archive
from neu_service.cli import main as neu_server
from neu_service.usecases.games import search
from tests.support.databases import sql
from tests.support.hosting import Instance, duel
from tests.support.servers import eventually


@pytest.fixture(scope="module")
def club(kind, new_database):
    """A running server whose finished games have names, in the order in which they were opened."""
    with ExitStack() as stack:
        api = stack.enter_context(Instance(url := new_database(kind, stack), background=True))
        ada, ben, eve = map(api.register, ("ada", "ben", "eve"))
        match = f"/v1/games/{ada.post('/v1/matches').json['id']}"
        ben.post("/v1/matches")
        games = {"match": match, "old": duel(ada, ben), "with eve": duel(ada, eve)}
        games |= {"private": duel(ada, ben, private=True), "bot": ada.create(bots=["careful"])}
        for game in games.values():
            ada.post(f"{game}/resign")
        options = {"name": "cup", "games": 1, "private": True, "invite": ["ben", "eve"]}
        cup = ada.post("/v1/tournaments", options | {"parallel": 2}).json["id"]
        for player in (ben, eve):
            player.post(f"/v1/tournaments/{cup}/entrants")
        eventually(lambda: len(ada.get("/v1/games", tournament=cup).json["items"]) == 3)
        for table in ada.get("/v1/games", tournament=cup).json["items"][::-1]:
            name = "cup " + " ".join(sorted(seat["name"] for seat in table["seats"]))
            games[name] = f"/v1/games/{table['id']}"
            (eve if "eve" in name else ben).post(f"{games[name]}/resign")
        ids = {name: game.rpartition("/")[2] for name, game in games.items()}
        old = "2020-02-03T23:30:00.000000+00:00"
        sql(url, f"UPDATE games SET finished_at = '{old}' WHERE id = '{ids['old']}'")
        playing = duel(ada, ben)
        ada.play_one(playing)

        server = make_server("127.0.0.1", 0, api.app, threaded=True)
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        stack.callback(server.server_close)
        stack.callback(server.shutdown)
        archive, address = stack.enter_context(Archive(url)), f"http://127.0.0.1:{server.port}"
        yield SimpleNamespace(**locals())


CUP = {"cup ada ben", "cup ada eve", "cup ben eve"}
ALL = {"match", "old", "with eve", "private", "bot", *CUP}


@pytest.mark.parametrize(
    ("filters", "wanted"),
    [
        ({}, ALL),
        ({"players": ["EVE"]}, {"with eve", "cup ada eve", "cup ben eve"}),
        ({"players": ["ada", "ben"]}, {"match", "old", "private", "cup ada ben"}),
        ({"players": ["ada", "ben", "eve"]}, set()),
        ({"players": ["careful"]}, {"bot"}),
        ({"since": "2020-02-04"}, ALL - {"old"}),
        ({"since": "3 Feb 2020", "until": "2020/2/3"}, {"old"}),
        ({"until": "2020-02-04T08:29+09:00"}, set()),
        ({"until": "2020-02-04T08:30+09:00"}, {"old"}),
        ({"rated": True}, {"match"}),
        (
            {"rated": False, "players": ["ben"], "since": "2021-01"},
            {"private", *CUP} - {"cup ada eve"},
        ),
        ({"tournament": True}, CUP),
        ({"tournament": True, "players": ["eve", "ben"]}, {"cup ben eve"}),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "finds",
)
def test_every_way_of_asking_finds_the_same_games(club, filters, wanted, capsys, monkeypatch):
    def printed(command, *arguments):
        capsys.readouterr()
        assert command([*arguments, *flags]) == 0
        return capsys.readouterr().out.splitlines()

    ids = [id for name, id in club.ids.items() if name in wanted]
    filters = filters | {"tournament": club.cup} if "tournament" in filters else filters
    query = {name.removesuffix("s"): value for name, value in filters.items()}
    flags = [f"--player={name}" for name in filters.get("players", ())]
    flags += [f"--{name}={query[name]}" for name in query.keys() - {"player", "rated"}]
    flags += [["--unrated", "--rated"][query["rated"]]] if "rated" in query else []
    monkeypatch.setenv("NEU_DATABASE_URL", club.url)
    monkeypatch.setenv("NEU_URL", club.address)
    monkeypatch.setenv("NEU_TOKEN", club.ada.token)

    found = list(club.archive.records(**filters))
    assert [record.id for record in found] == ids
    as_json = [record.to_dict() for record in found]
    assert list(club.ada.every("/v1/records", limit=2, **query)) == as_json
    assert [*map(json.loads, printed(neu_server, "export"))] == as_json
    assert [*map(json.loads, printed(neu, "export"))] == as_json
    assert {row["game"] for row in csv_rows(printed(neu_server, "export", "--csv"))} == set(ids)

    with Client() as client:
        listed = [
            [game.id for game in club.archive.games(status="finished", **filters)],
            [table.id for table in client.games(status="finished", **filters)],
            [t["id"] for t in club.ada.every("/v1/games", status="finished", limit=2, **query)],
            [
                json.loads(g)["id"]
                for g in printed(neu_server, "games", "--status=finished", "--json")
            ],
        ]
    assert listed == [ids[::-1]] * 4


def csv_rows(lines):
    return csv.DictReader([lines[0].removeprefix("\ufeff"), *lines[1:]])


@pytest.mark.parametrize("route", ["/v1/games", "/v1/records"])
def test_private_games_are_found_by_those_in_them_and_by_their_ids(club, route):
    def found(caller, **query):
        ids = {item["id"] for item in caller.every(route, **query)}
        return {name for name, id in club.ids.items() if id in ids}

    outsider = club.api.spectator
    assert found(outsider) == ALL - CUP - {"private"}
    assert found(outsider, tournament=club.cup) == CUP
    assert found(club.eve) == ALL - {"private", "cup ada ben"}
    assert found(club.eve, tournament=club.cup) == CUP
    some = [club.ids["private"], club.ids["match"], "missing"]
    assert found(outsider, id=some) == {"private", "match"}
    assert found(outsider, id=some, rated=False) == {"private"}


def test_a_record_tells_what_kind_of_game_it_was(club, capsys):
    match, cup = (club.archive.record(club.ids[name]) for name in ("match", "cup ada ben"))
    assert (match.rated, match.tournament_id) == (True, None)
    assert (cup.rated, cup.tournament_id) == (False, club.cup)
    assert match.player_ids == (club.ada.id, club.ben.id)
    assert [Record.from_dict(json.loads(r.to_json())) for r in (match, cup)] == [match, cup]
    neu_server(["export", "--csv", "--rated", "--database", club.url])
    [row] = csv_rows(capsys.readouterr().out.splitlines())
    assert [*row.items()][15:18] == [
        ("rated", "1"),
        ("player_id", club.ada.id),
        ("tournament_id", ""),
    ]


def test_a_game_in_play_has_a_record_and_a_log(club):
    link = f"<{club.address}{club.playing}>."
    record, [(entry, at)] = club.archive.record(link), club.archive.log(link)
    assert (record.ranking, record.actions) == (None, (entry.as_action(),))
    assert at == datetime.fromisoformat(club.ada.log(club.playing)[0]["at"])


def test_players_opponents_and_ratings_are_those_of_the_routes(club):
    archive, path = club.archive, f"/v1/players/{club.ada.id}"
    assert [player.name for player in archive.players() if not player.bot] == ["ada", "ben", "eve"]
    assert [(each.name, each.games, each.score) for each in archive.opponents("Ada")] == [
        (each["name"], each["games"], each["score"]) for each in club.ada.every(f"{path}/opponents")
    ]
    [match], [served] = archive.ratings("ada"), club.ada.every(f"{path}/ratings")
    assert (match.game_id, round(match.rating_after, 1)) == (
        club.ids["match"],
        served["rating_after"],
    )


def test_a_mistake_is_named_at_once(club, tmp_path, capsys):
    for filters, cause in [
        ({"players": "nobody"}, 'no player called "nobody"'),
        ({"players": [7]}, "no player called 7"),
        ({"since": "01/02/2026"}, "year first"),
        ({"rated": "no"}, "True or False"),
        ({"tournament": "x\0"}, "no tournament"),
    ]:
        with pytest.raises(InvalidValue, match=cause):
            club.archive.records(**filters)
    with pytest.raises(TypeError, match="no filter called 'player'"):
        club.archive.records(player="ada")
    with pytest.raises(NeuError, match="no game"):
        club.archive.record("missing")
    with pytest.raises(NeuError, match="no database"):
        Archive(tmp_path / "missing.db")
    for flags in (["--rated", "--unrated"], ["--since=2026-01", "--since=2026-02"]):
        with pytest.raises(SystemExit):
            neu_server(["export", *flags])
    assert neu(["export", "--url", club.address, "--player=ad", f"--output={tmp_path}/x"]) == 1
    assert 'no player called "ad"' in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    assert (
        len([*club.archive.records(until=date(2020, 2, 3), since=datetime(2020, 1, 1, tzinfo=UTC))])
        == 1
    )


@pytest.mark.parametrize(
    "harm", ["DELETE FROM moves", "UPDATE moves SET card = 'x'", "UPDATE moves SET seat = 1 - seat"]
)
def test_a_damaged_game_is_named_and_left_out(api, ada, harm, caplog):
    ids = [ada.create(bots=["random"] * 2, join=False, seed=n).split("/")[-1] for n in range(3)]
    sql(api.database_url, f"{harm} WHERE game_number = 2 AND step = 5")
    with Archive(api.database_url) as archive:
        assert [record.id for record in archive.records()] == ids[::2]
        assert [record.id for record, _ in archive.logs()] == ids[::2]
        assert archive.damaged == 2
    assert ids[1] in caplog.text
    assert [record["id"] for record in ada.every("/v1/records", limit=1)] == ids[::2]
    assert neu_server(["export", "--database", api.database_url]) == 1


def test_every_kind_of_action_is_read_in_bulk(api, ada, bob, monkeypatch):
    game = duel(ada, bob)
    ada.play_one(game, draw=False)
    ada.post(f"{game}/draw")
    bob.post(f"{game}/resign")
    crowd = ada.create(bots=["random"] * 4, join=False, seed="shots")
    sql(api.database_url, "UPDATE moves SET auto = TRUE WHERE step = 3")
    one_by_one = [ada.get(f"{each}/record").json for each in (game, crowd)]
    assert any(action["target"] for action in one_by_one[1]["actions"])
    monkeypatch.setattr(search.history, "log_of", None)
    monkeypatch.setattr("neu_service.usecases.games.search.MAX_STEPS_PER_PAGE", 2)
    assert len(ada.get("/v1/records").json["items"]) == 1
    assert list(ada.every("/v1/records")) == one_by_one


@pytest.mark.parametrize("kind", ["sqlite"])
def test_memory_does_not_grow_with_the_number_of_games(api, ada, monkeypatch):
    def peak(count):
        for _ in range(count):
            ada.create(bots=["random"] * 2, join=False, rules={"lives": 1}, seed="same")
        with Archive(api.database_url) as archive:
            sum(1 for _ in archive.records())
            tracemalloc.start()
            sum(1 for _ in archive.records())
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return most

    monkeypatch.setattr("neu_service.usecases.games.search._GAMES_PER_READ", 10)
    monkeypatch.setattr("neu_service.usecases.games.search._STEPS_PER_READ", 200)
    assert peak(30) * 2 > peak(120)
