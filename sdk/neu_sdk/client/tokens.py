"""Keeps a player's tokens between runs, in files that only their owner can read.

One URL can lead to different databases on different days. So a new token gets a new file, and
none is ever written over.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from neu_sdk.answers import Player
from neu_sdk.client.arguments import environment_secret, new_key, server_url
from neu_sdk.client.client import Client
from neu_sdk.client.errors import Banned, NameTaken, Unauthenticated
from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.files import ClaimedFile, FileInUse, claim
from neu_sdk.text.commands import join_command
from neu_sdk.text.words import encoding_of, folded, printable

_SIGN_IN_SECONDS = 120  # Another run may be registering the same name.


def sign_in(
    url: str | None, name: str, registration_key: str | None = None, *, bot: str | None = None
) -> Client:
    """Return a client for `name`, who is registered the first time and remembered after that.

    If the name was derived from a bot, `bot` says which one. Another bot is then refused that name.
    """
    url = server_url(url)
    path = token_file(url, name)
    known = _saved(path)
    if not (client := _remembered(url, known)):
        with _claim(path.with_suffix(".pending"), wait=_SIGN_IN_SECONDS) as pending:
            meanwhile = [each for each in _saved(path) if each not in known]
            client = _remembered(url, meanwhile) or _register(url, name, registration_key, pending)
    if bot and (owner := _read_or_write(path.with_suffix(".bot"), bot)) != bot:
        client.close()
        raise NeuError(
            f"On this computer, {name} is the player of another bot: {owner}. Give this one a "
            f"name of its own with --name, or pass --name {join_command([name])} if it is the same."
        )
    return client


def signed_in_before(url: str | None, name: str) -> Client:
    """As `sign_in`, but it registers nobody."""
    url = server_url(url)
    if client := _remembered(url, _saved(token_file(url, name))):
        return client
    raise NeuError(
        f"This computer has no token of {name} for {url}. "
        "Give the --name that you used before, or set NEU_URL and NEU_TOKEN."
    )


def _saved(first: Path) -> list[Path]:
    """Return the files that hold a player's tokens: NAME.token, NAME.2.token and so on."""
    return [path for path in sorted(first.parent.glob(f"{first.stem}*.token")) if _read(path)]


def _remembered(url: str, paths: list[Path]) -> Client | None:
    """Return a client with whichever of these tokens the server knows."""
    for path in paths:
        try:
            client = Client(url, _read(path))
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


def _register(url: str, name: str, registration_key: str | None, pending: ClaimedFile) -> Client:
    registration_key = registration_key or environment_secret("NEU_REGISTRATION_KEY", url)
    first = token_file(url, name)
    names = chain([first], (first.with_suffix(f".{number}.token") for number in count(2)))
    path = next(each for each in names if not _read(each))
    # With the key on disk, a run that is stopped before it has the token can ask for it again.
    # It also proves that the folder is writable. If it were not, the name would be lost for good.
    key = _read(pending.path) or _write(pending, new_key(None))
    try:
        client = Client.register(url, name, registration_key=registration_key, idempotency_key=key)
    except NameTaken as taken:
        taken.detail += f" Give it with --name; or if this one is yours, put its token in {path}."
        raise
    with _claim(path) as file:
        _write(file, client.token or "")
    pending.path.unlink()
    if path != first:
        news = (
            f"{url} does not know the saved token of {name}: it may have another database. "
            f"{name} is now a new player there. The old token is kept too."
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
def only_run_of(client: Client, player: Player) -> Iterator[None]:
    """Refuse a second run of one player here: the two could never meet, and would share games."""
    with ExitStack() as stack:
        try:
            # By the id, which a rename leaves as it is.
            stack.enter_context(_claim(token_file(client.url, player.id).with_suffix(".run")))
        except FileInUse:
            raise NeuError(
                f"{player.name} is running already. Give this one another --name."
            ) from None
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
    return content.decode(encoding_of(content), errors="replace").strip()


def _write(file: ClaimedFile, text: str) -> str:
    with file.draft(private=True) as draft:
        draft.write_text(f"{text}\n", encoding="utf-8", errors="replace")
    return text


def _read_or_write(path: Path, text: str) -> str:
    """Return what the file holds. If that is nothing, it gets `text`."""
    if found := _read(path):
        return found
    with _claim(path, wait=_SIGN_IN_SECONDS) as file:
        return _read(path) or _write(file, text)
