"""A bot's version: a short hash of all that decides how it plays. None of its code is run."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import file_digest, sha256
from importlib.util import find_spec
from pathlib import Path
from unicodedata import normalize

from neu_sdk.bots import BUILT_IN
from neu_sdk.bots.external_bots import External
from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.addresses import Code
from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.folders import files_in
from neu_sdk.hosting.loader import imports_of
from neu_sdk.hosting.sources import is_notebook, read_code

BUILT_IN_VERSIONS = {"random": "2ad1f62a", "careful": "aead452c", "expert": "13a6f8db"}
"""Each is a hash of the bot's moves in fixed games, which a test plays again."""
_DIGITS = 8
_QUOTED_FILE = re.compile(rb"""["']([^"'\s\\\0]{1,200}\.\w{1,12})["']""")


@dataclass(frozen=True)
class Versions:
    trust: bool
    """Whether bots can follow links, and read files that are not their own."""
    private: tuple[Path, ...] = ()
    """What the league itself writes."""

    def of(self, each: Entrant) -> str:
        bot = each.bot
        if isinstance(bot, Code):
            return self._of_code(bot, each.files)
        if isinstance(bot, External):
            return self.of_files(each.files, bot.command)
        for name, built_in in BUILT_IN.items():
            if bot is built_in:
                return _short(BUILT_IN_VERSIONS[name])
        from neu_sdk.hosting.fingerprints import fingerprint  # Most leagues start without it.

        return _short(fingerprint(bot, lambda path: self.of_files([path])))

    def of_files(self, paths: Iterable[Path], *more: object) -> str:
        """Files count by their contents and their names, but not by where their folder is."""
        files = sorted(file for path in paths for file in self._hashes(path))
        return _short(sha256(ascii([files, *filter(None, more)]).encode()).hexdigest())

    def _of_code(self, bot: Code, own: tuple[Path, ...]) -> str:
        paths = list(own)
        if not any(map(Path.is_dir, own)):
            paths += (Path(source.path) for source in bot.sources)
            paths += self._named_in(bot) if self.trust else ()
        if not bot.script and not bot.sources:
            paths += _installed(bot.place)
        # Which of a folder's files is the main one can depend on the folder's name.
        main = normalize("NFC", os.path.basename(bot.script.path)) if bot.script else bot.place
        return self.of_files(set(paths), main, bot.attribute, bot.call, _missing(bot))

    def _named_in(self, bot: Code) -> Iterator[Path]:
        """Yield the files beside a bot whose names its code has in quotes."""
        for source in filter(None, (bot.script, *bot.sources)):
            for name in set(_QUOTED_FILE.findall(source.code)):
                if os.path.isfile(path := Path(bot.folder, os.fsdecode(name))):
                    yield path

    def _hashes(self, path: Path) -> Iterator[tuple[str, str]]:
        files = list(files_in(path)) if path.is_dir() else [path]
        files = [file for file in files if not any(map(file.is_relative_to, self.private))]
        top = os.path.commonpath([file.parent for file in files]) if files else ""
        for file in files:
            name = normalize("NFC", file.relative_to(top).as_posix())
            is_read = self.trust or file == path or not file.is_symlink()
            yield name, _hash(file) if is_read else os.readlink(file)


def _short(digits: str) -> str:
    """With one of these letters first, no spreadsheet takes it for a number or a date."""
    return "abce"[int(digits[0], 16) % 4] + digits[1:_DIGITS]


def _hash(file: Path) -> str:
    """What cannot be read here cannot be read by the bot."""
    with suppress(InvalidValue, OSError):
        if is_notebook(file.name):
            return sha256(read_code(file)).hexdigest()
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as stream:
                return file_digest(stream, "sha256").hexdigest()
    return ""


def _missing(bot: Code) -> list[str]:
    """Return the packages that it imports and cannot have. Once one is installed, it plays anew."""
    wanted = {name.partition(".")[0] for name in imports_of(bot)}
    wanted -= {source.module.partition(".")[0] for source in bot.sources}
    return sorted(name for name in wanted - sys.stdlib_module_names if not _installed(name))


def _installed(module: str) -> list[Path]:
    """Return the package that holds a module, without importing it."""
    with suppress(ImportError, ValueError):
        if spec := find_spec(module.partition(".")[0]):
            return list(map(Path, spec.submodule_search_locations or [spec.origin or ""]))
    return []
