"""Play Neu and write bots for it. The names in `__all__` are public; the rest may change."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from neu_sdk import bots, old_pickles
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
from neu_sdk.positions import position
from neu_sdk.running.play import play
from neu_sdk.version import __version__

if TYPE_CHECKING:
    from neu_sdk.client.client import Client
    from neu_sdk.client.resources.careers import Opponent, RatedMatch
    from neu_sdk.client.resources.events import Event
    from neu_sdk.client.resources.friends import Invitation
    from neu_sdk.client.resources.health import Health
    from neu_sdk.client.resources.history import Replay, TimedLogEntry
    from neu_sdk.client.resources.players import BuiltInBot, Player
    from neu_sdk.client.resources.table import Seat, Table, You
    from neu_sdk.client.resources.tournaments import Guest, Standing, Tournament, TournamentSummary
    from neu_sdk.client.resources.turns import MoveResult, Turns
else:
    _CLIENT = ("neu_sdk.client.client", "neu_sdk.client.resources.")

    def __getattr__(name: str) -> object:
        # The client takes longer to import than all the rest, and offline play does without it.
        if name not in __all__:
            raise AttributeError(f"module 'neu_sdk' has no attribute {name!r}")
        import_module("neu_sdk.client.client")
        loaded = [module for path, module in list(sys.modules.items()) if path.startswith(_CLIENT)]
        return next(getattr(module, name) for module in loaded if hasattr(module, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


old_pickles.enable()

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
    "Event",
    "Forbidden",
    "Frame",
    "Game",
    "Guest",
    "Health",
    "IllegalMove",
    "InvalidRequest",
    "InvalidValue",
    "Invitation",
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
    "Player",
    "RatedMatch",
    "Record",
    "RecordError",
    "Replay",
    "Rules",
    "Seat",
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
