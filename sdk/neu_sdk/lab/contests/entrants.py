"""A bot in the arena: what it is called, and how it reaches another process or machine."""

import inspect
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path
from threading import Lock
from typing import Any, cast

from neu_sdk.bots import BUILT_IN
from neu_sdk.bots.loading import find_bot
from neu_sdk.engine.play import Bot, name_of
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted

_importing = Lock()


@dataclass(frozen=True)
class Entrant:
    """A bot that was given by name is pickled as source code, for a worker may lack its files."""

    name: str
    address: str | None
    """What `neu arena` would take for this bot, if anything."""
    bot: Bot | None
    code: "_Code | None" = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | ({"bot": None} if self.code else {})

    def load(self) -> Bot:
        if self.bot is not None:
            return self.bot
        try:
            with _importing:
                return _run(self.code)
        except Exception as error:
            reason = f"{type(error).__name__}: {error}"
            raise InvalidValue(f"A worker cannot load {self.address}: {reason}") from error


def enter(bots: Sequence[Bot | str]) -> tuple[Entrant, ...]:
    """Name the bots. Copies of one bot share a name, unless there is no other to compare it to."""
    entrants = [_named(bot) if isinstance(bot, str) else _given(bot) for bot in bots]
    firsts = [next(i for i, e in enumerate(entrants) if e.bot == each.bot) for each in entrants]
    if not any(firsts):
        firsts = list(range(len(entrants)))
    names = {first: entrants[first].name for first in firsts}
    addresses = {first: entrants[first].address or names[first] for first in firsts}
    for first in _namesakes(names):
        is_unique = first not in _namesakes(addresses)
        names[first] = addresses[first] if is_unique else f"{names[first]} #{first + 1}"
    return tuple(replace(entrants[first], name=names[first]) for first in firsts)


def _namesakes(names: dict[int, str]) -> list[int]:
    return [key for key, name in names.items() if list(names.values()).count(name) > 1]


def _named(address: str) -> Entrant:
    bot, module, function, files = find_bot(address)
    sources = tuple((name, path, Path(path).read_bytes()) for name, path in files.items())
    return Entrant(function, address.strip(), bot, _Code(module, function, sources))


def _given(bot: Bot) -> Entrant:
    if not callable(bot):
        raise InvalidValue(f"A bot is a function or the name of one, not {quoted(bot)}.")
    name, address = name_of(bot), None
    if BUILT_IN.get(name) is bot:
        address = name
    elif inspect.isfunction(bot) and bot.__globals__.get(name) is bot:
        file = bot.__code__.co_filename
        address = f"{file}:{name}" if file.endswith(".py") and Path(file).is_file() else None
    return Entrant(name, address, bot)


@dataclass(frozen=True)
class _Code(MetaPathFinder, SourceLoader):  # type: ignore[misc]
    """A user's modules, to be imported from memory. They keep their paths, for tracebacks."""

    module: str
    function: str
    sources: tuple[tuple[str, str, bytes], ...]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if any(name == known for known, _, _ in self.sources):
            return spec_from_loader(name, self)
        if any(known.startswith(f"{name}.") for known, _, _ in self.sources):
            return ModuleSpec(name, None, is_package=True)  # A folder with no __init__.py.
        return None

    def get_filename(self, name: str) -> str:
        return next(path for known, path, _ in self.sources if known == name)

    def get_data(self, path: str) -> bytes:
        return next(source for _, known, source in self.sources if known == path)


@lru_cache(maxsize=16)
def _run(code: _Code) -> Bot:
    """Import a bot afresh: a worker outlives a run, and may know an earlier version of it."""
    for name, _, _ in code.sources:
        sys.modules.pop(name, None)
        sys.modules.pop(name.rpartition(".")[0], None)
    sys.meta_path.insert(0, code)
    try:
        return cast(Bot, getattr(import_module(code.module), code.function))
    finally:
        sys.meta_path.remove(code)
