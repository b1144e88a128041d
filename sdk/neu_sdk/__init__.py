"""Play Neu and write bots for it. The names in `__all__` are public; the rest may change."""

from neu_sdk import bots
from neu_sdk.engine.cards import Card
from neu_sdk.engine.game import Game
from neu_sdk.engine.moves import Action, LogEntry, LostRound, Move, Play
from neu_sdk.engine.play import Bot, play
from neu_sdk.engine.record import Record
from neu_sdk.engine.rules import Rules
from neu_sdk.engine.view import Frame, View
from neu_sdk.errors import BotError, IllegalMove, InvalidValue, NeuError, RecordError
from neu_sdk.version import __version__

__all__ = [
    "Action",
    "Bot",
    "BotError",
    "Card",
    "Frame",
    "Game",
    "IllegalMove",
    "InvalidValue",
    "LogEntry",
    "LostRound",
    "Move",
    "NeuError",
    "Play",
    "Record",
    "RecordError",
    "Rules",
    "View",
    "__version__",
    "bots",
    "play",
]
