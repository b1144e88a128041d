"""deploy/nginx.conf under a real nginx, in front of two instances on PostgreSQL."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from grp import getgrgid
from http.client import HTTPConnection
from pathlib import Path
from pwd import getpwnam
from socketserver import DatagramRequestHandler, UDPServer
from tempfile import TemporaryDirectory
from threading import Thread

import pytest
import requests

from neu_sdk import Client, Rules, bots
from neu_service.cli import main
from tests.conftest import left_out
from tests.installing.programs import ROOT
from tests.support.databases import free_port
from tests.support.servers import PATIENCE, Server, eventually, unique

REGISTRATIONS = 20
SLOW_BOT = """
import os, time
def bot(view):
    time.sleep(0 if os.path.exists("hurry") else 0.05)
    return (view.safe or view.legal)[0]
"""


class EveryNameIsLoopback(DatagramRequestHandler):
    """Stands in for Docker's name server."""

    def handle(self):
        id, question = self.packet[:2], self.packet[12:]
        header = bytes.fromhex("8180 0001 0001 0000 0000")
        address = bytes.fromhex("c00c 0001 0001 0000003c 0004 7f000001")
        self.wfile.write(id + header + question + address)


@contextmanager
def nginx(instances):
    """Yield its port. Only the file's paths, ports and name server are replaced."""
    program = os.environ.get("NEU_TEST_NGINX") or shutil.which(
        "nginx", path=f"{os.environ['PATH']}:/usr/sbin"
    )
    if not program:
        left_out("nginx is not installed.")
    with TemporaryDirectory() as folder, UDPServer(("127.0.0.1", 0), EveryNameIsLoopback) as names:
        Thread(target=names.serve_forever, args=[0.05], daemon=True).start()
        Path(folder).chmod(0o755)  # Under root, its workers are another user's.
        changes = {
            "/tmp/": f"{folder}/",
            "listen 8080": f"listen 127.0.0.1:{(port := free_port())}",
            "127.0.0.11": f"127.0.0.1:{names.server_address[1]}",
        }
        version = subprocess.run([program, "-v"], capture_output=True, text=True).stderr
        can_resolve = [*map(int, re.search(r"/(\d+)\.(\d+)\.(\d+)", version).groups())] > [1, 27, 2]
        for name, instance in zip(("neu-1", "neu-2"), instances, strict=True):
            place = f"{name}:{{}} resolve" if can_resolve else "127.0.0.1:{}"  # As the manual says.
            changes[f"{name}:8000 resolve"] = place.format(instance.port)
        text = (ROOT / "deploy/nginx.conf").read_text()
        for before, after in changes.items():
            assert before in text
            text = text.replace(before, after)
        if os.geteuid() == 0:
            text += f"user nobody {getgrgid(getpwnam('nobody').pw_gid).gr_name};"
        (file := Path(folder, "nginx.conf")).write_text(text)
        command = [program, "-c", file, "-e", "stderr", "-g", "daemon off;"]
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: process.poll() or status(port, "GET /healthz") == 200, "nginx")
                assert process.poll() is None
                yield port
            finally:
                process.terminate()
                names.shutdown()


def status(port, route, body=None, headers=(), address="127.0.0.1"):
    """The path is sent exactly as it is given."""
    connection = HTTPConnection("127.0.0.1", port, PATIENCE, (address, 0))
    with closing(connection), suppress(ConnectionRefusedError):
        connection.request(*route.split(), body, dict(headers))
        return connection.getresponse().status


@pytest.fixture(scope="module")
def instances(postgres_url, new_database):
    with ExitStack() as stack:
        url = new_database("postgres", stack)
        settings = {"trusted_proxies": 1, "registrations_per_minute": REGISTRATIONS}
        servers = [stack.push(Server(url, **settings)).launch() for _ in range(2)]
        yield [server.await_start() for server in servers]


@pytest.fixture(scope="module")
def port(instances):
    with nginx(instances) as port:
        yield port


@pytest.fixture
def url(port):
    return f"http://127.0.0.1:{port}"


def test_the_pages_are_served_and_the_metrics_are_not(url, port, instances):
    page = requests.get(url, timeout=PATIENCE).text
    files = {*re.findall(r'(?:href|src)="([^"]+)"', page), "docs/swagger-ui-bundle.js"}
    assert len(files) > 50
    for file in files:
        direct = requests.get(f"{instances[0].url}/{file}", timeout=PATIENCE)
        assert requests.get(f"{url}/{file}", timeout=PATIENCE).content == direct.content
    assert requests.get(f"{url}/openapi.yaml", timeout=PATIENCE).headers["Content-Encoding"]
    for path in ("/metrics", "/metrics/", "/metrics?a=1", "/%6Detrics"):
        assert [status(to, f"GET {path}") for to in (instances[0].port, port)] == [200, 404]


def test_a_limit_counts_the_visitors_own_address(port):
    def register(address, claimed):
        body, headers = f'{{"name": "{unique("ada")}"}}', {"X-Forwarded-For": claimed}
        return status(port, "POST /v1/players", body, headers, address)

    # A new minute may begin meanwhile.
    assert 429 in (register("127.0.0.2", f"127.0.1.{n}") for n in range(2 * REGISTRATIONS + 1))
    assert register("127.0.0.3", "127.0.0.2") == 201


def test_a_wait_ends_with_a_move_or_when_its_client_hangs_up(url, port, instances, stack):
    def waiters():
        return sum(instance.waiters() for instance in instances)

    ada, bob = (stack.enter_context(Client.register(url, unique("ada"))) for _ in range(2))
    id = bob.join(ada.create_game(first_seat=0, seed="duel-24892").id).id
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", f"/v1/games/{id}?wait=60&after_version=99")
        eventually(waiters, "the request to wait")
    eventually(lambda: not waiters(), "its place to be free")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bob.table, id, wait=60)
        eventually(waiters, "the request to wait")
        ada.move(id, ada.table(id).you.legal[0])
        assert waiting.result().is_my_turn
    assert ada.play(ada.create_game(bots=["careful"]).id, bots.careful).is_over


def test_a_tournament_loses_nothing_when_one_instance_stops_and_the_other_is_killed(
    url, instances, neu, stack, tmp_path
):
    (tmp_path / "bot.py").write_text(SLOW_BOT)
    host = stack.enter_context(Client.register(url, "host"))
    id = host.create_tournament(games=60, parallel=8, rules=Rules(lives=1), join=False).id
    link = f"--tournament={url}/#/tournaments/{id}"
    with (tmp_path / "log").open("w") as log:
        runs = [neu("run", "bot.py", f"--name={name}", link, stdout=log) for name in ("cy", "di")]
    eventually(lambda: host.tournament(id).entrants == 2, "the entrants")
    host.start_tournament(id)

    def games_go_on():
        before = host.tournament(id).games_finished
        eventually(lambda: host.tournament(id).games_finished > before, "another game to end")

    for instance, end in zip(instances, (Server.stop, Server.kill), strict=True):
        games_go_on()
        assert "/v1/turns/short 200" in instance.output
        end(instance)
        games_go_on()
        instance.start()
    (tmp_path / "hurry").touch()
    assert [run.wait(PATIENCE) for run in runs] == [0, 0]
    lines = host.tournament(id).standings
    assert [(it.games, it.late_moves, it.resigned) for it in lines] == [(60, 0, 0)] * 2
    assert main(["verify", "--database", instances[0].database_url]) == 0
