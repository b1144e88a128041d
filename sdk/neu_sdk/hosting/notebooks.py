"""A Jupyter notebook as a bot's file: its code without the magics, and how that is run."""

import ast
import codeop
import json
import linecache
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from threading import Timer
from typing import Any, NamedTuple

from neu_sdk.errors import InvalidValue

_CELL_BREAK = b"\n# \f\n"
_SLOW_SECONDS = 5.0
_MAX_VALUES = 2_000_000
_CONTESTS = {"arena", "league", "Client"}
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


class _Step(NamedTuple):
    """A statement of a cell, or a whole cell that is not Python, with the global names in it."""

    file: str
    code: ast.stmt | str
    reads: set[str]
    changes: set[str]
    holds_contest: bool = False
    changes_arguments: bool = False


def run(code: bytes, path: str, names: dict[str, Any], bot: str | None) -> None:
    """Run the cells in order. What the bot does not need may fail, and may hold no contest."""
    steps = list(_steps(code, path))
    needed = _needed(steps, bot)
    compiled = codeop.Compile()  # It remembers an import from __future__.
    for step in steps:
        is_needed = not needed or bool(step.changes & needed)
        if step.holds_contest and not is_needed:
            continue
        cell = step.file.rpartition(", ")[2]
        # If loading takes too long, the reason quotes what was printed last.
        slow = Timer(_SLOW_SECONDS, print, [f"Still running {cell}."])
        slow.start()
        try:
            source: Any = step.code if isinstance(step.code, str) else ast.Module([step.code], [])
            exec(compiled(source, step.file, "exec"), names)
        except (Exception, SystemExit) as error:
            if is_needed:
                raise
            print(f"Passed over {type(error).__name__} in {cell}.", file=sys.stderr)
        finally:
            slow.cancel()


def _steps(code: bytes, path: str) -> Iterator[_Step]:
    calls: dict[str, _Step] = {}  # What a call of each of the notebook's own functions does.
    for number, cell in enumerate(code.split(_CELL_BREAK), 1):
        file, text = f"{path}, code cell {number}", _python_of(cell.decode())
        linecache.cache[file] = 0, None, f"{text}\n".splitlines(keepends=True), file
        try:
            statements = ast.parse(text).body
        except (SyntaxError, ValueError):
            yield _Step(file, text, set(), set(map("".join, _DEFINED.findall(text))))
            continue
        for statement in statements:
            step = _step(file, statement, calls)
            if isinstance(statement, _Definition):
                calls[statement.name] = step
                step = step._replace(changes={statement.name}, holds_contest=False)
            yield step


def _step(file: str, statement: ast.stmt, calls: dict[str, _Step]) -> _Step:
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
    local = set(arguments)
    if isinstance(statement, _Definition):
        local |= {statement.name, *(n.id for n in names if isinstance(n.ctx, ast.Store))}
        local -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    reads = {name.id for name in names} - local
    changes, holds_contest = {name for node in nodes for name in _changed_by(node)}, False
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        function = ast.unparse(call.func)
        holds_contest |= not _CONTESTS.isdisjoint(function.split("."))
        if called := calls.get(function):
            changes, holds_contest = changes | called.changes, holds_contest or called.holds_contest
            given = [*call.args, *(each.value for each in call.keywords)]
            changes.update(*map(_first_name, given if called.changes_arguments else ()))
    return _Step(file, statement, reads, changes - local, holds_contest, bool(changes & arguments))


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
        case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            yield name
        case ast.ClassDef(name):
            yield name
        case ast.alias(name, other_name):
            yield other_name or name.partition(".")[0]
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            yield from _first_name(node)
        case ast.Expr(ast.Call(ast.Attribute() as method)):
            yield from _first_name(method)


def _first_name(node: ast.AST) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _needed(steps: list[_Step], bot: str | None) -> set[str]:
    """Return the bot's name, and all that it is made from. If that is not known, none."""
    needed = {bot or "bot"}
    if not any(step.changes & needed for step in steps):
        needed = {
            name
            for step in steps
            if isinstance(step.code, str | _Definition)
            for name in step.changes
        }
    while more := {n for step in steps if step.changes & needed for n in step.reads} - needed:
        needed |= more
    return needed | {"*"} if needed else needed
