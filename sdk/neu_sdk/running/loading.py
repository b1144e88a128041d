"""Runs a user's Python files, and finds the bot in them."""

import importlib
import inspect
import os
import sys
import weakref
from functools import partial
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from neu_sdk.errors import InvalidValue
from neu_sdk.game import Bot
from neu_sdk.running.addresses import Code, literal_arguments
from neu_sdk.running.asking import check_bot, described, is_class_bot, takes
from neu_sdk.running.modules import Modules
from neu_sdk.text.words import listing


def load(code: Code) -> tuple[Bot, Modules]:
    """Return the bot and its modules, which are left active. Raises `InvalidValue`."""
    modules = Modules(code.folder, code.sources)
    modules.activate()
    weakref.finalize(modules, sys.modules.pop, _module_name(code), None)
    importlib.invalidate_caches()
    try:
        bot = _find(_run(code), code)
    except BaseException as error:
        modules.deactivate()
        if isinstance(error, KeyboardInterrupt):
            raise
        if isinstance(error, _NoBot):
            raise InvalidValue(str(error)) from None
        raise InvalidValue(f"Cannot load {code.place}: {_explain(error, code)}") from error
    finally:
        modules.keep_path_private()
    check_bot(bot, code.name)
    if not is_class_bot(bot) and not takes(bot, None):
        if isinstance(bot, type):
            cure = "Give it a method `__call__(self, view)`"
        else:
            cure = f"If it makes a bot, give it as {code.place}:{code.attribute or 'bot'}()"
        raise InvalidValue(f"{code.name} cannot be called with a view alone. {cure}.")
    return bot, modules


class _NoBot(Exception):
    """The code ran, and does not hold the bot that was asked for."""


def _module_name(code: Code) -> str:
    return f"neu_bot_{code.run_id.hex()}"


def _run(code: Code) -> ModuleType:
    if code.script is None:
        return importlib.import_module(code.place)
    name = _module_name(code)
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.script.path
    exec(compile(code.script.code, code.script.path, "exec", dont_inherit=True), vars(module))
    return module


def _find(module: ModuleType, code: Code) -> Any:
    attribute = code.attribute or _only_bot(module, code.place)
    if not callable(found := getattr(module, attribute, None)):
        others = f" It has {listing(bots)}." if (bots := _bots_in(module)) else ""
        raise _NoBot(f"{code.place} has no function called {attribute}.{others}")
    if code.call is None:
        return found
    values, named = literal_arguments(code.call)
    # A class still gets an instance for each seat, and a bot's own options are bound to it.
    is_bot = not values and takes(found, None, **named) and not takes(found, **named)
    if is_class_bot(found) or is_bot:
        return partial(found, *values, **named)
    return found(*values, **named)


def _only_bot(module: ModuleType, place: str) -> str:
    if callable(getattr(module, "bot", None)):
        return "bot"
    names = _bots_in(module)
    if len(names) > 1:
        names = [name for name in names if _looks_like_a_bot(getattr(module, name))] or names
    if not names:
        raise _NoBot(f"{place} has no bot. Write one as in: def bot(view): return view.legal[0]")
    if len(names) > 1:
        raise _NoBot(
            f"{place} has several bots: {listing(names)}. "
            f"Name one, as in {place}:{names[-1]}, or call it bot."
        )
    return names[0]


def _bots_in(module: ModuleType) -> list[str]:
    """Return the names of what could be a bot, and was made in this module."""
    return [
        name
        for name, value in vars(module).items()
        if not name.startswith("_")
        and callable(value)
        and getattr(value, "__module__", None) == module.__name__
        and (is_class_bot(value) if isinstance(value, type) else takes(value, None))
    ]


def _looks_like_a_bot(value: Any) -> bool:
    """Tell a bot from a function beside it, such as `score(move)`."""
    return isinstance(value, type) or next(iter(inspect.signature(value).parameters)) == "view"


def _explain(error: BaseException, code: Code) -> str:
    """Say what went wrong, where in the user's files, and how to fix it."""
    words = described(error)
    own = [
        (frame.filename, frame.lineno)
        for frame in extract_tb(error.__traceback__)
        if Path(frame.filename).is_relative_to(code.folder)
        and not {"site-packages", "neu_sdk"} & set(Path(frame.filename).parts)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        words, own = f"{type(error).__name__}: {error.msg}", [(error.filename, error.lineno)]
    if own:
        words += f" ({own[-1][0].removeprefix(code.folder + os.sep)}, line {own[-1][1]})"
    if isinstance(error, ModuleNotFoundError):
        return f"{words}. Install it with pip, or put it beside the bot."
    if isinstance(error, FileNotFoundError):
        return f"{words}. Find a file beside the bot with Path(__file__).with_name(NAME)."
    if "null bytes" in words:  # As in a file of UTF-16, which Windows PowerShell writes.
        return f"{words}. Save the file as UTF-8."
    if isinstance(error, SystemExit | EOFError):
        return f'{words}. Put code that is not the bot under: if __name__ == "__main__":'
    return words
