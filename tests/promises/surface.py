"""Lists the public names, commands, flags and settings. Run as a module, it adds the new ones."""

import dataclasses
import inspect
from pathlib import Path

from neu_service.settings import Settings
from tests.promises.facts import commands, members, public_values

LISTING = Path(__file__).with_name("surface.txt")


def promised():
    return set(LISTING.read_text().splitlines())


def surface():
    lines = {f"$ NEU_{setting.name.upper()}" for setting in dataclasses.fields(Settings)}
    for path, value in public_values().items():
        lines.add(path)
        if inspect.isclass(value):
            lines |= {f"{path}.{name}" for name in members(value)}
    for parser in commands():
        flags = {flag for action in parser._actions for flag in action.option_strings}
        lines.add(f"$ {parser.prog}")
        lines |= {f"$ {parser.prog} {flag}" for flag in flags - {"-h", "--help"}}
    return lines


def gone():
    return {f"{line} is gone" for line in promised() - surface()}


def add_new_lines():
    LISTING.write_text("".join(f"{line}\n" for line in sorted(promised() | surface())))


if __name__ == "__main__":
    add_new_lines()
