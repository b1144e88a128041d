"""Which server is meant, and which token belongs to it."""

import os
from urllib.parse import urlsplit

from neu_sdk.errors import InvalidValue
from neu_sdk.text.pasted import bare, pasted_link
from neu_sdk.text.words import quoted

DEFAULT_URL = "http://127.0.0.1:8000"


def server_url(typed: str | None) -> str:
    """Return one spelling for a server, by default NEU_URL's: no /v1, and no slash at the end.

    A link to a game or a tournament stands for its server.
    """
    given = typed or os.environ.get("NEU_URL") or DEFAULT_URL
    text = link.server if (link := pasted_link(given)) else bare(given)
    not_a_url = InvalidValue(f"{quoted(given)} is not a server's URL, as {DEFAULT_URL} is.")
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        port = url.port
    except ValueError:
        raise not_a_url from None
    if url.username or url.password:
        raise InvalidValue("A server's URL takes no user or password. Players have tokens.")
    if url.scheme not in ("http", "https") or not url.hostname:
        raise not_a_url
    host = url.netloc.lower()
    if port == {"http": 80, "https": 443}[url.scheme]:
        host = host.rpartition(":")[0]
    return f"{url.scheme}://{host}{url.path.rstrip('/').removesuffix('/v1')}"


def environment_secret(variable: str, url: str) -> str | None:
    """Return the variable's value if `url` is NEU_URL's server. It goes to no other."""
    secret = os.environ.get(variable)
    return secret if secret and url == server_url(None) else None
