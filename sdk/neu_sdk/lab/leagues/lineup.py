"""Who plays in a league, who is left out, and what each bot may see."""

import os
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from neu_sdk.bots import BUILT_IN
from neu_sdk.bots.external_bots import External
from neu_sdk.errors import InvalidValue
from neu_sdk.game import AnyBot
from neu_sdk.hosting import folders
from neu_sdk.hosting.addresses import Code, split_name
from neu_sdk.hosting.entrants import Bots, Entrant, entrant, with_names
from neu_sdk.hosting.sandbox import Sandbox
from neu_sdk.hosting.versions import version_of, version_of_files
from neu_sdk.text.words import quoted

MAX_BOTS = 64

BotsOrFolder = Bots | str | os.PathLike[str]


@dataclass(frozen=True)
class LeftOut:
    """A bot that did not load."""

    name: str
    reason: str
    version: str | None = None
    """That of its files, if it has any."""


class Lineup(NamedTuple):
    entrants: list[Entrant]
    """The yardsticks come first."""
    left_out: list[LeftOut]
    arguments: list[str | None]
    """What `neu league` would take for each bot or folder that was given, if anything."""
    against: frozenset[str]
    """The names of the yardsticks."""
    against_arguments: list[str | None]

    def left_out_with(self, not_loaded: Iterable[tuple[Entrant, str]]) -> tuple[LeftOut, ...]:
        bots = [*self.left_out, *(LeftOut(bot.name, why, bot.version) for bot, why in not_loaded)]
        return tuple(sorted(bots, key=lambda bot: bot.name.casefold()))


@contextmanager
def line_up(
    bots: BotsOrFolder,
    *,
    against: BotsOrFolder | None = None,
    seats: int = 2,
    trust: bool,
    private: Sequence[str | os.PathLike[str]] = (),
) -> Iterator[Lineup]:
    """Find and name the bots. None of their code is run. No confined bot may see `private`.

    The yardsticks in `against` are repeated until they fill all `seats` but one.
    """
    given, given_against = _given(bots), _given([] if against is None else against)
    wanted, wanted_against = list(_open_folders(given)), list(_open_folders(given_against))

    def find(name: str | None, what: AnyBot) -> Entrant:
        return entrant(what, name) if trust else _untrusted(name, what)

    yardsticks = _named([find(name, what) for name, what in wanted_against])
    keys, taken = list(map(_key, yardsticks)), {each.name for each in yardsticks}
    found, left_out = [], []
    for name, what in wanted:
        try:
            each = find(name, what)
        except (InvalidValue, OSError) as error:
            own_name = what if isinstance(what, str) else getattr(what, "__name__", quoted(what))
            version = version_of_files([what]) if isinstance(what, Path) else None
            left_out.append(LeftOut(name or own_name, str(error), version))
            continue
        if _key(each) not in keys or ((name, what) in given and name and name not in taken):
            if isinstance(what, Path):
                each = replace(each, name=_apart(each.name, what, taken))
            found.append(each)
    if yardsticks:
        copies = [replace(each, is_named=False) for each in yardsticks]
        yardsticks += copies * ((seats - 2) // len(copies))
    entrants = [
        replace(each, folder=each.bot.folder) if isinstance(each.bot, Code | External) else each
        for each in _numbered([*yardsticks, *_named(found)])
    ]
    if (count := len(entrants) + len(left_out)) > MAX_BOTS:
        raise InvalidValue(f"A league takes up to {MAX_BOTS} bots, not {count:,}.")
    if not trust:
        paths = (what for _, what in wanted if isinstance(what, Path))
        hand_ins = {path.resolve() for path in paths if not path.is_symlink()}
        hand_ins.update(path for each in entrants for path in _handed_in(each))
        secrets = [Path(path).resolve() for path in private]
        entrants = [
            each if each.is_here else _confined(each, hand_ins, secrets) for each in entrants
        ]
    yield Lineup(
        [replace(each, version=version_of(each, _own(each))) for each in entrants],
        left_out,
        [_argument(*each) for each in given],
        frozenset(each.name for each in entrants[: len(yardsticks)]),
        [_argument(*each) for each in given_against],
    )


def _key(each: Entrant) -> object:
    bot = each.bot
    return (bot.script or bot.place, bot.attribute, bot.call) if isinstance(bot, Code) else bot


def _named(entrants: list[Entrant]) -> list[Entrant]:
    """Call different bots of one name by their addresses."""
    chosen = Counter(each.name for each in entrants if each.is_named)
    if twice := [name for name, count in chosen.items() if count > 1]:
        raise InvalidValue(f"Two bots are called {quoted(twice[0])}. Give each its own name.")
    names = Counter(name for name, _ in {(each.name, each.address) for each in entrants})
    return [
        each
        if each.is_named or names[each.name] == 1
        else replace(each, name=each.address or each.name)
        for each in entrants
    ]


def _numbered(entrants: list[Entrant]) -> list[Entrant]:
    """The second bot of a name is `name #2`, wherever it stands."""
    named: dict[str, Entrant] = {}
    for each in entrants:
        names = (f"{each.name} #{number}" for number in range(2, len(entrants) + 2))
        name = next(name for name in (each.name, *names) if name not in named)
        named[name] = replace(each, name=name)
    return list(named.values())


def _own(each: Entrant) -> list[Path]:
    sources = each.bot.sources if isinstance(each.bot, Code) else ()
    return [*_handed_in(each), *(Path(source.path) for source in sources)]


def _untrusted(name: str | None, what: AnyBot) -> Entrant:
    """What was found in a class's folder is a path. Nothing else in that folder is its own."""
    if not isinstance(what, Path):
        return entrant(what, name)
    if what.is_symlink():
        raise InvalidValue(f"{what.name} is a link. Put a copy of the bot in its place.")
    each = entrant(what, name)
    return each if what.is_dir() else replace(each, bot=replace(each.bot, sources=()))


def _handed_in(each: Entrant) -> list[Path]:
    """Return the folder or the files that were given as this bot."""
    bot = each.bot
    if (
        not each.is_here
        and each.address
        and os.path.isdir(given := os.path.expanduser(each.address))
    ):
        return [Path(given).resolve()]
    if isinstance(bot, Code):
        return [Path(bot.script.path)] if bot.script else []
    if not isinstance(bot, External):
        return []
    if bot.owns_folder:
        return [Path(bot.folder)]
    # The user has typed this command, so it may name what the program needs.
    paths = (Path(os.path.abspath(Path(bot.folder, word))) for word in bot.command)
    return [path for path in paths if os.path.exists(path)]


def _confined(each: Entrant, hand_ins: set[Path], secrets: list[Path]) -> Entrant:
    """A bot has its own files, and the modules that it imports unless they are another bot's."""
    bot, own = each.bot, _handed_in(each)
    for secret in secrets:
        if any(map(secret.is_relative_to, own)):
            raise InvalidValue(
                f"{each.name} could read {secret}. Keep it outside that bot's folder."
            )
    others = hand_ins.difference(own)
    if isinstance(bot, Code):
        home = own[0] if own and own[0].is_dir() else Path(bot.folder)
        barred = [path for path in others if not home.is_relative_to(path)]
        real = {source: Path(source.path).resolve() for source in bot.sources}
        sources = tuple(
            source
            for source, path in real.items()
            if path.is_relative_to(home) and not any(map(path.is_relative_to, barred))
        )
        bot = replace(bot, sources=sources)
        own += map(real.__getitem__, sources)
    hidden = {*others, *(secret.parent for secret in secrets)}
    program = bot.command[0] if isinstance(bot, External) else ""
    sandbox = Sandbox(bot.folder, tuple(map(str, own)), tuple(map(str, hidden)), program)
    return replace(each, bot=bot, sandbox=sandbox)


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
            yield name, path.resolve()
        elif parents.count(path.resolve().parent) > 1 and folders.has_main_file(path):
            # The shell has listed the bots, from `class/*`.
            yield _apart(path.resolve().name, path, BUILT_IN), path
        elif inside := list(folders.entries(path)):
            yield from ((_apart(own, entry, BUILT_IN), entry) for own, entry in inside)
        else:
            raise InvalidValue(f"The folder {what} has no .py file and no subfolder.")


def _apart(name: str, entry: Path, taken: Container[str]) -> str:
    """A built-in bot or a yardstick keeps its name."""
    if name not in taken:
        return name
    return f"{name}/" if entry.is_dir() else entry.name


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
