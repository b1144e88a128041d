"""Virtual environments outside the checkout, and what every install has to be able to do."""

import json
import re
import sys
from pathlib import Path

import requests

from neu_sdk import Record
from tests.installing.programs import ROOT, run
from tests.support.servers import PATIENCE, Server, unique

UV = sys.executable, "-m", "uv"
USERS_SCRIPT = Path(__file__).with_name("users_script.py")


class Environment:
    def __init__(self, folder):
        self.folder = folder
        self.programs = folder / "venv" / "bin"
        run(*UV, "venv", "--python", sys.executable, "venv", cwd=folder)

    def install(self, *arguments, cwd=None):
        """Leaves just what this install needs. What stays from the last one is already compiled."""
        anew = "--exact", "--reinstall-package=neu-service", "--reinstall-package=neu-sdk"
        python = f"--python={self.programs / 'python'}"
        run(*UV, "pip", "install", python, *anew, *arguments, cwd=cwd or self.folder)
        return self

    def versions(self):
        listed = run(*UV, "pip", "list", "--python=venv", "--format=json", cwd=self.folder).stdout
        return {package["name"]: package["version"] for package in json.loads(listed)}

    def run(self, program, *arguments, **options):
        return run(self.programs / program, *arguments, cwd=self.folder, **options)

    def server(self, database_url):
        return Server(database_url, command=[self.programs / "neu-server"])

    def play_online(self, url):
        """Play a game through the installed SDK, and return its record."""
        self.run("python", "-I", USERS_SCRIPT, url, unique("ada"))
        return Record.load(self.folder / "online.json")


def check_serves_and_replays(environment, database_url):
    with environment.server(database_url) as server:
        record = environment.play_online(server.url)
        for page in ("/", "/docs"):
            files = re.findall(r'(?:src|href)="([^"#][^"]*)"', _fetch(server, page).text)
            assert {".js", ".css"} <= {Path(file).suffix for file in files}
            assert all(_fetch(server, f"/{file}").content for file in files)
        assert _fetch(server, "/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
        assert server.stop() == 0
        assert "Traceback" not in server.output

    replay = environment.run("neu-server", "replay", record.id, "--database", database_url)
    assert f"{record.players[record.winner]} wins" in replay.stdout


def _fetch(server, path):
    answer = requests.get(server.url + path, timeout=PATIENCE)
    answer.raise_for_status()
    return answer
