"""Who plays in a league, and who is left out."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from neu_sdk.bots import BUILT_IN
from neu_sdk.errors import InvalidValue
from neu_sdk.game import AnyBot
from neu_sdk.lab.leagues.results import LeftOut
from neu_sdk.running import folders
from neu_sdk.running.addresses import split_name
from neu_sdk.running.bot_process import load_problems
from neu_sdk.running.entrants import Bots, Entrant, entrant, with_names, with_unique_names
from neu_sdk.text.words import quoted

MAX_BOTS = 64

BotsOrFolder = Bots | str | os.PathLike[str]


class Lineup(NamedTuple):
    entrants: tuple[Entrant, ...]
    left_out: tuple[LeftOut, ...]
    arguments: list[str | None]
    """What `neu league` would take for each bot or folder that was given, if anything."""


def line_up(bots: BotsOrFolder, move_seconds: float | None) -> Lineup:
    """Find and name the bots, and try to load each where it can do no harm."""
    given = _given(bots)
    wanted = list(_open_folders(given))
    if len(wanted) > MAX_BOTS:
        raise InvalidValue(f"A league takes up to {MAX_BOTS} bots, not {len(wanted):,}.")
    found, left_out = [], []
    for name, what in wanted:
        try:
            found.append(entrant(what, name))
        except (InvalidValue, OSError) as error:
            own_name = what if isinstance(what, str) else getattr(what, "__name__", quoted(what))
            left_out.append(LeftOut(name or own_name, str(error)))
    named = with_unique_names(dict(enumerate(found)))
    problems = load_problems(named, move_seconds)
    entrants = [each for place, each in enumerate(named) if place not in problems]
    left_out += [LeftOut(named[place].name, problem) for place, problem in problems.items()]
    left_out.sort(key=lambda bot: bot.name.casefold())
    return Lineup(tuple(entrants), tuple(left_out), [_argument(*each) for each in given])


def _given(bots: BotsOrFolder) -> list[tuple[str | None, AnyBot]]:
    given: list[tuple[str | None, AnyBot]] = []
    for name, bot in with_names([bots] if isinstance(bots, str | os.PathLike) else bots):
        what = os.fspath(bot) if isinstance(bot, os.PathLike) else bot
        if isinstance(what, str) and name is None:
            name, what = split_name(what)
        given.append((name, what))
    return given


def _open_folders(given: list[tuple[str | None, AnyBot]]) -> Iterator[tuple[str | None, AnyBot]]:
    """Replace each folder of bots with the bots in it."""
    paths = [Path(what).expanduser() for _, what in given if isinstance(what, str)]
    parents = [path.resolve().parent for path in paths if os.path.exists(path)]
    for name, what in given:
        if (path := _as_folder(what)) is None:
            if isinstance(what, str) and what.endswith(("/", os.sep)) and ":" not in what[2:]:
                raise InvalidValue(f"There is no folder {what}.")
            yield name, what
        elif name is not None:
            yield name, path
        elif parents.count(path.resolve().parent) > 1 and folders.has_main_file(path):
            yield path.resolve().name, path  # The shell has listed the bots, from `class/*`.
        elif inside := list(folders.entries(path)):
            yield from inside
        else:
            raise InvalidValue(f"The folder {what} has no .py file and no subfolder.")


def _as_folder(what: AnyBot) -> Path | None:
    if not isinstance(what, str) or what in BUILT_IN:
        return None
    return Path(path) if os.path.isdir(path := os.path.expanduser(what)) else None


def _argument(name: str | None, what: AnyBot) -> str | None:
    try:
        address = what if isinstance(what, str) else entrant(what).address
    except InvalidValue:
        return None
    return f"{name}={address}" if name and address else address
