"""Keeps one bot playing many matches at once, over one connection."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from neu_sdk.client.client import Client
from neu_sdk.client.connection import LONG_WAIT
from neu_sdk.client.errors import Conflict, TooMany
from neu_sdk.client.resources.table import Table
from neu_sdk.engine.moves import Move
from neu_sdk.errors import BotError
from neu_sdk.game import Bot
from neu_sdk.running.asking import next_action

# New matches are opened a few at a time, so that the games under way are not kept waiting.
_OPENED_AT_ONCE = 25
FAILURES_TO_GIVE_UP = 10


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
        self._unfinished = set(self._turns.unfinished_ids)
        # An invitation may never be taken up, so it is not waited for.
        self._invitations = {table.id for table in _waiting_tables(client) if not table.rated}
        self._played = 0
        self._failed: set[str] = set()
        self._failures_in_a_row = 0

    @property
    def under_way(self) -> int:
        return len(self._unfinished - self._invitations)

    @property
    def has_given_up(self) -> bool:
        """Whether it opens no more matches, to spare the rating of a bot that always fails."""
        return self._failures_in_a_row >= FAILURES_TO_GIVE_UP

    def run(self) -> Iterator[Table | BotError]:
        """Yield each game as it ends, and each failure of the bot, whose game is then resigned."""
        while True:
            self._open_matches()
            if not self.under_way:
                return
            moves: list[tuple[Table, Move]] = []
            for table in self._turns.items:
                if failure := self._take_turn(table, moves):
                    yield failure
            self._turns = self._client.play_turns(
                moves, wait=0 if self._room() else LONG_WAIT, unfinished=len(self._unfinished)
            )
            yield from self._ended()

    def _room(self) -> int:
        most = 0 if self.has_given_up else self._parallel
        if self._games is not None:
            most = min(most, self._games - self._played)
        return max(most - self.under_way, 0)

    def _open_matches(self) -> None:
        try:
            for _ in range(min(self._room(), _OPENED_AT_ONCE)):
                self._unfinished.add(self._client.match(seats=self._seats, bots=self._against).id)
        except TooMany:
            if not self.under_way:
                raise
            self._parallel = self.under_way  # That is all that this server allows.

    def _take_turn(self, table: Table, moves: list[tuple[Table, Move]]) -> BotError | None:
        """A conflict means that the game has moved on, and the next turns will show how."""
        self._invitations.discard(table.id)
        try:
            move = next_action(self._bot, table.view(), table.id).move
        except BotError as failure:
            self._failed.add(table.id)
            with suppress(Conflict):
                self._client.resign(table.id)
            return failure
        if move:
            moves.append((table, move))
        else:
            with suppress(Conflict):
                self._client.draw(table.id, step=table.step)
        return None

    def _ended(self) -> Iterator[Table]:
        before, self._unfinished = self._unfinished, set(self._turns.unfinished_ids)
        for id in before - self._unfinished:
            table = self._client.table(id)
            if table.status == "finished" and table.you:
                self._played += 1
                self._failures_in_a_row = self._failures_in_a_row + 1 if id in self._failed else 0
                self._failed.discard(id)
                yield table


def leave_waiting_matches(client: Client) -> None:
    """Leave nobody to be matched with a bot that has stopped."""
    for table in _waiting_tables(client):
        if table.rated:
            with suppress(Conflict):
                client.leave(table.id)


def _waiting_tables(client: Client) -> list[Table]:
    return [table for table in client.games(status="waiting", player=client.me().name) if table.you]
