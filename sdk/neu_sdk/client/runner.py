"""Keeps one bot playing many matches at once, over one connection."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from neu_sdk.client.client import LONG_WAIT, Client
from neu_sdk.client.errors import Conflict
from neu_sdk.client.models import Table
from neu_sdk.engine.moves import Move
from neu_sdk.engine.play import Bot, ask
from neu_sdk.errors import BotError

# New matches are opened a few at a time, so that the games under way are not kept waiting.
_OPENED_AT_ONCE = 25


class Runner:
    """The player's unfinished games are taken up first, and count towards `games`."""

    def __init__(
        self,
        client: Client,
        bot: Bot,
        *,
        seats: int | None,
        against: Sequence[str],
        parallel: int,
        games: int | None,
    ) -> None:
        self._client = client
        self._bot = bot
        self._seats = seats
        self._against = against
        self._parallel = parallel
        self._games = games
        self._turns = client.turns()
        self.unfinished = set(self._turns.unfinished_ids)
        self._played = 0

    def run(self) -> Iterator[Table | BotError]:
        """Yield each game as it ends, and each failure of the bot, whose game is then resigned."""
        while True:
            for _ in range(min(self._room(), _OPENED_AT_ONCE)):
                self.unfinished.add(self._client.match(seats=self._seats, bots=self._against).id)
            if not self.unfinished:
                return
            moves: list[tuple[Table, Move]] = []
            for table in self._turns.items:
                if failure := self._take_turn(table, moves):
                    yield failure
            self._turns = self._client.play_turns(
                moves, wait=0 if self._room() else LONG_WAIT, unfinished=len(self.unfinished)
            )
            yield from self._ended()

    def leave_waiting_matches(self) -> None:
        """Leave nobody to be matched with a bot that has stopped."""
        for table in list(self._client.games(status="waiting", player=self._client.me().name)):
            if table.rated and table.you:
                with suppress(Conflict):
                    self._client.leave(table.id)
        self.unfinished = set(self._client.turns().unfinished_ids)

    def _room(self) -> int:
        most = self._parallel
        if self._games is not None:
            most = min(most, self._games - self._played)
        return max(most - len(self.unfinished), 0)

    def _take_turn(self, table: Table, moves: list[tuple[Table, Move]]) -> BotError | None:
        """A conflict means that the game has moved on, and the next turns will show how."""
        view = table.view()
        if not view.legal:
            with suppress(Conflict):
                self._client.draw(table.id, step=table.step)
            return None
        try:
            moves.append((table, ask(self._bot, view, table.id)))
        except BotError as failure:
            with suppress(Conflict):
                self._client.resign(table.id)
            return failure
        return None

    def _ended(self) -> Iterator[Table]:
        before, self.unfinished = self.unfinished, set(self._turns.unfinished_ids)
        for id in before - self.unfinished:
            table = self._client.table(id)
            if table.status == "finished" and table.you:
                self._played += 1
                yield table
