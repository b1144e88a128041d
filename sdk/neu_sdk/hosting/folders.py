"""What a bot's own folder holds, and the file that it starts from."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.sources import PYTHON_ENDINGS, python_ending, read_code, stem_of
from neu_sdk.text.words import counted, encoding_of, folded, listing

COMMAND_FILE = "command.txt"
# Windows hides the extension, so people type it once more.
COMMAND_FILES = (COMMAND_FILE, f"{COMMAND_FILE}.txt")
_MAIN_FILES = (COMMAND_FILE, "bot.py", "main.py")
_MAX_COMMAND_SIZE = 8192
_CLUTTER = re.compile(
    r"\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|\.ipynb_checkpoints"
    r"|\.(git|idea|vscode|bin|(mypy|pytest|ruff)_cache)|\.?venv|pyvenv\.cfg"
)
_OF_A_VENV = {"bin", "etc", "include", "lib", "lib64", "scripts", "share"}
_NEVER_THE_BOT = re.compile(r"[._].*|node_modules|tests|(test_.*|conftest|setup)\.py")
_BOT = re.compile(
    rb"^(\xef\xbb\xbf)?((async )?def (bot\b|\w+\(\s*view\b)|class bot\b|bot *[=:])"
    rb"|def __call__\(\s*self,\s*view\b| as bot\b",
    re.MULTILINE,
)
_OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".lzh", ".rar", ".tar", ".tgz", ".xz")


def is_clutter(name: str, *, is_in_venv: bool) -> bool:
    """Whether a system, an editor or a virtual environment has made this file or folder."""
    return bool(_CLUTTER.fullmatch(name)) or (is_in_venv and name.lower() in _OF_A_VENV)


def files_in(folder: Path) -> Iterator[Path]:
    """Yield its files and links at any depth, without the clutter."""
    folders = [folder]
    while folders:
        with suppress(OSError):
            for path in inside(folders.pop()):
                if _is_folder(path):
                    folders.append(path)
                else:
                    yield path


def visible(folder: Path) -> list[Path]:
    """Return what may be a bot, or hold one, in the order of the names."""
    return [path for path in inside(folder) if not _NEVER_THE_BOT.fullmatch(path.name)]


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def has_a_bot(file: Path) -> bool:
    """Whether a command file or a Python file seems to be a bot, and not only a part of one."""
    with suppress(InvalidValue, OSError):
        return file.name.lower() in COMMAND_FILES or bool(_BOT.search(read_code(file)))
    return False


def is_named_as_main(file: Path) -> bool:
    is_main = bool(python_ending(file.name)) and folded(stem_of(file)) in _main_stems(file.parent)
    return is_main or file.name.lower() in COMMAND_FILES


def main_file(entry: Path) -> Path:
    """Return the Python file, the notebook or the command file that a bot starts from."""
    if not entry.is_dir():
        if not python_ending(entry.name):
            raise InvalidValue(f"{entry.name} is not a .py file. {_advice([entry])}")
        return entry
    if not (starts := _topmost(entry, zips=False)):
        files = sorted(files_in(entry))
        found = f"It has only {_names(files, entry)}, and no bot" if files else "It is empty"
        raise InvalidValue(f"{found}. {_advice(files)}")
    best = starts if len({path.parent for path in starts}) > 1 else _best(starts)
    if best[0].parent != entry:  # Of old/bot.py and src/final/bot.py, the nearer is no better.
        best += [path for path in _mains(entry, best[0].parent) if path not in best]
    if len(best) > 1:
        raise InvalidValue(
            f"It has {_names(best, entry)}, and no {listing(_MAIN_FILES, 'or')} at its top. "
            "Call the bot's file bot.py."
        )
    if not (best[0].is_file() and best[0].resolve().is_relative_to(entry.resolve())):
        raise InvalidValue(f"{best[0].name} has to be a file in the bot's folder, and not a link.")
    return best[0]


def inner_zip(folder: Path) -> Path | None:
    """Return the zip file that holds a folder's bot. One that is beside code is the bot's data."""
    if _topmost(folder, zips=False) or not (found := _topmost(folder, zips=True)):
        return None
    if len(found) > 1:
        raise InvalidValue(f"It has {_names(found, folder)}. Hand in only one zip file.")
    return found[0]


def command_in(path: Path) -> str:
    """Return the one line of a command file. Blank lines and comments do not count."""
    with path.open("rb") as file:
        data = file.read(_MAX_COMMAND_SIZE + 1)
    if len(data) > _MAX_COMMAND_SIZE:
        raise InvalidValue(f"{path.name} may take {_MAX_COMMAND_SIZE:,} bytes at most.")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeError:
        raise InvalidValue(f"{path.name} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
    if len(lines) != 1:
        raise InvalidValue(f"{path.name} needs one line with a command, and has {len(lines)}.")
    return lines[0]


def _topmost(folder: Path, *, zips: bool) -> list[Path]:
    """Return the zip files, or else the files that a bot can start from, that lie least deep."""
    endings, paths = ".zip" if zips else PYTHON_ENDINGS, visible(folder)
    while paths:
        files = {path: path.name.lower() for path in paths if not path.is_dir()}
        if found := [
            path
            for path, name in files.items()
            if name.endswith(endings) or (name in COMMAND_FILES and not zips)
        ]:
            return found
        paths = [inner for path in paths if _is_folder(path) for inner in visible(path)]
    return []


def _mains(folder: Path, but: Path) -> Iterator[Path]:
    """Yield the files with a main file's name at any depth, except in one subfolder."""
    for path in visible(folder):
        if _is_folder(path):
            yield from _mains(path, but) if path != but else ()
        elif path.name.lower() in _MAIN_FILES:
            yield path


def _best(files: list[Path]) -> list[Path]:
    """Return those of one folder's files that are most likely its main file."""
    stems, named = _main_stems(files[0].parent), {folded(path.name): path for path in files}
    for name in (*_MAIN_FILES, *COMMAND_FILES, f"{stems[-1]}.py"):
        if name in named:
            return [named[name]]

    def rank(file: Path) -> tuple[object, ...]:
        kind = PYTHON_ENDINGS.index(python_ending(file.name))
        return not has_a_bot(file), kind, [folded(stem_of(file)) != stem for stem in stems]

    ranks = list(map(rank, files))
    best = min(ranks)
    return [file for file, own in zip(files, ranks, strict=True) if own == best]


def _main_stems(folder: Path) -> tuple[str, ...]:
    return "bot", "main", folded(os.path.basename(os.path.abspath(folder)))


def _advice(files: list[Path]) -> str:
    names = [file.name.lower() for file in files]
    if any(name.endswith(_OTHER_ARCHIVES) for name in names):
        return "Of all archives, only .zip is unpacked. Hand in a .zip."
    if any(name.endswith(".zip") for name in names):
        return "Only a league and neu check unpack a zip file."
    if any(map(python_ending, names)):
        return "A test, or a name that starts with . or _, is never the bot. Call its file bot.py."
    return (
        "A bot is a .py file or a notebook. One in another language needs a folder with a "
        f'{COMMAND_FILE}, or a command as in "exec:node bot.js".'
    )


def _names(paths: list[Path], folder: Path) -> str:
    names = [path.relative_to(folder).as_posix() for path in paths[:3]]
    return listing([*names, counted(len(paths) - 3, "other file")] if paths[3:] else names)


def inside(folder: Path) -> list[Path]:
    """Return all but the clutter, in the order of the names."""
    names = set(os.listdir(folder))
    kept = (name for name in names if not is_clutter(name, is_in_venv="pyvenv.cfg" in names))
    return [folder / name for name in sorted(kept, key=lambda name: (name.casefold(), name))]


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()
