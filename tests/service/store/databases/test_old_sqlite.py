"""The SQL keeps to SQLite 3.34, though the tests usually run on a later one."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[4]
NEWER_SQL = re.compile(
    r"\.returning\(|\.return_defaults\(|drop_column\(|full=True|aggregate_order_by"
    r"|\b(RETURNING|MATERIALIZED|DROP COLUMN|STRICT|(RIGHT|FULL)( OUTER)? JOIN|DISTINCT FROM)\b"
    r"|->>|-> *'|\b(unixepoch|concat|concat_ws|string_agg|octet_length|jsonb\w*)\("
    r"|func\.(floor|ceil|ceiling|sqrt|pow|power|ln|log|exp|mod|sign|json\w*)\("
)


def test_no_statement_needs_a_later_sqlite():
    files = [*ROOT.glob("service/neu_service/store/**/*.py"), *ROOT.glob("migrations/**/*.py")]
    assert len(files) > 15
    found = [
        f"{file.name}: {line.strip()}"
        for file in files
        if file.name != "postgres.py"
        for line in file.read_text("utf-8").splitlines()
        if NEWER_SQL.search(line.partition("# ")[0])
    ]
    assert found == []


@pytest.mark.parametrize(
    "line", ["insert().returning(games.c.id)", "SELECT seating ->> 0", "func.floor(rating)"]
)
def test_newer_sql_is_noticed(line):
    assert NEWER_SQL.search(line)
