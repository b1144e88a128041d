"""Migrating, and what the migrations fill in from the games that a release stored."""

import json
import runpy
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from neu_service.packaged import packaged
from neu_service.settings import Settings
from neu_service.store.admin.migrate import VERSION_TABLE, check_migrated, migrate_database
from neu_service.store.databases.database import DatabaseError
from neu_service.store.databases.urls import connect
from neu_service.store.schema import metadata
from neu_service.usecases.games import clocks
from tests.promises.test_releases import restore
from tests.support.databases import sql
from tests.support.hosting import Caller, duel, play_until_each_has_played, race

RELEASE = Path(__file__).parents[3] / "promises/releases/1.0.0"
FILLED = {
    "games": "SELECT number, end_reason, ratings FROM games WHERE status = 'finished'",
    "ratings": "SELECT game_number, player_id, place, at, rating_before, rating_after FROM ratings",
    "meetings": "SELECT * FROM meetings",
}


@pytest.fixture
def open_database(database_url, stack):
    return lambda url=database_url: stack.enter_context(
        closing(connect(Settings(database_url=url)))
    )


def test_the_migrations_build_the_schema_that_the_code_has(
    open_database, new_database, kind, stack
):
    def described(connection):
        found = inspect(connection)
        return {
            table: (
                [(c["name"], repr(c["type"]), c["nullable"]) for c in found.get_columns(table)],
                found.get_pk_constraint(table)["constrained_columns"],
                sorted(
                    (
                        i["name"],
                        i["column_names"],
                        i["unique"],
                        [*map(str, i.get("dialect_options", {}).values())],
                    )
                    for i in found.get_indexes(table)
                ),
            )
            for table in metadata.tables
        }

    migrated, declared = open_database(), open_database(new_database(kind, stack))
    migrate_database(migrated)
    with migrated.write() as first, declared.write() as second:
        metadata.create_all(second)
        context = MigrationContext.configure(first, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
        assert described(first) == described(second)


def test_of_many_who_start_together_one_migrates(open_database):
    results = race([partial(migrate_database, open_database()) for _ in range(4)])
    assert [before for before, _ in results].count(None) == 1


def test_a_database_from_a_newer_release_is_refused(open_database, database_url):
    migrate_database(open_database())
    sql(database_url, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    for use in (migrate_database, check_migrated):
        with pytest.raises(DatabaseError, match=r"revision 9999, which is newer.*Upgrade Neu"):
            use(open_database())


def test_another_applications_table_is_left_alone(open_database, database_url):
    sql(database_url, "CREATE TABLE games (title text)")
    with pytest.raises(DatabaseError, match="games that is not Neu's"):
        migrate_database(open_database())


def test_the_search_finds_the_players_of_a_kept_database_by_any_part(kind, database_url, host):
    restore(database_url, (RELEASE / f"{kind}.sql").read_text("utf-8"))
    [(id,), *_] = sql(database_url, "SELECT id FROM players WHERE NOT bot")
    renamed = "UPDATE players SET name = 'Dr.Ève42', name_key = 'dr.ève42'"
    sql(database_url, f"{renamed} WHERE id = '{id}'")
    spectator = host().spectator
    for start in ("dr", "eve", "42"):
        assert [found["name"] for found in spectator.every("/v1/players", name=start)] == [
            "Dr.Ève42"
        ]
    assert len(list(spectator.every("/v1/players"))) == len(
        sql(database_url, "SELECT id FROM players")
    )


def test_the_kept_databases_gain_reasons_ratings_and_meetings(kind, database_url, host):
    restore(database_url, (RELEASE / f"{kind}.sql").read_text("utf-8"))
    api, tokens = host(), json.loads((RELEASE / f"{kind}.json").read_text("utf-8"))["tokens"]
    ada, bob = (Caller(api, token).get("/v1/me").json for token in tokens)
    reasons = sql(database_url, "SELECT status, end_reason FROM games ORDER BY number")
    assert [pair for pair in reasons if pair[1] or pair[0] == "finished"] == [
        ("finished", "no_lives"),
        ("finished", "resigned"),
    ]

    # The history ends at the very ratings that the release stored.
    stored = dict(sql(database_url, "SELECT id, rating FROM players"))
    history = "SELECT player_id, place, rating_before, rating_after FROM ratings ORDER BY number"
    assert sql(database_url, history) == [
        (ada["id"], 1, 1000, pytest.approx(stored[ada["id"]])),
        (bob["id"], 2, 1000, pytest.approx(stored[bob["id"]])),
    ]
    [(match,)] = sql(database_url, "SELECT id FROM games WHERE ratings IS NOT NULL")
    seats = api.spectator.table(f"/v1/games/{match}")["seats"]
    assert [seat["rating_after"] for seat in seats] == [ada["rating"], bob["rating"]]

    bots = "SELECT player_id FROM seats WHERE game_number = 3 ORDER BY place"
    [(winner,), (loser,)] = sql(database_url, bots)
    assert set(sql(database_url, FILLED["meetings"])) == {
        (ada["id"], bob["id"], False, 1, 1),
        (bob["id"], ada["id"], False, 1, 0),
        (winner, loser, False, 1, 1),
        (loser, winner, False, 1, 0),
    }


def test_it_fills_in_what_the_service_writes_as_games_end(api, ada, bob):
    players = [ada, bob, api.register("eve")]
    for seated, losers in [(players, [0, 2]), (players[:2], [1]), (players[::-1], [1, 0])]:
        for player in seated:
            match = "/v1/games/" + player.post("/v1/matches", {"seats": len(seated)}).json["id"]
        by_id = {player.id: player for player in seated}
        by_seat = [by_id[seat["player_id"]] for seat in ada.table(match)["seats"]]
        play_until_each_has_played(match, by_seat)
        for seat in losers:
            seated[seat].post(f"{match}/resign")
    bob.post(f"{duel(ada, bob, private=True)}/resign")
    ada.create(bots=["random", "careful", "random"], join=False)
    timed = duel(ada, bob, turn_seconds=600)
    while ada.table(timed)["status"] == "playing":
        sql(api.database_url, "UPDATE games SET deadline = created_at WHERE status = 'playing'")
        clocks.sweep(api.service)

    def filled():
        return {name: sorted(sql(api.database_url, query)) for name, query in FILLED.items()}

    written = filled()
    assert [len(rows) for rows in written.values()] == [6, 8, 10]
    assert {row[1] for row in written["games"]} == {"no_lives", "resigned", "timeouts"}
    migration = runpy.run_path(str(packaged("migrations") / "versions/0002_groups.py"))
    with api.service.store.database.write() as connection:
        connection.exec_driver_sql("UPDATE games SET end_reason = NULL, ratings = NULL")
        for table in ("ratings", "meetings"):
            connection.exec_driver_sql(f"DELETE FROM {table}")
        with Operations.context(MigrationContext.configure(connection)):
            for fill in ("fill_end_reasons", "fill_meetings", "fill_ratings"):
                migration[fill]()
    assert filled() == written
