"""Hashes a function, a class or an object by its code and its values.

It is the version of a league's bot that has no file. The hash follows all that the bot refers to.
The user's own code counts by its contents, and an installed library's by its name and its file.
A hash of a pickle would differ from process to process, and whenever code moves to another line.
"""

import copyreg
import dis
import inspect
import os
import pickle
import re
import secrets
import sys
import threading
from collections.abc import Callable, Iterator
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PurePath
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

from neu_sdk.bots.external_bots import External
from neu_sdk.hosting.pickling import users_modules
from neu_sdk.hosting.sources import read_sources

_PLAIN = (type(None), type(...), bool, int, float, complex)
_LOCKS = (type(threading.Lock()), type(threading.RLock()))
_FILE_NAME = re.compile(r"[^\0\n]{1,500}\.\w{1,12}")
_IGNORED = re.compile(
    r"_abc_impl|__(dict|weakref|doc|module|firstlineno|slotnames|annotat\w+|dataclass_\w+"
    r"|orig_bases|parameters|builtins|cached|file|loader|path|spec|warningregistry)__"
)


def fingerprint(bot: object, hash_file: Callable[[Path], str]) -> str:
    """A bot that holds something unreadable, such as a connection, gets a new hash each time."""
    try:
        return _Hasher(hash_file).of(bot).hex()
    except Exception:
        return secrets.token_hex()


class _Hasher:
    def __init__(self, hash_file: Callable[[Path], str]) -> None:
        self._hash_file = hash_file
        modules = users_modules()
        self._users_modules = {"__main__", *(module.__name__ for module in modules)}
        self._folders = {"", *(os.path.dirname(module.__file__ or "") for module in modules)}
        self._known: dict[int, tuple[object, bytes]] = {}
        """The hashes so far, by `id`. Each value is kept too, so that no other gets its id."""
        self._depth = 0

    def of(self, value: Any) -> bytes:
        if type(value) in _PLAIN:
            return pickle.dumps(value, 5)
        if id(value) not in self._known:
            self._depth += 1
            # If the value refers to itself, this stands for it meanwhile.
            self._known[id(value)] = value, b"circle %d" % self._depth
            digest = sha256(type(value).__qualname__.encode())
            if type(value) in (bytes, bytearray):
                digest.update(value)
            elif type(value) is str:
                digest.update(value.encode(errors="surrogatepass") + self._hash_if_a_file(value))
            elif type(value) in (set, frozenset):
                digest.update(b"".join(sorted(map(self.of, value))))
            else:
                for part in self._parts(value):
                    digest.update(self.of(part))
            self._known[id(value)] = value, digest.digest()
            self._depth -= 1
        return self._known[id(value)][1]

    def _hash_if_a_file(self, name: str) -> bytes:
        """A text may name a bot's weights: in the working folder, or beside the user's code."""
        if not _FILE_NAME.fullmatch(name):
            return b""
        files = filter(os.path.isfile, (Path(folder, name) for folder in self._folders))
        return "".join(sorted(set(map(self._hash_file, files)))).encode()

    def _parts(self, value: Any) -> Iterator[object]:
        """Yield the values whose hashes make up this one's."""
        if type(value) in (list, tuple):
            yield from value
        elif type(value) in (dict, MappingProxyType):
            yield from (part for item in value.items() for part in item)
        elif isinstance(value, CodeType):
            yield from (value.co_code, value.co_consts, value.co_names, value.co_varnames)
            yield from (value.co_argcount, value.co_flags, value.co_exceptiontable)
        elif isinstance(value, ModuleType):
            yield from self._of_module(value)
        elif name := self._installed_name(value):
            yield from name
        elif isinstance(value, FunctionType):
            yield from self._of_function(value)
        elif isinstance(value, type):
            yield from (value.__name__, value.__bases__, _contents(value))
        else:
            yield from self._of_object(value)

    def _installed_name(self, value: Any) -> tuple[object, ...]:
        """Return what a library calls this function or class, if it has a name there."""
        if isinstance(value, type) or inspect.isroutine(value):
            owner = getattr(value, "__self__", None)
            # As from `from random import choice`, whose generator is seeded for each move.
            for module in "random", "numpy.random", getattr(value, "__module__", None):
                name = getattr(value, "__name__", "")
                is_there = getattr(sys.modules.get(module or ""), name, None) is value
                is_built_in = module == "builtins" and owner is None
                if module and module not in self._users_modules and (is_there or is_built_in):
                    return sys.modules[module], name
        return ()

    def _of_module(self, module: ModuleType) -> Iterator[object]:
        """An installed one counts by its version and file. Python's and Neu's count by name."""
        name, file = module.__name__, vars(module).get("__file__")
        yield name
        if name in self._users_modules or sys.modules.get(name) is not module:
            yield _contents(module)
        elif (top := name.partition(".")[0]) not in {*sys.stdlib_module_names, "neu_sdk"}:
            yield str(getattr(sys.modules.get(top), "__version__", ""))
            is_namespace = not file and "__path__" in vars(module)
            yield _contents(module) if is_namespace else file and self._hash_file(Path(file))

    def _of_function(self, function: FunctionType) -> Iterator[object]:
        code = function.__code__
        yield from (code, function.__defaults__, function.__kwdefaults__, vars(function))
        yield [cell.cell_contents for cell in function.__closure__ or ()]
        scope = function.__globals__
        if scope.get("__name__") in self._users_modules or scope.get("__name__") not in sys.modules:
            names = sorted(set(_names_in(code)) - {"__file__"})
            yield {name: scope[name] for name in names if name in scope}
            folder = Path(code.co_filename).parent
            yield [source.code for source in read_sources(folder, _imported_in(code))]

    def _of_object(self, value: Any) -> Iterator[object]:
        if isinstance(value, _LOCKS):
            return
        if isinstance(value, property):
            yield from (value.fget, value.fset)
        elif isinstance(value, cached_property):
            yield value.func
        elif isinstance(value, External):
            named = filter(os.path.exists, (Path(value.folder, word) for word in value.command))
            yield value.command
            yield from map(self._hash_file, [Path(value.folder)] if value.owns_folder else named)
        elif isinstance(value, PurePath):
            yield str(value)
        elif inspect.isdatadescriptor(value) and type(value).__module__ not in self._users_modules:
            return  # A slot, or a named tuple's field.
        elif hasattr(type(value), "untyped_storage"):  # PyTorch pickles a tensor's address.
            yield from (str(value.dtype), value.detach().cpu().double().numpy())
        elif isinstance(value, staticmethod | classmethod):
            yield value.__func__
        else:
            # Any other object counts by what `pickle` would save of it.
            reduce = copyreg.dispatch_table.get(type(value))
            parts = reduce(value) if reduce else value.__reduce_ex__(4)
            yield type(value)
            if isinstance(parts, str):  # It is pickled by its name, as a cached function is.
                parts = parts, getattr(value, "__wrapped__", None)
            yield [list(part) if isinstance(part, Iterator) else part for part in parts]


def _contents(holder: object) -> dict[str, object]:
    return {name: value for name, value in vars(holder).items() if not _IGNORED.fullmatch(name)}


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)


def _names_in(code: CodeType) -> Iterator[str]:
    return (name for inner in _codes_in(code) for name in inner.co_names)


def _imported_in(code: CodeType) -> list[str]:
    steps = (step for inner in _codes_in(code) for step in dis.get_instructions(inner))
    return [step.argval for step in steps if step.opname == "IMPORT_NAME"]
