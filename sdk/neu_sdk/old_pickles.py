"""Lets pickle load a `Game`, a `View`, a `Frame` or a `Record` that release 1.0 saved.

A pickle names each class by its module, and holds only the fields that the class had then.
"""

import sys
from typing import Any

from neu_sdk import game
from neu_sdk.engine.moves import Action
from neu_sdk.engine.rules import Rules


def enable() -> None:
    for old_module in ("game", "record", "view"):
        sys.modules[f"neu_sdk.engine.{old_module}"] = game
    # Set from outside, because before Python 3.11.4 `dataclass` replaces a class's own method.
    restorers = {Action: _restore, Rules: _restore, game.Record: _restore, game.Game: _restore_game}
    for kind, restore in restorers.items():
        setattr(kind, "__setstate__", restore)  # noqa: B010


def _restore(self: Any, values: list[object]) -> None:
    self.__init__(*values)  # Later fields get their defaults.


def _restore_game(self: game.Game, state: tuple[None, dict[str, object]]) -> None:
    for name, value in ({"_last_loss": None, "_labels": ()} | state[1]).items():
        if name != "_bot_keys":
            setattr(self, name, value)
