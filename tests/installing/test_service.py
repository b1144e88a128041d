import re
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.conftest import left_out
from tests.installing.environments import UV, Environment, check_serves_and_replays
from tests.installing.programs import ROOT, run


def project(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text())["project"]


@pytest.fixture(scope="module")
def built(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(*UV, "build", "--sdist", "--wheel", "--out-dir", folder, cwd=source)
    return folder


@pytest.fixture(scope="module")
def wheel(built):
    return next(built.glob("*.whl"))


@pytest.fixture(scope="module")
def source_distribution(built):
    return next(built.glob("*.tar.gz"))


@pytest.mark.parametrize("origin", ["wheel", "source_distribution", "git_url"])
def test_an_install_serves_a_game_and_the_table_and_replays(origin, request, environment, tmp_path):
    environment.install(request.getfixturevalue(origin))
    check_serves_and_replays(environment, f"sqlite:///{tmp_path}/neu.db")


def test_postgres_without_its_extra_names_the_command_that_adds_it(wheel, environment):
    url = "postgresql://neu@127.0.0.1/neu"
    error = environment.install(wheel).run("neu-server", "migrate", "--database", url, status=1)
    [line] = error.stderr.splitlines()
    named = Requirement(re.search(r'postgres extra.* pip install "(.+)"', line)[1])
    [wanted] = map(Requirement, project(ROOT)["optional-dependencies"]["postgres"])
    assert (named.name, named.extras) == (wanted.name, wanted.extras)


def test_both_distributions_ask_for_the_same_versions():
    service, sdk = project(ROOT), project(ROOT / "sdk")
    assert set(sdk["dependencies"]) <= set(service["dependencies"])
    assert sdk["optional-dependencies"].items() <= service["optional-dependencies"].items()
    assert sdk["requires-python"] == service["requires-python"]


@pytest.fixture(scope="module")
def oldest(source, tmp_path_factory):
    if project(ROOT)["requires-python"] != ">={}.{}".format(*sys.version_info):
        left_out("The oldest versions are left out: they are built for the oldest Python.")
    # A dependency of a wheel is not a direct one, so this takes the folder.
    environment = Environment(tmp_path_factory.mktemp("oldest"))
    return environment.install("--resolution=lowest-direct", f"{source}[postgres,rl,dask]")


def test_the_oldest_versions_that_we_allow_exist_and_fit_together(oldest):
    extras, installed = project(ROOT)["optional-dependencies"], oldest.versions()
    wanted = project(ROOT)["dependencies"] + extras["postgres"] + extras["rl"] + extras["dask"]
    for requirement in map(Requirement, wanted):
        [bound] = requirement.specifier
        assert Version(installed[canonicalize_name(requirement.name)]) == Version(bound.version)


def test_the_oldest_versions_serve_a_game(oldest, database_url):
    check_serves_and_replays(oldest, database_url)


def test_the_oldest_extras_of_the_lab_can_be_imported(oldest):
    oldest.run("python", "-c", "import neu_sdk.lab.contests.cluster, neu_sdk.lab.rl")


def test_the_oldest_versions_write_the_same_contract(oldest):
    code = "from neu_service.api.openapi.writer import as_yaml; print(as_yaml(), end='')"
    written = oldest.run("python", "-c", code, PYTHONUTF8=1).stdout
    assert written.splitlines() == (ROOT / "openapi.yaml").read_text("utf-8").splitlines()
