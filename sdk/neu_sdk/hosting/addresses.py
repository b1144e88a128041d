"""Reads how a command line names a bot: `[NAME=]WHAT`. None of the bot's code is run."""

import ast
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from neu_sdk.bots import BUILT_IN
from neu_sdk.bots.external_bots import external
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Bot
from neu_sdk.hosting.folders import command_in, main_file
from neu_sdk.hosting.sources import (
    SourceFile,
    imported_by,
    python_ending,
    read_code,
    read_sources,
    stem_of,
)
from neu_sdk.text.words import listing, plain, quoted

FORMS = (
    "a built-in, file.py, file.py:function, file.py:Class(k=2), module:function, a bot's folder "
    "or exec:COMMAND"
)

_PLACE_AND_BOT = re.compile(r"(?P<place>.+?):\s*(?P<bot>[^\W\d]\w*)\s*(?P<call>\(.*\))?", re.DOTALL)
_NAMED = re.compile(r"(?P<name>[^=:/\\]+)=(?P<what>.+)", re.DOTALL)


@dataclass(frozen=True)
class Code:
    """A bot in a user's Python files. It holds their text."""

    place: str
    """The file or the module, as it was typed."""
    folder: str
    script: SourceFile | None
    """The file, if the place is one."""
    sources: tuple[SourceFile, ...]
    attribute: str | None
    call: str | None
    """The arguments with their brackets, as they were typed."""

    @property
    def name(self) -> str:
        return f"{self.attribute}{self.call or ''}" if self.attribute else stem_of(Path(self.place))


def split_addresses(words: Iterable[str]) -> list[str]:
    """Read a command line's list of bots, which commas may separate as well as blanks."""
    parts = (part for word in words for part in ([word] if _is_one(word) else word.split(",")))
    return [part.strip() for part in parts if part.strip()]


def _is_one(word: str) -> bool:
    """A comma may be part of a NAME, a command, a bot's arguments or a file's name."""
    name, what = split_name(word)
    is_command = what[:5].lower() == "exec:"
    return "," in (name or "") or is_command or "(" in what or os.path.exists(_parts(what)[0])


def split_name(address: str) -> tuple[str | None, str]:
    """Return the NAME, if there is one, and the WHAT. A path that exists is never split."""
    address = address.strip()
    named = _NAMED.fullmatch(address)
    if not named or os.path.exists(_parts(address)[0]):
        return None, address
    return named["name"].strip(), named["what"].strip()


def locate(what: str | Path) -> tuple[str, Bot | Code]:
    """Return a bot's own name, and the built-in bot, the external bot or the Python code."""
    if "\0" in str(what):
        raise InvalidValue(f"{quoted(str(what))} is not a bot: it has a null character.")
    if isinstance(what, Path):
        main = main_file(what)
        name = what.resolve().name if what.is_dir() else stem_of(what)
        if python_ending(main.name):
            return name, _script(str(main))
        return name, external(command_in(main), cwd=main.parent)
    if (built_in := plain(what).lower()) in BUILT_IN:
        return built_in, BUILT_IN[built_in]
    if what[:5].lower() == "exec:":
        program = external(what[5:])
        return program.name, program
    place, attribute, call = _parts(what)
    if call:
        literal_arguments(call)
    if python_ending(place):
        code = _script(place, attribute, call)
        return code.name, code
    if os.path.exists(path := os.path.expanduser(what)):
        return locate(Path(path))
    if attribute and not re.search(r"[/\\]", place):
        folder = Path.cwd()
        code = Code(place, str(folder), None, read_sources(folder, [place]), attribute, call)
        return code.name, code
    raise InvalidValue(
        f"{quoted(what)} is not a bot. Name a built-in one ({listing(BUILT_IN, 'or')}), file.py, "
        'file.py:function, module:function or a program, as in "exec:node bot.js".'
    )


def _script(place: str, attribute: str | None = None, call: str | None = None) -> Code:
    path = Path(os.path.expanduser(place)).resolve()
    try:
        script = SourceFile("", str(path), read_code(path))
    except OSError as error:
        cause = f"{type(error).__name__}: {error.strerror}"
        raise InvalidValue(f"Cannot load {place}: {cause}.") from None
    sources = read_sources(path.parent, imported_by(script.code))
    return Code(place, str(path.parent), script, sources, attribute, call)


def _parts(what: str) -> tuple[str, str | None, str | None]:
    found = _PLACE_AND_BOT.fullmatch(what)
    return (found["place"].strip(), found["bot"], found["call"]) if found else (what, None, None)


def literal_arguments(call: str) -> tuple[list[Any], dict[str, Any]]:
    """Read arguments such as `(2, style="bold")`."""
    try:
        match ast.parse(f"bot{call}", mode="eval").body:
            case ast.Call(ast.Name(), values, named) if all(each.arg for each in named):
                keywords = {str(each.arg): ast.literal_eval(each.value) for each in named}
                return list(map(ast.literal_eval, values)), keywords
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise InvalidValue(
        f"Cannot read the arguments {quoted(call)}. Give plain values, with text in quotes, "
        "as in \"bot.py:make(k=2, style='bold')\"."
    )
