"""The commands whose work takes several commits. The first one notes it, and the last clears it."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from neu_service.store.databases.database import Database
from neu_service.store.schema import unfinished_commands
from neu_service.store.unit_of_work import UnitOfWork


class Command(NamedTuple):
    name: Literal["rename", "ban", "remove", "rerate", "restore"]
    player_id: str = ""

    def __str__(self) -> str:
        return f"player {self.name} {self.player_id}" if self.player_id else self.name


RESTORE = Command("restore")
"""Every backup has it. The first server that starts on the backup finishes it."""


class UnfinishedCommands:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Command]:
        query = select(unfinished_commands).order_by(*unfinished_commands.primary_key)
        return [Command(*row) for row in self._database.read(query)]

    def begin(self, work: UnitOfWork, command: Command) -> None:
        note(self._database, work.connection, command)

    def end(self, work: UnitOfWork, command: Command) -> bool:
        """Return False if someone else has ended it."""
        noted = unfinished_commands.delete().filter_by(**command._asdict())
        return bool(work.connection.execute(noted).rowcount)


def note(database: Database, connection: Connection, command: Command) -> None:
    connection.execute(database.insert_if_absent(unfinished_commands), command._asdict())
