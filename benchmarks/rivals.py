"""The servers that ours is measured against."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.peers import node_peer

_SCRIPTS = Path(__file__).with_name("boardgame")


def boardgame_io(*, games: int, seconds: int, on_disk: bool) -> float:
    """Return the moves a second of a new boardgame.io server, with its FlatFile store or none."""
    # Later releases of node-persist hold each write for up to a second, which would flatter us.
    peer = node_peer("boardgame.io", "boardgame.io@0.50.2", "node-persist@3.1.0")
    environment = os.environ | {"NODE_PATH": str(peer / "node_modules"), "NODE_ENV": "production"}
    with tempfile.TemporaryDirectory() as folder:
        serve = ["node", str(_SCRIPTS / "server.js"), *([folder] if on_disk else [])]
        with _running(serve, environment) as port:
            load = ["node", str(_SCRIPTS / "load.js"), str(port), str(games), str(seconds)]
            return float(subprocess.check_output(load, env=environment))


@contextmanager
def bare_flask() -> Iterator[int]:
    """Yield the port of a route that does nothing, under gunicorn as the service is."""
    with _running([sys.executable, "-m", __name__], dict(os.environ)) as port:
        yield port


@contextmanager
def _running(command: list[str], environment: dict[str, str]) -> Iterator[int]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline())
        finally:
            process.terminate()


def _bare_app() -> Any:
    from flask import Flask

    app = Flask(__name__)
    app.add_url_rule("/v1/games/<id>/moves", "move", lambda id: {"id": id}, methods=["POST"])
    return app


if __name__ == "__main__":
    from neu_service.serving.processes import Master
    from neu_service.serving.start import listen
    from neu_service.settings import Settings

    listener = listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    Master(Settings(), lambda _: _bare_app(), lambda: None, listener, workers=1).run()
