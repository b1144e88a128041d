"""Turns what a caller gives into a request: the server's URL, ids, filters and the body."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from numbers import Real
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit
from uuid import uuid4

from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import Rules, rules_json
from neu_sdk.errors import InvalidValue
from neu_sdk.text.dates import When, span
from neu_sdk.text.pasted import bare, pasted_id, pasted_link
from neu_sdk.text.words import quoted, timestamp, whole_number
from neu_sdk.version import __version__

DEFAULT_URL = "http://127.0.0.1:8000"

_PARAMETER = re.compile(r"(\w+)/\{(\w+)\}")
_LONGEST_WAIT = 86_400  # A socket refuses an infinite timeout.

PAGE_SIZE = 200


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


class Request(NamedTuple):
    method: str
    target: str
    """The path and the query."""
    headers: dict[str, str]
    body: bytes | None
    wait: float
    """For how long the server may hold its answer."""


def encode(
    route: str,
    values: Sequence[object],
    *,
    query: Mapping[str, Any],
    body: Mapping[str, Any],
    token: str | None,
    key: str | None,
) -> Request:
    method, path = route.split()
    target = _filled(path, values) if values else path
    if pairs := [(name, _text(item)) for name, value in query.items() for item in as_list(value)]:
        target += f"?{urlencode(pairs, errors='replace')}"
    headers = {"User-Agent": f"neu-sdk/{__version__}"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if key:
        headers["Idempotency-Key"] = key
    content = None
    if method != "GET":
        given = {name: value for name, value in body.items() if value is not None}
        content = json.dumps(given, default=_plain).encode()
        headers |= {"Content-Type": "application/json", "Content-Length": str(len(content))}
    return Request(method, target, headers, content, _seconds(query.get("wait") or 0))


def as_list(value: object) -> list[Any]:
    """One value needs no list around it, and None is the empty list."""
    if value is None:
        return []
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def names_of(names: object) -> list[Any]:
    """As `as_list`, and `bots.careful` stands for "careful"."""
    return [getattr(name, "__name__", name) for name in as_list(names)]


def new_key(given: str | None) -> str:
    """Return the caller's idempotency key, or else a random one."""
    if given and not (given.isascii() and given.isprintable()):
        raise InvalidValue("An idempotency key is printable ASCII.")
    return (given or "").strip() or uuid4().hex


def move_json(move: Move, step: int) -> dict[str, Any]:
    if not isinstance(move, Move):
        raise InvalidValue(f"Give a Move, such as Move(7), not {move!r:.60}.")
    return {"card": move.card, "target": move.target, "draw": move.draw, "step": step}


def _filled(path: str, values: Sequence[object]) -> str:
    """Put the values in. A parameter that is called `seat` is a number, and any other an id."""
    remaining = iter(values)

    def fill(found: re.Match[str]) -> str:
        collection, value = found[1], next(remaining)
        if found[2] != "seat":
            return f"{collection}/{quote(pasted_id(value, collection), safe='', errors='replace')}"
        if (seat := whole_number(value)) is None:
            raise InvalidValue(f"A seat is a number, such as 1, not {quoted(value)}.")
        return f"{collection}/{seat}"

    return _PARAMETER.sub(fill, path)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value if isinstance(value, str | int | float) else _plain(value))


def _plain(value: object) -> object:
    """Convert a value that `json` cannot encode."""
    if isinstance(value, Rules):
        return rules_json(value)
    if isinstance(value, datetime) and not value.tzinfo:
        raise InvalidValue(f"{value} has no time zone. For local time, call its astimezone().")
    if isinstance(value, date):
        return timestamp(value) if isinstance(value, datetime) else value.isoformat()
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays.
        return value.tolist()
    if (number := whole_number(value)) is not None:
        return number
    raise InvalidValue(f"{quoted(value)} cannot be sent. Give text, a number or a list.")


def _seconds(wait: object) -> float:
    if not isinstance(wait, Real) or not float(wait) >= 0:
        raise InvalidValue(f"wait is a number of seconds, not {quoted(wait)}.")
    return min(float(wait), _LONGEST_WAIT)


def filter_queries(
    players: Sequence[str],
    since: When | None,
    until: When | None,
    rated: bool | None,
    tournament: str | None,
    ids: Sequence[str] | None,
) -> list[dict[str, Any]]:
    """Return one query. With `ids`, return one for each page of them: none if it is empty."""
    query = {
        "player": as_list(players),
        "since": None if since is None else timestamp(span(since)[0]),
        "until": None if until is None else timestamp(span(until)[1]),
        "rated": rated,
        "tournament": None if tournament is None else pasted_id(tournament, "tournaments"),
    }
    if ids is None:
        return [query]
    wanted = list(dict.fromkeys(pasted_id(id, "games") for id in as_list(ids)))
    return [
        query | {"id": wanted[start : start + PAGE_SIZE], "limit": PAGE_SIZE}
        for start in range(0, len(wanted), PAGE_SIZE)
    ]
