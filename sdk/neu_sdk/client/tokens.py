"""Keeps a player's token between runs, in a file that only its owner can read."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from neu_sdk.client.addresses import environment_secret, server_url
from neu_sdk.client.client import Client
from neu_sdk.client.errors import NameTaken, Unauthenticated
from neu_sdk.errors import NeuError
from neu_sdk.text.words import folded


def sign_in(url: str | None, name: str, registration_key: str | None = None) -> Client:
    """Return a client for `name`, who is registered the first time and remembered after that."""
    url = server_url(url)
    path = token_file(url, name)
    if path.exists():
        client = Client(url, path.read_text("utf-8-sig", errors="replace").strip() or "none")
        try:
            client.me()
            return client
        except Unauthenticated:
            client.close()  # The database is a new one, or the token was replaced.
    # The file is opened first: a token that could not be kept would lose its name for good.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    fresh = path.with_suffix(f".{os.getpid()}")
    try:
        with open(os.open(fresh, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            client = _register(url, name, registration_key, path)
            file.write(f"{client.token}\n")
        fresh.replace(path)
    finally:
        fresh.unlink(missing_ok=True)
    return client


def token_file(url: str, name: str) -> Path:
    """Each server and name has its own, so a token goes to no other server."""
    base = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    owner = f"{url} {folded(name)}"
    digest = sha256(owner.encode(errors="replace")).hexdigest()[:12]
    readable = re.sub(r"[^\w.]+", "-", owner.partition("://")[2])[:60]
    return Path(base or Path.home() / ".config", "neu", f"{readable}-{digest}.token")


@contextmanager
def only_run_of(client: Client, name: str) -> Iterator[None]:
    """Refuse a second run of one player here: the two could never meet, and would share games."""
    path = token_file(client.url, name).with_suffix(".lock")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with path.open("w") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise NeuError(
                    f"{name} is running already. Give this one another --name."
                ) from None
        yield


def _register(url: str, name: str, registration_key: str | None, path: Path) -> Client:
    key = registration_key or environment_secret("NEU_REGISTRATION_KEY", url)
    try:
        return Client.register(url, name, registration_key=key)
    except NameTaken as taken:
        taken.detail += f" If it is yours, put its token in {path}."
        raise
