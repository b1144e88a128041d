"""Gives each bot its own modules, so that two bots can each have a `brain.py`.

Python has one `sys.modules`. So before a bot runs, the modules of the bot before it are taken out
and its own put in. That also serves `importlib`, `pickle` and imports inside functions.
"""

import ast
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import ClassVar, NamedTuple

_NEVER_A_BOTS_OWN = sys.stdlib_module_names | {"neu_sdk", "__main__"}


class SourceFile(NamedTuple):
    module: str
    path: str
    code: bytes


class Modules:
    """One bot's modules: `sources`, which need not be on this machine, and the rest of `folder`."""

    active: ClassVar["Modules | None"] = None

    def __init__(self, folder: str, sources: Sequence[SourceFile]) -> None:
        self._folder = folder
        self._sources = {source.module: source for source in sources}
        self._shared_path = set(sys.path)
        self._own_path: list[str] = []
        shared = {name.partition(".")[0] for name in self._imported_by_the_caller()}
        own = [name.split(".") for name in self._sources if name.partition(".")[0] not in shared]
        self._names = {".".join(parts[: n + 1]) for parts in own for n in range(len(parts))}
        self._put_aside: dict[str, ModuleType] = {}
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)

    def activate(self) -> None:
        if (before := Modules.active) and before._names:
            before._swap()
        Modules.active = self
        if self._names:
            self._swap()

    def deactivate(self) -> None:
        if Modules.active is self:
            if self._names:
                self._swap()
            Modules.active = None

    def keep_path_private(self) -> None:
        """Take the folders of its own that the bot has put on `sys.path` off it again."""
        self._own_path = self._added_path() + self._own_path
        sys.path[:] = [entry for entry in sys.path if entry not in self._own_path]

    def find(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top in _NEVER_A_BOTS_OWN or (top != name and top not in self._names):
            return None
        if spec := self._from_sources(name) or (None if path else self._from_folder(name)):
            self._names.add(top)
        if spec or top in self._names:
            self._names.add(name)
        return spec

    def _swap(self) -> None:
        modules, aside = sys.modules, self._put_aside
        self._put_aside = {name: modules.pop(name) for name in self._names if name in modules}
        modules.update(aside)

    def _imported_by_the_caller(self) -> Iterator[str]:
        if Modules.active:
            Modules.active.deactivate()
        for name, source in self._sources.items():
            if getattr(sys.modules.get(name), "__file__", None) == source.path:
                yield name

    def _from_sources(self, name: str) -> ModuleSpec | None:
        if source := self._sources.get(name):
            return spec_from_file_location(name, source.path, loader=_Loader(source))
        if any(known.startswith(f"{name}.") for known in self._sources):
            spec = ModuleSpec(name, None, is_package=True)  # A folder with no __init__.py.
            spec.submodule_search_locations = [str(Path(self._folder, *name.split(".")))]
            return spec
        return None

    def _from_folder(self, name: str) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, [*self._added_path(), *self._own_path, self._folder])
        # A bare folder does not hide an installed package of its name.
        return None if spec and not spec.origin and _is_installed(name) else spec

    def _added_path(self) -> list[str]:
        added = (entry for entry in sys.path if entry not in self._shared_path)
        return [entry for entry in added if Path(entry).resolve().is_relative_to(self._folder)]


def _is_installed(name: str) -> bool:
    others = (finder for finder in sys.meta_path if finder is not _Finder)
    return any(finder.find_spec(name, None) for finder in others)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return Modules.active.find(name, path) if Modules.active else None


class _Loader(SourceFileLoader):
    def __init__(self, source: SourceFile) -> None:
        super().__init__(source.module, source.path)
        self._code = source.code

    def get_code(self, fullname: str) -> CodeType:
        # Never from cached bytecode, which misses an edit that is made within the second.
        return compile(self._code, self.path, "exec", dont_inherit=True)


def read_sources(folder: Path, modules: Sequence[str]) -> tuple[SourceFile, ...]:
    """Read those of `modules` that are in `folder`, and all there that they import, anywhere."""
    found: dict[str, SourceFile] = {}
    wanted, seen = list(modules), {""}
    while wanted:
        if (name := wanted.pop()) in seen or name.partition(".")[0] in _NEVER_A_BOTS_OWN:
            continue
        seen.add(name)
        wanted.append(name.rpartition(".")[0])
        stem = folder.joinpath(*name.split("."))
        for path, package in (stem / "__init__.py", name), (Path(f"{stem}.py"), wanted[-1]):
            with suppress(OSError):
                found[name] = SourceFile(name, str(path), path.read_bytes())
                wanted += imported_by(found[name].code, package)
                break
    return tuple(found.values())


def imported_by(code: bytes, package: str = "") -> list[str]:
    """Return every name that may be a module which this code imports."""
    names: list[str] = []
    with suppress(SyntaxError, ValueError, RecursionError):  # Loading will tell of it.
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = package.rsplit(".", node.level - 1)[0] if node.level else ""
                module = ".".join(filter(None, [base, node.module]))
                names += [f"{module}.{alias.name}" for alias in node.names if module]
    return names
