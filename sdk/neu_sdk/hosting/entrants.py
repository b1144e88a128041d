"""Which bot is meant, and what it is called."""

import inspect
import os
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from neu_sdk.bots import BUILT_IN
from neu_sdk.bots.external_bots import External
from neu_sdk.errors import InvalidValue
from neu_sdk.game import AnyBot
from neu_sdk.hosting.addresses import Code, locate, split_name
from neu_sdk.hosting.calls import check_bot, described, name_of
from neu_sdk.text.commands import join_command
from neu_sdk.text.words import quoted

if TYPE_CHECKING:
    from neu_sdk.hosting.sandbox import Sandbox

Bots = Sequence[AnyBot] | Mapping[str, AnyBot]


class Pickled(NamedTuple):
    """A function or a class, as it was when it was sent off."""

    data: bytes
    names: frozenset[str]
    """Those that its code uses. The modules that it imports are among them."""


@dataclass(frozen=True)
class Entrant:
    """A bot with its name. Making one runs none of the bot's code."""

    name: str
    address: str | None
    """The WHAT that a command line would take for this bot, if there is any."""
    bot: Any
    """`Code`, `External`, `Pickled`, or else a function or a class of this process."""
    is_named: bool = False
    """Whether the user chose the name."""
    folder: str | None = None
    """Where its process works, if not in the current folder."""
    files: tuple[Path, ...] = ()
    """In a league, the folder or the files that were given as this bot."""
    sandbox: "Sandbox | None" = None
    version: str = ""
    """A short hash of all that it plays by. Only a league's bots have one."""

    @property
    def is_here(self) -> bool:
        """Whether it is code that this process already has."""
        return not isinstance(self.bot, Code | External | Pickled)

    @property
    def is_program(self) -> bool:
        return isinstance(self.bot, External)

    @property
    def argument(self) -> str | None:
        """The `[NAME=]WHAT` for this bot."""
        return f"{self.name}={self.address}" if self.address and self.is_named else self.address

    def packed(self) -> "Entrant":
        """Return it in a form for another process. Raises `InvalidValue` if it has none."""
        if not self.is_here:
            return self
        from neu_sdk.hosting.pickling import pickled  # Most programs start sooner without it.

        try:
            return replace(self, bot=Pickled(*pickled(self.bot)))
        except Exception as error:
            raise InvalidValue(
                f"{self.name} cannot be sent to a process of its own: {described(error)}. "
                'Put it in a file, and give it as "file.py:function".'
            ) from None


def entrant(bot: AnyBot, name: str | None = None) -> Entrant:
    """Take a function, a class, an external bot, a path or a `[NAME=]WHAT`.

    Raises `InvalidValue` for anything else.
    """
    if isinstance(bot, str | os.PathLike):
        typed_name, what = split_name(bot) if isinstance(bot, str) else (None, Path(bot))
        own_name, found = locate(what)
        name = name or typed_name
        return Entrant(name or own_name, str(what), found, bool(name))
    own_name = name_of(bot)
    if BUILT_IN.get(own_name) is bot:
        return Entrant(name or own_name, own_name, bot, bool(name))
    check_bot(bot, name or own_name)
    return Entrant(name or own_name, _address_of(bot, own_name), bot, bool(name))


def _address_of(bot: Any, name: str) -> str | None:
    if isinstance(bot, External):
        return f"exec:{join_command(bot.command)}" if Path(bot.folder) == Path.cwd() else None
    function = vars(bot).get("__call__") if isinstance(bot, type) else bot
    if inspect.isfunction(function) and function.__globals__.get(name) is bot:
        file = function.__code__.co_filename
        return f"{file}:{name}" if file.endswith(".py") and Path(file).is_file() else None
    return None


def with_names(bots: Bots) -> list[tuple[str | None, AnyBot]]:
    """Return each bot of a list or a dict, after its name if it has one."""
    if isinstance(bots, str) or not isinstance(bots, Collection):
        raise InvalidValue(f"Give a list of bots, or a dict by name, not {quoted(bots)}.")
    if not isinstance(bots, Mapping):
        return [(None, bot) for bot in bots]
    for name in bots:
        if not isinstance(name, str) or not name.strip():
            raise InvalidValue(f"A bot's name is text, not {quoted(name)}.")
    return list(bots.items())


def enter(bots: Bots) -> tuple[Entrant, ...]:
    """Give different bots different names. Copies of one bot share a name, unless it is alone."""
    entrants = [entrant(bot, name) for name, bot in with_names(bots)]
    keys = [_identity(each) for each in entrants]
    firsts = [keys.index(key) for key in keys]  # For each, the place of its first copy.
    if set(firsts) == {0}:  # One bot alone is compared with its own copies.
        firsts = list(range(len(entrants)))
    different = {place: entrants[place] for place in firsts}
    named = dict(zip(different, _with_unique_names(different), strict=True))
    return tuple(named[first] for first in firsts)


def _with_unique_names(entrants: Mapping[int, Entrant]) -> list[Entrant]:
    """Rename bots that share a name: by their addresses, or else by their places (the keys)."""
    names = {place: each.name for place, each in entrants.items()}
    chosen = Counter(each.name for each in entrants.values() if each.is_named)
    if twice := [name for name, count in chosen.items() if count > 1]:
        raise InvalidValue(f"Two bots are called {quoted(twice[0])}. Give each its own name.")
    addresses = {place: each.address or each.name for place, each in entrants.items()}
    for place in _same_named(names):
        if not entrants[place].is_named:
            is_unique = place not in _same_named(addresses) and addresses[place] not in chosen
            names[place] = addresses[place] if is_unique else f"{names[place]} #{place + 1}"
    return [replace(each, name=names[place]) for place, each in entrants.items()]


def _identity(each: Entrant) -> object:
    bot = each.bot
    what = (bot.script or bot.place, bot.attribute, bot.call) if isinstance(bot, Code) else bot
    return what, each.is_named and each.name


def _same_named(names: dict[int, str]) -> list[int]:
    return [key for key, name in names.items() if list(names.values()).count(name) > 1]
