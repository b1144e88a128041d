"""How a command becomes a player at a server."""

import os
import sys
from typing import TYPE_CHECKING

from neu_sdk.terminal.program import Arguments, Parser

if TYPE_CHECKING:
    from neu_sdk.client.client import Client


def add_server_flags(parser: Parser) -> None:
    add = parser.add_argument_group("the server").add_argument
    add("--url", help="default: NEU_URL, or else http://127.0.0.1:8000")
    add(
        "--registration-key",
        metavar="KEY",
        help="if it asks for one; at NEU_URL's server, the default is NEU_REGISTRATION_KEY",
    )


def client_for(arguments: Arguments, url: str | None, default_name: str) -> "Client":
    """Without --name, NEU_TOKEN's player comes before `default_name`."""
    from neu_sdk.client.client import Client
    from neu_sdk.client.tokens import sign_in

    if not arguments.name and os.environ.get("NEU_TOKEN"):
        if (client := Client(url)).token:
            return client
        print(f"NEU_TOKEN is not used, since NEU_URL is not {client.url}.", file=sys.stderr)
    return sign_in(url, arguments.name or default_name, arguments.registration_key)
