"""Reads how a command line names a bot: `[NAME=]WHAT`. None of the bot's code is run."""

import ast
import os
import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

from neu_sdk.bots import BUILT_IN
from neu_sdk.bots.programs import external
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Bot
from neu_sdk.running.modules import SourceFile, imported_by, read_sources
from neu_sdk.text.words import listing, quoted

FORMS = "a built-in, file.py, file.py:function, file.py:Class(k=2), module:function or exec:COMMAND"

_PLACE_AND_BOT = re.compile(r"(?P<place>.+?):\s*(?P<bot>[^\W\d]\w*)\s*(?P<call>\(.*\))?", re.DOTALL)
_NAMED = re.compile(r"(?P<name>[^=:/\\]+)=(?P<what>.+)", re.DOTALL)


@dataclass(frozen=True)
class Code:
    """A bot in a user's Python files. It holds their text, for a worker may lack the files."""

    place: str
    """The file or the module, as it was typed."""
    folder: str
    script: SourceFile | None
    """The file, if the place is one."""
    sources: tuple[SourceFile, ...]
    attribute: str | None
    call: str | None
    """The arguments with their brackets, as they were typed."""
    run: bytes = field(default_factory=lambda: os.urandom(8), repr=False)
    """Keeps a worker that outlives a run from giving the next run a used bot."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, tuple(vars(self).values())

    @property
    def name(self) -> str:
        return f"{self.attribute}{self.call or ''}" if self.attribute else Path(self.place).stem


@lru_cache(maxsize=64)
def _received(*fields: Any) -> Code:
    """Keep a bot loaded on an executor's worker, from one task to the next."""
    return Code(*fields)


def split_addresses(text: str) -> list[str]:
    """Split `careful,random` at its commas, but no command, arguments or file's name."""
    what = split_name(text)[1]
    if what[:5].lower() == "exec:" or "(" in what or os.path.isfile(_parts(what)[0]):
        return [text]
    return [address for address in text.split(",") if address]


def split_name(address: str) -> tuple[str | None, str]:
    """Return the NAME, if there is one, and the WHAT. A file that exists is never split."""
    address = address.strip()
    named = _NAMED.fullmatch(address)
    if not named or os.path.isfile(_parts(address)[0]):
        return None, address
    return named["name"].strip(), named["what"].strip()


def locate(what: str) -> Bot | Code:
    """Return a built-in or an external bot, or the code of one in Python."""
    if (built_in := normalize("NFKC", what).lower()) in BUILT_IN:
        return BUILT_IN[built_in]
    if what[:5].lower() == "exec:":
        return external(what[5:])
    place, attribute, call = _parts(what)
    if call:
        literal_arguments(call)
    if place.lower().endswith(".py"):
        path = Path(os.path.expanduser(place)).resolve()
        try:
            script = SourceFile("", str(path), path.read_bytes())
        except OSError as error:
            raise InvalidValue(f"Cannot load {place}: {type(error).__name__}: {error}") from None
        sources = read_sources(path.parent, imported_by(script.code))
        return Code(place, str(path.parent), script, sources, attribute, call)
    if attribute and not re.search(r"[/\\]", place):
        folder = Path.cwd()
        return Code(place, str(folder), None, read_sources(folder, [place]), attribute, call)
    raise InvalidValue(
        f"{quoted(what)} is not a bot. Name a built-in one ({listing(BUILT_IN, 'or')}), file.py, "
        'file.py:function, module:function or a program, as in "exec:node bot.js".'
    )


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
