"""What was played: logs, replays and records."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from neu_sdk.client.connection import PAGE_SIZE, Connection
from neu_sdk.client.resources.table import Table
from neu_sdk.engine.cards import Card
from neu_sdk.engine.moves import LogEntry
from neu_sdk.game import Record


@dataclass(frozen=True, repr=False)
class Replay(Table):
    """A table as it was at one step."""

    hands: tuple[tuple[Card, ...], ...] | None = None
    """Every seat's cards, once the game is finished."""
    hands_at_loss: tuple[tuple[Card, ...], ...] | None = None
    """At a step that lost a round, `hands` as they were before the next deal."""


@dataclass(frozen=True, slots=True)
class TimedLogEntry(LogEntry):
    """An entry of a server's move log."""

    at: datetime


def with_notes(record: Record, notes: Mapping[int, str]) -> Record:
    """Add a bot's notes, which no server has. They are by the step at which it was asked."""
    actions = list(record.actions)
    for step, note in notes.items():
        actions[step] = replace(actions[step], note=note)
    return replace(record, actions=tuple(actions)) if notes else record


class HistoryRoutes(Connection):
    def log(self, id: str, *, after_step: int = 0) -> Iterator[TimedLogEntry]:
        """Yield a game's move log, oldest first."""
        route = "GET /v1/games/{id}/moves"
        return self._list(TimedLogEntry, route, id, after_step=after_step, limit=PAGE_SIZE)

    def replay(self, id: str, step: int | None = None) -> Replay:
        """Return the table after `step` actions: 0 is the deal, and the default is all."""
        return self._ask(Replay, "GET /v1/games/{id}/replay", id, query={"step": step})

    def record(self, id: str) -> Record:
        """Return a finished game's record."""
        return Record.from_dict(self._json("GET /v1/games/{id}/record", id))
