"""Prints what the Neu that Python imports promises, and griffe cannot read from its source.

It runs on every release, so it uses nothing private and nothing of the tests.
"""

import argparse
import dataclasses
import inspect
import json
from enum import Enum
from importlib import import_module
from importlib.util import find_spec
from unittest.mock import patch

MODULES = ["neu_sdk", "neu_sdk.bots", "neu_sdk.lab", "neu_sdk.lab.rl", "neu_sdk.viewer"]
MODULES += ["neu_service"]
SINGLE_NAMES = ["neu_service.app.create_app", "neu_service.settings.Settings"]
# The SDK gives these out. Their constructors may gain arguments, and are promised to nobody.
ONLY_RECEIVED = """
    ArenaResult BuiltInBot Forfeit Frame Health LogEntry LostRound Mark MoveResult Option Play
    LeagueProgress LeagueResult LeagueStanding LeftOut
    Player Replay Review Seat Standing Table TimedLogEntry Turns View You
    Event GameSummary PlayedTurns Logged Opponent Profile RatedMatch Reason
""".split()  # noqa: SIM905


def public_values():
    """Return all that is public, by the path at which users import it."""
    paths = [f"{at}.{name}" for at in MODULES for name in getattr(import_module(at), "__all__", ())]
    places = {path: path.rpartition(".") for path in paths + SINGLE_NAMES}
    return {path: getattr(import_module(at), name) for path, (at, _, name) in places.items()}


def members(kind):
    """Return the public names that a class has from Neu's code."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("neu_")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    names |= set(getattr(kind, "__members__", ()))
    return {name for name in names if not name.startswith("_")}


def commands():
    """Yield the parser of each command, and of its subcommands to any depth."""
    for module in ("neu_sdk.cli", "neu_service.cli"):
        parse = patch.object(
            argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit
        )
        with parse as parse_args:
            try:
                import_module(module).main([])
            except SystemExit:
                yield from _with_subcommands(parse_args.call_args.args[0])


def _with_subcommands(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for subcommand in action.choices.values():
                yield from _with_subcommands(subcommand)


def _of_flags(parser):
    for action in parser._actions:
        for flag in action.option_strings:
            path = f"{parser.prog} {flag}"
            yield f"{path} takes {'no' if action.nargs == 0 else 'a'} value"
            yield from (f"{path} may be {choice}" for choice in action.choices or ())
            if not action.required:
                yield f"{path} may be left out"
            if action.default and action.default != argparse.SUPPRESS:
                yield from _equals(f"the default of {path}", action.default)


def _of_value(path, value):
    if inspect.isclass(value):
        yield from _of_class(path, value)
    elif inspect.isroutine(value):
        is_async = inspect.iscoroutinefunction(value) or inspect.isasyncgenfunction(value)
        yield f"{path} is {'async' if is_async else 'not async'}"
        yield from _of_defaults(path, value)


def _of_class(path, kind):
    for base in kind.__mro__[1:-1]:
        if base.__module__ == "builtins" or base.__name__ in import_module("neu_sdk").__all__:
            yield f"{path} is a {base.__name__}"
    if issubclass(kind, Enum):
        for name, member in kind.__members__.items():
            yield from _equals(f"{path}.{name}", member.value)
    elif kind.__name__ not in ONLY_RECEIVED and not issubclass(kind, BaseException | dict):
        yield from _of_defaults(path, kind)
    if hasattr(kind, "_fields"):
        yield f"{path} unpacks as {', '.join(kind._fields)}"
    if dataclasses.is_dataclass(kind):
        yield f"{path} is a dataclass"
    for name in ("__enter__", "__hash__", "__iter__", "__len__", "__getitem__"):
        if getattr(kind, name, None):
            yield f"{path} has {name}"
    for name in members(kind):
        member = getattr(kind, name, None)
        if inspect.isfunction(member) or inspect.ismethod(member):
            yield from _of_value(f"{path}.{name}", member)
        if inspect.ismethod(member):
            yield f"{path}.{name} is called on the class"


def _of_defaults(path, function):
    """Go by values, since the source may only name a constant."""
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.default is not parameter.empty:
            yield from _equals(f"the default of {path}({name})", parameter.default)


def _equals(path, value):
    if dataclasses.is_dataclass(value):  # It may gain fields.
        for name, part in dataclasses.asdict(value).items():
            yield from _equals(f"{path}.{name}", part)
    elif inspect.isroutine(value):
        yield f"{path} is {value.__name__}"
    elif isinstance(value, str | int | float | tuple | list | None):
        yield f"{path} is {value!r}"


if __name__ == "__main__":
    values = public_values()
    facts = [fact for path, value in values.items() for fact in _of_value(path, value)]
    facts += [fact for parser in commands() for fact in _of_flags(parser)]
    print(json.dumps({"origin": find_spec("neu_sdk").origin, "names": [*values], "facts": facts}))
