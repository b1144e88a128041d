"""Keeps a player's tokens between runs, in a file that only its owner can read.

One URL can lead to different databases on different days. So the file has a token on each line,
and none is ever removed.
"""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

from neu_sdk.client.addresses import environment_secret, server_url
from neu_sdk.client.client import Client
from neu_sdk.client.encoding import new_key
from neu_sdk.client.errors import Banned, NameTaken, Unauthenticated
from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.files import ClaimedFile, FileInUse, claim
from neu_sdk.text.words import folded, printable

_SIGN_IN_SECONDS = 120  # Another run may be registering the same name.


def sign_in(
    url: str | None, name: str, registration_key: str | None = None, *, bot: str | None = None
) -> Client:
    """Return a client for `name`, who is registered the first time and remembered after that.

    If the name was derived from a bot, `bot` says which one. Another bot is then refused that name.
    """
    url = server_url(url)
    path = token_file(url, name)
    with _claim(path, wait=_SIGN_IN_SECONDS) as file:
        client = _remembered(url, name) or _register(url, name, registration_key, file)
    if bot and (owner := _read_or_write(path.with_suffix(".bot"), bot)) != bot:
        client.close()
        raise NeuError(
            f"On this computer, {name} is the player of another bot: {owner}. Give this one a "
            f"name of its own with --name, or pass --name {shlex.quote(name)} if it is the same."
        )
    return client


def signed_in_before(url: str | None, name: str) -> Client:
    """As `sign_in`, but it registers nobody."""
    url = server_url(url)
    if client := _remembered(url, name):
        return client
    raise NeuError(
        f"This computer has no token of {name} for {url}. "
        "Give the --name that you used before, or set NEU_URL and NEU_TOKEN."
    )


def _remembered(url: str, name: str) -> Client | None:
    """Return a client with the newest saved token that the server knows."""
    path = token_file(url, name)
    for token in reversed([line for line in _read(path).splitlines() if line.strip()]):
        try:
            client = Client(url, token)
        except InvalidValue as error:
            raise InvalidValue(f"{path}: {error}") from None
        try:
            client.me()
            return client
        except Unauthenticated as refusal:
            client.close()
            if isinstance(refusal, Banned):
                raise
    return None


def _register(url: str, name: str, registration_key: str | None, file: ClaimedFile) -> Client:
    registration_key = registration_key or environment_secret("NEU_REGISTRATION_KEY", url)
    # With the key on disk, a run that is stopped before it has the token can ask for it again.
    # It also proves that the folder is writable. If it were not, the name would be lost for good.
    key = _read_or_write(pending := file.name.with_suffix(".pending"), new_key(None))
    try:
        client = Client.register(url, name, registration_key=registration_key, idempotency_key=key)
    except NameTaken as taken:
        taken.detail += (
            f" Give it with --name; or if this one is yours, put its token in {file.name}."
        )
        raise
    earlier = _read(file.path)
    _write(file, f"{earlier}\n{client.token}".strip())
    pending.unlink(missing_ok=True)
    if earlier:
        news = (
            f"{url} does not know the saved token of {name}: it has another database, or that "
            f"player was removed. {name} is now a new player there. The old token is kept too."
        )
        print(printable(news), file=sys.stderr)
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
    with ExitStack() as stack:
        try:
            stack.enter_context(_claim(token_file(client.url, name).with_suffix(".run")))
        except FileInUse:
            raise NeuError(f"{name} is running already. Give this one another --name.") from None
        yield


def _claim(path: Path, *, wait: float = 0) -> AbstractContextManager[ClaimedFile]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return claim(path, wait=wait)


def _read(path: Path) -> str:
    """People also write a token's file by hand, with any editor or shell."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return ""
    return content.decode(json.detect_encoding(content), errors="replace").strip()


def _write(file: ClaimedFile, text: str) -> str:
    with file.draft(private=True) as draft:
        draft.write_text(f"{text}\n", encoding="utf-8", errors="replace")
    return text


def _read_or_write(path: Path, text: str) -> str:
    """Return what the file holds. If that is nothing, it gets `text`."""
    with _claim(path, wait=_SIGN_IN_SECONDS) as file:
        return _read(path) or _write(file, text)
