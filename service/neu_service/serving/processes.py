"""gunicorn, set up for many long waits and for a stop that answers them."""

import gc
import os
import resource
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gevent
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


class Master(BaseApplication):
    """`load` and `stop` are called in each worker."""

    def __init__(
        self,
        load: Callable[[], Any],
        stop: Callable[[], None],
        listener: socket.socket,
        workers: int,
        connections: int,
    ) -> None:
        self._load = load
        self.stop = stop
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "backlog": socket.SOMAXCONN,
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": connections,
            "keepalive": 75,  # Longer than the 60 s after which load balancers drop a connection.
            "graceful_timeout": 4,
            "loglevel": "error",
            "control_socket_disable": True,
            "child_exit": _forget_gauges,
        }
        _allow_open_files(connections + 256)
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        application = self._load()
        # What is loaded by now lives for ever, and requests leave few cycles to be collected.
        gc.freeze()
        gc.set_threshold(50_000)
        return application

    def run(self) -> None:
        master = os.getpid()
        with tempfile.TemporaryDirectory(prefix="neu-metrics-") as folder:
            os.environ[_METRICS_FOLDER] = folder
            try:
                super().run()
            except SystemExit as leaving:
                if os.getpid() != master:
                    os._exit(int(leaving.code or 0))  # A worker leaves the folder to the master.
                raise


class Worker(GeventWorker):
    app: Any

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        # Idle connections outstay any grace, so a worker's ends before the master would kill it.
        self.cfg.set("graceful_timeout", 1)
        gevent.spawn(self.app.stop)

    handle_quit = handle_exit  # Ctrl-C answers the waiters too.

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if not isinstance(exc, gevent.GreenletExit):  # That only ends an idle connection.
            super().handle_error(req, client, addr, exc)


def _forget_gauges(_: object, worker: Worker) -> None:
    # This is prometheus_client's `mark_process_dead`, whose import would bring `ssl` into the
    # master, and so into the next worker before gevent has patched it.
    for gauge in Path(os.environ[_METRICS_FOLDER]).glob(f"gauge_live*_{worker.pid}.db"):
        gauge.unlink()


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and allowed > soft:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
