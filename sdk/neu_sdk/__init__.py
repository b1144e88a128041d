"""Play Neu and write bots for it. The names in `__all__` are public; the rest may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from neu_sdk import bots
from neu_sdk.client.errors import (
    ApiError,
    Banned,
    Conflict,
    CursorExpired,
    Forbidden,
    InvalidRequest,
    MoveRefused,
    NameTaken,
    NotFound,
    StaleStep,
    TooMany,
    Unauthenticated,
    Unavailable,
    Unreachable,
)
from neu_sdk.engine.cards import Card
from neu_sdk.engine.moves import Action, LogEntry, LostRound, Move, Play
from neu_sdk.engine.rules import Rules
from neu_sdk.errors import BotError, IllegalMove, InvalidValue, NeuError, RecordError
from neu_sdk.game import Bot, Frame, Game, Record, View
from neu_sdk.hosting.play import play
from neu_sdk.positions import position
from neu_sdk.version import __version__

if TYPE_CHECKING:
    from neu_sdk.answers import (
        BuiltInBot,
        EntryTerms,
        Event,
        EventSeat,
        Guest,
        Health,
        Invitation,
        Leases,
        MoveResult,
        Opponent,
        PlayedTurns,
        Player,
        Rank,
        RatedMatch,
        Replay,
        Seat,
        ShortRound,
        ShortTurn,
        ShortTurns,
        Standing,
        Table,
        TimedLogEntry,
        Tournament,
        TournamentSummary,
        Turns,
        You,
    )
    from neu_sdk.client.client import Client
else:

    def __getattr__(name: str) -> object:
        # The client takes longer to import than all the rest, and offline play does without it.
        if name not in __all__:
            raise AttributeError(f"module 'neu_sdk' has no attribute {name!r}")
        from neu_sdk.client.client import Client

        _publish(vars(import_module("neu_sdk.answers")) | {"Client": Client})
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Action",
    "ApiError",
    "Banned",
    "Bot",
    "BotError",
    "BuiltInBot",
    "Card",
    "Client",
    "Conflict",
    "CursorExpired",
    "EntryTerms",
    "Event",
    "EventSeat",
    "Forbidden",
    "Frame",
    "Game",
    "Guest",
    "Health",
    "IllegalMove",
    "InvalidRequest",
    "InvalidValue",
    "Invitation",
    "Leases",
    "LogEntry",
    "LostRound",
    "Move",
    "MoveRefused",
    "MoveResult",
    "NameTaken",
    "NeuError",
    "NotFound",
    "Opponent",
    "Play",
    "PlayedTurns",
    "Player",
    "Rank",
    "RatedMatch",
    "Record",
    "RecordError",
    "Replay",
    "Rules",
    "Seat",
    "ShortRound",
    "ShortTurn",
    "ShortTurns",
    "StaleStep",
    "Standing",
    "Table",
    "TimedLogEntry",
    "TooMany",
    "Tournament",
    "TournamentSummary",
    "Turns",
    "Unauthenticated",
    "Unavailable",
    "Unreachable",
    "View",
    "You",
    "__version__",
    "bots",
    "play",
    "position",
]


def _publish(values: dict[str, object]) -> None:
    """A pickle names a class by its module. With this one as theirs, public classes can move."""
    for name in __all__:
        if isinstance(kind := values.get(name), type):
            kind.__module__, globals()[name] = __name__, kind


_publish(globals())
