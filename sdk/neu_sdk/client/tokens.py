"""Keeps a player's token between runs, in a file that only its owner can read."""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import mkstemp

from neu_sdk.client.addresses import environment_secret, server_url
from neu_sdk.client.client import Client
from neu_sdk.client.encoding import new_key
from neu_sdk.client.errors import NameTaken, Unauthenticated
from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.text.words import folded


def sign_in(
    url: str | None, name: str, registration_key: str | None = None, *, bot: str | None = None
) -> Client:
    """Return a client for `name`, who is registered the first time and remembered after that.

    If the name was derived from a bot, `bot` says which one. Another bot is then refused that name.
    """
    url = server_url(url)
    path = token_file(url, name)
    client = _remembered(url, path) or _register(url, name, registration_key, path)
    note = path.with_suffix(".bot")
    if bot and (owner := _read(note) or _write(note, bot)) != bot:
        client.close()
        raise NeuError(
            f"On this computer, {name} is the player of another bot: {owner}. Give this one a "
            f"name of its own with --name, or pass --name {shlex.quote(name)} if it is the same."
        )
    return client


def signed_in_before(url: str | None, name: str) -> Client:
    """As `sign_in`, but it registers nobody."""
    url = server_url(url)
    if client := _remembered(url, token_file(url, name)):
        return client
    raise NeuError(
        f"This computer has no token of {name} for {url}. "
        "Give the --name that you used before, or set NEU_URL and NEU_TOKEN."
    )


def _remembered(url: str, path: Path) -> Client | None:
    if token := _read(path):
        try:
            client = Client(url, token)
        except InvalidValue as error:
            raise InvalidValue(f"{path}: {error}") from None
        try:
            client.me()
            return client
        except Unauthenticated:
            client.close()  # The database is a new one, or the token was replaced.
    return None


def _register(url: str, name: str, registration_key: str | None, path: Path) -> Client:
    registration_key = registration_key or environment_secret("NEU_REGISTRATION_KEY", url)
    # With the key on disk, a run that is stopped before it has the token can ask for it again.
    # It also proves that the folder is writable. If it were not, the name would be lost for good.
    pending = path.with_suffix(".pending")
    key = _read(pending) or _write(pending, new_key(None))
    try:
        client = Client.register(url, name, registration_key=registration_key, idempotency_key=key)
    except NameTaken as taken:
        taken.detail += f" Give it with --name; or if this one is yours, put its token in {path}."
        raise
    _write(path, client.token or "")
    pending.unlink(missing_ok=True)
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


def _read(path: Path) -> str:
    """People also write a token's file by hand, with any editor or shell."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return ""
    return content.decode(json.detect_encoding(content), errors="replace").strip()


def _write(path: Path, text: str) -> str:
    """Replace the file in one step, and return `text`."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, fresh = mkstemp(dir=path.parent)
    with open(descriptor, "w", encoding="utf-8", errors="replace") as file:
        file.write(f"{text}\n")
    Path(fresh).replace(path)
    return text
