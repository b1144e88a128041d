"""How a command finds its server, and becomes a player there."""

import getpass
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from neu_sdk.terminal.program import Parser
from neu_sdk.text.pasted import pasted_link

if TYPE_CHECKING:
    from neu_sdk.client.client import Client

URL_HELP = "default: that of a link, or NEU_URL, or else http://127.0.0.1:8000"


def add_login_flags(parser: Parser, name_help: str = "your name; default: your login name") -> None:
    """The command gets them as `login`."""
    parser.add_argument("--name", help=name_help)
    add = parser.add_argument_group("the server").add_argument
    add("--url", help=URL_HELP)
    key = "if it asks for one; at NEU_URL's server, the default is NEU_REGISTRATION_KEY"
    add("--registration-key", metavar="KEY", help=key)
    parser.bundle("login", Login)


class Login(NamedTuple):
    """The player is `name`, or else that of NEU_TOKEN, or else one with a default name."""

    url: str | None
    name: str | None
    registration_key: str | None

    def client(
        self, default_name: str, *, link: str | None = None, bot: str | None = None
    ) -> "Client":
        """Sign in, and register the first time.

        `bot` says which bot the default name is taken from, since two can give the same name.
        """
        from neu_sdk.client.tokens import sign_in

        url, key = server_of(self.url, link), self.registration_key
        if self.name:
            return sign_in(url, self.name, key)
        return _environment_client(url) or sign_in(url, default_name, key, bot=bot)

    def known_client(self, link: str | None = None) -> "Client":
        """Sign in, and register nobody."""
        from neu_sdk.client.tokens import signed_in_before

        url = server_of(self.url, link)
        if self.name:
            return signed_in_before(url, self.name)
        return _environment_client(url) or signed_in_before(url, login_name())


def server_of(url: str | None, id_or_link: str | None) -> str | None:
    """Return --url, or else the link's server, or else None for the default."""
    link = pasted_link(id_or_link or "")
    return url or (link.server if link else None)


def _environment_client(url: str | None) -> "Client | None":
    from neu_sdk.client.client import Client

    if os.environ.get("NEU_TOKEN"):
        if (client := Client(url)).token:
            return client
        print(f"NEU_TOKEN is not used, since NEU_URL is not {client.url}.", file=sys.stderr)
    return None


def login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "player"
