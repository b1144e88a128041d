"""A release's real code, at work together with today's."""

import re
from urllib.parse import urlsplit

import pytest

from neu_sdk import Client, Record, Rules, bots, play
from neu_service.cli import main
from tests.promises import users_program
from tests.promises.versions import RELEASES, TODAY, Code
from tests.support.hosting import Caller
from tests.support.proxy import Proxy
from tests.support.servers import PATIENCE


@pytest.fixture(scope="module")
def released_server(released, tmp_path_factory):
    with released.server(f"sqlite:///{tmp_path_factory.mktemp('served')}/neu.db") as server:
        yield server


def test_a_released_sdk_works_with_todays_server(released, server):
    released.python(users_program.__file__, server.url)


def test_todays_sdk_works_with_a_released_server_on_every_route(released_server, tmp_path):
    with Proxy(released_server) as proxy:
        TODAY.python(users_program.__file__, proxy.url)
    asked = {f"{method} {urlsplit(address).path}" for method, address, _ in proxy.requests}
    unasked = {
        f"{method.upper()} {path}"
        for path, methods in Code.unpack(RELEASES / "1.0.0", tmp_path).contract()["paths"].items()
        for method in methods
        if not any(re.fullmatch(f"{method.upper()} {path.format(id='[^/]+')}", it) for it in asked)
    }
    assert unasked == {"GET /metrics", "GET /openapi.yaml"}  # The SDK has no method for these.


def test_a_release_reads_a_record_with_notes(released, tmp_path):
    record = play([lambda view: view.note("why") or view.legal[0]] * 2)
    record.save(tmp_path / "game.json")
    assert '"note":"why"' in (tmp_path / "game.json").read_text()
    check = "import neu_sdk, sys; assert neu_sdk.Record.load(sys.argv[1]).verify().ranking"
    released.python("-c", check, tmp_path / "game.json")


def play_out(game, on_old, on_new):
    """Play for each seat in turn, and change the instance after every move."""
    while not (table := on_old[0].table(game)).is_over:
        if table.step % 2:
            next(it for it in on_new if it.id == table.seats[table.turn].player_id).play_one(
                f"/v1/games/{game}"
            )
        else:
            for client in on_old:
                if (seen := client.table(game)).is_my_turn and seen.step == table.step:
                    client.move(game, seen.you.legal[0], step=seen.step)


def test_a_released_instance_plays_on_while_todays_upgrades_its_database(
    release, released, database_url, host, stack
):
    old = stack.enter_context(released.server(database_url))
    ada, bob = on_old = [stack.enter_context(old.register(name)) for name in ("ada", "bob")]
    assert ada.health().version == release.name
    short = Rules(lives=1)
    begun = ada.create_game(rules=short, turn_seconds=600, seed="kept", first_seat=0).id
    bob.join(begun)
    ada.move(begun, ada.table(begun).you.legal[0])
    waiting = ada.create_game(rules=short, idempotency_key="before").id
    match = ada.match().id

    new = host()  # It migrates the database.
    new_ada, new_bob = on_new = [Caller(new, it.token, it.me().id) for it in on_old]
    assert new_bob.post(f"/v1/games/{waiting}/seats").json["status"] == "playing"
    assert new_bob.post("/v1/matches").json["id"] == match
    from_new = new_ada.create(rules={"lives": 1}).rpartition("/")[2]
    bob.join(from_new)
    from_old = ada.create_game(rules=short).id
    new_bob.post(f"/v1/games/{from_old}/seats")
    games = [begun, waiting, match, from_new, from_old]
    for game in games:
        play_out(game, on_old, on_new)

    with Client.register(old.url, "newcomer") as newcomer:
        newcomer.play(newcomer.create_game(bots=["careful"], rules=short).id, bots.careful)
        assert Caller(new, newcomer.token).get("/v1/me").json["games_played"] == 1
    for game in games:
        assert new_ada.get(f"/v1/games/{game}/record").json["ranking"] == [
            *ada.record(game).verify().ranking
        ]
    me = new_ada.get("/v1/me").json
    assert (me["games_played"], me["matches_played"], me["rating"]) == (5, 1, ada.me().rating)
    assert len(new_ada.get("/v1/games", player=me["name"], status="finished").json["items"]) == 5
    assert main(["verify", "--database", database_url]) == 0


def test_todays_neu_run_plays_and_saves_at_a_released_server(released_server, tmp_path, neu):
    options = ["--against=random", "--games=5", "--save=games.jsonl"]
    assert neu("run", "careful", f"--url={released_server.url}", *options).wait(PATIENCE) == 0
    assert len(list(Record.load_all(tmp_path / "games.jsonl"))) == 5
