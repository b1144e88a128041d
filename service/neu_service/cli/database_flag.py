"""The --database flag that every subcommand has."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from neu_sdk.terminal.program import Arguments, Group, Parser
from neu_service.settings import Settings

if TYPE_CHECKING:
    from neu_service.archive import Archive
    from neu_service.usecases.service import Service


def add_command(
    program: Group, name: str, run: Callable[[Arguments], int | None], example: str
) -> Parser:
    parser = program.command(name, run, example)
    parser.add_argument(
        "--database", metavar="URL", help="default: NEU_DATABASE_URL, or else sqlite:///neu.db"
    )
    return parser


def settings_of(arguments: Arguments) -> Settings:
    settings = Settings.from_environment()
    return replace(settings, database_url=arguments.database or settings.database_url)


def opened(arguments: Arguments, *, read_only: bool = False) -> AbstractContextManager["Service"]:
    from neu_service.usecases.admin import backup

    return backup.opened(settings_of(arguments), read_only=read_only)


def archive_of(arguments: Arguments) -> "Archive":
    from neu_service.archive import Archive

    return Archive(arguments.database or None)


def status_of(archive: "Archive") -> int:
    """A command that had to leave out a damaged game has not done all that it was asked."""
    return 1 if archive.damaged else 0
