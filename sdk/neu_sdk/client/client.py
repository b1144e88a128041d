"""`Client`: the API's routes, and the two methods that let a bot play through them."""

import logging
from contextlib import ExitStack
from math import inf
from typing import TYPE_CHECKING

from neu_sdk.answers import Table, Tournament
from neu_sdk.client.errors import Conflict, Forbidden
from neu_sdk.client.http import time_to_think
from neu_sdk.client.routes import LONG_WAIT, Routes
from neu_sdk.errors import InvalidValue
from neu_sdk.game import AnyBot, with_notes
from neu_sdk.hosting.entrants import entrant
from neu_sdk.hosting.play import host_for

if TYPE_CHECKING:
    from neu_sdk.hosting.process import AnyHost

_log = logging.getLogger("neu_sdk")


class Client(Routes):
    """One player's, or a spectator's, connection to a server. Threads may share it.

    `url` and `token` default to NEU_URL and NEU_TOKEN. A request may take `timeout` seconds beyond
    its `wait`. One that is safe to repeat is tried again for `patience` seconds, unless the
    server has never been reached. A refusal is an `ApiError`, and no answer is `Unreachable`.
    """

    def play(self, id: str, bot: AnyBot) -> Table:
        """Let `bot` play your seat, at one request a move, and return the table when it is over.

        If the bot fails, this raises `BotError` and leaves the game as it is.
        """
        with ExitStack() as stack:
            host = host_for(entrant(bot), stack)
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
            if host.traits.wants_records and table.you and table.status == "finished":
                host.game_over(table.id, table.you.seat, with_notes(self.record(id), notes))
        return table

    def play_tournament(
        self, id: str, bot: AnyBot, *, parallel: int | None = None, patience: float = inf
    ) -> Tournament:
        """Enter a tournament, let `bot` play all your games, and return it when it is over.

        The bot gets as many games at once as it is quick enough for, up to `parallel`. This also
        returns if you are withdrawn, or the bot is too slow even for one game. Where the bot fails,
        that game is resigned and the others go on. Failures and timeouts are logged as warnings.
        It waits for the end of an outage, or for `patience` seconds.
        """
        # Most programs never call this, and so start sooner.
        from neu_sdk.client.runner.loop import Runner
        from neu_sdk.client.runner.reports import Failed, Missed, Notice, Report
        from neu_sdk.client.runner.tournaments import OneTournament
        from neu_sdk.hosting.child import Launch
        from neu_sdk.hosting.process import started

        if parallel is not None and parallel < 1:
            raise InvalidValue(f"parallel is at least 1, not {parallel}.")
        results: list[Tournament] = []

        def report(news: Report) -> None:
            if isinstance(news, Tournament):
                results.append(news)
            elif isinstance(news, Failed | Missed):
                traceback = news.error.traceback if isinstance(news, Failed) else ""
                _log.warning("%s", f"{news}\n{traceback}".rstrip())
            elif isinstance(news, Notice):
                _log.warning("%s", news.text)

        with ExitStack() as stack:
            if (own := entrant(bot)).is_here:
                hosts = [host_for(own, stack)]
            else:
                hosts = stack.enter_context(started(own, Launch()))
            Runner(self._twin(patience=patience), hosts, OneTournament(id, parallel), report).run()
        return results[0]

    def _play_on(self, table: Table, host: "AnyHost", notes: dict[int, str]) -> Table:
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
