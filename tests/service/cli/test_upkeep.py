import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from sqlalchemy import create_engine

from neu_service.cli import main
from neu_service.store.admin import backup as copying
from tests.support.hosting import Caller, Instance, duel, refusal


def test_migrating_twice_is_migrating_once(neu_server):
    assert json.loads(neu_server("migrate", "--json"))["from"] is None
    assert neu_server("migrate").endswith("is up to date.\n")


@pytest.fixture
def games(ada, bob):
    """A game in each state, and the path of the one that is being played."""
    ada.delete(ada.create())
    ada.post("/v1/matches")
    ada.create(bots=["careful", "random"], join=False)
    playing = duel(ada, bob, turn_seconds=600, private=True)
    ada.play_one(playing), bob.play_one(playing), ada.play_one(playing, draw=False)
    return playing


@pytest.mark.parametrize("to", ["sqlite", "postgres"])
def test_a_copy_holds_everything_and_is_played_on(
    neu_server, ada, bob, games, to, new_database, stack, monkeypatch
):
    monkeypatch.setattr(copying, "_ROWS_PER_READ", 3)
    once = {"method": "POST", "path": "/v1/games", "headers": {"Idempotency-Key": "k"}}
    created, target = ada.send(**once).json, new_database(to, stack)
    assert neu_server("copy", "--to", target).endswith("all is in order.\n")
    copied = stack.enter_context(Instance(target))
    for path in ["/v1/games?rated=false", "/v1/me", "/v1/bots", f"{games}/moves"]:
        assert ada.at(copied).get(path).json == ada.get(path).json
    assert ada.at(copied).send(**once).json == created
    assert bob.at(copied).play_one(games)["step"] == 4
    assert bob.at(copied).post("/v1/games").status_code == 201
    assert "is not empty" in neu_server("copy", "--to", target, status=1)


def test_a_database_is_not_copied_onto_itself(neu_server, ada, database_url):
    assert "is not empty" in neu_server("copy", "--to", database_url, status=1)
    assert ada.get("/v1/me").status_code == 200


def test_a_database_in_use_is_copied_as_it_was_at_one_moment(
    neu_server, ada, tmp_path, monkeypatch
):
    def keep_playing():
        while not copied.is_set():
            game = ada.create(bots=["careful"])
            ada.play_one(game)
            playing.set()

    monkeypatch.setattr(copying, "_ROWS_PER_READ", 1)
    playing, copied = Event(), Event()
    with ThreadPoolExecutor(1) as pool:
        player = pool.submit(keep_playing)
        playing.wait()
        try:
            assert neu_server("copy", f"--to={tmp_path}/backup.db").endswith("all is in order.\n")
        finally:
            copied.set()
        player.result()


def test_a_player_who_lost_their_token_gets_a_new_one(neu_server, api, ada):
    token = neu_server("token", " ADA").strip()
    assert Caller(api, token).get("/v1/me").json["id"] == ada.id
    assert refusal(ada.get("/v1/me")) == (401, "unauthenticated")
    assert "is a built-in bot" in neu_server("token", "careful", status=1)


def test_a_postgresql_that_is_set_up_wrong_is_one_line(own_cluster, capsys):
    url = own_cluster.url
    engine = create_engine(
        url.replace("postgresql:", "postgresql+psycopg:"), isolation_level="AUTOCOMMIT"
    )
    with engine.connect() as connection:
        connection.exec_driver_sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
        connection.exec_driver_sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        connection.exec_driver_sql("CREATE USER plain")
    engine.dispose()
    for wrong, cause in [
        (url.replace("/postgres", "/latin"), "is in LATIN1"),
        (url.replace("/postgres", "/absent"), "does not exist"),
        (url.replace("neu@", "plain@"), "permission denied"),
        (f"{url}?schema=other", "invalid connection option"),
    ]:
        assert main(["migrate", "--database", wrong]) == 1
        [line] = capsys.readouterr().err.splitlines()
        assert cause in line
