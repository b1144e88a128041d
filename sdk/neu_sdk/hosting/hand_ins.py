"""Who has handed in what, in a class's folder as a teacher or a course platform has filled it."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from neu_sdk.errors import InvalidValue
from neu_sdk.hosting import folders
from neu_sdk.hosting.sources import (
    PYTHON_ENDINGS,
    imported_by,
    read_code,
    read_sources,
    stem_of,
)
from neu_sdk.hosting.zips import Parts, Unpacker
from neu_sdk.text.words import printable

# As in "Ada Lovelace_12345_assignsubmission_file_bot.py".
_MOODLE = re.compile(r"(?P<who>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# As in "lovelaceada_LATE_12345_67890_bot.py".
_CANVAS = re.compile(
    r"(?P<who>[^_]*)(_LATE|_late)?_(?P<id>\d{3,})_"
    r"(\d{3,}_|(?=(text|link)\.html$))(?P<file>.+)"
)
_CANVAS_COPY = re.compile(r"(?<=.)-\d+(?=(\.\w+)+$)")
_NO_HAND_IN = re.compile(
    r"[^.]*|readme\b.*|~\$.*|(?!.*\.(py|ipynb|tar)\.).*"
    r"\.(csv|db|gz|html|ini|jpe?g|jsonl?|log|md|png|toml|txt|xlsx|ya?ml)"
)
_REPORTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".pptx", ".rtf")
_MAX_BOTS_IN_ONE = 3


class HandIn(NamedTuple):
    name: str
    path: Path
    loose: tuple[tuple[str, Path], ...] = ()
    """If a platform has renamed a student's files: all of them, each after its own name."""

    @property
    def paths(self) -> list[Path]:
        return [path for _, path in self.loose] or [self.path]

    @property
    def file_name(self) -> str:
        """What it is called if its name is taken."""
        return _readable(self.path.name) + ("/" if self.path.is_dir() else "")

    def unpacked(self, unpacker: Unpacker) -> Path:
        """Return the bot's file or folder. Raises `InvalidValue` with a reason for its author."""
        if len(files := dict(self.loose)) < len(self.loose):
            raise InvalidValue("It has two files of one name. Hand in only one of them.")
        return unpacker.unpack(unpacker.gather(files, self.name) if files else self.path, self.name)


def name_of(path: Path) -> str:
    """Return the student's name, without a platform's numbers or a file's ending."""
    if found := _from_platform(path):
        return _readable(found["who"] or found["id"])
    return _readable(path.name if path.is_dir() else stem_of(path))


def hand_ins_in(folder: Path, private: Container[Path] = ()) -> list[HandIn]:
    """Return them in the order of their files, each with a name of its own."""
    visible = set(folders.visible(folder))
    paths = [path for path in folders.inside(folder) if path not in private]
    students: dict[tuple[str, str], list[Path]] = defaultdict(list)
    own = []
    for path in paths:
        if found := _from_platform(path):
            students[name_of(path), found["id"]].append(path)
        elif path in visible and _is_hand_in(path):
            own.append(HandIn(name_of(path), path))
    namesakes = Counter(name for name, _ in students)
    for (name, number), files in students.items():
        own.append(_of_student(f"{name} ({number})" if namesakes[name] > 1 else name, files))
    named: dict[str, HandIn] = {}
    for each in sorted(own, key=_priority):
        if each.name not in named or not each.path.name.lower().endswith(_REPORTS):
            name = each.name if each.name not in named else each.file_name
            while name in named:
                name += "'"
            named[name] = each._replace(name=name)
    places = {path: place for place, path in enumerate(paths)}
    return sorted(named.values(), key=lambda each: places[each.path])


def open_class(path: Path, unpacker: Unpacker) -> Path | None:
    """Return the folder of hand-ins that a folder or a zip file is. None if it is one bot."""
    if _from_platform(path):
        return None
    folder = path if path.is_dir() else unpacker.unpack_class(path, _top_of)
    is_class = folder and _is_class(folder, was_zip=folder != path, refused=unpacker.refused)
    return folder if is_class else None


def _top_of(paths: list[Parts]) -> Parts:
    """Return the folder in a zip file that holds all its hand-ins."""
    top: Parts = ()
    while True:
        inside = [path[len(top) :] for path in paths if path[: len(top)] == top]
        names = {path[0] for path in inside if path[1:]}
        files = (path[0] for path in inside if not path[1:])
        if len(names) != 1 or any(map(_is_hand_in_file, files)) or _MOODLE.fullmatch(min(names)):
            return top
        top = (*top, *names)


def _is_class(folder: Path, *, was_zip: bool, refused: Container[Path]) -> bool:
    """Only its contents decide. In doubt it is a class, since then no bot can read another."""
    inside = hand_ins_in(folder)
    main = _main_of(folder)
    is_marked = main and main.parent == folder and folders.is_named_as_main(main)
    if any(_from_platform(each.path) and (not is_marked or _may_be_code(each)) for each in inside):
        return True
    if not (is_marked or was_zip):
        return True
    with_code = [each for each in inside if each.path in refused or _main_of(each.path)]
    if not main:
        return len(with_code) > 1
    others = [each for each in with_code if not main.is_relative_to(each.path)]
    unused = {each.name for each in others} - set(_words_of(main) if others else ())
    bots = {each.name for each in others if _is_bot(each.path)}
    if len(bots) > _MAX_BOTS_IN_ONE or bots & unused:
        return True
    return len(unused) > (_MAX_BOTS_IN_ONE if is_marked else 0)


def _may_be_code(each: HandIn) -> bool:
    """A bot's own data can have a name like Canvas's, such as model_20270104_101500_best.pt."""
    paths, endings = [path for _, path in each.loose] or [each.path], (*PYTHON_ENDINGS, ".zip")
    return any(path.is_dir() or path.name.lower().endswith(endings) for path in paths)


def _from_platform(path: Path) -> re.Match[str] | None:
    """Canvas makes no folders. A student's own part of its name could look like Moodle's."""
    return (None if path.is_dir() else _CANVAS.fullmatch(path.name)) or _MOODLE.fullmatch(path.name)


def _is_hand_in(path: Path) -> bool:
    if not path.is_dir():
        return _is_hand_in_file(path.name)
    with suppress(OSError):  # It will be left out, with the reason.
        return {inner.suffix for inner in path.iterdir()} != {".log"}
    return True


def _is_hand_in_file(file: str) -> bool:
    return file.lower().endswith(".py") or not _NO_HAND_IN.fullmatch(file.lower())


def _of_student(name: str, paths: list[Path]) -> HandIn:
    """Moodle has a folder for each kind of submission, or else loose files as Canvas has."""
    found = {path: each for path in paths if (each := _from_platform(path))}
    if found[paths[0]].re is _MOODLE:
        paths = [path for path in paths if "_assignsubmission_file" in path.name] or paths
    if own_folders := [path for path in paths if path.is_dir()]:
        return HandIn(name, own_folders[0])
    names = [normalize("NFC", found[path]["file"]) or "file" for path in paths]
    if found[paths[0]].re is _CANVAS:  # It numbers a file that is handed in again.
        plain = [_CANVAS_COPY.sub("", own) for own in names]
        names = [
            new if plain.count(new) == 1 else old for old, new in zip(names, plain, strict=True)
        ]
    return HandIn(name, paths[0], tuple(zip(names, paths, strict=True)))


def _priority(each: HandIn) -> list[bool]:
    """Of two hand-ins with one name, the one that sorts first by this keeps it."""
    name = each.path.name.lower()
    is_folder = bool(each.loose) or each.path.is_dir()
    others = [not name.endswith(ending) for ending in (*PYTHON_ENDINGS, ".zip")]
    return [not is_folder, *others, name.endswith(_REPORTS)]


def _main_of(path: Path) -> Path | None:
    """Return the file that it starts from, or the zip file that holds it."""
    with suppress(InvalidValue, OSError):
        inner = folders.inner_zip(path) if path.is_dir() else folders.is_zip(path) and path
        return inner or folders.main_file(path)
    return None


def _is_bot(path: Path) -> bool:
    if not (main := _main_of(path)):
        return False
    is_marked = path.is_dir() and folders.is_named_as_main(main)
    return is_marked or folders.is_zip(main) or folders.has_a_bot(main)


def _words_of(main: Path) -> Iterator[str]:
    """Yield the words of a main file, and of the modules that it imports or its command names."""
    with suppress(InvalidValue, OSError):
        code = read_code(main)
        is_command = main.name.lower() in folders.COMMAND_FILES
        named = re.findall(r"\w+", folders.command_in(main)) if is_command else imported_by(code)
        yield from named
        for text in code, *(source.code for source in read_sources(main.parent, named)):
            yield from re.findall(r"[\w-]+", text.decode(errors="replace"))


def _readable(name: str) -> str:
    """macOS splits the marks from letters, and a file's name need not be text at all."""
    return printable(normalize("NFC", name))
