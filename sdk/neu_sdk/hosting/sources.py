"""A bot's Python files as text. They are read once, so they can be edited or sent meanwhile."""

import ast
import re
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.notebooks import code_of

# Windows hides the extension, and some mail and course platforms refuse a .py file.
PYTHON_ENDINGS = (".py", ".py.txt", ".ipynb")
MAX_CODE_BYTES = 16 << 20
_MAX_NOTEBOOK_BYTES = 64 << 20
_MAX_PARSED_BYTES = 256 << 10  # A syntax tree can take a thousand times the memory of its text.
_IMPORT_LINE = re.compile(rb"^[ \t]*((?:import|from) [\w., \x80-\xff]{1,200})", re.MULTILINE)
_LONGEST_MODULE, _DEEPEST_MODULE = 255, 12
_MAX_IMPORT_LINES = 1000
_NEVER_A_BOTS_OWN = sys.stdlib_module_names | {"neu_sdk", "__main__"}


class SourceFile(NamedTuple):
    module: str
    path: str
    code: bytes


def python_ending(name: str) -> str:
    """Return which of `PYTHON_ENDINGS` a file's name has, or no text."""
    return next(filter(name.lower().endswith, PYTHON_ENDINGS), "")


def is_notebook(name: str) -> bool:
    return python_ending(name) == ".ipynb"


def stem_of(path: Path) -> str:
    """Return a file's name without its ending, even one such as .py.txt or .tar.gz."""
    return re.sub(r"(?i)(?<=.)(\.py|\.tar)?\.[^.]*$", "", path.name)


def read_code(path: Path, room: int = MAX_CODE_BYTES) -> bytes:
    """Return the text of a Python file, or the code of a notebook, which has to fit `room`."""
    most = _MAX_NOTEBOOK_BYTES if is_notebook(path.name) else room
    if not stat.S_ISREG((about := path.stat()).st_mode):
        raise InvalidValue(f"{path.name} is not a file.")
    if about.st_size > most and is_notebook(path.name):
        raise InvalidValue(f"{path.name} takes more than {most >> 20} MiB. Clear its outputs.")
    if about.st_size <= most:
        data = path.read_bytes()
        if len(code := code_of(data, path.name) if is_notebook(path.name) else data) <= room:
            return code
    raise InvalidValue(
        f"With {path.name}, it has more than {MAX_CODE_BYTES >> 20} MiB of Python. "
        "Keep data in files of their own."
    )


def read_sources(folder: Path, modules: Iterable[str]) -> tuple[SourceFile, ...]:
    """Read those of `modules` that are in `folder`, and all there that they import, anywhere."""
    found: dict[str, SourceFile] = {}
    wanted, seen, room = list(modules), {""}, MAX_CODE_BYTES
    while wanted:
        if (name := wanted.pop()) in seen or name.partition(".")[0] in _NEVER_A_BOTS_OWN:
            continue
        seen.add(name)
        wanted.append(name.rpartition(".")[0])
        stem = folder.joinpath(*name.split("."))
        files = [(Path(f"{stem}{ending}"), wanted[-1]) for ending in (".py", ".py.txt")]
        for path, package in (stem / "__init__.py", name), *files:
            with suppress(OSError):
                if path.is_file():
                    found[name] = SourceFile(name, str(path), read_code(path, room))
                    room -= len(found[name].code)
                    wanted += imported_by(found[name].code, package)
                    break
    return tuple(found.values())


def imported_by(code: bytes, package: str = "") -> list[str]:
    """Return every name that may be a module which this code imports."""

    def is_possible(module: str) -> bool:  # Each part of a name costs a look at the disk.
        return 0 < len(module) <= _LONGEST_MODULE and module.count(".") < _DEEPEST_MODULE

    names: list[str] = []
    for node in _nodes(code):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package.rsplit(".", node.level - 1)[0] if node.level else ""
            module = ".".join(filter(None, [base, node.module]))
            names += [f"{module}.{alias.name}" for alias in node.names if is_possible(module)]
    return list(filter(is_possible, names))


def _nodes(code: bytes) -> Iterator[ast.AST]:
    """Of code that is too long, or is not plain Python, only the lines that import are parsed."""
    errors = SyntaxError, ValueError, RecursionError, MemoryError  # Loading will tell of them.
    if len(code) <= _MAX_PARSED_BYTES:
        with suppress(*errors):
            yield from ast.walk(ast.parse(code))
            return
    for line in _IMPORT_LINE.findall(code)[:_MAX_IMPORT_LINES]:
        with suppress(*errors):  # The list of names may go on in brackets.
            yield from ast.walk(ast.parse(re.sub(rb" import *$", b" import _", line)))


class SourceFinder:
    """Imports modules from `sources`, whose files need not be on this machine."""

    def __init__(self, folder: str, sources: Sequence[SourceFile]) -> None:
        self._folder = folder
        self._sources = {source.module: source for source in sources}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if source := self._sources.get(name):
            return spec_from_file_location(name, source.path, loader=_Loader(source))
        if any(known.startswith(f"{name}.") for known in self._sources):
            spec = ModuleSpec(name, None, is_package=True)  # A folder with no __init__.py.
            spec.submodule_search_locations = [str(Path(self._folder, *name.split(".")))]
            return spec
        return None


class _Loader(SourceFileLoader):
    def __init__(self, source: SourceFile) -> None:
        super().__init__(source.module, source.path)
        self._code = source.code

    def get_code(self, fullname: str) -> CodeType:
        # Never from cached bytecode, which misses an edit that is made within the second.
        return compile(self._code, self.path, "exec", dont_inherit=True)
