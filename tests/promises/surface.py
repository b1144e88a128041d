"""Lists all that is public, a promise a line. Run as a module, it adds new lines to the file."""

import dataclasses
import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from neu_sdk.terminal.program import Program
from neu_service.api.contract.writer import contract
from neu_service.app import create_app
from neu_service.settings import Settings

LISTING = Path(__file__).with_name("surface.txt")
MODULES = ["neu_sdk", "neu_sdk.bots", "neu_sdk.lab", "neu_sdk.lab.rl", "neu_sdk.viewer"]
# The SDK gives these out. Their constructors may gain arguments, and are promised to nobody.
ONLY_RECEIVED = """
    ArenaResult BuiltInBot Forfeit Frame Health LogEntry LostRound Mark MoveResult Option Play
    Player Replay Review Seat Standing Table TimedLogEntry Turns View You
""".split()  # noqa: SIM905


def promised():
    return set(LISTING.read_text().splitlines())


def surface():
    return {*_python(), *_commands(), *_http()}


def _python():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from _value(f"{module.__name__}.{name}", getattr(module, name))
    yield from _value("neu_service.app.create_app", create_app)
    yield from _value("neu_service.settings.Settings", Settings)


def _value(path, value):
    yield path
    if inspect.isclass(value):
        yield from _class(path, value)
    elif inspect.isfunction(value) or inspect.ismethod(value):
        yield from _arguments(path, value)


def _class(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("neu_")]
    for base in kind.__mro__[1:-1]:
        if not base.__name__.startswith("_") and (base in ours or base.__module__ == "builtins"):
            yield f"{path} is a {base.__name__}"
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if issubclass(kind, BaseException):
        if inspect.isfunction(kind.__init__):
            names |= set(inspect.signature(kind.__init__).parameters) - {"self"}
    elif issubclass(kind, Enum):
        names |= set(kind.__members__)
    elif kind.__name__ not in ONLY_RECEIVED and not issubclass(kind, dict):
        yield from _arguments(path, kind)
    for name in names:
        if not name.startswith("_"):
            member = getattr(kind, name, None)
            yield from _value(f"{path}.{name}", member if inspect.isroutine(member) else None)


def _arguments(path, function):
    """A new argument that has no default changes the first line, and so breaks a promise."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    needed = [p.name for p in parameters if p.default is p.empty]
    yield f"{path}({', '.join(needed)})"
    for place, parameter in enumerate(parameters):
        if parameter.default is not parameter.empty:
            where = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"in place {place}"
            yield f"{path}({parameter.name}=) {where}"


def _commands():
    for module in ("neu_sdk.cli", "neu_service.cli"):
        with patch.object(Program, "run", lambda program, _: program):
            program = import_module(module).main([])
        for parser in program._commands.choices.values():
            yield f"$ {parser.prog}"
            for action in parser._actions:
                for flag in action.option_strings or [action.metavar or action.dest]:
                    if flag not in ("-h", "--help"):
                        yield f"$ {parser.prog} {flag}"
    for setting in dataclasses.fields(Settings):
        yield f"$ NEU_{setting.name.upper()}"


def _http():
    document = contract()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield f"{route} is {operation['operationId']}, answered {min(operation['responses'])}"
            for parameter in operation["parameters"]:
                if parameter["in"] != "path":
                    yield f"{route} takes {parameter['name']}"
    for name, schema in document["components"]["schemas"].items():
        yield from (f"JSON {name} may be {value}" for value in schema.get("enum", ()))
        for field, shape in schema.get("properties", {}).items():
            yield f"JSON {name}.{field}"
            yield from (f"JSON {name}.{field} may be {value}" for value in shape.get("enum", ()))


if __name__ == "__main__":
    LISTING.write_text("".join(f"{line}\n" for line in sorted(promised() | surface())))
