"""A release's real code, at work together with today's."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests

from neu_sdk import Client, NeuError, Record, Rules, bots, play
from neu_sdk.lab import league
from neu_service.cli import main
from neu_service.model import Player
from tests.installing.programs import ROOT
from tests.promises import users_program
from tests.promises.versions import KEPT, LAST_RELEASE, RELEASES, TODAY, Code
from tests.support.databases import sql
from tests.support.hosting import Caller, Instance, race
from tests.support.proxy import Proxy
from tests.support.servers import PATIENCE, Server, eventually, unique


@pytest.fixture(params=KEPT[KEPT.index(LAST_RELEASE) :], ids=lambda folder: folder.name)
def neighbour(request, every_release):
    """The release before can serve beside today's code, and so can this one once it is kept."""
    return every_release[request.param]


@pytest.fixture
def last(every_release):
    """The last release without leases, the events of a lobby, and names without accents."""
    return every_release[RELEASES / "1.1.0"]


def test_a_released_sdk_works_with_todays_server(released, server, every_release):
    with Proxy(server) as proxy:
        released.python(users_program.__file__, proxy.url)
    asked = {f"{method} {urlsplit(address).path}" for method, address, _ in proxy.requests}
    unasked = {
        f"{method.upper()} {path}"
        for path, methods in every_release[RELEASES / "1.0.0"].contract()["paths"].items()
        for method in methods
        if not any(re.fullmatch(f"{method.upper()} {path.format(id='[^/]+')}", it) for it in asked)
    }
    assert unasked == {"GET /metrics", "GET /openapi.yaml"}  # The SDK has no method for these.


@pytest.mark.parametrize(
    "call", [Client.me, Client.create_game, lambda client: list(client.tournaments())]
)
def test_todays_sdk_says_that_a_server_is_too_old_for_it(every_release, tmp_path, call):
    with (
        every_release[RELEASES / "1.0.0"].server(f"sqlite:///{tmp_path}/neu.db") as server,
        server.register() as client,
        pytest.raises(
            NeuError, match=r"runs Neu 1\.0\.0, and this SDK needs .* Upgrade the server"
        ),
    ):
        call(client)


def test_each_thread_of_a_client_is_told_that_the_server_is_too_old(last, tmp_path):
    def refusal():
        with pytest.raises(NeuError) as refused:
            client.play_short_turns()
        return str(refused.value)

    with last.server(f"sqlite:///{tmp_path}/neu.db") as server, server.register() as client:
        assert all("runs Neu 1.1.0" in each for each in race([refusal] * 8))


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
    neighbour, database_url, host, stack
):
    old = stack.enter_context(neighbour.server(database_url))
    ada, bob = on_old = [stack.enter_context(old.register(name)) for name in ("ada", "bob")]
    assert ada.health().version == neighbour.contract()["info"]["version"]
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


GUEST = """
import sys
from neu_sdk import Client
table = Client(*sys.argv[2:]).table(sys.argv[1])
print(table.status, *[seat.name or f"({seat.kept_for})" for seat in table.seats])
"""


def test_stuck_tables_and_absent_players_are_shared_with_a_released_instance(
    last, database_url, host, stack, clock
):
    old = stack.enter_context(last.server(database_url))
    ada, bob = (stack.enter_context(old.register(name)) for name in ("ada", "bob"))
    waiting, playing = (bob.join(ada.create_game(seats=seats).id).id for seats in (3, 2))
    new = host()
    new_ada, new_bob = (Caller(new, it.token) for it in (ada, bob))
    leased = new_ada.create(seats=3, turn_seconds=600, lease_seconds=90)
    assert new_bob.post(f"/v1/games/{waiting}/start").status_code == 403

    clock.advance(minutes=2)
    assert new_bob.post(f"/v1/games/{waiting}/start").json["status"] == "playing"
    assert new_bob.post(f"/v1/games/{playing}/clock", {"turn_seconds": 600}).json["deadline"]
    id = new_bob.post(f"{leased}/seats").json["id"]
    assert last.python("-c", GUEST, id, old.url, bob.token).startswith("waiting (ada")
    ada.join(id)
    ada.start(id)
    assert [seat["away"] for seat in new_ada.table(leased)["seats"]] == [False, False]
    assert main(["verify", "--database", database_url]) == 0


FOLLOWER = """
import sys
from neu_sdk import Client
for event in Client(*sys.argv[1:]).events():
    print(event.type, *event.players)
"""


def test_a_released_instance_files_todays_events_and_a_released_sdk_reads_them(
    last, database_url, host, stack
):
    old = stack.enter_context(last.server(database_url))
    new = host()
    ada, bob, eve = map(new.register, ["ada", "bob", "eve"])
    game = ada.create(seats=3, invite=["bob"], private=True)
    ada.post(f"{game}/clock", {"turn_seconds": 600})
    ada.delete(f"{game}/seats/1")
    ada.delete(game)
    # Today's instance has no background work here, so the released one puts them in order.
    eventually(lambda: not sql(database_url, "SELECT 1 FROM outbox"), "the events to be filed")
    assert last.python("-c", FOLLOWER, old.url, ada.token) == "invited bob\ngame_cancelled ada\n"
    assert eve.get("/v1/events").json["items"] == []
    assert "Traceback" not in old.output
    assert "damaged" not in old.output

    with Server(database_url) as today:
        told = last.python("-c", FOLLOWER, today.url, bob.token)
    assert told == "game_opened ada\ninvited bob\nclock_set ada\nseat_changed bob\n"


FINDER = """
import sys
from neu_sdk import Client
print(next(Client(sys.argv[1]).players(sys.argv[2])).name)
"""


def test_either_release_finds_an_exact_name_whichever_registered_it(last, tmp_path, stack):
    url = f"sqlite:///{tmp_path}/neu.db"
    old = stack.enter_context(last.server(url))
    today = stack.enter_context(Server(url))
    players = stack.enter_context(Instance(url)).service.store.players
    for n in range(1_000):
        players.add(Player(f"a{n}", ["{} zoë", "zoë {}", "a{}zoë"][n % 3].format(n)), f"t{n}", "")
    Client.register(old.url, "Zoë").close()
    Client.register(today.url, "Deep Blue").close()
    assert last.python("-c", FINDER, today.url, "ZOË") == "Zoë\n"
    assert last.python("-c", FINDER, old.url, "deep blue") == "Deep Blue\n"
    with Client(today.url) as client:
        assert len({player.id for player in client.players("zoe")}) == 1_001


LATER_MIGRATION = """
from alembic import op

revision, down_revision = "later", "{head}"

def upgrade():
    for table in {tables}:
        op.execute(f"ALTER TABLE {{table}} ADD COLUMN later integer")
"""
# It holds a server between two tables, for as long as the test has the lock.
PAUSE = """
    CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS
    $$ BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END $$;
    CREATE TRIGGER pause {when} FOR EACH ROW EXECUTE FUNCTION pause()
"""
WAITING = """
    SELECT 1 FROM pg_locks JOIN pg_database ON oid = database
    WHERE NOT granted AND locktype = %s AND datname = current_database()
"""


def with_a_later_migration(folder, tables):
    """Today's code, with one more migration, which locks these tables in this order."""
    shutil.copytree(ROOT / "service/neu_service", folder / "neu_service")
    versions = shutil.copytree(ROOT / "migrations", folder / "neu_service/migrations") / "versions"
    head = max(versions.glob("*.py")).name[:4]
    (versions / "later.py").write_text(LATER_MIGRATION.format(head=head, tables=tables))
    return Code((folder, ROOT / "sdk"), TODAY.contract_file)


@pytest.mark.parametrize(
    ("when", "migration_locks"),
    [
        # A receipt refers to its player, so the server holds `players` and goes on to `games`.
        ("AFTER INSERT ON receipts", ("games", "players")),
        # A game that ends is saved first, and then its players' results.
        ("AFTER UPDATE ON games", ("players", "games")),
    ],
)
def test_an_upgrade_of_postgresql_succeeds_whichever_table_a_released_server_holds(
    neighbour, postgres_url, new_database, stack, tmp_path, when, migration_locks
):
    import psycopg

    url, upgraded = (
        new_database("postgres", stack),
        with_a_later_migration(tmp_path, migration_locks),
    )
    old = stack.enter_context(neighbour.server(url))
    # It does not try again, so a request that PostgreSQL ends for a deadlock fails the test.
    ada = stack.enter_context(Client(old.url, old.register().token, patience=0))
    sql(url, PAUSE.format(when=when))

    def open_and_end_a_game():
        headers = {"Authorization": f"Bearer {ada.token}"}
        if "receipts" in when:
            headers["Idempotency-Key"] = unique("key")
        body = {"bots": ["random"], "first_seat": 0}
        answer = requests.post(f"{old.url}/v1/games", json=body, headers=headers, timeout=PATIENCE)
        answer.raise_for_status()
        return ada.resign(answer.json()["id"])

    def is_waiting(kind_of_lock):
        return holder.execute(WAITING, [kind_of_lock]).fetchall()

    with ThreadPoolExecutor() as pool, psycopg.connect(url, autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(1)")
        game = pool.submit(open_and_end_a_game)
        eventually(lambda: is_waiting("advisory"), "the server to pause")
        migration = pool.submit(upgraded.python, "-m", "neu_service", "migrate", "--database", url)
        eventually(lambda: migration.done() or is_waiting("relation"), "the migration to wait")
        holder.execute("SELECT pg_advisory_unlock(1)")
    assert migration.result().endswith("to revision later.\n")
    assert game.result().status == open_and_end_a_game().status == "finished"


LEAGUE = """
import sys
from neu_sdk.lab import league
league(["careful", "random", "expert"], games=4, seed=1, workers=1, save=sys.argv[1])
"""


@pytest.mark.parametrize("name", ["games.jsonl", "games.jsonl.gz"])
def test_a_league_of_1_1_0_is_kept_and_its_shared_deals_are_not_counted(
    every_release, tmp_path, name
):
    every_release[RELEASES / "1.1.0"].python("-c", LEAGUE, path := tmp_path / name)
    before, bots = list(Record.load_all(path)), ["careful", "random", "expert"]
    for new_games in 12, 0:
        result = league(bots, games=4, save=path, resume=True)
        assert (result.games, result.new_games, result.other_games) == (12, new_games, 12)
    after = list(Record.load_all(path))
    assert (after[:12], len(after)) == (before, 24)
