"""The search against a plain loop, with windows so small that every index has its turn."""

import random
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event, make_url

from neu_sdk import Rules
from neu_service.model import Change, Player, Table
from neu_service.store.schema import games, seats
from neu_service.store.search import GameSearch, Search, last_finished
from tests.support.databases import postgres_database, sql
from tests.support.hosting import Instance

START = datetime(2026, 1, 1, tzinfo=UTC)
PLAYERS = [Player.built_in(name) for name in ("random", "careful", "expert")]
STATUSES = ["finished"] * 4 + ["waiting", "playing", "cancelled"]


def store_tables(api, count, rng):
    def table(number):
        status, rated = rng.choice(STATUSES), rng.random() < 0.3
        end = START + timedelta(hours=number + rng.choice([0, 0, 0, 40]))
        return Table(
            id=f"g{number}",
            status=status,
            created_at=START,
            finished_at=end if status == "finished" else None,
            creator_id=rng.choice(PLAYERS).id,
            private=not rated and rng.random() < 0.6,
            rated=rated,
            tournament_id=rng.choice([None, None, "cup"]),
            rules=Rules(),
            seed="",
            first_seat=0,
            turn_seconds=None,
            seats=tuple(rng.choices(PLAYERS, [8, 3, 1], k=3)),
            timeouts=[0, 0],
        )

    changes = [Change(table(number), api.service.now) for number in range(count)]
    with api.service.store.unit_of_work() as work:
        work.save(changes)
    return [change.table for change in changes]


def fits(table, search):
    seated, end = {player.id for player in table.seats}, table.finished_at
    return (
        search.status in (None, table.status)
        and search.rated in (None, table.rated)
        and search.tournament_id in (None, table.tournament_id)
        and all(seated & set(ids) for ids in search.players)
        and (not search.since or (end and end >= search.since))
        and (not search.until or (end and end <= search.until))
        and (not search.ids or table.id in search.ids)
        and (
            search.with_private
            or not table.private
            or search.caller_id in {*seated, table.creator_id}
        )
    )


def test_any_search_finds_what_a_plain_loop_does(api, monkeypatch):
    monkeypatch.setattr("neu_service.store.search._MOST_CANDIDATES", 16)
    monkeypatch.setattr("neu_service.store.search._MOST_LISTED", 20)
    rng, ids = random.Random(1), [player.id for player in PLAYERS]
    tables, sizes = store_tables(api, 120, rng), set()
    for _ in range(120):
        options = {
            "status": rng.choice(STATUSES),
            "players": [rng.sample(ids, rng.choice([1, 1, 2])) for _ in range(rng.choice([1, 2]))],
            "since": START + timedelta(hours=rng.randrange(120)),
            "until": START + timedelta(hours=rng.randrange(160)),
            "rated": rng.random() < 0.5,
            "tournament_id": "cup",
            "ids": [f"g{rng.randrange(130)}" for _ in range(40)],
            "with_private": True,
            "caller_id": rng.choice(ids),
        }
        search = Search(**{name: value for name, value in options.items() if rng.random() < 0.3})
        newest_first = rng.random() < 0.5
        wanted = [table.number for table in tables if fits(table, search)]
        wanted.sort(reverse=newest_first)
        finder = GameSearch(api.service.store.database, search, newest_first=newest_first)
        skipped = rng.randrange(len(wanted) // 2 + 1)
        steps = finder.steps(wanted[skipped - 1] if skipped else None, rng.choice([3, 10]))
        assert [row.number for rows in steps for row in rows] == wanted[skipped:], search
        sizes.add(len(wanted))
        if search.status in (None, "finished"):
            ends = [(t.finished_at, t.number) for t in tables if t.finished_at and fits(t, search)]
            ends.sort(reverse=True)
            skipped = rng.randrange(len(ends) // 2 + 1)
            before = ends[skipped - 1] if skipped else None
            steps = last_finished(api.service.store.database, search, before, rng.choice([3, 10]))
            found = [(row.finished_at, row.number) for rows in steps for row in rows]
            assert found == ends[skipped:], search
    assert len(sizes) > 30


def test_a_search_passes_over_many_games_in_a_few_steps(api):
    store_tables(api, 1_000, random.Random(2))
    database = api.service.store.database
    with database.write() as connection:
        change = {"status": "finished", "private": True, "rated": False, "tournament_id": None}
        change["finished_at"] = START + timedelta(days=100)
        connection.execute(games.update().where(games.c.number > 10).values(change))
    for search in [
        Search(),
        Search(rated=True, with_private=True),
        Search(until=START + timedelta(days=9), with_private=True),
        Search(players=[["bot-random"]], tournament_id="cup", with_private=True),
    ]:
        with closing(GameSearch(database, search, newest_first=True).steps(None, 11)) as steps:
            assert len(list(steps)) <= 2, search
        assert len(list(last_finished(database, search, None, 11))) <= 5, search


@pytest.mark.parametrize("kind", ["sqlite"])
def test_sqlite_tests_only_the_candidates_rows_whatever_index_a_filter_has(api):
    tables, search = store_tables(api, 200, random.Random(2)), Search(since=START, rated=False)
    database, plans = api.service.store.database, set()

    @event.listens_for(database.engine, "before_cursor_execute")
    def explain(connection, cursor, statement, values, *_):
        if "games.number IN" in statement:
            plans.add(cursor.execute(f"EXPLAIN QUERY PLAN {statement}", values).fetchone()[-1])

    by_number = GameSearch(database, search, newest_first=True).steps(None, 100)
    for steps in (by_number, last_finished(database, search, None, 100)):
        assert sum(map(len, steps)) == sum(bool(fits(table, search)) for table in tables)
    assert {plan.partition("USING ")[2] for plan in plans} == {"INTEGER PRIMARY KEY (rowid=?)"}


def test_a_rare_status_is_found_by_its_index_under_a_prepared_plan(own_cluster, stack):
    url = stack.enter_context(postgres_database(own_cluster.url))
    sql(url, f"ALTER DATABASE {make_url(url).database} SET plan_cache_mode = force_generic_plan")
    api = stack.enter_context(Instance(url))
    database = api.service.store.database
    store_tables(api, 2_000, random.Random(3))
    with database.write() as connection:
        for table in games, seats:
            connection.execute(table.update().values(status="finished"))
        database.after_bulk_load(connection)

    def rows_read():
        assert not database.is_in_use()  # It ends its sessions, which then report.
        tables = "pg_stat_user_tables WHERE relname IN ('games', 'seats')"
        return sql(url, f"SELECT sum(seq_tup_read + idx_tup_fetch) FROM {tables}")[0][0]

    before = rows_read()
    for players in [[], [["bot-random"]]] * 10:
        search = Search(status="playing", players=players, with_private=True)
        assert list(GameSearch(database, search, newest_first=True).steps(None, 50)) == [[]]
    assert rows_read() - before < 100

    before = rows_read()
    for _ in range(10):
        assert len(next(last_finished(database, Search(), None, 5))) == 5
    assert rows_read() - before < 10 * 50
