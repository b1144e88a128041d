"""Empty databases of both kinds, and a PostgreSQL cluster of the tests' own."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url, text

from neu_service.settings import Settings
from neu_service.store.databases.urls import connect


def postgres_programs():
    """Return the folder of initdb and pg_ctl, which Debian keeps off the PATH, or None."""
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(path).resolve().parent for path in found if path), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Cluster:
    """A PostgreSQL server on loopback. It refuses to run as root, so root runs it as nobody."""

    def __init__(self, *, durable=False):
        self._folder = Path(tempfile.mkdtemp(prefix="neu-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None
        self._port = free_port()
        self._options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync={'on' if durable else 'off'}"
        self.url = f"postgresql://neu@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=neu", "--auth=trust", "-EUTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={self._options}")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        subprocess.run(
            [postgres_programs() / program, "--pgdata=data", *arguments],
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )


@contextmanager
def postgres_database(server_url, copy_of=None):
    """Yield the URL of a new database on that server, and drop it afterwards.

    It is empty, unless `copy_of` is the URL of another one there that nobody is connected to.
    """
    name = f"neu_test_{uuid.uuid4().hex}"
    url = make_url(server_url)

    def run(statement):
        import psycopg

        address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(statement)

    template = make_url(copy_of).database if copy_of else "DEFAULT"
    run(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        run(f"DROP DATABASE {name} WITH (FORCE)")


def sql(url, statement, **values):
    """Run one statement, as an operator would by hand, and return its rows if it has any."""
    database = connect(Settings(database_url=url))
    try:
        with database.write() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        database.close()
