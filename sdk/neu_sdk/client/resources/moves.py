"""Playing one game."""

from neu_sdk.client.connection import LONG_WAIT
from neu_sdk.client.encoding import move_json
from neu_sdk.client.errors import Conflict, Forbidden
from neu_sdk.client.resources.games import GameRoutes
from neu_sdk.client.resources.history import HistoryRoutes, with_notes
from neu_sdk.client.resources.table import Table
from neu_sdk.client.server_clock import time_to_think
from neu_sdk.engine.moves import Move
from neu_sdk.game import AnyBot
from neu_sdk.running.entrants import entrant
from neu_sdk.running.hosting import Host


class MoveRoutes(GameRoutes, HistoryRoutes):
    def move(self, id: str, move: Move, *, step: int | None = None, wait: float = 0) -> Table:
        """Play a card. `step` is that of the table it was chosen at; by default it is looked up."""
        body = move_json(move, self.table(id).step if step is None else step)
        query = {"wait": wait or None}
        return self._ask(Table, "POST /v1/games/{id}/moves", id, query=query, body=body)

    def draw(self, id: str, *, step: int | None = None, wait: float = 0) -> Table:
        """Take the card that you did not draw with your move."""
        body = {"step": self.table(id).step if step is None else step}
        query = {"wait": wait or None}
        return self._ask(Table, "POST /v1/games/{id}/draw", id, query=query, body=body)

    def resign(self, id: str) -> Table:
        """Leave a game that has started, and lose it."""
        return self._ask(Table, "POST /v1/games/{id}/resign", id)

    def play(self, id: str, bot: AnyBot) -> Table:
        """Let `bot` play your seat, at one request a move, and return the table when it is over.

        If the bot fails, this raises `BotError` and leaves the game as it is.
        """
        with Host(entrant(bot)) as host:
            table, notes = self.table(id), dict[int, str]()
            while not table.is_over:
                if table.you is None:
                    detail = f"You have no seat in game {table.id}. Join it first."
                    raise Forbidden(403, "not_seated", detail)
                try:
                    table = self._play_on(table, host, notes)
                except Conflict as conflict:
                    if conflict.code not in ("stale_step", "game_over"):
                        raise
                    table = self.table(id)
            if host.wants_records and table.you and table.status == "finished":
                host.game_over(table.id, table.you.seat, with_notes(self.record(id), notes))
        return table

    def _play_on(self, table: Table, host: Host, notes: dict[int, str]) -> Table:
        if not table.is_my_turn:
            return self.table(table.id, wait=LONG_WAIT)
        seconds_left = time_to_think(self._local_time(table.deadline))
        action = host.ask(table.view(seconds_left=seconds_left))
        if not action.move:
            return self.draw(table.id, step=table.step, wait=LONG_WAIT)
        after = self.move(table.id, action.move, step=table.step, wait=LONG_WAIT)
        if action.note:
            notes[table.step] = action.note
        return after
