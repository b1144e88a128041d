"""The one place that knows which tests are slow: `--quick` leaves them out, and they start first.

Workers take whole files. Starting the longest first keeps one from working on alone at the end.
"""

from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
# Roughly the longest first. They install, fuzz, drive a browser or start many processes.
SLOW_PLACES = [
    TESTS / place
    for place in (
        "installing",
        "contract/test_schemathesis.py",
        "service/web",
        "service/serving",
        "docs",
        "examples",
        "contract/test_typescript.py",
        "contract/test_fuzz.py",
        "sdk/cli",
        "sdk/lab",
        "scripts",
        "promises/test_mixed_versions.py",
        "promises/test_upgrades.py",
        "promises/test_guards.py",
    )
]
SLOW_FIXTURES = {"browser", "firefox", "own_cluster", "pair", "postgres_url"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out by --quick, though its folder is not")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path in SLOW_PLACES) or None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]
    elif hasattr(config, "workerinput"):
        items.sort(key=_rank)


def _is_slow(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return bool(
        any(isinstance(value, str) and value == "postgres" for value in parameters.values())
        or SLOW_FIXTURES.intersection(item.fixturenames)
        or item.get_closest_marker("slow")
    )


def _rank(item):
    ranks = (rank for rank, place in enumerate(SLOW_PLACES) if item.path.is_relative_to(place))
    return next(ranks, len(SLOW_PLACES))
