"""Play Neu and write bots for it. The names in `__all__` are public; the rest may change."""

from typing import TYPE_CHECKING

from neu_sdk import bots
from neu_sdk.client.errors import (
    ApiError,
    Conflict,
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
from neu_sdk.client.models import (
    BuiltInBot,
    Health,
    MoveResult,
    Player,
    Replay,
    Seat,
    Table,
    TimedLogEntry,
    Turns,
    You,
)
from neu_sdk.engine.cards import Card
from neu_sdk.engine.game import Game
from neu_sdk.engine.moves import Action, LogEntry, LostRound, Move, Play
from neu_sdk.engine.play import Bot, play
from neu_sdk.engine.record import Record
from neu_sdk.engine.rules import Rules
from neu_sdk.engine.view import Frame, View
from neu_sdk.errors import BotError, IllegalMove, InvalidValue, NeuError, RecordError
from neu_sdk.version import __version__

if TYPE_CHECKING:
    from neu_sdk.client.client import Client
else:

    def __getattr__(name: str) -> object:
        # Importing `requests` takes longer than all the rest, and offline play does without it.
        if name != "Client":
            raise AttributeError(f"module 'neu_sdk' has no attribute {name!r}")
        from neu_sdk.client.client import Client

        return Client


__all__ = [
    "Action",
    "ApiError",
    "Bot",
    "BotError",
    "BuiltInBot",
    "Card",
    "Client",
    "Conflict",
    "Forbidden",
    "Frame",
    "Game",
    "Health",
    "IllegalMove",
    "InvalidRequest",
    "InvalidValue",
    "LogEntry",
    "LostRound",
    "Move",
    "MoveRefused",
    "MoveResult",
    "NameTaken",
    "NeuError",
    "NotFound",
    "Play",
    "Player",
    "Record",
    "RecordError",
    "Replay",
    "Rules",
    "Seat",
    "StaleStep",
    "Table",
    "TimedLogEntry",
    "TooMany",
    "Turns",
    "Unauthenticated",
    "Unavailable",
    "Unreachable",
    "View",
    "You",
    "__version__",
    "bots",
    "play",
]
