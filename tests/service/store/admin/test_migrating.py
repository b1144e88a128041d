from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from neu_service.settings import Settings
from neu_service.store.admin.migrate import VERSION_TABLE, check_migrated, migrate_database
from neu_service.store.databases.database import DatabaseError
from neu_service.store.databases.urls import connect
from neu_service.store.schema import metadata
from tests.support.databases import sql
from tests.support.hosting import race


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
