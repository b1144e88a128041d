"""The one way to write a file: one writer at a time, and whole or not at all.

    with claim("standings.csv") as file, file.draft() as draft:
        draft.write_text(text)

While that runs, `.standings.csv.lock` and `.standings.csv.draft` lie beside the file. A kill leaves
them there, and the next writer clears them away.
"""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import Lock

from neu_sdk.text.words import printable

OWNER_ONLY = 0o600
_POLL_SECONDS = 0.005
# The system's locks belong to a process. So a forked child holds none, but threads share them.
_claimed: set[tuple[int, Path]] = set()
_claiming = Lock()


class FileInUse(OSError):
    """Another writer has claimed the file."""


class ClaimedFile:
    """A file that nobody else writes. It need not exist yet."""

    def __init__(self, name: str | os.PathLike[str]) -> None:
        self.name = Path(name)
        """As the user gave it."""
        is_special = self.name.exists() and not self.name.is_file()
        self.is_stream = is_special or str(self.name.parent) in ("/dev", "/dev/fd")
        """Whether it is a pipe or a device, such as /dev/stdout, which can only be written to."""
        self.path = self.name if self.is_stream else Path(os.path.realpath(name))

    @property
    def has_contents(self) -> bool:
        return not self.is_stream and self.path.exists() and self.path.stat().st_size > 0

    @contextmanager
    def draft(
        self, *, private: bool = False, keep_old: bool = False, sync: bool = True
    ) -> Iterator[Path]:
        """Yield an empty file, which takes this one's place unless the block raises.

        It gets the old file's owner and permissions. If it is `private`, see `make_private`.
        Without `sync` it does not wait for the disk, and a power cut may leave the file empty.
        """
        with self.explaining():
            if self.is_stream:
                yield self.path
                return
            draft = _hidden(self.path, "draft")
            try:
                draft.unlink(missing_ok=True)
                draft.touch(OWNER_ONLY if private or self.path.exists() else 0o666, exist_ok=False)
                yield draft
                if sync:
                    _sync(draft, os.O_WRONLY)
                if self.path.exists():
                    copy_permissions(self.path, draft)
                if private:
                    make_private(draft)
                if keep_old:
                    self.keep_old()
                draft.replace(self.path)
                if sync:
                    with suppress(OSError):  # Not every system can sync a folder.
                        _sync(self.path.parent, os.O_RDONLY)
            finally:
                draft.unlink(missing_ok=True)

    def keep_old(self) -> Path | None:
        """Rename games.jsonl to games.1.jsonl, or the first such name that is free, and say so."""
        if not self.has_contents:
            return None
        plain = self.path.with_suffix("") if is_named_gz(self.path) else self.path
        ending = self.path.name.removeprefix(plain.stem)
        names = (plain.with_name(f"{plain.stem}.{number}{ending}") for number in count(1))
        kept = self.path.rename(next(name for name in names if not os.path.lexists(name)))
        print(printable(f"The earlier {self.name} is kept as {kept.name}."), file=sys.stderr)
        return kept

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Let the system's errors name this file, in plain words. They keep their type."""
        try:
            yield
        except OSError as error:
            if not error.strerror:  # It is explained already.
                raise
            explained = type(error)(self._cannot(why_not_writable(self.name) or error.strerror))
            explained.errno = error.errno
            raise explained from None

    def _cannot(self, cause: str) -> str:
        return printable(f"Cannot write {self.name}: {cause}.")


@contextmanager
def claim(name: str | os.PathLike[str], *, wait: float = 0) -> Iterator[ClaimedFile]:
    """Keep other writers out. If one is still at work after `wait` seconds, raise `FileInUse`."""
    file, give_up = ClaimedFile(name), time.monotonic() + wait
    with ExitStack() as stack:
        with file.explaining():
            if file.has_contents or file.path.is_dir():
                os.close(os.open(file.path, os.O_WRONLY))  # A rename would not ask for permission.
            while not (file.is_stream or _try_lock(_hidden(file.path, "lock"), stack)):
                if time.monotonic() >= give_up:
                    raise FileInUse(file._cannot("Another command is writing it"))
                time.sleep(_POLL_SECONDS)
        yield file


def why_not_writable(path: str | os.PathLike[str]) -> str | None:
    """Say what is wrong with a path to write to, as far as that shows without writing."""
    if os.path.isdir(path):
        return "It is a folder, not a file"
    if not os.path.isdir(folder := Path(path).parent):
        return f"There is no folder {printable(str(folder))}"
    if not (file := ClaimedFile(path)).is_stream and not os.access(file.path.parent, os.W_OK):
        return f"You may not write to its folder, {printable(str(file.path.parent))}"
    return None


def is_named_gz(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def make_private(path: Path) -> None:
    """Leave a file to its owner, if anyone can use it. One that only a group can was set so."""
    with suppress(OSError):  # It may be someone else's, or on a disk that has no permissions.
        if path.stat().st_mode & stat.S_IRWXO:
            path.chmod(OWNER_ONLY)


def copy_permissions(old: Path, new: Path) -> None:
    """root may replace a file that another user has to write."""
    status = old.stat()
    with suppress(PermissionError):
        new.chmod(stat.S_IMODE(status.st_mode))
        if sys.platform != "win32":
            os.chown(new, status.st_uid, status.st_gid)


def _hidden(path: Path, purpose: str) -> Path:
    return path.with_name(f".{path.name}.{purpose}")


def _sync(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _try_lock(path: Path, until: ExitStack) -> bool:
    """The system lifts the lock when the process ends, however it ends."""
    with ExitStack() as stack:
        with _claiming:
            if (key := (os.getpid(), path)) in _claimed:
                return False
            _claimed.add(key)
        stack.callback(_claimed.remove, key)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        if sys.platform == "win32":
            import msvcrt

            stack.callback(_remove, path)  # Windows refuses this while anyone has the file open.
            stack.callback(os.close, descriptor)
            try:
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            except PermissionError:
                return False
        else:
            stack.callback(os.close, descriptor)
            try:
                os.lockf(descriptor, os.F_TLOCK, 0)
                # The writer before us may have removed the file since we opened it.
                if not os.path.samestat(os.fstat(descriptor), path.stat()):
                    return False
            except (BlockingIOError, PermissionError, FileNotFoundError):
                return False
            stack.callback(_remove, path)
        until.push(stack.pop_all())
    return True


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
