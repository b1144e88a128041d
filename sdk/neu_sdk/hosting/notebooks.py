"""A Jupyter notebook as a bot's file.

A notebook also holds plots and trials, which may fail on this machine or take minutes. So each
statement is checked for whether the bot needs it: whether it changes a name that the bot uses,
directly or through other statements. The failure of such a statement stops the loading. So does
that of one which has got hold of one of the bot's objects, since it may have been its training.
"""

import ast
import codeop
import json
import linecache
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from threading import Timer
from types import FunctionType, ModuleType, NoneType
from typing import Any, NamedTuple

from neu_sdk.errors import InvalidValue

_CELL_BREAK = b"\n# \f\n"
_SLOW_SECONDS = 5.0
_MAX_VALUES = 2_000_000
_CONTESTS = {"arena", "league", "Client"}
_DRAWING = "display", "plt", "sns", "px"
_CODE = FunctionType, type
_CONSTANTS = NoneType, int, float, str, bytes, tuple, frozenset, ModuleType
_PYTHON_CELL = re.compile(r"%%(time|capture|(write)?file .*?(?P<module>\w+)\.py)\b.*")
_MODULES = "__import__('sys').modules"  # A cell that writes a module makes the notebook that one.
_MAGIC = re.compile(r"^([ \t]*)(?:(%time +)|(?:%[a-z]|!(?!=))(?:.*\\\n)*.*)", re.MULTILINE)
_DEFINED = re.compile(r"^(?:(?:async def|def|class) +(\w+)|(\w+) *=)", re.MULTILINE)
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass
class _Cell:
    cell_type: str
    source: str | list[str] = ""


@dataclass
class _Notebook:
    cells: list[_Cell]


def code_of(data: bytes, name: str) -> bytes:
    """Return a notebook's code cells, with a comment between each two."""
    import msgspec  # Commands and bots start sooner without it.

    if sum(map(data.count, b",[{")) > _MAX_VALUES:  # Each takes far more memory than text.
        raise InvalidValue(f"{name} holds too much data. Clear its outputs.")
    try:
        cells = msgspec.convert(json.loads(data), _Notebook).cells
    except (ValueError, RecursionError, msgspec.ValidationError):
        raise InvalidValue(
            f"{name} is not a whole notebook. Save or download it again, as .ipynb."
        ) from None
    code = ("".join(cell.source) for cell in cells if cell.cell_type == "code")
    return _CELL_BREAK.join(cell.encode(errors="replace") for cell in code)


class _Statement(NamedTuple):
    """A statement of a cell, or a whole cell that is not Python, with the global names in it."""

    file: str
    code: ast.stmt | str
    reads: set[str]
    changes: set[str]
    runs_contest: bool = False
    changes_arguments: bool = False
    calls: Mapping[str, "_Statement"] = {}
    """The notebook's own functions that it calls, by name."""


class _Reach:
    """Tracks the names through which a statement could change the bot's objects."""

    def __init__(self, needed: set[str]) -> None:
        self._needed, self._drawing = needed, set(_DRAWING)
        self._linked: set[str] = set()
        """Those made from the bot's objects, as an optimiser is from a model."""

    def follow(self, statement: _Statement, names: dict[str, Any]) -> bool:
        """Return whether the statement, which runs next, has hold of such an object."""
        made = statement.changes - self._needed
        if statement.reads & self._drawing and isinstance(statement.code, ast.Expr | ast.Assign):
            self._drawing |= made - self._linked
            return False
        held = [n for n in self._reads(statement) if not isinstance(names.get(n), _CONSTANTS)]
        objects = [name for name in held if not isinstance(names[name], _CODE)]
        if has_hold := not (self._linked.isdisjoint(held) and self._needed.isdisjoint(objects)):
            self._linked |= made
        return has_hold

    def _reads(self, statement: _Statement) -> set[str]:
        """Add what the functions that it calls read. To try out the bot's own is no training."""
        reads, seen, waiting = set[str](), set[int](), [statement]
        while waiting:
            if id(each := waiting.pop()) not in seen:
                seen.add(id(each))
                reads |= each.reads
                waiting += [called for n, called in each.calls.items() if n not in self._needed]
        return reads


def run(code: bytes, path: str, names: dict[str, Any], bot: str | None) -> None:
    """Run the cells in order. Of what the bot does not need, contests and errors are skipped."""
    statements = list(_statements(code, path))
    needed = _needed(statements, bot)
    compiled = codeop.Compile()  # It remembers an import from __future__.
    reach = _Reach(needed)
    for each in statements:
        is_needed = not needed or bool(each.changes & needed)
        if each.runs_contest and not is_needed:
            continue
        may_train = reach.follow(each, names)
        cell = each.file.rpartition(", ")[2]
        # If loading takes too long, the reason quotes what was printed last.
        slow = Timer(_SLOW_SECONDS, print, [f"Still running {cell}."])
        slow.start()
        try:
            source: Any = each.code if isinstance(each.code, str) else ast.Module([each.code], [])
            exec(compiled(source, each.file, "exec"), names)
        except (Exception, SystemExit) as error:
            if is_needed or may_train:
                raise
            print(f"Passed over {type(error).__name__} in {cell}.", file=sys.stderr)
        finally:
            slow.cancel()


def _statements(code: bytes, path: str) -> Iterator[_Statement]:
    functions: dict[str, _Statement] = {}
    imported: set[str] = set()
    for number, cell in enumerate(code.split(_CELL_BREAK), 1):
        file, text = f"{path}, code cell {number}", _python_of(cell.decode())
        linecache.cache[file] = 0, None, f"{text}\n".splitlines(keepends=True), file
        try:
            body = ast.parse(text).body
        except (SyntaxError, ValueError):
            yield _Statement(file, text, set(), set(map("".join, _DEFINED.findall(text))))
            continue
        for node in body:
            each = _analysed(file, node, functions)
            if isinstance(node, _Definition):  # Its body runs only when it is called.
                functions[node.name] = each
                each = each._replace(changes={node.name}, runs_contest=False)
            else:
                parts = list(ast.walk(node))
                imported.update(*(_changed_by(p) for p in parts if isinstance(p, ast.alias)))
                each.changes.update(set(_with_method_called(parts)) - imported)
            yield each


def _analysed(file: str, code: ast.stmt, functions: dict[str, _Statement]) -> _Statement:
    """A statement also does all that the notebook's own `functions` do, if it calls them."""
    nodes = list(ast.walk(code))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
    local = set(arguments)
    if isinstance(code, _Definition):
        local |= {code.name, *(name.id for name in names if isinstance(name.ctx, ast.Store))}
        local -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    reads = {name.id for name in names} - local
    changes, runs_contest = {name for node in nodes for name in _changed_by(node)}, False
    calls: dict[str, _Statement] = {}
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        function = ast.unparse(call.func)
        runs_contest |= not _CONTESTS.isdisjoint(function.split("."))
        if called := functions.get(function):
            changes |= called.changes
            runs_contest |= called.runs_contest
            calls[function] = called
            if called.changes_arguments:
                for given in (*call.args, *(each.value for each in call.keywords)):
                    changes.update(_variable_of(given))
    return _Statement(
        file, code, reads, changes - local, runs_contest, bool(changes & arguments), calls
    )


def _python_of(cell: str) -> str:
    """Leave out a cell's magics and shell commands. Each line keeps its number."""
    if cell.lstrip().startswith("%%"):
        if not (magic := _PYTHON_CELL.match(cell.lstrip())):
            return ""
        module = magic["module"] and f"{_MODULES}[{magic['module']!r}] = {_MODULES}[__name__]"
        cell = cell.replace(magic[0], module or "", 1)
    try:
        ast.parse(cell)
    except (SyntaxError, ValueError):
        return _MAGIC.sub(_in_place_of_magic, cell)
    return cell


def _in_place_of_magic(magic: re.Match[str]) -> str:
    return magic[1] if magic[2] else f"{magic[1]}pass" + "\n" * magic[0].count("\n")


def _changed_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Name(name, ast.Store()):
            yield name
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.alias(name, other_name):
            yield other_name or name.partition(".")[0]
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            yield from _variable_of(node)
        case ast.Expr(ast.Call(ast.Attribute() as method)):  # As in `model.fit(data)`.
            yield from _variable_of(method)


def _with_method_called(nodes: list[ast.AST]) -> Iterator[str]:
    """Yield the `model` of `history = model.fit(data)`. Skipped, it would play untrained."""
    for node in nodes:
        match node:
            case ast.Assign(value=ast.Call(ast.Attribute() as method)):
                yield from _variable_of(method)


def _variable_of(node: ast.AST) -> Iterator[str]:
    """Yield the `a` of `a.b[c]`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _needed(statements: list[_Statement], bot: str | None) -> set[str]:
    """Return the bot's name, and all the names that it uses. With no bot, the set is empty.

    If nothing has the bot's name, any function or class may be the bot.
    """
    needed = {bot or "bot"}
    if not any(each.changes & needed for each in statements):
        needed = {
            name
            for each in statements
            if isinstance(each.code, str | _Definition)
            for name in each.changes
        }
    while more := {n for each in statements if each.changes & needed for n in each.reads} - needed:
        needed |= more
    return needed | {"*"} if needed else needed  # `from x import *` may set any name.
