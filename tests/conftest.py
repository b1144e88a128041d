import gc
import os
import shutil
import signal
from contextlib import ExitStack
from importlib.util import find_spec
from itertools import count

import pytest
from hypothesis import settings
from werkzeug.routing import Rule

from tests.support.commands import started
from tests.support.databases import Cluster, postgres_database, postgres_programs
from tests.support.hosting import CHANCE, Clock, Instance
from tests.support.servers import Server

settings.register_profile("neu", derandomize=True, database=None, deadline=None)
settings.load_profile("neu")


def pytest_configure():
    # The tests start hundreds of processes, which should not each compile everything again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # NumPy's threads would spin on cores that other tests need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    # With so many modules loaded, each search for garbage is slow.
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    CHANCE.seed(item.nodeid + os.environ.get("NEU_TEST_SEED", ""))


def pytest_collection_finish():
    gc.freeze()  # What is imported by now stays, so searching it for garbage is wasted time.


@pytest.fixture(scope="session", autouse=True)
def _compile_url_builders_on_first_use():
    """Werkzeug compiles two for each route, which is half the cost of starting an `Instance`."""
    compile_now = Rule._compile_builder

    def compile_later(_, append_unknown):
        return lambda rule, /, **values: compile_now(rule, append_unknown)(rule, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", compile_later)
        yield


def left_out(reason):
    """Skip a test for want of a program. In CI that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(autouse=True)
def _no_settings_of_the_developers(monkeypatch, tmp_path_factory):
    for name in os.environ:
        if name.startswith("NEU_") and not name.startswith("NEU_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))


@pytest.fixture(scope="session")
def own_cluster():
    if not (postgres_programs() and find_spec("psycopg")):
        left_out("PostgreSQL is left out: install it, or set NEU_TEST_DATABASE_URL.")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def postgres_url(request):
    return os.environ.get("NEU_TEST_DATABASE_URL") or request.getfixturevalue("own_cluster").url


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def kind(request):
    return request.param


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Makes a database of a kind, empty or as a copy of another, and returns its URL."""
    folder, numbers = tmp_path_factory.mktemp("databases"), count()

    def make(kind, stack, copy_of=None):
        if kind == "postgres":
            server_url = request.getfixturevalue("postgres_url")
            return stack.enter_context(postgres_database(server_url, copy_of))
        file = folder / f"{next(numbers)}.db"
        if copy_of:
            shutil.copy(copy_of.removeprefix("sqlite:///"), file)
        return f"sqlite:///{file}"

    return make


@pytest.fixture(scope="session")
def sqlite_template(new_database):
    yield from _migrated(new_database, "sqlite")


@pytest.fixture(scope="session")
def postgres_template(new_database, postgres_url):
    yield from _migrated(new_database, "postgres")


def _migrated(new_database, kind):
    with ExitStack() as stack:
        Instance(url := new_database(kind, stack)).close()
        yield url


@pytest.fixture
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def stack():
    """Closes what a test has put on it."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def neu(stack, tmp_path):
    """Starts the `neu` command in the test's folder, and kills it at the test's end."""
    return lambda *arguments, **streams: stack.enter_context(
        started(arguments, tmp_path, **streams)
    )


@pytest.fixture
def database_url(request, kind, new_database, stack):
    """An empty database. Where `api` would migrate it first thing, a copy saves that work."""
    if "api" in request.fixturenames:
        return new_database(kind, stack, copy_of=request.getfixturevalue(f"{kind}_template"))
    return new_database(kind, stack)


@pytest.fixture(scope="session")
def server(new_database):
    """A server on SQLite that many tests share, so they use names of their own."""
    with ExitStack() as stack:
        yield stack.enter_context(Server(new_database("sqlite", stack)))


@pytest.fixture
def clock():
    """The clock of every instance that `host` starts."""
    return Clock()


@pytest.fixture
def host(database_url, stack, clock):
    """Starts an instance on the test's database, inside this process."""
    return lambda **settings: stack.enter_context(Instance(database_url, clock=clock, **settings))


@pytest.fixture
def api(host):
    return host()


@pytest.fixture
def ada(api):
    return api.register("ada")


@pytest.fixture
def bob(api):
    return api.register("bob")


@pytest.fixture(scope="module")
def pair(kind, new_database):
    """Two servers that share a database, and were started on it at the same moment."""
    with ExitStack() as stack:
        url = new_database(kind, stack)
        servers = [stack.push(Server(url)).launch() for _ in range(2)]
        yield [server.await_start() for server in servers]
