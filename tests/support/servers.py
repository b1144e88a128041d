"""Real `neu-server serve` processes, on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from multiprocessing.connection import wait
from pathlib import Path

import requests

from neu_sdk import Client

PATIENCE = 60  # Generous, for a machine that is running every other test at the same time.


def eventually(condition, what="the condition"):
    """Wait until `condition()` is true, and return it.

    It asks less often as time passes, because asking slows down what it is waiting for.
    """
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < PATIENCE, f"Waited in vain for {what}."
        time.sleep(min(0.02 + waited / 8, 0.25))
    return result


def unique(name):
    return f"{name}-{uuid.uuid4().hex[:8]}"


def clean_environment(**variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("NEU_")}
    return kept | {name: str(value) for name, value in variables.items()}


class Server:
    """`settings` are as in `Settings`. It keeps its port when it is started again."""

    def __init__(self, database_url, *, workers=1, command=None, **settings):
        self.database_url = database_url
        self.port = 0
        self.process = None
        self._command = command or [sys.executable, "-m", "neu_service"]
        self._workers = workers
        self._pipes = []
        self._folder = tempfile.TemporaryDirectory(prefix="neu-server-")
        self._output = Path(self._folder.name, "output")
        self.temporary_folder = Path(self._folder.name, "tmp")
        self.temporary_folder.mkdir()
        self._variables = {f"NEU_{name.upper()}": value for name, value in settings.items()}

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()
        while self._pipes:
            os.close(self._pipes.pop())

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._output.read_text()

    def launch(self):
        """Start it without waiting, so that several can start at once."""
        ended, alive = os.pipe()  # Workers inherit it, so it closes with the last process.
        self._pipes.append(ended)
        with self._output.open("w") as output, open(alive, "wb"):
            self.process = subprocess.Popen(
                [*self._command, "serve", f"--port={self.port}", f"--workers={self._workers}"],
                env=clean_environment(
                    NEU_DATABASE_URL=self.database_url,
                    TMPDIR=self.temporary_folder,
                    **self._variables,
                ),
                cwd=self._folder.name,
                stdout=output,
                stderr=output,
                start_new_session=True,
                pass_fds=[alive],
            )
        return self

    def await_start(self):
        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"Neu is at http://127.0.0.1:(\d+)", self.output)

        self.port = int(eventually(announced, "the server's address")[1])
        requests.get(f"{self.url}/healthz", timeout=PATIENCE).raise_for_status()
        return self

    def start(self):
        return self.launch().await_start()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        """As `kill -9` does, to the master and its workers at once. It waits until all are gone."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            assert wait(self._pipes[-1:], PATIENCE), "A worker is still running."

    def workers(self):
        found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True)
        return set(map(int, found.stdout.split()))

    def register(self, name="ada"):
        return Client.register(self.url, unique(name))

    def waiters(self):
        metrics = requests.get(f"{self.url}/metrics", timeout=PATIENCE).text
        return int(float(re.search(r"^neu_waiters (\S+)", metrics, re.MULTILINE)[1]))
