"""The filters that choose games and records, as queries."""

from collections.abc import Sequence
from typing import Any

from neu_sdk.client.connection import PAGE_SIZE
from neu_sdk.client.encoding import as_list
from neu_sdk.text.dates import When, span
from neu_sdk.text.pasted import pasted_id
from neu_sdk.text.words import timestamp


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
