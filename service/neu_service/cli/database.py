"""The --database flag that every subcommand has."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from neu_sdk.terminal.program import Command, Group, Parser
from neu_service.settings import Settings

if TYPE_CHECKING:
    from neu_service.usecases.service import Service


def add_command(program: Group, name: str, run: Command, example: str) -> Parser:
    parser = program.command(name, run, example)
    parser.add_argument(
        "--database", metavar="URL", help="default: NEU_DATABASE_URL, or else sqlite:///neu.db"
    )
    return parser


def settings_of(database: str | None) -> Settings:
    settings = Settings.from_environment()
    return replace(settings, database_url=database or settings.database_url)


def opened(database: str | None, *, read_only: bool = False) -> AbstractContextManager["Service"]:
    from neu_service.usecases.admin import backup

    return backup.opened(settings_of(database), read_only=read_only)
