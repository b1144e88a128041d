"""A bot's version: a short hash of all that decides how it plays. None of its code is run."""

import os
from collections.abc import Iterable, Iterator
from hashlib import file_digest, sha256
from pathlib import Path
from unicodedata import normalize

from neu_sdk.bots.external_bots import External
from neu_sdk.hosting.addresses import Code
from neu_sdk.hosting.entrants import Entrant

_DIGITS = 8


def version_of(each: Entrant, own: Iterable[Path]) -> str:
    """`own` has the files and folders that are this bot's."""
    bot = each.bot
    if isinstance(bot, Code):
        return version_of_files(own, None if bot.script else bot.place, bot.attribute, bot.call)
    if isinstance(bot, External):
        return version_of_files(own, bot.command)
    return version_of_files([], each.name)


def version_of_files(paths: Iterable[Path], *more: object) -> str:
    """Files count by their contents, and by their names within the folder that holds them all."""
    files = {file for path in paths for file in _files(path)}
    top = os.path.commonpath([file.parent for file in files] or [Path()])
    named = [(normalize("NFC", file.relative_to(top).as_posix()), _hash(file)) for file in files]
    return sha256(ascii([sorted(named), more]).encode()).hexdigest()[:_DIGITS]


def _files(path: Path) -> Iterator[Path]:
    paths = path.rglob("*") if path.is_dir() else [path]
    return (each for each in paths if each.is_file() and "__pycache__" not in each.parts)


def _hash(file: Path) -> str:
    with file.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()
