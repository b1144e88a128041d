"""Playing many games at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from neu_sdk.client.connection import PAGE_SIZE, Connection
from neu_sdk.client.encoding import move_json
from neu_sdk.client.resources.table import Table
from neu_sdk.engine.moves import Move


@dataclass(frozen=True, slots=True)
class MoveResult:
    """The answer to one move of `play_turns`."""

    game: str
    status: int
    code: str | None
    detail: str | None


@dataclass(frozen=True, slots=True)
class Turns:
    """The tables at which it is your turn, longest waiting first."""

    items: tuple[Table, ...]
    unfinished: int
    unfinished_ids: tuple[str, ...]
    results: tuple[MoveResult, ...] = ()
    """What came of the moves that were sent, in their order."""
    seen: str = ""
    """Give it to the next call to have these turns left out. A server of release 1.0 has none."""


class TurnRoutes(Connection):
    def turns(
        self, *, wait: float = 0, unfinished: int | None = None, seen: str | None = None
    ) -> Turns:
        """Return up to 200 tables at which it is your turn, except those in `seen`.

        `wait` holds the answer until there is one, or you have fewer than `unfinished` games.
        """
        return self._ask(Turns, "GET /v1/turns", query=_turns_query(wait, unfinished, seen))

    def play_turns(
        self,
        moves: Iterable[tuple[Table, Move]],
        *,
        wait: float = 0,
        unfinished: int | None = None,
        seen: str | None = None,
    ) -> Turns:
        """Make a move at each of up to 200 tables in one request, then do as `turns` does."""
        body = {"moves": [{"game": at.id, **move_json(move, at.step)} for at, move in moves]}
        query = _turns_query(wait, unfinished, seen)
        return self._ask(Turns, "POST /v1/turns", query=query, body=body)


def _turns_query(wait: float, unfinished: int | None, seen: str | None) -> dict[str, Any]:
    return {
        "wait": wait or None,
        "unfinished": unfinished,
        "seen": seen or None,
        "limit": PAGE_SIZE,
    }
