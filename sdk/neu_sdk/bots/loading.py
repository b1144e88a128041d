"""Finds the bot that a user names on the command line."""

import importlib
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, cast

from neu_sdk.bots import BUILT_IN
from neu_sdk.engine.play import Bot
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import listing, quoted

_folders: list[str] = []


class Found(NamedTuple):
    bot: Bot
    module: str
    function: str
    files: dict[str, str]
    """The paths of the user's own modules that the bot may need, by their names."""


def load_bot(name: str) -> Bot:
    """Return the bot called `careful`, `file.py:function` or `module:function`."""
    return find_bot(name).bot


def find_bot(name: str) -> Found:
    """Load a bot as `load_bot` does, and say where it came from."""
    if (built_in := name.strip().lower()) in BUILT_IN:
        return Found(BUILT_IN[built_in], "neu_sdk.bots", built_in, {})
    place, _, function = name.strip().rpartition(":")
    if not place or not function.isidentifier():
        raise InvalidValue(
            f"{quoted(name)} is not a bot. Name a built-in one ({listing(BUILT_IN, 'or')}), "
            "file.py:function or module:function."
        )
    try:
        is_file = place.lower().endswith(".py")
        module, files = _run_file(Path(place).expanduser().resolve()) if is_file else _import(place)
    except (Exception, SystemExit) as error:
        raise InvalidValue(f"Cannot load {place}: {type(error).__name__}: {error}") from error
    if not callable(found := getattr(module, function, None)):
        raise InvalidValue(f"{place} has no function called {function}.")
    return Found(cast(Bot, found), module.__name__, function, files)


def _import(module: str) -> tuple[ModuleType, dict[str, str]]:
    _search(Path.cwd())
    return importlib.import_module(module), _imported_from(Path.cwd())


@cache
def _run_file(path: Path) -> tuple[ModuleType, dict[str, str]]:
    """Run a file as a module that can import its neighbours, as a script can."""
    # Compiled here, since cached bytecode misses an edit that is made within the second.
    code = compile(path.read_bytes(), path, "exec")
    name = f"neu_bot_{sha256(bytes(path)).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    _search(path.parent)
    exec(code, vars(module))
    return module, _imported_from(path.parent) | {name: str(path)}


def _search(folder: Path) -> None:
    """Put a bot's folder before other bots', so that two versions of it keep their own modules."""
    for other in set(_folders) - {str(folder)}:
        for name in _imported_from(Path(other)):
            if any(path.exists() for path in _paths(folder, name)):
                del sys.modules[name]
    if str(folder) in _folders and str(folder) in sys.path:
        sys.path.remove(str(folder))
    if str(folder) not in sys.path:
        others = (place for place, entry in enumerate(sys.path) if entry in _folders)
        sys.path.insert(next(others, len(sys.path)), str(folder))
        _folders.append(str(folder))


def _imported_from(folder: Path) -> dict[str, str]:
    return {
        name: file
        for name, module in list(sys.modules.items())
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
        and file.startswith(str(folder))
        and Path(file) in _paths(folder, name)
        and name.partition(".")[0] not in ("neu_sdk", "__main__")
    }


def _paths(folder: Path, module: str) -> tuple[Path, Path]:
    stem = folder / module.replace(".", "/")
    return Path(f"{stem}.py"), stem / "__init__.py"
