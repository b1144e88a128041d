"""Which files are a league's bot's own, and what is kept from it and from its reports."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from neu_sdk.bots.external_bots import External
from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.addresses import Code
from neu_sdk.hosting.entrants import Entrant
from neu_sdk.hosting.sandbox import Sandbox


def with_own_files(each: Entrant) -> Entrant:
    """Let a bot work in its own folder, and have the folder or the files that were given as it."""
    bot = each.bot
    if not isinstance(bot, Code | External):
        return each
    if each.address and os.path.isdir(given := os.path.expanduser(each.address)):
        files = [Path(given).resolve()]
    elif isinstance(bot, Code):
        files = [Path(bot.script.path)] if bot.script else []
    elif bot.owns_folder:
        files = [Path(bot.folder)]
    else:  # The user has typed this command, so it may name what the program needs.
        paths = (Path(os.path.abspath(Path(bot.folder, word))) for word in bot.command)
        files = [path for path in paths if os.path.exists(path)]
    return replace(each, folder=bot.folder, files=tuple(files))


def confined(
    entrants: Sequence[Entrant], hand_ins: Iterable[Path], secrets: Sequence[Path]
) -> list[Entrant]:
    """Keep each bot from the others' files, from all other `hand_ins`, and from `secrets`."""
    paths = {*hand_ins, *(path for each in entrants for path in each.files)}
    return [each if each.is_here else _confined(each, paths, secrets) for each in entrants]


def _confined(each: Entrant, hand_ins: set[Path], secrets: Sequence[Path]) -> Entrant:
    """A bot has its own files, and the modules that it imports unless they are another bot's."""
    bot, own = each.bot, list(each.files)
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


def without_paths(text: str, folders: Iterable[str | Path]) -> str:
    """Call files by their names within these folders, or within Python's and Neu's own."""
    known = {*map(str, folders), *sys.path, str(Path(__file__).parents[2])}
    deep = [folder for folder in known if os.path.isabs(folder) and Path(folder).name]
    either = "|".join(map(re.escape, sorted(deep, key=len, reverse=True)))
    pattern = rf"(?<![\w.])(?:{either})(?:([/\\])|(?![\w.-]))"
    return re.sub(pattern, lambda found: "" if found[1] else ".", text)
