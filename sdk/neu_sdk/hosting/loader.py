"""Runs a user's Python files, and finds the bot in them. A process can load only one bot."""

import errno
import importlib
import inspect
import os
import pickle
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from neu_sdk.errors import InvalidValue
from neu_sdk.hosting import notebooks
from neu_sdk.hosting.addresses import Code, literal_arguments
from neu_sdk.hosting.calls import check_bot, described, is_class_bot, takes
from neu_sdk.hosting.entrants import Pickled
from neu_sdk.hosting.sources import SourceFinder, imported_by, is_notebook
from neu_sdk.text.words import encoding_of, listing

READABLE = "A league that root runs needs files that everyone can read: use chmod -R a+rX."
# Processes that a bot starts with `multiprocessing` know their main file by this name.
_MODULE = "__mp_main__"


def load(bot: Code | Pickled, import_path: Sequence[str] = ()) -> Any:
    """Return the bot, or raise `InvalidValue`. `import_path` is its sender's."""
    if isinstance(bot, Pickled):
        sys.path[:] = import_path
        try:
            return pickle.loads(bot.data)
        except Exception as error:
            advice = 'Put it in a file, and give it as "file.py:function".'
            raise InvalidValue(
                f"A bot's pickle does not load: {described(error)}. {advice}"
            ) from error
    # Its files come before installed packages, and after the standard library.
    places = (n for n, entry in enumerate(sys.path) if entry.endswith("-packages"))
    sys.path.insert(next(places, len(sys.path)), bot.folder)
    sys.path += [entry for entry in import_path if entry not in sys.path]
    sys.meta_path.insert(0, SourceFinder(bot.folder, bot.sources))
    return _load(bot)


def imports_of(bot: Code | Pickled) -> list[str]:
    """Return what it may import, also later, inside a function."""
    if isinstance(bot, Pickled):
        return list(bot.names)
    return [name for file in (bot.script, *bot.sources) if file for name in imported_by(file.code)]


def _load(code: Code) -> Any:
    try:
        bot = _find(_run(code), code)
    except KeyboardInterrupt:
        raise
    except _NoBot as error:
        raise InvalidValue(str(error)) from None
    except BaseException as error:
        raise InvalidValue(f"Cannot load {code.place}: {_explain(error, code)}") from error
    check_bot(bot, code.name)
    if not is_class_bot(bot) and not takes(bot, None):
        if isinstance(bot, type):
            advice = "Give it a method `__call__(self, view)`"
        else:
            advice = f"If it makes a bot, give it as {code.place}:{code.attribute or 'bot'}()"
        raise InvalidValue(f"{code.name} cannot be called with a view alone. {advice}.")
    return bot


class _NoBot(Exception):
    """The code ran, and does not hold the bot that was asked for."""


def _run(code: Code) -> ModuleType:
    if code.script is None:
        return importlib.import_module(code.place)
    # A pickle that the file wrote as a script looks for its classes in `__main__`.
    module = sys.modules[_MODULE] = sys.modules["__main__"] = ModuleType(_MODULE)
    module.__file__ = code.script.path
    _, path, text = code.script
    if is_notebook(path):
        notebooks.run(text, path, vars(module), code.attribute)
    else:
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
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
        raise _NoBot(
            f"{place} has no bot. If another file of a hand-in has it, call that bot.py, and keep "
            "it at the top. Or write one, as in: def bot(view): return view.legal[0]"
        )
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
    return isinstance(value, type) or [*inspect.signature(value).parameters][:1] == ["view"]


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
        if missing := _not_installed(Path(code.folder, "requirements.txt"), error.name or ""):
            return (
                f"{words}. Of what requirements.txt names, this machine lacks {listing(missing)}. "
                "Neu installs nothing: have it installed, or do without it."
            )
        return f"{words}. Install it, or keep it with the bot in a folder of its own."
    if isinstance(error, FileNotFoundError):
        return (
            f"{words}. Find a file beside the bot with Path(__file__).with_name(NAME). "
            "For a league, hand in both: they have to be in a folder of their own, or a zip file."
        )
    if isinstance(error, OSError) and error.errno == errno.EROFS:
        return f"{words}. A confined bot can write only to /tmp, and to standard error."
    if isinstance(error, PermissionError):
        return f"{words}. {READABLE}"
    # As in a file of UTF-16, which Windows PowerShell writes, or of Shift JIS.
    if isinstance(error, SyntaxError | ValueError) and re.search(
        r"null bytes|'utf-8' codec", words
    ):
        return f"{words}. Save the file as UTF-8."
    if isinstance(error, SystemExit | EOFError):
        return f'{words}. Put code that is not the bot under: if __name__ == "__main__":'
    return words


def _not_installed(requirements: Path, module: str) -> list[str]:
    """Return the missing package that has the module's name, or else the first few of any name."""
    from importlib import metadata  # A bot starts sooner without it.

    text = ""
    with suppress(OSError):
        data = requirements.read_bytes()
        text = data.decode(encoding_of(data), "replace")
    names = re.findall(r"(?m)^ *([A-Za-z0-9][\w.-]*)(?=[\s<=>~!;@#[]|$)", text)
    missing = [name for name in names if not any(metadata.distributions(name=name))]
    return [name for name in missing if name.lower() == module.lower()] or missing[:5]
