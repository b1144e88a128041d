"""Unpacks hand-ins into a temporary folder, within limits, and removes them again."""

import errno
import io
import re
import shutil
import stat
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.hosting.folders import COMMAND_FILES, inner_zip, is_clutter, is_zip
from neu_sdk.signals import interrupts_held
from neu_sdk.text.words import quoted

MAX_BYTES, MAX_FILES = 256 << 20, 10_000
MAX_CLASS_BYTES, MAX_CLASS_FILES = 4 << 30, 200_000
MAX_FOLDERS_DEEP, MAX_ZIPS_DEEP = 32, 3
_MAX_INDEX_BYTES = 16 << 20
_MAX_NAME_BYTES = 255
_ENCRYPTED = 1
_DAMAGE = (BadZipFile, EOFError, zlib.error, NotImplementedError, ValueError, OverflowError)
_CLASS_LIMITS = (
    f"A league unpacks up to {MAX_CLASS_BYTES >> 30} GiB, and {MAX_CLASS_FILES:,} files and "
    "folders. Unpack the largest hand-ins yourself."
)

Parts = tuple[str, ...]


class _Member(NamedTuple):
    """A file to unpack, or with no `open` a folder."""

    parts: Parts
    size: int
    open: Callable[[], IO[bytes]] | None
    is_program: bool = False
    problem: str | None = None

    @property
    def path(self) -> Parts:
        """For a folder, it ends in an empty part."""
        return self.parts if self.open else (*self.parts, "")


class Unpacker:
    """Only this user can enter its folder. Within it all may read, as a confined bot has to.

    `InvalidValue` refuses one hand-in. Any other `NeuError` is about the class or the disk.
    """

    def __init__(self) -> None:
        self.folder: Path | None = None
        self.refused: dict[Path, str] = {}
        """What it has not unpacked of a class, and why."""
        self._unpacked: dict[Path, Path] = {}
        self._folders = self._bytes = self._files = 0

    def close(self) -> None:
        if self.folder:
            with interrupts_held():
                shutil.rmtree(self.folder, ignore_errors=True)

    def unpack(self, path: Path, name: str) -> Path:
        """Return a hand-in's file or folder, from inside whichever zip files hold it."""
        for depth in range(MAX_ZIPS_DEEP + 1):
            self._check(path)
            if not (file := inner_zip(path) if path.is_dir() else is_zip(path) and path):
                return path
            self._check(file)
            if depth < MAX_ZIPS_DEEP and file.resolve() not in self._unpacked:
                with _members_of(file) as members:
                    self._write(_checked(members), folder := self._new_folder(name))
                self._unpacked[file.resolve()] = folder
            path = self._unpacked.get(file.resolve(), path)
        raise InvalidValue(f"It has zip files more than {MAX_ZIPS_DEEP} deep. Zip the bot once.")

    def unpack_class(self, file: Path, top_of: Callable[[list[Parts]], Parts]) -> Path | None:
        """Unpack each entry below the top folder apart. `unpack` then tells of any refusal."""
        try:
            with _members_of(file) as members:
                top = top_of([member.path for member in members if not member.problem])
                self._write_entries(_entries(members, top), folder := self._new_folder(file.stem))
        except InvalidValue as error:
            self.refused[file] = str(error)
            return None
        return folder

    def gather(self, files: Mapping[str, Path], name: str) -> Path:
        """Copy files into a folder of their own, under the names that are their keys."""
        members = []
        for own, file in files.items():
            self._check(file)
            members.append(_Member((own,), file.stat().st_size, partial(io.FileIO, file)))
        self._write(_checked(members), folder := self._new_folder(name))
        return folder

    def _check(self, path: Path) -> None:
        if path in self.refused:
            raise InvalidValue(self.refused[path])
        if path.is_symlink():
            raise InvalidValue(f"{path.name} is a link. Put a copy of the bot in its place.")
        if not (path.is_file() or path.is_dir()):
            raise InvalidValue(f"{path.name} is not a file or a folder.")

    def _new_folder(self, name: str) -> Path:
        with interrupts_held():
            self.folder = self.folder or Path(mkdtemp(prefix="neu-")).resolve()
        self._folders += 1
        folder = self.folder / str(self._folders) / (re.sub(r"[^\w -]", "_", name)[:60] or "bot")
        folder.mkdir(parents=True)
        folder.chmod(0o755)
        return folder

    def _write_entries(self, entries: Mapping[str, list[_Member]], folder: Path) -> None:
        fitting = {}
        for name, members in entries.items():
            with self._refusing(folder / name, members):
                fitting[name] = _checked(members)
        if _is_too_much(*_amount([member for each in fitting.values() for member in each])):
            raise InvalidValue(_CLASS_LIMITS)
        for name, members in fitting.items():
            with self._refusing(folder / name, members):
                self._write(members, folder)

    @contextmanager
    def _refusing(self, path: Path, members: list[_Member]) -> Iterator[None]:
        try:
            yield
        except InvalidValue as error:
            self.refused[path] = str(error)
            if not path.exists():  # It still has to be found as a hand-in.
                is_folder = len(members[-1].path) > 1
                create = path.mkdir if is_folder else path.touch
                create()

    def _write(self, members: list[_Member], folder: Path) -> None:
        size, files = _amount(members)
        self._bytes, self._files = self._bytes + size, self._files + files
        if _is_too_much(self._bytes, self._files):
            raise NeuError(_CLASS_LIMITS)
        path = folder
        try:
            for parts in sorted(_folders_of(members)):
                (path := folder.joinpath(*parts)).mkdir()
                path.chmod(0o755)
            for member in members:
                if member.open:
                    path = folder.joinpath(*member.parts)
                    with member.open() as source, path.open("xb") as copy:
                        shutil.copyfileobj(source, copy)
                    path.chmod(0o755 if member.is_program else 0o644)
        except _DAMAGE:
            raise InvalidValue(f"{quoted(path.name)} is damaged. Zip the bot again.") from None
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise NeuError(f"There is no room to unpack in {folder}. Set TMPDIR.") from None
            raise InvalidValue(f"Cannot unpack {quoted(path.name)}: {error.strerror}.") from None


def _entries(members: list[_Member], top: Parts) -> dict[str, list[_Member]]:
    entries = defaultdict(list)
    for member in members:
        is_below = member.parts[: len(top)] == top
        parts = member.parts[len(top) :] if is_below else member.parts
        if parts and (is_below or member.problem):
            entries[parts[0]].append(member._replace(parts=parts))
    return entries


def _checked(members: list[_Member]) -> list[_Member]:
    """Return what to unpack of one hand-in. `zipfile` reads no more than each says that it has."""
    if not any(member.parts[-1].lower() in COMMAND_FILES for member in members):
        members = [member for member in members if "node_modules" not in member.parts]
    if problems := [member.problem for member in members if member.problem]:
        raise InvalidValue(problems[0])
    size, files = _amount(members)
    advice = "Hand in only what the bot needs."
    if size > MAX_BYTES:
        raise InvalidValue(f"It unpacks to more than {MAX_BYTES >> 20} MiB. {advice}")
    if files > MAX_FILES:
        raise InvalidValue(f"It has more than {MAX_FILES:,} files and folders. {advice}")
    return members


def _amount(members: list[_Member]) -> tuple[int, int]:
    """Return their bytes, and how many files and folders they make."""
    sizes = [member.size for member in members if member.open]
    return sum(sizes), len(sizes) + len(_folders_of(members))


def _folders_of(members: list[_Member]) -> set[Parts]:
    return {each.path[:end] for each in members for end in range(1, len(each.path))}


def _is_too_much(size: int, files: int) -> bool:
    return size > MAX_CLASS_BYTES or files > MAX_CLASS_FILES


class _ZipStream(io.FileIO):
    """`zipfile` reads the whole index at once, and makes an object of each entry."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise InvalidValue("It has too many files to list. Hand in only what the bot needs.")
        return super().read(size)


@contextmanager
def _members_of(file: Path) -> Iterator[list[_Member]]:
    """Yield all but the clutter."""
    with _ZipStream(file) as stream, _opened(stream, file.name) as archive:
        members = [_member(archive, info) for info in archive.infolist()]
        venvs = {member.parts[:-1] for member in members if member.parts[-1:] == ("pyvenv.cfg",)}
        kept = (_without_clutter(member, venvs) for member in members)
        yield [member for member in kept if member.parts]


def _without_clutter(member: _Member, venvs: set[Parts]) -> _Member:
    """Replace a member that is clutter with the folder that holds it."""
    for place, name in enumerate(member.parts):
        if is_clutter(name, is_in_venv=member.parts[:place] in venvs):
            return _Member(member.parts[:place], 0, None)
    return member


def _opened(stream: IO[bytes], name: str) -> ZipFile:
    # Unless a name is marked as UTF-8, it is as macOS, Japanese Windows or else DOS writes it.
    for encoding in "utf-8", "cp932", "cp437":
        with suppress(UnicodeError, BadZipFile, NotImplementedError, OSError):
            return ZipFile(stream, metadata_encoding=encoding)
    raise InvalidValue(f"{name} is cut off, or is no zip file. Download it or zip it again.")


def _member(archive: ZipFile, info: ZipInfo) -> _Member:
    name, mode = normalize("NFC", info.filename).replace("\\", "/"), info.external_attr >> 16
    parts = [part for part in name.split("/") if part not in ("", ".")]
    problem = None
    if ".." in parts or re.search(r"^/.|(^|/)[A-Za-z]:", name):
        parts = [part for part in parts if part != ".." and part[1:2] != ":"] or ["outside"]
        problem = f"The path of {quoted(parts[-1])} leaves its folder. Zip the bot's own folder."
    elif len(parts) > MAX_FOLDERS_DEEP:
        problem = f"It has folders more than {MAX_FOLDERS_DEEP} deep."
    elif stat.S_ISLNK(mode):
        problem = f"{quoted(name)} is a link. Put a copy of the file in its place."
    elif info.flag_bits & _ENCRYPTED:
        problem = "It has a password. Zip it again without one."
    elif info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others inflate with no bound.
        problem = "It is compressed in an unusual way. Zip it again with Deflate, the usual one."
    opener = None if name.endswith("/") else partial(archive.open, info)
    kept = tuple(map(_fitting, parts[: MAX_FOLDERS_DEEP + 1]))
    return _Member(kept, info.file_size, opener, bool(mode & stat.S_IXUSR), problem)


def _fitting(name: str) -> str:
    """Windows and macOS count a name's letters, and Linux counts its bytes."""
    if len(data := name.encode()) <= _MAX_NAME_BYTES:
        return name
    return (data[: _MAX_NAME_BYTES - 20] + data[-20:]).decode(errors="ignore")
