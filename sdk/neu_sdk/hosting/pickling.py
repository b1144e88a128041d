"""Sends a function or a class to another process, also from a script or a notebook."""

import inspect
import io
import linecache
import marshal
import os
import site
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, lru_cache
from types import CodeType, ModuleType
from typing import Any

import cloudpickle

_CACHED: Any = type(cache(print))


def pickled(bot: object) -> tuple[bytes, frozenset[str]]:
    """Return the pickle, and the names that the code in it uses.

    The user's own modules go as they are now. To import them again would undo changes.
    """
    with ExitStack() as stack:
        for module in users_modules():
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        pickler = _Pickler(data := io.BytesIO())
        pickler.dump(bot)
    return data.getvalue(), pickler.names


def users_modules() -> list[ModuleType]:
    installed = (*site.getsitepackages(), site.getusersitepackages(), os.path.dirname(os.__file__))
    done = {"neu_sdk", *cloudpickle.list_registry_pickle_by_value()}
    return [
        module
        for name, module in sys.modules.copy().items()
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
        and file.endswith(".py")
        and not file.startswith(installed)
        and name == module.__name__
        and done.isdisjoint([name, name.partition(".")[0]])
    ]


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.names: frozenset[str] = frozenset()
        self.by_value = {"__main__", *cloudpickle.list_registry_pickle_by_value()}

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, CodeType):  # With its file's name and lines, for tracebacks.
            self.names |= set(value.co_names)
            return _code, (marshal.dumps(value), linecache.getlines(value.co_filename))
        if isinstance(value, _CACHED) and value.__module__ in self.by_value:
            return _cached, (value.__wrapped__, value.cache_parameters())
        # As from `from random import choice`, which would take a copy of the generator along.
        for module in filter(None, map(sys.modules.get, ["random", "numpy.random"])):
            if inspect.isroutine(value) and vars(module).get(name := value.__name__) is value:
                return getattr, (module, name)
        return super().reducer_override(value)


def _cached(function: Callable[..., object], options: dict[str, Any]) -> object:
    return lru_cache(**options)(function)


def _code(data: bytes, lines: list[str]) -> CodeType:
    code: CodeType = marshal.loads(data)
    linecache.cache[code.co_filename] = 0, None, lines, code.co_filename
    return code
