"""The requests that several sources of games make. Each of them waits for the server."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from http import HTTPStatus
from time import monotonic, sleep
from typing import TypeVar

from neu_sdk.answers import Table, Tournament
from neu_sdk.client.errors import ApiError, Conflict, Forbidden, NotFound
from neu_sdk.client.routes import Routes
from neu_sdk.client.runner.source import unfinished_tables

Result = TypeVar("Result")

_SECONDS_BETWEEN_WAITS = 1


def is_final(refusal: ApiError) -> bool:
    """Whether it is about one game or tournament, and a retry would get it again."""
    is_about_it = isinstance(refusal, Conflict | Forbidden | NotFound)
    return is_about_it or refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR


def avoid_flooding(sent_at: float) -> None:
    """Pause if a wait has ended at once, as it does on a server that is full or stopping."""
    sleep(max(sent_at + _SECONDS_BETWEEN_WAITS - monotonic(), 0))


def by_my_name(client: Routes, find: Callable[[str], Iterable[Result]]) -> list[Result]:
    """Call `find` with the player's name, and again if the player was renamed meanwhile."""
    name = client.me().name
    while True:
        found, asked = [], name
        with suppress(NotFound):
            found = list(find(name))
        if (name := client.me().name) == asked:
            return found


def entered_ids(client: Routes) -> list[str]:
    """Return the ids of the player's tournaments that are not over."""

    def find(name: str) -> Iterator[str]:
        for status in ("waiting", "playing"):
            mine = client.tournaments(status=status, player=name)
            yield from (each.id for each in mine if each.you == "entrant")

    return list(dict.fromkeys(by_my_name(client, find)))


def read_tournaments(client: Routes, ids: Collection[str]) -> Iterator[Tournament]:
    """Yield those that still exist."""
    for id in ids:
        try:
            yield client.tournament(id)
        except ApiError as refusal:
            if not is_final(refusal):
                raise


def leave_waiting_tables(client: Routes, is_of_this_run: Callable[[Table], bool]) -> None:
    for table in unfinished_tables(client):
        if table.status == "waiting" and is_of_this_run(table):
            with suppress(Conflict):  # It has just started.
                client.leave(table.id)
