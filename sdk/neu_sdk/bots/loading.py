"""Finds the bot that a user names on the command line."""

import importlib
import importlib.util
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import cast

from neu_sdk.bots import BUILT_IN
from neu_sdk.engine.play import Bot
from neu_sdk.errors import InvalidValue
from neu_sdk.words import listing, quoted


def load_bot(name: str) -> Bot:
    """Return the bot called `careful`, `file.py:function` or `module:function`."""
    if bot := BUILT_IN.get(name.strip().lower()):
        return bot
    place, _, function = name.strip().rpartition(":")
    if not place or not function.isidentifier():
        raise InvalidValue(
            f"{quoted(name)} is not a bot. Name a built-in one ({listing(BUILT_IN, 'or')}), "
            "file.py:function or module:function."
        )
    try:
        module = _run_file(Path(place).resolve()) if place.endswith(".py") else _import(place)
    except Exception as error:
        raise InvalidValue(f"Cannot load {place}: {type(error).__name__}: {error}") from error
    if not callable(found := getattr(module, function, None)):
        raise InvalidValue(f"{place} has no function called {function}.")
    return cast(Bot, found)


def _import(module: str) -> ModuleType:
    _search(Path.cwd())
    return importlib.import_module(module)


@cache
def _run_file(path: Path) -> ModuleType:
    """Run a file as a module that can import its neighbours, as a script can."""
    spec = importlib.util.spec_from_file_location(f"neu_bot_{path.stem}", path)
    if spec is None or spec.loader is None:
        raise ImportError("It is not a Python file.")
    _search(path.parent)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _search(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
