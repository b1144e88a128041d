"""Playing one game."""

from neu_sdk.client.connection import LONG_WAIT
from neu_sdk.client.encoding import move_json
from neu_sdk.client.errors import Forbidden, StaleStep
from neu_sdk.client.resources.games import GameRoutes
from neu_sdk.client.resources.table import Table
from neu_sdk.engine.moves import Move
from neu_sdk.game import Bot
from neu_sdk.running.asking import next_action


class MoveRoutes(GameRoutes):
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

    def play(self, id: str, bot: Bot) -> Table:
        """Let `bot` play your seat, at one request a move, and return the table when it is over.

        If the bot fails, this raises `BotError` and leaves the game as it is.
        """
        table = self.table(id)
        while not table.is_over:
            if table.you is None:
                raise Forbidden(403, "not_seated", f"You have no seat in game {id}. Join it first.")
            try:
                if not table.is_my_turn:
                    table = self.table(id, wait=LONG_WAIT)
                elif move := next_action(bot, table.view(), id).move:
                    table = self.move(id, move, step=table.step, wait=LONG_WAIT)
                else:
                    table = self.draw(id, step=table.step, wait=LONG_WAIT)
            except StaleStep:
                table = self.table(id)
        return table
