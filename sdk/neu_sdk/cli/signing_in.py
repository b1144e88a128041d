"""How a command finds its server, and becomes a player there."""

import getpass
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from neu_sdk.terminal.program import Arguments, Parser
from neu_sdk.text.pasted import pasted_link

if TYPE_CHECKING:
    from neu_sdk.client.client import Client


def add_server_flags(parser: Parser, *, registers: bool = True) -> None:
    add = parser.add_argument_group("the server").add_argument
    add("--url", help="default: that of a link, or NEU_URL, or else http://127.0.0.1:8000")
    if registers:
        add(
            "--registration-key",
            metavar="KEY",
            help="if it asks for one; at NEU_URL's server, the default is NEU_REGISTRATION_KEY",
        )


def server_for(arguments: Arguments, id_or_link: str | None) -> str | None:
    """Return --url, or else the link's server, or else None for the default."""
    link = pasted_link(id_or_link or "")
    return arguments.url or (link.server if link else None)


def client_for(
    arguments: Arguments, url: str | None, default_name: str, *, bot: str | None = None
) -> "Client":
    """Without --name, NEU_TOKEN's player comes before `default_name`.

    `bot` says which bot the default name is taken from, since two can give the same name.
    """
    from neu_sdk.client.tokens import sign_in

    if arguments.name:
        return sign_in(url, arguments.name, arguments.registration_key)
    return _environment_client(url) or sign_in(
        url, default_name, arguments.registration_key, bot=bot
    )


def known_client(arguments: Arguments, url: str | None, default_name: str) -> "Client":
    """As `client_for`, but it registers nobody."""
    from neu_sdk.client.tokens import signed_in_before

    if arguments.name:
        return signed_in_before(url, arguments.name)
    return _environment_client(url) or signed_in_before(url, default_name)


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
