"""Who plays in a league and under which name, and who is left out."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from neu_sdk.bots import BUILT_IN
from neu_sdk.errors import InvalidValue
from neu_sdk.game import AnyBot
from neu_sdk.hosting import folders
from neu_sdk.hosting.addresses import Code, split_name
from neu_sdk.hosting.entrants import Bots, Entrant, entrant, with_names
from neu_sdk.hosting.hand_ins import HandIn, hand_ins_in, name_of, open_class
from neu_sdk.hosting.own_files import confined, with_own_files, without_paths
from neu_sdk.hosting.versions import Versions
from neu_sdk.hosting.zips import Unpacker
from neu_sdk.text.words import listing, printable, quoted

MAX_BOTS = 64

BotsOrFolder = Bots | str | os.PathLike[str]
_Given = tuple[str | None, AnyBot]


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
    What is unpacked is removed at the end of the block.
    """
    given, given_against = _given(bots), _given([] if against is None else against)
    versions = Versions(trust, tuple(Path(path).resolve() for path in private))
    with closing(Unpacker()) as unpacker:
        finder = _Finder(unpacker, versions)
        yardsticks = _with_addresses(finder.find(given_against, []))
        if finder.left_out:
            missing = finder.left_out[0]
            raise InvalidValue(f"{missing.name} cannot be a yardstick. {missing.reason}")
        others = _with_addresses(finder.find(given, yardsticks), yardsticks)
        yardsticks *= 1 + max(seats - 2, 0) // max(len(yardsticks), 1)
        if len(entrants := [*yardsticks, *others]) > MAX_BOTS:
            raise InvalidValue(f"A league takes up to {MAX_BOTS} bots, not {len(entrants):,}.")
        if not trust:
            hand_ins = [*finder.paths, *filter(None, [unpacker.folder])]
            entrants = confined(entrants, hand_ins, versions.private)
        numbers = _Numbers()
        entrants = [
            replace(each, name=numbers.name(each.name), version=versions.of(each))
            for each in entrants
        ]
        yield Lineup(
            entrants,
            [replace(each, name=numbers.name(each.name)) for each in finder.left_out],
            [_argument(*each) for each in given],
            frozenset(each.name for each in entrants[: len(yardsticks)]),
            [_argument(*each) for each in given_against],
        )


def folder_or_zip(what: AnyBot) -> Path | None:
    """Return what may be either a class or one bot."""
    if not isinstance(what, str) or what in BUILT_IN:
        return None
    path = Path(os.path.expanduser(what))
    is_either = os.path.isdir(path) or (what.lower().endswith(".zip") and os.path.isfile(path))
    return path.resolve() if is_either and what else None


class _Finder:
    """Opens classes and zip files, and keeps account of what is no bot."""

    def __init__(self, unpacker: Unpacker, versions: Versions) -> None:
        self._unpacker, self._versions = unpacker, versions
        self.left_out: list[LeftOut] = []
        self.paths: list[Path] = []
        """Of all hand-ins, as they were found."""

    def find(self, given: list[_Given], yardsticks: list[Entrant]) -> list[Entrant]:
        """Return the bots that are not among the yardsticks."""
        taken, found = {each.name for each in yardsticks}, []
        keys = list(map(_key, yardsticks))
        is_alone = sum(bool(folder_or_zip(what)) for _, what in given) == 1
        paths = sum(isinstance(what, str) and os.path.exists(what) for _, what in given)
        for name, what in given:
            for bot in self._open(name, what, is_alone=is_alone, is_among_files=paths > 1):
                own = name
                if isinstance(bot, HandIn) and not name:
                    own = bot.file_name if bot.name in {*taken, *BUILT_IN} else bot.name
                each = self._enter(own, bot)
                if each and (_key(each) not in keys or (name and name not in taken)):
                    found.append(each)
        return found

    def _open(
        self, name: str | None, what: AnyBot, *, is_alone: bool, is_among_files: bool
    ) -> Sequence[HandIn | AnyBot]:
        if (path := folder_or_zip(what)) is None:
            if isinstance(what, str) and what.endswith(("/", os.sep)) and ":" not in what[2:]:
                raise InvalidValue(f"There is no folder {what}.")
            return [what]
        if path.is_file():
            self.paths.append(path)
        if name or not (folder := open_class(path, self._unpacker)):
            if is_alone and not name:
                _note(f"{what} is taken as one bot, and not as a class.")
            return [HandIn(name_of(path), path)]
        if not (inside := hand_ins_in(folder, self._versions.private)):
            raise InvalidValue(f"The folder {what} has no .py file and no subfolder.")
        # After `class/*`, it is one student's hand-in.
        if len(inside) > 1 and (is_among_files or {"bot", "main"} & {each.name for each in inside}):
            _note(f"{what} holds several bots. To give it as one bot, write NAME={what}")
        taken = {path for each in inside for path in each.paths}
        others = (path for path in folders.inside(folder) if path not in taken and path.is_file())
        if names := [path.name for path in others if folders.has_a_bot(path)]:
            _note(f"In {what}, these hold a bot, and are ignored for their names: {listing(names)}")
        return inside

    def _enter(self, name: str | None, what: HandIn | AnyBot) -> Entrant | None:
        files: list[Path] = []
        try:
            if not isinstance(what, HandIn):
                return with_own_files(entrant(what, name))
            if self._versions.trust and what.path.is_symlink() and not what.loose:
                what = what._replace(path=what.path.resolve())
            files = [path for path in what.paths if not path.is_symlink()]
            self.paths += files
            files = [what.unpacked(self._unpacker)]
            return self._hand_in(files[0], name)
        except (InvalidValue, OSError) as error:
            own_name = what if isinstance(what, str) else getattr(what, "__name__", quoted(what))
            reason = without_paths(str(error), (path.parent for path in files))
            has_files = any(path.is_file() or any(folders.files_in(path)) for path in files)
            version = self._versions.of_files(files) if has_files else None
            self.left_out.append(LeftOut(name or own_name, printable(reason), version))
            return None

    def _hand_in(self, path: Path, name: str | None) -> Entrant:
        """Nothing else in a class's folder is its own. Reports call its file by its name alone."""
        each = with_own_files(entrant(path, name))
        if isinstance(bot := each.bot, Code):
            sources = bot.sources if self._versions.trust or path.is_dir() else ()
            bot = replace(bot, place=os.path.basename(bot.place), sources=sources)
        return replace(each, bot=bot, address=None)


def _note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def _key(each: Entrant) -> object:
    """What is the same however a bot is given."""
    if isinstance(bot := each.bot, Code):
        return bot.script or bot.place, bot.attribute or "bot", bot.call
    return bot


def _with_addresses(entrants: list[Entrant], yardsticks: Iterable[Entrant] = ()) -> list[Entrant]:
    """Call a bot by its address if its name is another bot's, a built-in's or a yardstick's."""
    chosen = Counter(each.name for each in entrants if each.is_named)
    if twice := [name for name, count in chosen.items() if count > 1]:
        raise InvalidValue(f"Two bots are called {quoted(twice[0])}. Give each its own name.")
    names = Counter(name for name, _ in {(each.name, each.address) for each in entrants})
    names.update([*BUILT_IN, *(each.name for each in yardsticks)])
    return [
        each
        if each.is_named or each.is_here or names[each.name] == 1
        else replace(each, name=each.address or each.name)
        for each in entrants
    ]


class _Numbers:
    """The second bot of a name is `name #2`, whichever others stand between them."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def name(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self._taken:
            name = f"{wanted} #{(number := number + 1)}"
        self._taken.add(name)
        return name


def _given(bots: BotsOrFolder) -> list[_Given]:
    given: list[_Given] = []
    for name, bot in with_names([bots] if isinstance(bots, str | os.PathLike) else bots):
        what = os.fspath(bot) if isinstance(bot, os.PathLike) else bot
        if isinstance(what, str) and name is None:
            name, what = split_name(what)
        given.append((name, what))
    return given


def _argument(name: str | None, what: AnyBot) -> str | None:
    try:
        address = what if isinstance(what, str) else entrant(what).address
    except InvalidValue:
        return None
    return f"{name}={address}" if name and address else address
