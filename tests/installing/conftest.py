import shutil

import pytest

from tests.installing.environments import Environment
from tests.installing.programs import ROOT, needs, run

PACKAGED = "pyproject.toml README.md LICENSE .gitignore openapi.yaml migrations sdk service"


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A copy of the working tree, so that nothing installed can find its way back to it."""
    copy = tmp_path_factory.mktemp("source")
    for name in PACKAGED.split():
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    return copy


@pytest.fixture(scope="session")
def git_url(source):
    needs("git")
    plain = {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": 1}
    for command in ("init", "add --all", "-c user.name=Neu -c user.email= commit -m Release"):
        run("git", *command.split(), cwd=source, **plain)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """Shared, so each test installs what it needs."""
    return Environment(tmp_path_factory.mktemp("user"))
