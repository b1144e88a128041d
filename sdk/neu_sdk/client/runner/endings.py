"""Fetches the games that are over, many in one request."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from neu_sdk.client.errors import ApiError, InvalidRequest, NotFound, Unavailable
from neu_sdk.client.resources.table import Table
from neu_sdk.game import Record

if TYPE_CHECKING:
    from neu_sdk.client.client import Client

Found = TypeVar("Found", Table, Record)


def tables_of(client: "Client", ids: list[str]) -> dict[str, Table]:
    return _fetch(ids, lambda: client.games(ids=ids), client.table)


def records_of(client: "Client", ids: list[str]) -> dict[str, Record]:
    return _fetch(ids, lambda: client.records(ids=ids), client.record)


def _fetch(
    ids: list[str], many: Callable[[], Iterable[Found]], one: Callable[[str], Found]
) -> dict[str, Found]:
    """A game that the server cannot give, such as a damaged one, is left out."""
    with suppress(InvalidRequest, NotFound):  # A server of release 1.0 gives them one by one.
        return {each.id or "": each for each in many()}
    found = {}
    for id in ids:
        try:
            found[id] = one(id)
        except ApiError as error:
            if isinstance(error, Unavailable):
                raise
    return found
