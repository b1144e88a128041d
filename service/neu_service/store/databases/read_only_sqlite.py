"""Reads a SQLite database, and changes or creates no file in its folder.

SQLite's own read-only mode is not enough: it creates a log and the log's index beside the file,
and fails where it cannot.
"""

import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

from sqlalchemy import Connection, Executable, NullPool

from neu_service.refusals import Unavailable
from neu_service.settings import Settings
from neu_service.store.databases.database import DatabaseError, Row
from neu_service.store.databases.sqlite import SQLite, beside, open_file


class ReadOnlySQLite(SQLite):
    """Each transaction opens the file anew, since a server may start or stop between two."""

    def __init__(self, path: Path, settings: Settings) -> None:
        super().__init__(path, settings, poolclass=NullPool)
        self._copies: list[TemporaryDirectory[str]] = []

    def read(self, statement: Executable, values: Mapping[str, Any] | None = None) -> Sequence[Row]:
        with self.read_transaction() as connection:
            return connection.execute(statement, values).all()

    def read_prebuilt(self, statement: Executable, values: Mapping[str, Any]) -> Sequence[Row]:
        return self.read(statement, values)

    def write(self, *, durable: bool = True) -> NoReturn:
        raise self._read_only()

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        if self._has("-wal") and not self._has("-shm"):
            self._copy_with_log()
        # Without a log there is nothing to lock, so a server that starts now is noticed afterwards.
        path, is_locked = self.path, self._has_indexed_log()
        before = _stamp(path)
        try:
            with super().read_transaction() as connection:
                if not is_locked and before:
                    self._check_length(connection, size=before[1])
                yield connection
        except Unavailable:
            if is_locked or _stamp(path) == before:
                raise
        if not is_locked and _stamp(path) != before:
            raise Unavailable(f"{self.name} changed while it was being read. Try again.")

    def switch_to_a_copy(self) -> Path:
        """From now on, read a temporary copy, which the caller may change. Return its path."""
        copy = self._temporary_path()
        self.copy_pages_to(copy)
        self.path = copy
        return copy

    def close(self) -> None:
        super().close()
        while self._copies:
            self._copies.pop().cleanup()

    def _open(self) -> sqlite3.Connection:
        options = "mode=ro&readonly_shm=1" if self._has_indexed_log() else "immutable=1"
        return open_file(self.path, options)

    def _check_length(self, connection: Connection, size: int) -> None:
        """SQLite notices that pages are missing, but fills up half a page with zeros."""
        if size % connection.exec_driver_sql("PRAGMA page_size").scalar_one():
            raise Unavailable(f"Cannot use {self.name}: The file is cut short.")

    def _has_indexed_log(self) -> bool:
        return self._has("-shm") and beside(self.path, "-wal").exists()

    def _has(self, suffix: str) -> bool:
        with suppress(FileNotFoundError):
            return beside(self.path, suffix).stat().st_size > 0
        return False

    def _copy_with_log(self) -> None:
        """SQLite cannot read a log without an index, so it builds one beside a copy."""
        copy = self._temporary_path()
        try:
            for suffix in ("", "-wal"):
                shutil.copyfile(beside(self.path, suffix), beside(copy, suffix))
        except OSError as error:
            raise DatabaseError(f"Cannot read {self.name}: {error}") from None
        with self._translating():
            driver = open_file(copy)
            try:
                driver.execute("PRAGMA wal_checkpoint").close()
            finally:
                driver.close()
        self.path = copy

    def _temporary_path(self) -> Path:
        self._copies.append(TemporaryDirectory(prefix="neu-"))
        return Path(self._copies[-1].name, "copy.db").resolve()


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
